from kingscorner.services.grownups import accounts, passwords
from kingscorner.store.people import grownups
from tests.parent import PASSWORD


def test_an_account_whose_stored_key_has_an_invisible_character_still_signs_in(db):
    with db.writing() as tx:
        older = grownups.add_grownup(tx, "An\u200bn", "an\u200bn", passwords.hash_new(PASSWORD), 0)
    newer = accounts.add_grownup(db, "Ann", PASSWORD)
    assert accounts.check_password(db, "AN\u200bN", PASSWORD, "here") == older
    assert accounts.check_password(db, "ann\xad", PASSWORD, "here") == newer
