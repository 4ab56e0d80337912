#!/usr/bin/env python3
"""Sets each number of a scene that has every feature to extreme values, and runs it under caps.

    tests/robustness/extremes.py [TEXT]      only the keys that contain TEXT

A run must be refused with a message, end with a finite field, or show its progress. A crash, a hang,
running out of memory or a quiet NaN is listed, and fails the script.
"""

import collections
import os
import re
import subprocess
import sys
import tempfile
import tomllib
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

HERE = Path(__file__).resolve().parent
PROGRAM = HERE.parents[1] / "build/bin/yeewave"
SCENES = sorted((HERE / "extremes").glob("*.toml"))
CAPS = 'ulimit -v 1000000 && ulimit -t 3 && exec "$@"'


def numbers(value: object, path: str) -> Iterator[tuple[str, float]]:
    if isinstance(value, dict):
        for key, item in value.items():
            yield from numbers(item, f"{path}.{key}".lstrip("."))
    elif isinstance(value, list):
        is_pair = len(value) == 2 and not isinstance(value[0], dict)
        for n, item in enumerate(value):
            yield from numbers(item, f"{path}.{'xy'[n] if is_pair else n}")
    elif isinstance(value, int | float) and not isinstance(value, bool):
        yield path, value


def verdict(scene: Path, setting: str) -> str:
    with tempfile.TemporaryDirectory() as folder:
        command = [str(PROGRAM), "run", str(scene), "--device", "cpu", "--threads", "1", "--set", setting]
        done = subprocess.run(
            ["sh", "-c", CAPS, "sh", *command, "--csv", "."], cwd=folder, capture_output=True, text=True
        )
        if done.returncode == 2 or (done.returncode == 1 and " of memory, and " in done.stderr):
            return "refused"
        if done.returncode < 0 and done.stderr.endswith(" left\n"):
            return "long"
        if done.returncode != 0:
            return f"FAILED with status {done.returncode} {done.stderr[-150:].strip()}"
        for table in Path(folder).glob("*.csv"):
            if re.search("nan|inf", table.read_text()) and "warning" not in done.stderr:
                return f"FAILED with a quiet NaN in {table.name}"
        return "ran"


def main() -> None:
    for scene in SCENES:
        if verdict(scene, "domain.smoothing=true") != "ran":
            sys.exit(f"{scene.name} does not run as it stands")
    cases = [
        (scene, f"{key}={value}")
        for scene in SCENES
        for key, usual in numbers(tomllib.loads(scene.read_text()), "")
        if key != "run.steps" and all(text in key for text in sys.argv[1:])
        for value in (0, 1e-30, 1e30, -1e30, usual * 1e-9, usual * 1e-3, usual * 1e6)
    ]
    counts: collections.Counter[str] = collections.Counter()
    with ThreadPoolExecutor(len(os.sched_getaffinity(0))) as pool:
        for (scene, setting), outcome in zip(
            cases, pool.map(lambda case: verdict(*case), cases), strict=True
        ):
            counts[outcome.split()[0]] += 1
            if outcome.startswith("FAILED"):
                print(f"{scene.name} --set {setting}: {outcome}", flush=True)
    print(dict(counts))
    sys.exit(counts["FAILED"] > 0)


if __name__ == "__main__":
    main()
