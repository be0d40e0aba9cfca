"""Keep the public names of this release. Run: python -m tests.public_names.keep [CHECKOUT]

It writes VERSION.txt: a line for each constant, class, field, function and method, with the
parameters of the last two. Once a release is out, its file never changes.
"""

import ast
import sys
import tomllib
from pathlib import Path

HERE = Path(__file__).parent


def public_names(body, prefix):
    for node in body:
        match node:
            case ast.FunctionDef(name=name, args=args) if not name.startswith("_"):
                named = [a.arg for a in (*args.args, *args.kwonlyargs) if a.arg != "self"]
                yield " ".join([prefix + name, *named])
            case ast.ClassDef(name=name) if not name.startswith("_"):
                yield prefix + name
                yield from public_names(node.body, f"{prefix}{name}.")
            case ast.Assign(targets=[target]) | ast.AnnAssign(target=target):
                ids = (each.id for each in ast.walk(target) if isinstance(each, ast.Name))
                yield from (prefix + name for name in ids if not name.startswith("_"))


def main(root):
    lines = []
    for file in sorted((root / "kingscorner").rglob("*.py")):
        module = ".".join(file.relative_to(root).with_suffix("").parts).removesuffix(".__init__")
        if "migrations" not in module and "old_names" not in module:
            lines += public_names(ast.parse(file.read_text("utf-8")).body, f"{module}:")
    version = tomllib.loads((root / "pyproject.toml").read_text("utf-8"))["project"]["version"]
    (HERE / f"{version}.txt").write_text("\n".join(lines) + "\n", "utf-8", newline="\n")


if __name__ == "__main__":
    main(Path(sys.argv[1]) if sys.argv[1:] else HERE.parents[1])
