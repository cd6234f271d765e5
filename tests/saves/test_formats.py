"""Each format-N folder is a data folder as that release wrote it. They are never edited or made again."""

import json
import shutil
from pathlib import Path

import pytest

from runner.saves import album, casts
from runner.saves.migrations import upgrade_state
from runner.saves.session import Session

HERE = Path(__file__).parent
FOLDERS = sorted(HERE.glob("format-*"))
SAVES = [save for folder in FOLDERS for save in sorted(folder.glob("saves/*.json"))]


@pytest.mark.parametrize("file", SAVES, ids=lambda file: file.stem)
def test_an_old_save_opens_whole_and_plays_to_the_end(file, home):
    shutil.copytree(file.parents[1], home)
    stored = json.loads(file.read_bytes())["game"]["1"]
    session = Session.resume(stored["summary"]["slot"])
    state = json.loads(session.game.snapshot())
    upgraded = json.loads(upgrade_state(stored["format"], json.dumps(stored["state"]).encode()))
    for part in ("cast", "case", "series", "day"):
        assert state.get(part, {}) == upgraded.get(part, {})
    assert session.seats == stored["state"]["seats"]
    assert len(session.entries) == stored["summary"]["turn"] + 1
    session.undo()
    while session.prompt and session.turn < 2000:
        session.answer("1")
    assert session.prompt is None


@pytest.mark.parametrize("folder", FOLDERS, ids=lambda folder: folder.name)
def test_old_casts_and_the_album_open(folder, home):
    shutil.copytree(folder, home)
    assert {casts.read(path).rules for path in casts.saved()} == {"slayer", "d6", "garou", "operative"}
    assert album.endings()["Last Orders"] == [("victory", "Drinking up")]
