"""Each format-N folder is a data folder as that release wrote it. They are never edited or made again."""

import json
import shutil
from pathlib import Path

import pytest

from runner.saves import album, casts, slots
from runner.saves.session import Session

HERE = Path(__file__).parent
FOLDERS = [HERE / f"format-{number}" for number in range(1, slots.FORMAT + 1)]
SAVES = [save for folder in FOLDERS for save in sorted(folder.glob("saves/*.json"))]


@pytest.mark.parametrize("file", SAVES, ids=lambda file: file.stem)
def test_an_old_save_opens_whole_and_plays_to_the_end(file, home):
    shutil.copytree(file.parents[1], home)
    stored = json.loads(file.read_bytes())["game"]["1"]
    session = Session.resume(stored["summary"]["slot"])
    state = json.loads(session.game.snapshot())
    for part in ("cast", "foes", "case", "series", "seats", "act", "day"):
        assert state.get(part) == stored["state"].get(part)
    assert len(session.entries) == stored["summary"]["turn"] + 1
    session.undo()
    while session.prompt and session.turn < 2000:
        session.answer("1")
    assert session.prompt is None


@pytest.mark.parametrize("folder", FOLDERS, ids=lambda folder: folder.name)
def test_old_casts_and_the_album_open(folder, home):
    shutil.copytree(folder, home)
    assert {casts.read(path).rules for path in casts.kept()} == {"slayer", "d6", "garou", "operative"}
    assert album.endings()["Last Orders"] == [("victory", "Drinking up")]
