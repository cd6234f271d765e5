import errno
import json
import os
import random
import subprocess
import sys
from pathlib import Path

import pytest

from runner.engine.events import BadAnswer, End, Prompt
from runner.engine.game import Setup
from runner.saves import slots
from runner.saves.folder import Refused
from runner.saves.migrations import FORMAT
from runner.saves.session import Session
from tests.harness import overdue, random_game, stock_cast


def start(slot="game", seed=3, answers=0):
    session = Session.start(overdue(), Setup(cast=stock_cast(), seed=seed), slot)
    for _ in range(answers):
        session.choose(0)
    return session


def reopened(session):
    session.close()
    return Session.resume(session.slot.name)


def files(home):
    return {
        path: path.read_bytes() for path in (home / "saves").rglob("*") if path.is_file() and path.suffix != ".lock"
    }


def test_resuming_after_every_answer_changes_nothing():
    told, game = random_game(overdue(), 1)
    session, rng = start(seed=1), random.Random(1)
    while session.prompt:
        session.choose(rng.randrange(len(session.prompt.options)))
        session = reopened(session)
    assert session.game.snapshot() == game.snapshot()
    assert session.log() == [event for event in told if not isinstance(event, Prompt)]


def test_undo_works_across_a_resume_and_is_saved():
    earlier = start("earlier", answers=4)
    session = reopened(start(answers=6))
    session.undo()
    session.undo()
    session = reopened(session)
    assert (session.game.snapshot(), session.log()) == (earlier.game.snapshot(), earlier.log())
    session.choose(1)
    earlier.choose(1)
    assert reopened(session).log() == earlier.log()


def test_undo_goes_back_fifty_answers():
    session = start()
    while session.prompt.kind != "plan":
        session.choose(0)
    for _ in range(60):
        session.choose(1 if session.prompt.kind == "plan" else 0)  # dithering over one job
    session = reopened(session)
    for _ in range(50):
        session.undo()
    with pytest.raises(BadAnswer, match="nothing to undo"):
        session.undo()


def test_a_slot_in_use_is_never_overwritten(home):
    start(answers=2).close()
    before = files(home)
    with pytest.raises(Refused, match="holds a game"):
        start()
    assert files(home) == before
    assert [start(None).slot.name for _ in range(2)] == ["overdue-1", "overdue-2"]


def test_slot_names_that_file_systems_confuse():
    names = ["game", "Game", "game.1", "Zoë", "con"]
    for name in names:
        start(name).close()
    assert sorted(slots.names()) == sorted(names)


def test_a_second_process_is_locked_out():
    session = start()
    command = [sys.executable, "-c", "from runner.cli import main; main()", "resume"]
    second = subprocess.run(command, input="1\n", capture_output=True, text=True)
    assert second.returncode == 1 and "open in another Stakeout" in second.stderr
    with pytest.raises(Refused, match="open in another"):
        slots.delete("game")
    assert reopened(session).turn == 0


def spoil(**changes):
    def spoilt(data):
        tables = json.loads(data)
        tables["game"]["1"] |= changes
        return json.dumps(tables).encode()

    return spoilt


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda data: b"", "damaged"),
        (lambda data: data[: len(data) // 2], "damaged"),
        (lambda data: b"\xff" * 99, "damaged"),
        (lambda data: b"{}", "damaged"),
        (lambda data: b"[]", "damaged"),
        (spoil(state={"seed": "x"}), "damaged"),
        (spoil(summary={"saved": "soon"}), "damaged"),
        (spoil(format=FORMAT + 1), "newer"),
    ],
)
def test_a_save_that_cannot_be_read_is_refused_untouched(home, damage, cause):
    start(answers=2).close()
    path = slots.path_of("game")
    path.write_bytes(damage(path.read_bytes()))
    before = files(home)
    for name in (None, "game"):
        with pytest.raises(Refused, match=cause):
            Session.resume(name)
    assert slots.summary("game").slot == "game"
    assert files(home) == before


def test_damaged_history_costs_only_the_undo():
    start(answers=2).close()
    path = slots.path_of("game")
    path.write_bytes(spoil(history=[{}])(path.read_bytes()))
    session = Session.resume()
    with pytest.raises(BadAnswer, match="nothing to undo"):
        session.undo()
    session.choose(0)
    assert session.turn == 3


@pytest.mark.parametrize("damage", [Path.unlink, lambda path: path.write_bytes(path.read_bytes()[:-20])])
def test_a_lost_or_torn_journal_costs_no_progress(damage):
    session = start(answers=3)
    damage(session.slot.path.with_suffix(".journal"))
    resumed = reopened(session)
    assert resumed.game.snapshot() == session.game.snapshot()
    resumed.undo()
    assert reopened(resumed).turn == 2


def test_a_full_disk_is_told_and_the_last_good_save_kept(monkeypatch):
    def full(descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    session = start(answers=2)
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", full)
        while session.prompt:
            events = session.choose(0)
    assert "No space left" in events[-2].text and isinstance(events[-1], End)
    assert reopened(session).log() == start("other", answers=2).log()


def test_a_bundled_episode_is_not_mistaken_for_a_file_nearby(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("overdue").write_text("A list of late books.")
    assert reopened(start(answers=1)).turn == 1


def test_a_finished_game_is_the_one_to_continue_until_its_ending_is_read():
    start("earlier").close()
    session = start()
    while session.prompt:
        session.choose(0)
    session.leave_unread(3)
    session = reopened(session)
    assert (slots.latest().slot, session.unread) == ("game", 3)
    session.leave_unread(0)
    assert slots.latest().slot == "earlier"
