"""Nothing that a user has stored is lost or silently changed."""

import errno
import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from click.testing import CliRunner

from runner.cli import main
from runner.engine.game import Game, Setup
from runner.menus import casts as cast_menus
from runner.menus import setup
from runner.saves import album, casts, catalogue, settings, slots
from runner.saves.folder import Refused
from runner.saves.session import Session
from tests.engine.season.fixtures import write_season
from tests.harness import stock_cast
from tests.menus.flow_driver import FlowDriver
from tests.tui.driver import session

STAKEOUT = Path(sys.executable).with_name("stakeout")
STORY = "---\ntitle: Hall\n---\n# Meet\n## Porch\nRain.\n\n- Wait `repeat`\n- In `go hall`\n## Hall\n`end victory`\n"


def run(*arguments, typed=""):
    return CliRunner().invoke(main, list(map(str, arguments)), input=typed)


def files(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file() and path.suffix != ".lock"}


def names():
    return sorted(casts.read(path).name for path in casts.saved())


@pytest.fixture
def ours():
    gang = casts.read(casts.stock("slayer"))
    gang.name = "Ours"
    return casts.save(gang)


def editing(name):
    return FlowDriver(cast_menus.manage()).take("Ours", "Edit it", "Name the gang").send(name)


@pytest.mark.parametrize(
    ("choice", "kept"),
    [("Keep both", ["First", "Second (copy)"]), ("Replace it with mine", ["Second"]), ("Go back", ["First"])],
)
def test_the_second_to_keep_a_cast_is_told_and_chooses(ours, choice, kept):
    first, second = editing("First"), editing("Second")
    first.take("Keep it")
    assert "has been changed" in second.take("Keep it").shown
    second.take(choice)
    assert names() == kept


def test_so_is_whoever_keeps_an_old_draft_or_renames(ours):
    editing("Draft")
    renaming = FlowDriver(cast_menus.manage()).take("Ours", "Rename it")
    editing("Newer").take("Keep it")
    assert "has been changed" in FlowDriver(cast_menus.manage()).take("Draft", "Keep it").shown
    assert "has been changed" in renaming.send("Late").shown
    assert names() == ["Newer"]


def together(script, count=2):
    """Real processes, let go at the same moment."""
    command = [sys.executable, "-c", "import sys\nme = sys.argv[1]\nprint(flush=True)\ninput()\n" + script]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    processes = [subprocess.Popen([*command, str(number)], **pipes) for number in range(count)]
    for process in processes:
        process.stdout.readline()
    for process in processes:
        process.stdin.write(b"\n")
        process.stdin.flush()
    for process in processes:
        process.communicate()
    assert [process.returncode for process in processes] == [0] * count


def test_two_processes_on_one_cast_lose_nothing(ours):
    together(
        """
from runner.saves import casts
[path], kept = casts.saved(), 0
while kept < 15:
    gang = casts.read(path)
    base = casts.version(gang)
    gang.name += me
    try:
        casts.save(gang, path, base)
        kept += 1
    except casts.Changed:
        pass
"""
    )
    assert sorted(names()[0].removeprefix("Ours")) == ["0"] * 15 + ["1"] * 15


def test_two_processes_on_the_settings_lose_nothing():
    together(
        """
from runner.saves import settings
settings.current()
for number in range(15):
    settings.choose(f"{me} {number}", "on")
settings.choose(*[("odds", "hidden"), ("motion", "off")][int(me)])
"""
    )
    assert (settings.current()["odds"], settings.current()["motion"]) == ("hidden", "off")
    assert len(settings.current().chosen) == 32


def test_damaged_settings_are_set_aside(home):
    home.mkdir()
    (home / "settings.json").write_text('{"chosen": {"odds": "hidden",}}')
    settings.choose("motion", "off")
    assert "hidden" in (home / "settings.damaged-1").read_text()
    assert json.loads((home / "settings.json").read_text()) == {"chosen": {"motion": "off"}}


def test_a_named_copy_keeps_its_moment(home):
    game = session()
    game.choose(0)
    game.copy_to("before the door")
    moment = game.snapshot
    game.choose(0)
    game.close()
    assert slots.latest().slot == "overdue-1"
    for fresh in ("overdue-2", "overdue-3"):
        again = Session.resume("before the door")
        assert again.snapshot == moment
        assert f"saved as “{fresh}”" in repr(again.choose(0))
        again.close()
        assert Session.resume(fresh).turn == 2
    assert slots.summary("before the door").turn == 1


