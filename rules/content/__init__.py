"""The game's figures, kept as data beside this file."""

import tomllib
from enum import StrEnum
from importlib.resources import files
from typing import TypeVar

import msgspec

T = TypeVar("T")


class Grade(StrEnum):
    """How sure we are of a figure."""

    OFFICIAL = "A"
    """An official source has it, or two separate ones agree."""
    FAN = "B"
    """One fan source has it."""
    ESTIMATE = "C"
    """It is our estimate or ruling."""


def load(file: str, schema: type[T]) -> T:
    return msgspec.convert(tomllib.loads(files(__name__).joinpath(file).read_text("utf-8")), schema)


def map_names() -> list[str]:
    return sorted(file.name.removesuffix(".toml") for file in files(__name__).joinpath("maps").iterdir())


def map_file(name: str) -> bytes:
    return files(__name__).joinpath("maps", f"{name}.toml").read_bytes()


def example_file() -> bytes:
    return files(__name__).joinpath("example.toml").read_bytes()
