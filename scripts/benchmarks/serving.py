"""The real command, serving in a process of its own on a free port of this computer."""

import os
import re
import subprocess
import sys
from collections.abc import Sequence
from functools import cached_property
from pathlib import Path
from typing import Self

FROM_THE_CHECKOUT = (sys.executable, str(Path(__file__).parents[2] / "app.py"))


def family_of(process_id: int) -> list[Path]:
    """Linux's folders about a server's process and its workers."""
    children = Path(f"/proc/{process_id}/task/{process_id}/children").read_text(encoding="utf-8")
    return [Path(f"/proc/{each}") for each in (process_id, *children.split())]


def peak_megabytes(process_id: int) -> float:
    statuses = ((each / "status").read_text(encoding="utf-8") for each in family_of(process_id))
    return sum(int(re.findall(r"VmHWM:\s+(\d+)", status)[0]) for status in statuses) / 1024


class Serving:
    def __init__(
        self, folder: Path, command: Sequence[str] = FROM_THE_CHECKOUT, url: str = ""
    ) -> None:
        """`folder` is its data folder, and `url` a database to use instead of the file there."""
        settings = {"KINGSCORNER_DATA": str(folder), "KINGSCORNER_DATABASE_URL": url}
        self.process = subprocess.Popen(
            [*command, "--host", "127.0.0.1", "--port", "0"],
            cwd=folder,
            env=os.environ | settings | {"PYTHONIOENCODING": "utf-8", "CI": "1"},  # so no browser
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
        )

    @cached_property
    def port(self) -> int:
        """Waits until it is ready."""
        said = ""
        for line in self.process.stdout or ():
            said += line
            if "Press Ctrl+C" in line:
                return int(re.findall(r"ready at http://127\.0\.0\.1:(\d+)", said)[0])
        raise RuntimeError(f"The server did not start:\n{said}")

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.process.kill()
        self.process.communicate()
