"""The steps of scripts/site.py: fetching, compiling, and assembling the site."""

from environment import ROOT

CACHE = ROOT / "build" / "site"


class CannotBuild(Exception):
    """Its message says what to do."""
