from dataclasses import dataclass

import pytest

from lungomare.core.records import Records
from lungomare.core.saves import Format, Saves
from tests.memory import Memory


@dataclass
class Purse:
    cents: int


PURSE = Format("purse", Purse, (lambda old: {"cents": old["euros"] * 100},))
KEY = "lungomare.purse"


def test_an_old_version_is_migrated_and_saved_as_the_new_one():
    storage = Memory({KEY: '{"version":1,"data":{"euros":3}}'})
    saves = Saves(storage, pytest.fail)
    saves.save(PURSE, saves.load(PURSE))
    assert storage == {KEY: '{"version":2,"data":{"cents":300}}'}


@pytest.mark.parametrize("text", ["{", '{"version":3,"data":{}}', '{"version":2,"data":{}}'])
def test_a_damaged_or_newer_save_is_set_aside_whole(text):
    storage, warnings = Memory({KEY: text, f"{KEY}.aside1": "an earlier one"}), []
    assert Saves(storage, warnings.append).load(PURSE) is None
    assert storage == {f"{KEY}.aside1": "an earlier one", f"{KEY}.aside2": text}
    assert len(warnings) == 1


def test_a_save_that_cannot_be_set_aside_is_never_overwritten():
    storage = Memory({KEY: "{"})
    saves = Saves(storage, lambda _: None)
    storage.full = True
    saves.load(PURSE)
    storage.full = False
    saves.save(PURSE, Purse(1))
    assert storage == {KEY: "{"}


def test_full_storage_warns_once_and_the_visit_remembers():
    storage, warnings = Memory(), []
    storage.full = True
    saves = Saves(storage, warnings.append)
    for cents in 1, 2:
        saves.save(PURSE, Purse(cents))
    assert (saves.load(PURSE), len(warnings)) == (Purse(2), 1)


def test_another_tab_cannot_lower_a_record():
    storage = Memory({"lungomare.torre.best": '{"version":1,"data":{"by_mode":{"classic":5}}}'})
    one, other = (Records(Saves(storage, pytest.fail), "torre") for _ in range(2))
    assert other.best() == 5
    assert (one.offer(9), other.offer(7), other.offer(9)) == (True, False, False)
    assert (other.best(), other.best("daily")) == (9, 0)
