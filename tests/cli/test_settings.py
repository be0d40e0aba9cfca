"""A wrong setting gets a plain message."""

import sys
from contextlib import closing

import pytest
from click.testing import CliRunner

from kingscorner.cli import main
from kingscorner.services.operations.startup import open_database


def refusal(*arguments, **settings):
    result = CliRunner(env=settings).invoke(main, arguments, catch_exceptions=False)
    assert result.exit_code == 1
    assert "hunter2" not in result.output
    return result.output


@pytest.mark.parametrize(
    "url",
    [
        "school",
        "sqlite://",
        "mysql://me:hunter2@127.0.0.1/school",
        "postgresql://me:hunter2@127.0.0.1:port/school",
        "postgresql://me:my@hunter2@127.0.0.1/school",
    ],
)
def test_a_bad_database_url_is_shown_a_good_one(url):
    assert "must look like postgresql://" in refusal("invite", KINGSCORNER_DATABASE_URL=url)


@pytest.mark.parametrize("scheme", ["postgres", "postgresql", "postgresql+psycopg"])
def test_a_postgresql_that_is_not_running_is_named_as_the_cause(scheme, tmp_path):
    url = f"{scheme}://me:hunter2@/school?host={tmp_path}"
    assert "Cannot use the database: connection" in refusal("invite", KINGSCORNER_DATABASE_URL=url)


def test_a_missing_driver_is_told_how_to_get_one(monkeypatch, tmp_path):
    monkeypatch.setitem(sys.modules, "psycopg", None)
    url = f"postgres://me:hunter2@/school?host={tmp_path}"
    assert 'pip install "psycopg[binary]"' in refusal("invite", KINGSCORNER_DATABASE_URL=url)


def test_a_proxy_must_be_named_by_its_address():
    output = refusal("--host", "127.0.0.1", "--port", "0", KINGSCORNER_PROXY="yes")
    assert "must be the proxy's IP address" in output


def test_a_data_folder_may_have_any_name(tmp_path):
    folder = tmp_path / "Zoë's 100% #1 class %41"
    with closing(open_database(folder)) as db:
        assert db.file == folder / "kingscorner.sqlite3"
        assert db.file.stat().st_size
