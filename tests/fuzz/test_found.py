"""Every input with which the fuzzer has found a bug."""

from pathlib import Path

import pytest

from tests.fuzz.targets import TARGETS


@pytest.mark.parametrize("file", sorted(Path(__file__).with_name("found").iterdir()), ids=lambda file: file.name)
def test_it_is_handled(file):
    run, _ = TARGETS[file.name.partition("-")[0]]
    # A target raises on anything but an answer or a worded refusal.
    assert run(file.read_bytes()) is None
