"""Many files as one download. static/js/tablet_edition/worker/bundles.js reads it.

A bundle is gzip of: four bytes for the length of a JSON list of [path, type, size], that list,
and the files. It is cut into chunks, each named for its hash.
"""

import gzip
import hashlib
import json
from pathlib import Path

from kingscorner.web import assets

Files = dict[str, bytes]  # by path

_CHUNK_BYTES = 500_000
_TYPES = assets.TYPES | {".html": "text/html", ".wasm": "application/wasm"}


def chunks_of(files: Files) -> Files:
    paths = sorted(files)
    listing = [(path, _TYPES.get(Path(path).suffix, ""), len(files[path])) for path in paths]
    header = json.dumps(listing).encode()
    whole = b"".join([len(header).to_bytes(4), header, *(files[path] for path in paths)])
    zipped = gzip.compress(whole, compresslevel=6, mtime=0)
    chunks = (zipped[at : at + _CHUNK_BYTES] for at in range(0, len(zipped), _CHUNK_BYTES))
    return {f"chunks/{hashlib.sha256(chunk).hexdigest()[:24]}.bin": chunk for chunk in chunks}


def read_folder(root: Path, part: str = "") -> Files:
    found = sorted(file for file in (root / part).rglob("*") if file.is_file())
    return {file.relative_to(root).as_posix(): file.read_bytes() for file in found}


def write_folder(root: Path, files: Files) -> None:
    for path, content in files.items():
        (root / path).parent.mkdir(parents=True, exist_ok=True)
        (root / path).write_bytes(content)