def test_a_save_is_not_fitted_to_another_story(tmp_path, home):
    path = tmp_path / "tonight.md"
    run("generate", "--seed", 1, "-o", path)
    run("play", path, "--seed", 1, typed="1\n" * 5)
    before = files(home)
    for seed in range(2, 40):
        run("generate", "--seed", seed, "-o", path, "--force")
        refusal = run("resume")
        assert (seed, refusal.exit_code, "another story" in refusal.output, files(home)) == (seed, 1, True, before)


def test_nor_to_another_season(tmp_path, home):
    run("generate", "--seed", 1, "--season", 2, "-o", tmp_path / "year")
    run("play", tmp_path / "year/season.yaml", typed="1\n")
    run("generate", "--seed", 2, "--season", 2, "-o", tmp_path / "year", "--force")
    assert "another story" in run("resume").output


@pytest.mark.parametrize(
    ("edit", "same"),
    [
        (lambda text: text.replace("title: Hall", "title: Lobby"), True),
        (lambda text: text.replace("Porch", "Gate").replace("## Hall", "## Den").replace("go hall", "go den"), True),
        (lambda text: text.replace("Porch", "Gate").replace("Hall", "Den").replace("go hall", "go den"), False),
    ],
)
def test_the_same_title_or_most_of_the_same_scenes_is_the_same_story(tmp_path, edit, same):
    (path := tmp_path / "hall.md").write_text(STORY)
    run("play", path, typed="1\n")
    path.write_text(edit(STORY))
    assert (run("resume").exit_code == 0) == same


def test_commands_that_read_never_write(tmp_path, home):
    (path := tmp_path / "hall.md").write_text(STORY)
    run("play", path, typed="1\n")
    before = files(home)
    path.write_text(STORY.replace("- Wait `repeat`\n- In", "- Jump"))
    for command in (["transcript"], ["saves"], ["list"], ["record", "-o", tmp_path / "r.yaml"], ["resume"]):
        run(*command)
        assert files(home) == before
    path.unlink()
    assert "Rain." in run("transcript").output


def test_a_transcript_can_be_had_while_the_game_is_open():
    game = session()
    assert run("transcript").output == game.transcript()


def test_generated_seasons_are_added_under_ids_of_their_own(tmp_path):
    for seed in (1, 2):
        run("generate", "--seed", seed, "--season", 1, "-o", tmp_path / str(seed))
        assert run("add", tmp_path / str(seed) / "season.yaml").exit_code == 0
    ids = [each["id"] for each in json.loads(run("list", "--seasons", "--json").output)]
    assert ids == ["season-one", "bad-weeks-no-1", "bad-weeks-no-2"]


@pytest.mark.parametrize(
    ("order", "played"),
    [
        ("parade wake pilot", "Pilot Parade Wake"),
        ("wake pilot parade", "Pilot Parade Wake"),
        ("finale pilot parade wake", "Pilot Parade Wake"),
        ("pilot parade finale wake", "Pilot Parade Finale Wake"),
    ],
)
def test_a_reordered_season_still_plays_what_was_to_come(tmp_path, order, played):
    def play(game, until):
        while game.prompt and game.episode.title != until:
            game.choose(next((at for at, each in enumerate(game.prompt.options) if each.label == "Win"), 0))
        return game

    path = write_season(tmp_path, "title: T\nepisodes: [pilot, parade, wake]")
    game = play(Game.start(catalogue.open_story(path), Setup(cast=stock_cast(), seed=1)), "Parade")
    write_season(tmp_path, f"title: T\nepisodes: [{', '.join(order.split())}]")
    game = play(Game.load(catalogue.open_story(path), "slayer", game.snapshot()), "")
    assert [each.title for each in game.state.series.played] == played.split()


def test_a_monster_of_the_week_moves_with_the_data_folder(home, tmp_path, monkeypatch):
    game = FlowDriver(setup.monster_of_the_week()).take("Start").result
    game.close()
    monkeypatch.setenv("STAKEOUT_HOME", str(shutil.move(home, tmp_path / "elsewhere")))
    assert Session.resume().prompt == game.prompt


