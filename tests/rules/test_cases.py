"""Every file in tests/cases is a situation with the ruling that it must get."""

import tomllib
from pathlib import Path

import pytest

from rules import resolve

CASES = sorted((Path(__file__).parents[1] / "cases").glob("*.toml"))


def assert_matches(found, expected, key=""):
    if isinstance(expected, dict):
        for name, value in expected.items():
            assert_matches(found[name], value, name)
    elif isinstance(expected, list):
        assert len(found) == len(expected), f"{key}: {found}"
        for one, other in zip(found, expected, strict=True):
            assert_matches(one, other, key)
    elif isinstance(expected, bool | str):
        assert found == expected, key
    else:
        assert found == pytest.approx(expected, abs=0.001), key


@pytest.mark.parametrize("case", CASES, ids=lambda case: case.stem)
def test_case(case):
    assert_matches(resolve(case.read_bytes()), tomllib.loads(case.read_text("utf-8"))["expect"])
