"""Build the tablet edition: a folder of plain files for any HTTPS static host.

It installs what it needs, but for Node.js. See docs/publishing.md.
"""

import argparse
import sys
from pathlib import Path

from environment import ROOT, become, prepare

ENVIRONMENT = ROOT / ".venv"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="new, empty, or holding an earlier build")
    folder = parser.parse_args().folder
    if Path(sys.prefix).resolve() != ENVIRONMENT.resolve():
        become([str(prepare(ENVIRONMENT, ROOT / "requirements.txt")), __file__, *sys.argv[1:]])
    sys.path.append(str(ROOT))
    from publishing import CannotBuild, assembling, compiling

    try:
        assembling.check_folder(folder)
        release = assembling.assemble(folder, compiling.compile_all())
    except (CannotBuild, OSError) as error:
        sys.exit(f"The site was not built. {error}")
    print(f"Release {release} is in {folder}. Copy all of it to an HTTPS static host.")


if __name__ == "__main__":
    main()
