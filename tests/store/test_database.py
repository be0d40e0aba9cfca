from concurrent.futures import ThreadPoolExecutor

from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from kingscorner.services.operations.startup import open_database
from kingscorner.store.tables import metadata


def test_the_migrations_make_exactly_the_tables_that_the_code_uses(db):
    with db.reading() as tx:
        assert compare_metadata(MigrationContext.configure(tx), metadata) == []


def test_each_new_database_gets_its_own_lasting_secret_key(tmp_path):
    def key_in(folder):
        database = open_database(tmp_path / folder)
        with ThreadPoolExecutor(4) as pool:
            keys = set(pool.map(lambda _: database.secret_key(), range(4)))
        database.close()
        return keys.pop() if len(keys) == 1 else None

    assert len(key_in("a")) == 64
    assert key_in("a") == key_in("a") != key_in("b")
