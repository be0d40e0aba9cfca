"""Python imports a module of this name as it starts, so Pyodide's own imports are quick too."""

from kingscorner.tablet_edition import precompiled

precompiled.load(f"/app/{precompiled.INDEX}")
