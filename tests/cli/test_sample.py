from tests.commands import run


def test_it_prints_addresses_that_work_and_makes_no_data(child, tmp_path, monkeypatch):
    monkeypatch.setenv("KINGSCORNER_DATA", str(data := tmp_path / "new"))
    addresses = [word for word in run("sample").split() if word.startswith("http")]
    assert [child.get(address).status for address in addresses] == [200, 200]
    assert not data.exists()
