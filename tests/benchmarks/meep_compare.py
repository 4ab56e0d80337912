"""The Mie cylinder and the ring in yeewave and in Meep: errors, and the time from start to saved results.

python3 meep_compare.py BIN     (conda-forge's pymeep, an MPI build; SciPy and h5py)
"""

import json
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

import h5py
import numpy as np
from numpy.typing import NDArray
from scipy.constants import c
from scipy.special import h1vp, hankel1, jv, jvp

Result = dict[str, NDArray[np.float64]]

HERE = Path(__file__).resolve().parent
RADIUS = 0.5
INDEX = 2.0
RING_MODES = [(0.1181917, 77.26), (0.1474310, 343.92), (0.1757794, 1634.2)]


def series_widths(polarization: str) -> NDArray[np.float64]:
    """The cylinder's exact scattering widths."""
    k = 2 * np.pi * np.linspace(0.4, 1.0, 13)
    x = k * RADIUS
    n = np.arange(-20, 21)[:, None]
    inside = jvp(n, INDEX * x) / jv(n, INDEX * x) * (INDEX if polarization == "Ez" else 1 / INDEX)
    terms = (jvp(n, x) - inside * jv(n, x)) / (h1vp(n, x) - inside * hankel1(n, x))
    return np.asarray(4 / k * np.sum(np.abs(terms) ** 2, axis=0))


def errors(case: str, result: Result) -> str:
    if case != "ring":
        exact = series_widths(case)
        return f"{np.linalg.norm(result['scattering'] - exact) / np.linalg.norm(exact):.2%} in L2"
    parts = []
    for frequency, q in RING_MODES:
        nearest = np.argmin(np.abs(result["frequency"] - frequency))
        parts.append(
            f"f {result['frequency'][nearest] / frequency - 1:.1e}, Q {result['q'][nearest] / q - 1:.2%}"
        )
    return "; ".join(parts)


def seconds(*command: object) -> float:
    times = []
    for _ in range(3):
        start = time.perf_counter()
        subprocess.run([str(part) for part in command], check=True, capture_output=True)
        times.append(time.perf_counter() - start)
    return median(times)


def yeewave(case: str, output: Path) -> tuple[float, Result]:
    scene: list[object] = [HERE / "ring.toml"]
    if case != "ring":
        scene = [HERE / "mie.toml", "--set", f"domain.polarization={case}"]
    took = seconds(Path(sys.argv[1]) / "yeewave", "run", *scene, "--device", "cpu", "-o", output)
    with h5py.File(output) as file:
        result = {name: values[:] for name, values in file["monitors/m"].items()}
    return took, result | {"frequency": result["frequency"] / c}


def meep(case: str, output: Path) -> tuple[float, Result]:
    ranks = len(os.sched_getaffinity(0))
    took = seconds("mpirun", "-n", ranks, sys.executable, HERE / "meep_cases.py", case, output)
    return took, {name: np.array(values) for name, values in json.loads(output.read_text()).items()}


def main() -> None:
    print("| case | program | seconds | error |\n|---|---|---|---|")
    for case in ("Ez", "Hz", "ring"):
        for program in (yeewave, meep):
            with tempfile.TemporaryDirectory() as folder:
                took, result = program(case, Path(folder) / "result.h5")
            print(f"| {case} | {program.__name__} | {took:.3g} | {errors(case, result)} |", flush=True)


if __name__ == "__main__":
    main()
