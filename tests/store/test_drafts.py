import os
import subprocess
import sys

from kingscorner.store.drafts import clear_away, draft_in

COPYING = """
import pathlib, sys
from kingscorner.store.drafts import draft_in
with draft_in(pathlib.Path(sys.argv[1])) as draft:
    draft.write_text("a whole class")
    print(flush=True)
    input()
"""


def test_a_copy_stays_while_its_command_runs_and_goes_once_it_is_killed(tmp_path):
    command = [sys.executable, "-c", COPYING, tmp_path]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
        process.stdout.readline()
        clear_away(tmp_path)
        process.kill()
    assert len(list(tmp_path.glob("unfinished-*/backup.sqlite3"))) == 1
    clear_away(tmp_path)
    assert list(tmp_path.iterdir()) == []


def test_a_copy_that_another_thread_is_making_stays(tmp_path):
    with draft_in(tmp_path) as draft:
        draft.touch()
        clear_away(tmp_path)
        assert draft.exists()


def test_of_unclaimed_folders_only_our_old_ones_go(tmp_path):
    for name in ("released/backup.sqlite3", "just_now/backup.sqlite3", "homework/essay.txt"):
        file = tmp_path / f"unfinished-{name}"
        file.parent.mkdir()
        file.touch()
        if "just_now" not in name:
            os.utime(file, (0, 0))
            os.utime(file.parent, (0, 0))
    clear_away(tmp_path)
    assert {each.name[11:] for each in tmp_path.iterdir()} == {"just_now", "homework"}
