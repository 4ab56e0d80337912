"""Times every device beside the peers, in one run, and prints a table in Gcell/s.

python3 compare.py BIN [SIZE...]     JAX runs where there is a GPU, and needs its Python package.
                                     Meep runs where its package is installed.
"""

import json
import os
import re
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path
from statistics import median

HERE = Path(__file__).resolve().parent
REPEATS = 3


def output(*command: object) -> str:
    return subprocess.run([str(part) for part in command], check=True, capture_output=True, text=True).stdout


def rates_in(text: str) -> list[float]:
    return [float(rate) for rate in re.findall(r"(\S+) Gcell/s", text)]


def yeewave(programs: Path, device: str, size: int) -> float:
    cell = f"domain.cell={1 / size}"
    text = output(
        programs / "yeewave", "bench", "--json", "--seconds", 0.5, "--device", device, "--set", cell
    )
    return float(json.loads(text)[0]["cells_per_second"]) / 1e9


def two_pass(programs: Path, size: int) -> float:
    return rates_in(output(programs / "two_pass", size, max(2 * 10**9 // size**2, 20)))[0]


def meep(size: int) -> float:
    command = ["mpirun", "-n", len(os.sched_getaffinity(0)), sys.executable, HERE / "meep_fdtd.py"]
    return rates_in(output(*command, size, max(5 * 10**8 // size**2, 20)))[0]


def main() -> None:
    programs = Path(sys.argv[1])
    sizes = [int(size) for size in sys.argv[2:]] or [512, 2048, 4096]
    listed = json.loads(output(programs / "yeewave", "devices", "--json"))
    devices = [d for d in listed if d["available"] and d["id"] != "reference"]

    def row(name: str, rates: list[float]) -> None:
        print(f"| {name} | " + " | ".join(f"{rate:.3g}" for rate in rates) + " |", flush=True)

    print("| | " + " | ".join(f"{size}²" for size in sizes) + " |\n|" + "---|" * (len(sizes) + 1))
    for device in devices:
        rates = [median(yeewave(programs, device["id"], n) for _ in range(REPEATS)) for n in sizes]
        row(f"{device['id']}: {device['name']}", rates)
    row("two-pass loop", [median(two_pass(programs, n) for _ in range(REPEATS)) for n in sizes])
    if find_spec("meep"):
        row("Meep", [meep(n) for n in sizes])
    if any(device["id"].startswith("cuda") for device in devices):
        row("JAX", rates_in(output(sys.executable, HERE / "jax_fdtd.py", *sizes)))


if __name__ == "__main__":
    main()
