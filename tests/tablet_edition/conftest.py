import pytest

from tests.tablet_edition.owner import Owner


@pytest.fixture(scope="session")
def compiled(tmp_path_factory):
    return str(tmp_path_factory.mktemp("templates"))


@pytest.fixture
def unpack(tmp_path, empty_database, compiled):
    """Gives a tablet of that name, new unless it has been opened before."""
    opened = []

    def unpack_one(name="first", **settings):
        if not (folder := tmp_path / name).exists():
            folder.mkdir()
            (folder / empty_database.name).write_bytes(empty_database.read_bytes())
        opened.append(Owner(folder, compiled_templates=compiled, **settings))
        return opened[-1]

    yield unpack_one
    for each in opened:
        each.launch.close()


@pytest.fixture
def owner(unpack):
    return unpack()
