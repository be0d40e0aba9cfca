"""Lint, type-check and test everything: python3 scripts/check.py [pytest arguments]

With --ci, it runs the slow tests too. With --full, each test also takes its long form: run that
before a release. With --quick, it runs only the tests that need no browser, server or web page.

Installs what it needs into .venv. Browser tests use the Chromium or Chrome that
KINGSCORNER_BROWSER names, else one found on this machine, else one that Playwright fetches.
"""

from __future__ import annotations

import os
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from environment import ROOT, prepare
from postgres import SETTING as POSTGRES_SETTING

Command = list["str | Path"]  # quoted, so that an old Python gets as far as being told so

BROWSER_SETTING = "KINGSCORNER_BROWSER"
SLOW_TESTS = ("browser", "scripts", "store", "tablet_edition", "web")
BROWSERS = (
    "chromium-headless-shell",  # the same engine, and much quicker to open a page
    "chromium",
    "google-chrome",
    "google-chrome-stable",
    "chromium-browser",
    "chrome",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    r"%ProgramFiles%\Google\Chrome\Application\chrome.exe",
    r"%ProgramFiles(x86)%\Google\Chrome\Application\chrome.exe",
    r"%LocalAppData%\Google\Chrome\Application\chrome.exe",
)
PRINT_PLAYWRIGHTS_BROWSER = """
from playwright.sync_api import sync_playwright
with sync_playwright() as playwright:
    print(playwright.chromium.executable_path)
"""


def find_browser() -> str | None:
    chosen = os.environ.get(BROWSER_SETTING)
    if chosen:
        return shutil.which(chosen) or sys.exit(f"{BROWSER_SETTING} is not a program: {chosen}")
    found = (shutil.which(os.path.expandvars(name)) for name in BROWSERS)
    return next(filter(None, found), None)


def fetch_browser(python: Path) -> str:
    print("Found no Chromium or Chrome, so Playwright will fetch one ...", flush=True)
    install = subprocess.run([python, "-m", "playwright", "install", "--no-shell", "chromium"])
    if install.returncode != 0:
        sys.exit(
            "The browser tests need Chromium or Chrome, and Playwright could not fetch one.\n"
            f"Install either, or set {BROWSER_SETTING} to its path."
        )
    return subprocess.check_output([python, "-c", PRINT_PLAYWRIGHTS_BROWSER], text=True).strip()


def linters(python: Path) -> dict[str, Command]:
    folders = ("benchmarks", "samples", "webkit")
    files = sorted(file for each in folders for file in ROOT.glob(f"scripts/{each}/*.py"))
    benchmarks = [f"--module=scripts.{file.parent.name}.{file.stem}" for file in files]
    return {
        "lint": [python, "-m", "ruff", "check"],
        "format": [python, "-m", "ruff", "format", "--check"],
        "types": [python, "-m", "mypy"],
        "benchmarks' types": [python, "-m", "mypy", *benchmarks],
        "imports": [python.with_name("lint-imports")],
    }


def run_quietly(command: Command) -> subprocess.CompletedProcess[bytes]:
    return subprocess.run(command, cwd=ROOT, stdout=subprocess.PIPE, stderr=subprocess.STDOUT)


def passes(name: str, command: Command) -> bool:
    print(f"\n== {name}", flush=True)
    return subprocess.run(command, cwd=ROOT).returncode == 0


def failures(tests: Command, others: dict[str, Command]) -> list[str]:
    """Runs them all, so that one run shows everything that is wrong."""
    # Beside the tests, but one at a time, since the two runs of mypy share a cache.
    with ThreadPoolExecutor(max_workers=1) as beside:
        results = beside.map(run_quietly, others.values())
        failed = [] if passes("tests", tests) else ["tests"]
        for name, result in zip(others, results, strict=True):
            print(f"\n== {name}", flush=True)
            sys.stdout.buffer.write(result.stdout)
            if result.returncode != 0:
                failed.append(name)
    sys.stdout.flush()
    return failed


def main() -> None:
    python = prepare(ROOT / ".venv", ROOT / "requirements-dev.txt")
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # or each process would compile the app again
    # Three workers suit two cores, since a browser test spends much of its time waiting.
    pytest: Command = [python, "-m", "pytest", "--numprocesses=3", "--dist=worksteal"]
    if "--quick" in sys.argv:
        sys.argv.remove("--quick")
        left_out = [f"--ignore=tests/{folder}" for folder in SLOW_TESTS]
        sys.exit(0 if passes("quick tests", [*pytest, *left_out, *sys.argv[1:]]) else 1)
    os.environ[BROWSER_SETTING] = find_browser() or fetch_browser(python)
    failed = failures([*pytest, *sys.argv[1:]], linters(python))
    if not {"--ci", "--full"} & set(sys.argv):
        print("\nLeft out: the slow tests, which --ci adds.", flush=True)
    if not os.environ.get(POSTGRES_SETTING):
        print(
            "\nLeft out: the tests on PostgreSQL. With PostgreSQL installed, this runs them too:\n"
            "    python3 scripts/postgres.py python3 scripts/check.py",
            flush=True,
        )
    if failed:
        sys.exit(f"\nFailed: {', '.join(failed)}.")
    print("\nAll checks passed.")


if __name__ == "__main__":
    try:
        main()
    except KeyboardInterrupt:
        sys.exit("\nStopped.")
