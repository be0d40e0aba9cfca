"""Each dataclass writes its methods as text, and has `exec` compile that, which is slow.

The build starts the app once, and keeps what was compiled, so a tablet only looks the text up.
"""

import builtins
import marshal
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from types import CodeType
from typing import Any

FILE = "compiled/snippets.bin"

compiled: dict[str, CodeType] = {}  # by their text


def load(folder: str) -> None:
    compiled.update(marshal.loads(Path(folder, FILE).read_bytes()))


@contextmanager
def compiling_each_once() -> Iterator[None]:
    usual = builtins.exec

    def run(source: Any, names: dict[str, Any], *local_names: Any) -> None:
        if isinstance(source, str):
            if source not in compiled:
                compiled[source] = compile(source, "<string>", "exec")
            source = compiled[source]
        usual(source, names, *local_names)

    builtins.exec = run  # type: ignore[assignment]
    try:
        yield
    finally:
        builtins.exec = usual
