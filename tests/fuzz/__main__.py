"""Fuzz with atheris: `python -m tests.fuzz SECONDS [TARGET...]`. What it finds goes to `found`, and becomes a test."""

import subprocess
import sys
import tempfile
from pathlib import Path

import atheris

FOUND = Path(__file__).with_name("found")


def fuzz(seconds, name):
    with atheris.instrument_imports(include=["bot", "rules", "images"]):
        from tests.fuzz.targets import TARGETS
    run, seeds = TARGETS[name]
    corpus = Path.cwd() / ".fuzz" / name
    corpus.mkdir(parents=True, exist_ok=True)
    for number, seed in enumerate(seeds):
        (corpus / f"seed-{number}").write_bytes(seed)
    flags = [f"-max_total_time={seconds}", f"-artifact_prefix={FOUND}/{name}-", "-timeout=20", "-print_final_stats=1"]
    atheris.Setup([sys.argv[0], *flags, str(corpus)], run)
    atheris.Fuzz()


def fuzz_each(seconds, names):
    """Run each target in a process of its own, since libFuzzer never returns."""
    from tests.fuzz.targets import TARGETS

    failed = False
    for name in names or TARGETS:
        with tempfile.TemporaryFile("w+", errors="replace") as log:
            status = subprocess.call([sys.executable, "-m", "tests.fuzz", seconds, name], stdout=log, stderr=log)
            log.seek(0)
            lines = log.read().splitlines()
        print(name, *(lines[-40:] if status else [x for x in lines if x.startswith("Done ")]), sep="\n  ", flush=True)
        failed |= bool(status)
    return failed


if __name__ == "__main__":
    seconds, *names = sys.argv[1:]
    sys.exit(fuzz(seconds, *names) if len(names) == 1 else fuzz_each(seconds, names))
