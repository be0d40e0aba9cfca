import pytest

from kingscorner.services.operations import sample_files
from tests.commands import run


def test_it_prints_addresses_that_work_and_makes_no_data(child, tmp_path, monkeypatch):
    monkeypatch.setenv("KINGSCORNER_DATA", str(data := tmp_path / "new"))
    monkeypatch.setattr(sample_files, "make_apart", lambda _name, file: file.touch())
    addresses = [word for word in run("sample").split() if word.startswith("http")]
    assert [child.get(address).status for address in addresses] == [200, 200]
    assert [each.name for each in data.iterdir()] == ["samples"]


@pytest.mark.full_only
def test_the_same_code_makes_the_same_sample(tmp_path):
    """Or each build of the tablet edition would be a new release."""
    for name in "ab":
        sample_files.make_apart("report", tmp_path / name)
    assert (tmp_path / "a").read_bytes() == (tmp_path / "b").read_bytes()
