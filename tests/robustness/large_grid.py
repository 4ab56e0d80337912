#!/usr/bin/env python3
"""Runs a grid of more than 2^31 cells, which needs a device with about 54 GB.

    tests/robustness/large_grid.py [DEVICE [CELLS_A_SIDE]]

A pulse, a rod and two monitors stand in the top right corner, where every index is past 2^31. In so few steps
nothing comes back from the far sides, so the results must be those of a small grid with the same corner.
"""

import csv
import json
import subprocess
import sys
import tempfile
from pathlib import Path

PROGRAM = Path(__file__).resolve().parents[2] / "build/bin/yeewave"
SCENE = """
domain = {{ size = [{side}, {side}], origin = [-{side}, -{side}], cell = 1, polarization = "{polarization}" }}
run.steps = 400
materials.rod.epsilon = 3
materials.rod.conductivity = 1e-4
materials.rod.lorentz = [{{ delta = 1, resonance = 2e7, damping = 4e6 }}]
shapes = [{{ type = "circle", center = [-25, -20], radius = 8, material = "rod" }}]
sources = [{{ type = "point", position = [-40, -30], waveform = {{ type = "ricker", frequency = 8e6 }} }}]
monitors = [{{ name = "probe", type = "probe", position = [-10, -12] }},
            {{ name = "flux", type = "flux", center = [-40, -30], size = [10, 10], frequencies = [8e6] }}]
"""


def columns(device: str, side: int, polarization: str) -> dict[str, list[float]]:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        (folder / "corner.toml").write_text(SCENE.format(side=side, polarization=polarization))
        command = [
            str(PROGRAM),
            "run",
            "corner.toml",
            "--device",
            device,
            "--no-fields",
            "--csv",
            ".",
            "--json",
        ]
        report = json.loads(subprocess.check_output(command, cwd=folder))
        print(f"{polarization}: {report['cells']} cells at {report['cells_per_second'] / 1e9:.3g} Gcell/s")
        found: dict[str, list[float]] = {}
        for monitor in ("probe", "flux"):
            for row in csv.DictReader((folder / f"{monitor}.csv").read_text().splitlines()):
                for header, value in row.items():
                    found.setdefault(header, []).append(float(value))
        return found


def main() -> None:
    device = sys.argv[1] if len(sys.argv) > 1 else "cuda"
    side = int(sys.argv[2]) if len(sys.argv) > 2 else 46592
    for polarization in ("Ez", "Hz"):
        large = columns(device, side, polarization)
        for header, values in columns(device, 512, polarization).items():
            bound = 1e-5 * max(map(abs, values))
            if not all(abs(a - b) < bound for a, b in zip(values, large[header], strict=True)):
                sys.exit(f"{header} differs between the large grid and the small one")
    print("The large grid gives the small one's results.")


if __name__ == "__main__":
    main()
