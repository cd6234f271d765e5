"""What a save costs, and what it can be stored on."""

import json
import os
import random
import subprocess
import sys
import zlib
from base64 import b64encode
from pathlib import Path

import msgspec
import pytest
from tinydb import JSONStorage, TinyDB
from tinydb.storages import MemoryStorage

import rules
from runner.engine.game import Setup
from runner.saves import album, casts, catalogue, slots, storage
from runner.saves.folder import Refused
from runner.saves.session import UNDO_DEPTH, Session
from runner.saves.slot import Slot
from tests.harness import episode, overdue, stock_cast
from tests.saves.test_mishaps import LOOP
from tests.saves.test_session import reopened, start


def bytes_written():
    return int(Path("/proc/self/io").read_text().split()[3])


def undone(session):
    """Every state that undo reaches."""
    states = [session.snapshot]
    while session.can_undo:
        session.undo()
        states.append(session.snapshot)
    return states


@pytest.fixture
def counter(tmp_path):
    (tmp_path / "loop.md").write_text(LOOP)
    return Session.start(catalogue.open_episode(tmp_path / "loop.md"), Setup(cast=stock_cast(), seed=1), "loop")


@pytest.mark.skipif(not Path("/proc/self/io").exists(), reason="only Linux counts the bytes")
@pytest.mark.parametrize("ruleset", rules.RULESETS)
def test_an_answer_writes_under_30_kb_all_season_with_the_largest_gang(ruleset, monkeypatch):
    monkeypatch.setattr(sys, "dont_write_bytecode", True)
    cast = next(cast for seed in range(99) if len(cast := casts.roll_cast(ruleset, seed)) == casts.MAX_GANG)
    season, rng = catalogue.open_story(catalogue.FIRST_SEASON, deep=False), random.Random(1)
    session = Session.start(season, Setup(cast=cast, rules=ruleset, seed=1, board_odds=False))
    while prompt := session.prompt:
        before = bytes_written()
        session.choose(0 if prompt.kind == "plan" and rng.random() < 0.6 else rng.randrange(len(prompt.options)))
        assert 0 < bytes_written() - before < 30_000
    assert reopened(session).log() == session.log()


def test_the_history_stays_bounded_and_goes_with_its_slot(counter, home):
    rng = random.Random(1)
    for turn in range(200):
        counter.undo() if counter.can_undo and rng.random() < 0.25 else counter.choose(0)
        counter = reopened(counter) if turn % 30 == 0 else counter
        assert len(list(home.glob("saves/*.history/*"))) <= UNDO_DEPTH + 1
    counter.close()
    slots.delete("loop")
    assert [path for path in (home / "saves").iterdir() if path.suffix != ".lock"] == []


def test_a_restored_save_has_all_its_history(counter):
    for _ in range(60):
        counter.choose(0)
    counter.close()
    slots.path_of("loop").write_bytes(b"")
    slots.restore("loop")
    assert len(undone(Session.resume("loop"))) == UNDO_DEPTH + 1


def test_a_damaged_earlier_state_costs_only_the_undo_past_it():
    start(answers=5).close()
    path = slots.path_of("game")
    second = json.loads(path.read_bytes())["game"]["1"]["history"][1]
    (path.with_suffix(".history") / f"{second}.json").write_bytes(b"{")
    assert len(undone(Session.resume())) == 4


def test_a_disk_with_no_hard_links_gets_copies(monkeypatch):
    def refuse(*paths):
        raise PermissionError(1, "Operation not permitted")

    expected = undone(start("linked", answers=4))
    monkeypatch.setattr(Path, "hardlink_to", refuse)
    start(answers=5).close()
    slots.restore("game")
    assert undone(Session.resume("game")) == expected


def test_the_first_save_after_a_full_disk_catches_up(monkeypatch):
    def full(descriptor):
        raise OSError(28, "No space left on device")

    session = start(answers=2)
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", full)
        for _ in range(3):
            session.choose(0)
    session.choose(0)
    assert undone(reopened(session)) == undone(start("other", answers=6))


@pytest.mark.parametrize("kind", ["memory", "json"])
def test_a_session_runs_on_any_storage(kind, home, tmp_path):
    db = TinyDB(storage=MemoryStorage) if kind == "memory" else TinyDB(tmp_path / "db", storage=JSONStorage)
    session = Session.start(overdue(), Setup(cast=stock_cast(), seed=3), Slot("mine", db))
    while session.prompt:
        session.choose(0)
        session = Session.resume(Slot("mine", db))
    with pytest.raises(Refused, match="not saved on disk"):
        session.copy_to("copy")
    told, states = session.log(), undone(session)
    assert not home.exists()
    on_disk = start(answers=session.turn + len(states) - 1)
    assert (told, states) == (on_disk.log(), undone(on_disk))


def test_a_session_in_memory_never_loads_the_lock_library():
    script = """
import sys
sys.modules["filelock"] = None
from tinydb import TinyDB, storages
from runner.saves.session import Session, Setup, Slot
from tests.harness import overdue, stock_cast
session = Session.start(overdue(), Setup(cast=stock_cast(), seed=3), Slot("a", TinyDB(storage=storages.MemoryStorage)))
while session.prompt:
    session.choose(0)
"""
    subprocess.run([sys.executable, "-c", script], check=True, cwd=Path(__file__).parents[2])


def test_fields_that_a_later_release_adds_are_ignored():
    session = start(answers=2)
    path = slots.path_of("game")
    tables = json.loads(path.read_bytes())
    game = tables["game"]["1"]
    for record in (game, game["summary"], game["state"], game["state"]["cast"][0]):
        record["later"] = 1
    game["checksum"] = zlib.crc32(msgspec.json.encode(game["state"]))
    path.write_bytes(msgspec.json.encode(tables))
    journal = path.with_suffix(".journal")
    journal.write_bytes(journal.read_bytes().replace(b'"type":', b'"later":1,"type":'))
    resumed = reopened(session)
    assert (resumed.snapshot, resumed.log()) == (session.snapshot, session.log())


def test_a_compressed_line_carries_no_escape_code_and_cannot_fill_the_memory():
    lines = (rb'{"text":"a\u001bb"}', b'{"text":"%s"}' % (b"x" * 10**6))
    packed = b"\n".join(b64encode(zlib.compress(line)) for line in lines)
    assert list(storage.decode_lines(packed)) == [{"text": "ab"}]


def test_text_too_repetitive_to_be_trusted_compressed_is_stored_plain(tmp_path):
    storage.append_lines(tmp_path / "lines", [record := {"text": "x" * 10**6}])
    assert list(storage.decode_lines((tmp_path / "lines").read_bytes())) == [record]


def test_a_torn_line_in_the_album_spoils_no_other(home):
    for title in "ABC":
        story = episode(f"---\ntitle: {title}\n---\n# Meet\n## Hall\n- Go `end victory`\n")
        Session.start(story, Setup(cast=stock_cast())).choose(0)
        if title == "B":
            (home / "album.json").write_bytes((home / "album.json").read_bytes()[:-9])
    assert list(album.endings()) == ["A", "C"]
