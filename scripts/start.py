r"""Start Kings Corner: python3 scripts/start.py [--host H] [--port N]

On Windows: py scripts\start.py

Makes .venv, installs requirements.txt when it has changed, and runs app.py with the same
arguments. When KINGSCORNER_DATABASE_URL names a PostgreSQL database, it installs the driver too.
"""

import os
import sys

from environment import ROOT, become, prepare


def main() -> None:
    url = os.environ.get("KINGSCORNER_DATABASE_URL", "").strip()
    requirements = "requirements-postgres.txt" if url.startswith("postgres") else "requirements.txt"
    try:
        python = prepare(ROOT / ".venv", ROOT / requirements)
    except KeyboardInterrupt:
        sys.exit("\nStopped. Run this again to finish setting up.")
    become([str(python), str(ROOT / "app.py"), *sys.argv[1:]])


if __name__ == "__main__":
    main()
