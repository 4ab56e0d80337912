"""Times sweeps of the buried pipe on the CPU, from the command's start to its end.

python3 benchmark.py BIN     The rows with ranks need mpirun.
"""

import json
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

SCENE = Path(__file__).resolve().parents[2] / "resources/scenes/buried-pipe.toml"
SCAN = ["--vary", "sources.tx.position.x=40mm:160mm", "--vary", "monitors.rx.position.x=80mm:200mm"]
REPEATS = 5


def sweep(launcher: list[str], options: list[str]) -> tuple[float, float]:
    """The seconds that the command took, and the sum of its cases' stepping times."""
    program = str(Path(sys.argv[1]).resolve() / "yeewave")
    command = [*launcher, program, "sweep", str(SCENE), *SCAN, "--device", "cpu", "--json", *options]
    with tempfile.TemporaryDirectory() as folder:
        start = time.perf_counter()
        text = subprocess.run(command, cwd=folder, check=True, capture_output=True).stdout
        return time.perf_counter() - start, json.loads(text)["seconds"]


def launch_alone() -> float:
    """The seconds that mpirun adds to any program."""
    start = time.perf_counter()
    subprocess.run(["mpirun", "-n", "2", "true"], check=True)
    return time.perf_counter() - start


def main() -> None:
    print("| 100 cases | whole command | stepping | ratio |\n|---|---|---|---|")
    for name, options in [("every core", []), ("one thread", ["--threads", "1"])]:
        runs = [sweep([], ["--count", "100", *options]) for _ in range(REPEATS)]
        whole, stepping = (median(column) for column in zip(*runs, strict=True))
        print(f"| {name} | {whole:.2f} s | {stepping:.2f} s | {whole / stepping:.2f} |", flush=True)

    print("\n| one thread to a rank | one rank | two ranks | gain |\n|---|---|---|---|")
    for name, options in [
        ("100 cases", ["--count", "100"]),
        ("100 cases, 1 mm cell", ["--count", "100", "--set", "domain.cell=1mm"]),
        ("1000 cases", ["--count", "1000"]),
    ]:
        runs = [
            (
                sweep(["mpirun", "-n", "1"], [*options, "--threads", "1"])[0],
                sweep(["mpirun", "-n", "2"], [*options, "--threads", "1"])[0],
            )
            for _ in range(REPEATS)
        ]
        one, two = (median(column) for column in zip(*runs, strict=True))
        print(f"| {name} | {one:.2f} s | {two:.2f} s | {one / two:.2f} |", flush=True)
    print(f"\nOf each of those, mpirun itself takes {median(launch_alone() for _ in range(REPEATS)):.2f} s.")


if __name__ == "__main__":
    main()
