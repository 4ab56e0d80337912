"""mie.toml and ring.toml in Meep, with the same domains and cells. Each result goes to a JSON file.

mpirun -n CORES python3 meep_cases.py Ez|Hz|ring FILE
"""

import json
import sys
from pathlib import Path

import meep as mp
import numpy as np

FREQUENCIES = np.linspace(0.4, 1.0, 13)


def cylinder_run(polarization: str, geometry: list[mp.Cylinder]) -> tuple[mp.Simulation, mp.DftFlux]:
    """A plane wave from the left, and an outward flux box."""
    source = mp.Source(
        mp.GaussianSource(0.7, fwidth=1.2, is_integrated=True),
        component=mp.Ez if polarization == "Ez" else mp.Ey,
        center=mp.Vector3(-0.9),
        size=mp.Vector3(0, 4),
    )
    simulation = mp.Simulation(
        cell_size=mp.Vector3(4, 4),
        resolution=40,
        boundary_layers=[mp.PML(1)],
        geometry=geometry,
        sources=[source],
        k_point=mp.Vector3(),
    )
    sides = [
        mp.FluxRegion(mp.Vector3(0.6 * x, 0.6 * y), mp.Vector3(1.2 * abs(y), 1.2 * abs(x)), weight=x + y)
        for x, y in [(1, 0), (-1, 0), (0, 1), (0, -1)]
    ]
    return simulation, simulation.add_flux(FREQUENCIES, *sides)


def mie(polarization: str) -> dict[str, list[float]]:
    """The first, empty run gives the incident field."""
    empty, empty_box = cylinder_run(polarization, [])
    unit_width = empty.add_flux(FREQUENCIES, mp.FluxRegion(mp.Vector3(), mp.Vector3(0, 1)))
    empty.run(until_after_sources=5)
    full, box = cylinder_run(polarization, [mp.Cylinder(0.5, material=mp.Medium(index=2))])
    full.load_minus_flux_data(box, empty.get_flux_data(empty_box))
    full.run(until_after_sources=100)
    return {"scattering": list(np.array(mp.get_fluxes(box)) / np.array(mp.get_fluxes(unit_width)))}


def ring() -> dict[str, list[float]]:
    place = mp.Vector3(1.1)
    simulation = mp.Simulation(
        cell_size=mp.Vector3(16, 16),
        resolution=20,
        boundary_layers=[mp.PML(2)],
        geometry=[mp.Cylinder(2, material=mp.Medium(index=3.4)), mp.Cylinder(1)],
        sources=[mp.Source(mp.GaussianSource(0.15, fwidth=0.1), mp.Ez, place)],
    )
    inversion = mp.Harminv(mp.Ez, place, 0.15, 0.1)
    simulation.run(mp.after_sources(inversion), until_after_sources=300)
    return {"frequency": [mode.freq for mode in inversion.modes], "q": [mode.Q for mode in inversion.modes]}


if __name__ == "__main__":
    mp.verbosity(0)
    result = ring() if sys.argv[1] == "ring" else mie(sys.argv[1])
    if mp.am_master():
        Path(sys.argv[2]).write_text(json.dumps(result))
