from tests.samples import look_around


def test_both_samples_are_one_tap_from_the_gate(unpack):
    owner = unpack()
    links = [
        link["href"].partition("?")[0] for link in owner.open("/grownups/").all("a[href*=sample]")
    ]
    report, class_ = (look_around(owner, link) for link in links)
    assert any("?step=" in address for address in report)
    assert any(address.endswith("/skills") for address in class_)
    assert owner.open("/grownups/").one("[name=answer]")
