import pytest

from runner.authoring.walkthroughs.writer import replay_text
from runner.engine.game import Game, Setup
from runner.saves import catalogue
from tests.authoring.desk import DOOR, put, run
from tests.harness import CAST


@pytest.fixture
def door(tmp_path):
    return put(tmp_path / "door.md", DOOR)


def walk(door, steps, rest=""):
    return put(door.parent / "door.tests/a.yaml", f"episode: ../door.md\nsteps: [{{type: boo}}, {steps}]\n{rest}")


@pytest.mark.parametrize(
    ("steps", "rest"),
    [
        ("{expect: you SAY boo}, {dice: ++++}, force, {expect: It gives}", "ending: inside\noutcome: victory"),
        ("{dice: -4}, 1, {until: end}, {expect: It holds}", "outcome: defeat"),
        ("Forg", "outcome: pyrrhic"),
        ("{Hello: any}", "outcome: victory"),
    ],
)
def test_sound_walkthroughs_pass(door, steps, rest):
    walk(door, steps, rest)
    assert "1 passed" in run("test", door)
    assert "1 passed" in run("test", door.parent)


@pytest.mark.parametrize(
    ("steps", "rest", "said"),
    [
        ("For", "", 'More than one option starts with "For"'),
        ("Knock", "", "2. Forget it"),
        ("9", "", "no option 9"),
        ("{type: x}", "", "Nothing is to be typed"),
        ("{expect: A door}", "", "What was: You say boo."),
        ("Forget", "outcome: victory", 'a.yaml:3: at `outcome: victory`: The game ended in "Hall" (pyrrhic)'),
        ("", "ending: Inside", "not over"),
        ("Forget, 1", "", "already over"),
        ("{dice: ++++}, Forget", "", "Nothing rolled"),
        ("{dice: six}, Force", "", "four faces"),
        ("Divide", "", "zero"),
        ("1", "sead: 4", "a.yaml:3:1: error[unknown-key]"),
        ("1", "spotlight: Nobody", "not in the cast"),
        ("1", "snapshot: x", "damaged"),
    ],
)
def test_a_failure_says_where_and_why(door, steps, rest, said):
    assert said in run("test", walk(door, steps, rest), status=1)


def test_no_walkthroughs_is_not_a_pass(door):
    assert "stakeout record" in run("test", door, status=1)


def test_a_recording_has_labels_and_survives_a_new_choice(door):
    run("play", door, typed="“x”\n2\nundo\n")
    run("play", door, typed="“x”\n3\n")
    path = door.parent / "door.tests/r.yaml"
    run("record", "-o", path)
    assert "ending: Inside" in path.read_text()
    assert "already exists" in run("record", "-o", path, status=1)
    put(door, DOOR.replace("- Force", "- Wait `repeat`\n- Force"))
    run("test", door)
    assert 'You say "x".' in run("replay", path)
    assert "cannot be recorded" in run("record", "door-2", "-o", door.parent / "b.yaml", status=1)


def test_a_whole_game_with_its_own_cast_replays_as_it_was_played(tmp_path, home):
    cast = put(tmp_path / "cast.yaml", CAST)
    options = ("--cast", cast, "--players", "Ann,Bo")
    played = run("play", "overdue", "--seed", 5, *options, typed="2\nundo\nyes\njoin Cy\n" + "1\n" * 300)
    run("record", "-o", tmp_path / "r.yaml")
    cast.unlink()
    saves = {path: path.read_bytes() for path in (home / "saves").rglob("*") if path.is_file()}
    assert run("replay", tmp_path / "r.yaml")[-300:] == played[-300:]
    assert saves == {path: path.read_bytes() for path in (home / "saves").rglob("*") if path.is_file()}


def test_a_replay_shows_the_fault_at_its_step(door, tmp_path):
    setup, path = Setup(cast=catalogue.open_cast(None, "slayer"), seed=2), tmp_path / "r.yaml"
    path.write_text(replay_text(path, str(door), setup, ["boo", 4], "It broke: here."))
    assert len(path.read_text()) < 150
    shown = run("replay", path, status=1)
    assert shown.index("It broke") < shown.index("You say boo") < shown.index("at `choose: 4`")

    game = Game.start(catalogue.open_episode(door), setup)
    game.write("Zoë 李")
    path.write_text(replay_text(path, str(door), setup, [3], "", game.snapshot()))
    assert "Victory: Inside" in run("replay", path)


def test_a_folder_takes_only_walkthroughs_of_its_own_episode(door):
    run("play", "overdue", "--plain", typed="1\n")
    target = door.with_suffix(".tests") / "other.yaml"
    assert "is of overdue.md" in run("record", "-o", target, status=1)
    assert not target.exists()
    put(target, "episode: overdue\nsteps: [1]\n")
    assert "is of overdue.md" in run("test", door, status=1)


def test_check_sends_a_walkthrough_to_test(door):
    assert "stakeout test" in run("check", walk(door, "1"), status=1)