@pytest.mark.parametrize("damage", [b"", b"[]", b'{"beasts":{"1":{"nom":1}}}', b'{"endings":{"x":7}}'])
def test_a_damaged_album_is_set_aside_and_begun_afresh(home, tmp_path, damage):
    home.mkdir()
    (home / "album.json").write_bytes(damage)
    (tmp_path / "hall.md").write_text(STORY)
    assert album.endings() == {}
    run("play", tmp_path / "hall.md", typed="2\n")
    assert (album.endings(), (home / "album.damaged-1").read_bytes()) == ({"Hall": [("victory", "Hall")]}, damage)


def test_an_export_touches_no_other_file(tmp_path):
    (tmp_path / "g.yaml.tmp").write_text("mine")
    casts.export(casts.read(casts.stock("d6")), tmp_path / "g.yaml")
    assert (tmp_path / "g.yaml.tmp").read_text() == "mine"
    assert sorted(path.name for path in tmp_path.iterdir()) == ["g.yaml", "g.yaml.tmp"]


@pytest.mark.parametrize(
    ("command", "room"),
    [
        ("generate --seed 2 -o old.md --force", 0),
        ("generate --seed 2 -o year --season 3 --force", 2),
        ("new ./fresh.md", 0),
        ("record -o walk.yaml", 0),
    ],
)
def test_on_a_full_disk_it_is_all_or_nothing(tmp_path, monkeypatch, command, room):
    monkeypatch.chdir(tmp_path)
    for first in ("generate --seed 1 -o old.md", "generate --seed 1 -o year --season 3", "play overdue"):
        run(*first.split())
    before, written = files(tmp_path), iter(range(room))

    def fill(descriptor):
        if next(written, None) is None:
            raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(os, "fsync", fill)
    result = run(*command.split())
    assert (result.exit_code, files(tmp_path)) == (1, before)
    assert "No space left" in result.output and "None" not in result.output


@pytest.mark.parametrize(
    ("target", "error"),
    [
        ("runner.engine.view_builder.build", TypeError()),
        ("runner.saves.storage.read_safely", PermissionError(13, "denied")),
    ],
)
def test_only_damage_is_called_damage(monkeypatch, target, error):
    def fail(*arguments):
        raise error

    session().close()
    with monkeypatch.context() as patch, pytest.raises(Refused) as refusal:
        patch.setattr(target, fail)
        Session.resume()
    assert "is damaged" not in str(refusal.value)
    assert Session.resume().turn == 0


@pytest.mark.parametrize("name", ["नमस्ते दुनिया", "เกมของฉัน", "Jose\u0301", "می\u200cروم"])
def test_a_slot_can_be_named_in_any_script(name):
    assert run("play", "overdue", "--slot", name).exit_code == 0
    assert slots.names() == [name.replace("e\u0301", "é")]
    assert run("resume", name).exit_code == run("resume", slots.names()[0]).exit_code == 0


@pytest.mark.skipif(sys.platform != "linux", reason="other systems refuse such a name")
def test_a_file_name_that_is_not_utf8_is_listed():
    catalogue.library().mkdir(parents=True)
    (catalogue.library() / os.fsdecode(b"caf\xe9.md")).write_text(STORY)
    for flags in ([], ["--json"]):
        assert b"Hall" in subprocess.check_output([STAKEOUT, "list", *flags])


@pytest.mark.parametrize(
    ("file", "listing", "id"),
    [
        ("season-one.yaml", ["--seasons"], "my-season-one"),
        ("overdue.yaml", ["--seasons"], "my-overdue"),
        ("season-one.md", [], "my-season-one"),
    ],
)
def test_a_story_with_a_bundled_ones_name_hides_nothing(file, listing, id):
    catalogue.library().mkdir(parents=True)
    (path := catalogue.library() / file).write_text(
        STORY if file.endswith(".md") else "title: Mine\nepisodes: [overdue]"
    )
    assert id in [each["id"] for each in json.loads(run("list", "--json", *listing).output)]
    assert (catalogue.find(id), catalogue.find(path.stem).is_relative_to(catalogue.BUNDLED)) == (path, True)
