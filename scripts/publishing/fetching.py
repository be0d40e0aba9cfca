"""What the site bundles from elsewhere. All of it is pinned, and checked by hash at each build."""

import hashlib
import subprocess
import sys
import tarfile
from pathlib import Path
from urllib.request import urlopen
from zipfile import ZipFile

from publishing import CACHE, CannotBuild

PYODIDE = "https://registry.npmjs.org/pyodide/-/pyodide-314.0.8.tgz"
PYODIDE_SHA256 = "9a52704e0ae5b07aaacb8e4fed9f1658e8024694a078695ea45ac79dee4cefcb"
PYTHON = "3.14"  # that Pyodide's
LIBRARIES = Path(__file__).with_name("libraries.txt")


def pyodide() -> dict[str, bytes]:
    package = CACHE / PYODIDE.rpartition("/")[2]
    if not package.exists():
        print(f"Fetching {PYODIDE}, once ...", flush=True)
        with urlopen(PYODIDE, timeout=60) as reply:
            CACHE.mkdir(parents=True, exist_ok=True)
            package.write_bytes(reply.read())
    if hashlib.sha256(package.read_bytes()).hexdigest() != PYODIDE_SHA256:
        package.unlink()
        raise CannotBuild(f"{PYODIDE} did not have the pinned hash. Run this again.")
    with tarfile.open(package) as archive:
        opened = {Path(each.name).name: archive.extractfile(each) for each in archive}
        return {name: file.read() for name, file in opened.items() if file}


def libraries() -> dict[str, bytes]:
    """Every file of every wheel, by its path."""
    wheels = CACHE / hashlib.sha256(LIBRARIES.read_bytes()).hexdigest()[:12]
    if not (wheels.exists() and _download(wheels, "--no-index", f"--find-links={wheels}")):
        print("Fetching the libraries, once ...", flush=True)
        if not _download(wheels):
            raise CannotBuild(f"pip could not fetch {LIBRARIES.name}, and gives the cause above.")
    files: dict[str, bytes] = {}
    for wheel in sorted(wheels.glob("*.whl")):
        with ZipFile(wheel) as archive:
            files |= {name: archive.read(name) for name in archive.namelist() if name[-1] != "/"}
    return files


def _download(folder: Path, *options: str) -> bool:
    pip = [sys.executable, "-m", "pip", "download", "--quiet", "--disable-pip-version-check"]
    pip += ["--no-deps", "--only-binary=:all:", f"--python-version={PYTHON}", f"--dest={folder}"]
    pip += ["--platform=manylinux_2_28_x86_64", "--require-hashes", f"--requirement={LIBRARIES}"]
    return subprocess.run([*pip, *options]).returncode == 0
