"""Many files as one download. static/js/tablet_edition/worker/bundles.js reads it.

A bundle is four bytes for the length of a JSON list of [path, type, size], that list, and the
files. It is cut into chunks, and each is gzipped and named for its hash.
"""

import gzip
import hashlib
import json
from pathlib import Path

from kingscorner.web import assets

Files = dict[str, bytes]  # by path

_CHUNK_BYTES = 1_400_000  # about 500 kB once gzipped
_TYPES = assets.TYPES | {".html": "text/html", ".wasm": "application/wasm"}


def chunks_of(files: Files) -> Files:
    paths = sorted(files)
    listing = [(path, _TYPES.get(Path(path).suffix, ""), len(files[path])) for path in paths]
    header = json.dumps(listing).encode()
    whole = b"".join([len(header).to_bytes(4), header, *(files[path] for path in paths)])
    cuts = (whole[at : at + _CHUNK_BYTES] for at in range(0, len(whole), _CHUNK_BYTES))
    chunks = (gzip.compress(cut, compresslevel=6, mtime=0) for cut in cuts)
    return {f"chunks/{hashlib.sha256(chunk).hexdigest()[:24]}.bin": chunk for chunk in chunks}


def read_folder(root: Path, part: str = "") -> Files:
    found = sorted(file for file in (root / part).rglob("*") if file.is_file())
    return {file.relative_to(root).as_posix(): file.read_bytes() for file in found}


def write_folder(root: Path, files: Files) -> None:
    for path, content in files.items():
        (root / path).parent.mkdir(parents=True, exist_ok=True)
        (root / path).write_bytes(content)
