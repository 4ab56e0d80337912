"""Follows the manual as a reader would, each page in an empty folder.

A `toml` block that opens with a file's name in a comment is added to that file. `sh` and `python` blocks are
run, and must succeed. The lines of a `text` block must be in the output of the block before it.
"""

import os
import re
import shutil
import subprocess
import sys
import tempfile
import unittest
from importlib.util import find_spec
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
BIN = Path(os.environ.get("YEEWAVE_BIN_DIR", ROOT / "build/bin"))
# Open MPI is kept to this machine, and may be run by root or on one core.
ENVIRONMENT = os.environ | {
    "PATH": f"{BIN}{os.pathsep}{os.environ['PATH']}",
    "OMPI_ALLOW_RUN_AS_ROOT": "1",
    "OMPI_ALLOW_RUN_AS_ROOT_CONFIRM": "1",
    "OMPI_MCA_rmaps_base_oversubscribe": "1",
    "OMPI_MCA_oob_tcp_if_include": "lo",
}


def read(path: str) -> str:
    return (ROOT / path).read_text(encoding="utf-8")


class Manual(unittest.TestCase):
    def setUp(self) -> None:
        self.folder = Path(tempfile.mkdtemp())
        self.addCleanup(shutil.rmtree, self.folder)
        shutil.copytree(ROOT / "resources/scenes", self.folder / "resources/scenes")

    def output_of(self, *command: str) -> str:
        done = subprocess.run(
            command, cwd=self.folder, env=ENVIRONMENT, capture_output=True, encoding="utf-8", timeout=120
        )
        self.assertEqual(done.returncode, 0, f"{command[-1]}\n{done.stderr}")
        return done.stdout

    def follow(self, page: str) -> None:
        if find_spec("h5py") is None:
            self.skipTest(f"{sys.executable} has no h5py, so the page was not followed")
        blocks = re.findall(r"^```(\w+)\n(.*?)^```$", read(f"docs/{page}"), re.MULTILINE | re.DOTALL)
        self.assertTrue(blocks)
        output = ""
        for language, text in blocks:
            if language == "toml" and (name := re.match(r"# (\S+\.toml)", text)):
                with open(self.folder / name[1], "a", encoding="utf-8") as scene:
                    scene.write(text)
            elif language == "sh":
                if "mpirun" in text and "YEEWAVE_HAS_MPI" not in os.environ:
                    self.skipTest("this build has no MPI, so the page was followed only as far as mpirun")
                output = self.output_of("sh", "-ec", text)
            elif language == "python":
                output = self.output_of(sys.executable, "-c", text)
            elif language == "text":
                for line in text.splitlines():
                    self.assertIn(line, output)

    def test_tutorial(self) -> None:
        self.follow("tutorial.md")

    def test_command_line_and_then_its_results(self) -> None:
        self.follow("command-line.md")
        self.follow("results.md")

    def test_scenes(self) -> None:
        self.follow("scenes.md")

    def test_sweeps(self) -> None:
        self.follow("sweeps.md")

    def test_checkpoints(self) -> None:
        self.follow("checkpoints.md")

    def test_every_option_is_in_the_reference_and_the_manual_page(self) -> None:
        reference = read("docs/command-line.md")
        manual_page = read("resources/yeewave.1").replace("\\-", "-")
        commands = re.findall(r"^  ([a-z]+)  ", self.output_of("yeewave", "--help"), re.MULTILINE)
        self.assertIn("sweep", commands)
        for command in commands:
            for word in [command, *re.findall(r"--[a-z-]+", self.output_of("yeewave", command, "--help"))]:
                self.assertTrue(word in reference, f"the reference lacks {word}")
                self.assertTrue(word in manual_page, f"the manual page lacks {word}")

    def test_the_manual_pages_examples(self) -> None:
        text = read("resources/yeewave.1").replace("\\-", "-").split(".EX\n")[1].split(".EE\n")[0]
        self.output_of("sh", "-ec", text.replace("/usr/share/yeewave/", "resources/"))
        self.assertTrue((self.folder / "pipe-sweep.h5").exists())


if __name__ == "__main__":
    unittest.main()
