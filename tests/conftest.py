import gc
import os
import shutil
from contextlib import closing
from copy import copy
from pathlib import Path
from random import Random
from types import SimpleNamespace
from unittest.mock import patch

import pytest
from flask import Flask
from jinja2 import MemcachedBytecodeCache

from kingscorner.services.operations.startup import open_database
from kingscorner.store import engines
from kingscorner.store.database import Database, sqlite_url
from kingscorner.web import create_app
from postgres import SETTING
from tests.postgresql import Cluster
from tests.visitor import Visitor

LONGEST = ("test_journey.py", "test_tablet_edition.py")  # first, or the others would wait for them


def pytest_addoption(parser):
    parser.addoption("--ci", action="store_true", help="run the slow tests too")
    parser.addoption("--full", action="store_true", help="run the long form of every test")


def pytest_configure(config):
    for mark in (
        "both_databases: on PostgreSQL too, since it meets SQL or locks that other tests do not",
        "slow: takes many seconds, so it waits for --ci or --full",
        "full_only: too long for every run, so it waits for --full",
        "short_form(name=value): without --full, only the cases with these parameters",
    ):
        config.addinivalue_line("markers", mark)


def pytest_collection_modifyitems(config, items):
    items.sort(key=lambda item: item.path.name not in LONGEST)
    if not config.getoption("full"):
        long = [item for item in items if _must_wait(item, config)]
        config.hook.pytest_deselected(items=long)
        items[:] = [item for item in items if item not in long]


def _must_wait(item, config):
    if item.get_closest_marker("slow") and not config.getoption("ci"):
        return True
    if short := item.get_closest_marker("short_form"):
        case = item.callspec.params
        return any(case.get(name, value) != value for name, value in short.kwargs.items())
    return bool(item.get_closest_marker("full_only"))


def pytest_collection_finish():
    gc.freeze()  # or each collection of garbage would walk all the modules and tests again


def pytest_generate_tests(metafunc):
    """With a PostgreSQL, the store's tests and marked ones run twice. With --full, the web's do."""
    if "backend" not in metafunc.fixturenames:
        return
    test, config = metafunc.definition, metafunc.config
    folder = test.path.relative_to(config.rootpath / "tests").parts[0]
    is_for_both = folder == "store" or (folder == "web" and config.getoption("full"))
    if only := test.get_closest_marker("only_on"):
        metafunc.parametrize("backend", only.args)
    elif os.environ.get(SETTING) and (is_for_both or test.get_closest_marker("both_databases")):
        metafunc.parametrize("backend", ["sqlite", "postgresql"])


@pytest.fixture(scope="session")
def is_full(pytestconfig):
    """Whether a test that has a short form and a long one should take the long."""
    return pytestconfig.getoption("full")


@pytest.fixture(scope="session", autouse=True)
def _templates_compiled_once():
    """For the tests that make an app of their own. In memory, since some fill the disk."""
    kept = {}
    cache = MemcachedBytecodeCache(SimpleNamespace(get=kept.get, set=kept.__setitem__))
    with pytest.MonkeyPatch.context() as options:
        options.setitem(Flask.jinja_options, "bytecode_cache", cache)
        yield


@pytest.fixture(autouse=True)
def _away_from_real_data(tmp_path, monkeypatch):
    monkeypatch.setenv("KINGSCORNER_DATA", str(tmp_path))
    monkeypatch.delenv("KINGSCORNER_DATABASE_URL", raising=False)
    monkeypatch.delenv("KINGSCORNER_PROXY", raising=False)
    monkeypatch.delenv("KINGSCORNER_HTTPS", raising=False)
    monkeypatch.setenv("CI", "1")  # so that no first start opens a browser


@pytest.fixture
def backend():
    return "sqlite"


@pytest.fixture(scope="session")
def cluster():
    if not os.environ.get(SETTING):
        pytest.skip("needs PostgreSQL: see scripts/postgres.py")
    cluster = Cluster(os.environ[SETTING])
    yield cluster
    cluster.drop_ours()


@pytest.fixture
def no_database_yet(backend, request, monkeypatch):
    """The settings name a database that has no tables."""
    if backend == "postgresql":
        monkeypatch.setenv("KINGSCORNER_DATABASE_URL", request.getfixturevalue("cluster").new())


@pytest.fixture(scope="session")
def empty_database(tmp_path_factory):
    """Copying a SQLite file is far quicker than migrating one."""
    file = tmp_path_factory.mktemp("empty") / "kingscorner.sqlite3"
    with closing(Database(sqlite_url(file))) as database:
        database.migrate()
    return file


@pytest.fixture(scope="session")
def engine_for():
    """Engines that compile a statement once for all tests. SQLAlchemy keeps them by dialect."""
    make, dialects, statements = engines.engine_for, {}, {}

    def sharing(url):
        engine = make(url)
        engine.dialect = dialects.setdefault(engine.name, engine.dialect)
        engine.update_execution_options(compiled_cache=statements)
        return engine

    return sharing


@pytest.fixture
def db(backend, engine_for, tmp_path, request, monkeypatch):
    """The settings name it too, so a command or a server process opens the same one."""
    if backend == "postgresql":
        monkeypatch.setenv("KINGSCORNER_DATABASE_URL", request.getfixturevalue("cluster").emptied())
    else:
        shutil.copy(request.getfixturevalue("empty_database"), tmp_path)
    with patch.object(engines, "engine_for", engine_for):
        database = open_database(tmp_path)
    with closing(database):
        yield database


@pytest.fixture(scope="session")
def built_app(empty_database, tmp_path_factory):
    """Routes are compiled once. `app` gives each test its own data and settings."""
    file = shutil.copy(empty_database, tmp_path_factory.mktemp("app"))
    with closing(Database(sqlite_url(Path(file)))) as database, pytest.MonkeyPatch.context() as env:
        env.delenv("KINGSCORNER_PROXY", raising=False)
        app = create_app(database)
    yield app
    for showcase in app.extensions["samples"].values():
        showcase.close()


@pytest.fixture
def app(built_app, db, monkeypatch):
    for name in ("config", "extensions"):
        monkeypatch.setattr(built_app, name, copy(getattr(built_app, name)))
    built_app.config.update(SECRET_KEY=db.secret_key(), PROPAGATE_EXCEPTIONS=True)
    built_app.extensions.update(database=db, rng=Random(1))
    built_app.extensions["quiet_polls"].forget()  # or the last test's roll call would answer
    return built_app


@pytest.fixture
def child(app):
    return Visitor(app)
