"""Bring each language's catalogs up to date with the source, compile them, and record the voices.

Name a language to begin it. See docs/languages.md.
"""

import argparse
import subprocess
import sys
from pathlib import Path

from environment import ROOT, become, prepare

ENVIRONMENT = ROOT / ".venv"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("locale", nargs="?", help="such as fr or pt_BR; else every language")
    parser.add_argument("--no-voice", action="store_true", help="leave the clips as they are")
    options = parser.parse_args()
    if Path(sys.prefix).resolve() != ENVIRONMENT.resolve():
        become([str(prepare(ENVIRONMENT, ROOT / "requirements.txt")), __file__, *sys.argv[1:]])
    sys.path.append(str(ROOT))
    from babel import Locale, UnknownLocaleError

    from kingscorner.language.catalogs import FOLDER, languages
    from translating.updating import update

    try:
        locales = [Locale.parse(code) for code in filter(None, [options.locale])]
    except (UnknownLocaleError, ValueError):
        sys.exit(f"{options.locale} is not a language code, such as fr or pt_BR.")
    to_do = []
    for locale in locales or map(Locale.parse, languages()[1:]):
        to_do += update(FOLDER, locale)
        if not (setting := FOLDER / locale.language / "voice.toml").exists():
            to_do.append(f"Write {setting.relative_to(ROOT)}, as docs/voice.md says.")
    if to_do:
        sys.exit("\n".join([*to_do, "Then run this again."]))
    print("The catalogs are complete, and compiled.", flush=True)
    if not options.no_voice:
        sys.exit(subprocess.run([sys.executable, ROOT / "scripts" / "voice.py"]).returncode)


if __name__ == "__main__":
    main()
