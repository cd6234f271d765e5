"""An episode is edited under a saved game."""

import random
import re

import pytest

from runner.engine.events import Note
from runner.engine.game import Game, Setup
from runner.menus import saved_games
from runner.saves import catalogue, slots
from runner.saves.folder import Refused
from runner.saves.session import Session
from runner.script import similarity
from tests.harness import episode, overdue, random_game, stock_cast

STORY = """---
title: T
vars: {coins: 0}
---
# Meet
## Porch
You pocket a coin. `set coins += 1` `go hall`
## Hall
And another. `set coins += 1`

- `once` Ring the bell `repeat`
- Open the door
- Walk away

{coins} coins. `end victory`
"""
MENU = "- `once` Ring the bell `repeat`\n- Open the door\n- Walk away\n"


@pytest.fixture
def path(tmp_path):
    """An episode with a saved game, in which the bell has been rung."""
    path = tmp_path / "story.md"
    path.write_text(STORY)
    session = Session.start(catalogue.open_episode(path), Setup(cast=stock_cast(), seed=1), "game")
    session.choose(0)
    session.close()
    return path


def after(path, text):
    path.write_text(text)
    return Session.resume()


def labels(session):
    return [option.label for option in session.prompt.options]


def notices(session):
    return [event.text for event in session.log() if isinstance(event, Note) and event.kind == "notice"]


@pytest.mark.parametrize(
    ("old", "new", "offered"),
    [
        ("And another.", "A new paragraph.\n\nAnd another.", ["Open the door", "Walk away"]),
        ("Ring the bell", "Ring the old bell", ["Open the door", "Walk away"]),
        ("- `once`", "- Sing\n- `once`", ["Sing", "Open the door", "Walk away"]),
        ("hall`\n## Hall", "lobby`\n## Lobby", ["Open the door", "Walk away"]),
    ],
)
def test_the_game_keeps_its_place(path, old, new, offered):
    session = after(path, STORY.replace(old, new))
    assert (labels(session), notices(session), session.game.state.story.vars["coins"]) == (offered, [], 2)
    session.undo()
    assert len(labels(session)) == len(offered) + 1


def test_a_new_variable_takes_its_default(path):
    session = after(path, STORY.replace("coins: 0", "coins: 0, keys: 7").replace("{coins} coins", "{coins}, {keys}"))
    assert "2, 7." in [getattr(event, "text", "") for event in session.choose(0)]


@pytest.mark.parametrize(("scene", "notice"), [("hall", "back at the start"), ("attic", "is gone")])
def test_a_place_that_is_gone_gets_a_notice_and_no_effect_twice(path, scene, notice):
    text = STORY.replace(MENU, "- Jump\n- Hum\n").replace("hall`\n## Hall", f"{scene}`\n## {scene}")
    session = after(path, text.replace("And another. `set coins += 1`", "`set coins += 1`" * (scene == "hall")))
    assert (labels(session), session.game.state.story.vars["coins"]) == (["Jump", "Hum"], 2)
    assert [notice in text for text in notices(session)] == [True]


@pytest.mark.parametrize(("text", "cause"), [(None, "story.md is gone"), (STORY + "\n`go nowhere`", "nowhere")])
def test_an_episode_that_is_gone_or_broken_leaves_the_save_alone(path, text, cause):
    before = slots.path_of("game").read_bytes()
    path.write_text(text) if text else path.unlink()
    with pytest.raises(Refused, match=cause):
        Session.resume()
    assert slots.path_of("game").read_bytes() == before
    assert labels(after(path, STORY)) == ["Open the door", "Walk away"]


@pytest.mark.parametrize("seed", range(8))
def test_an_idle_edit_at_every_prompt_changes_nothing(seed):
    drafts = [overdue(), episode(overdue().path.read_text() + "\n<!-- a note -->\n")]

    def edit(game):
        if game.prompt.kind == "job" or (game.prompt.kind == "who" and game.state.phase in ("day", "night")):
            return game  # an edit takes these back to the planner
        edited = Game.load(drafts[game.episode is drafts[0]], "slayer", game.snapshot())
        assert edited.events == []
        return edited

    dice = ("auto", "table")[seed % 2]
    assert random_game(overdue(), seed, between=edit, dice=dice)[0] == random_game(overdue(), seed, dice=dice)[0]


def test_a_game_still_ends_when_every_name_changes_under_it():
    names = "collector|amnesty|ledger|letter_opener|inkwell|letterbox|porter|leaves|desk|closing|reading|clerk|page"
    rewrite = episode(re.sub(f"({names})", r"\1x", overdue().path.read_text(), flags=re.I))
    for seed in range(40):
        rng = random.Random(seed)
        game = Game.start(overdue(), Setup(cast=stock_cast(), seed=seed))
        for turn in range(5000):
            if turn == seed * 2:
                game = Game.load(rewrite, "slayer", game.snapshot())
                assert game.view().title == "Overdue"
            if game.prompt is None:
                break
            game.choose(rng.randrange(len(game.prompt.options)))
        assert game.state.outcome in ("victory", "pyrrhic", "defeat")


def test_a_typed_path_under_nobodys_home_is_refused(path):
    path.unlink()
    flow = saved_games.resume("game")
    next(flow)
    with pytest.raises(Refused, match="Cannot read story"):
        flow.send("~nobody-at-all/story.md")


ASKING = """---
title: T
vars: {keys: 0, maps: 0}
---
# Meet
## Desk
- `once` Ask about the key `set keys += 1` `repeat`
- `once` Ask about the map `set maps += 1` `repeat`
- Leave `go street`
## Street
- `once` Ask about the key `repeat`
- Go home `end victory`
"""
KEY = "- `once` Ask about the key `set keys += 1` `repeat`\n"


def edited(before, after, answers):
    game = Game.start(episode(before), Setup(cast=stock_cast(), seed=1))
    for answer in answers:
        game.choose(answer)
    return Game.load(episode(after), "slayer", game.snapshot())


@pytest.mark.parametrize(
    ("edits", "offered"),
    [
        ({KEY: KEY.replace("about the key", "what it opens")}, ["Ask about the map"]),
        ({KEY: KEY.replace("Ask about the key", "Enquire, politely")}, ["Ask about the map"]),
        ({KEY: KEY.replace("the key", "the old key").replace("+= 1", "+= 2")}, ["Ask about the map"]),
        ({KEY: KEY.replace("`once`", "`once` `id key`")}, ["Ask about the map"]),
        ({KEY: ""}, ["Ask about the map"]),
        ({KEY: "", "the map": "the maps"}, ["Ask about the maps"]),
        ({KEY: "- `once` Ask about the cat `set maps += 9` `repeat`\n"}, ["Ask about the cat", "Ask about the map"]),
    ],
)
def test_a_spent_choice_is_never_taken_for_another(edits, offered):
    text = ASKING
    for old, new in edits.items():
        text = text.replace(old, new)
    game = edited(ASKING, text, [0])
    assert labels(game) == [*offered, "Leave"]
    game.choose(len(offered))
    assert labels(game) == ["Ask about the key", "Go home"]


def test_a_scene_that_is_cut_is_not_taken_for_a_neighbour():
    rooms = "---\ntitle: T\n---\n# Meet\n## Door\n`go room 1`\n## Room 1\n- On `go room 2`\n"
    rooms += "## Room 2\nNew.\n- On `end victory`"
    game = edited(rooms, rooms.replace("`go room 1`\n## Room 1\n- On ", ""), [])
    assert "is gone" in repr(game.events) and "New." in repr(game.events)


def test_an_effect_that_moves_from_above_the_menu_to_below_it_does_not_happen_again():
    game = edited(
        STORY,
        STORY.replace("And another. `set coins += 1`\n", "").replace(
            "{coins} c", "And another. `set coins += 1`\n\n{coins} c"
        ),
        [],
    )
    game.choose(1)
    assert game.state.story.vars["coins"] == 2


ACTS = "---\ntitle: T\ndays: 1\nvars: {n: 0}\n---\n# Meet\n## Porch\n`set n += 1`\n\n- Knock\n\n"
RESEARCH = "# Research\n## Too late `deadline`\n`set n += 10`\n\n"


@pytest.mark.parametrize("middle", ["", RESEARCH])
@pytest.mark.parametrize("kill", ["- Jump\n\n", "`fight thug`\n\n"])
def test_when_the_act_is_cut_play_goes_back(middle, kill):
    game = Game.start(
        episode(f"{ACTS}{middle}# Kill\n## Cellar\n{kill}`end victory`"), Setup(cast=stock_cast(), seed=1)
    )
    while game.state.phase != "kill":
        game.choose(0)
    game = Game.load(episode(f"{ACTS}{middle}`end pyrrhic`"), "slayer", game.snapshot())
    assert "act that you were in is gone" in repr(game.events) and game.view().board is None
    while game.prompt:
        game.choose(0)
    assert (game.state.outcome, game.state.story.vars["n"]) == ("pyrrhic", 11 if middle else 1)


def test_rewording_a_huge_menu_compares_each_choice_with_only_a_few(monkeypatch):
    menu = "".join(f"- `once` Ask about thing {number} `repeat`\n" for number in range(2000))
    text, compared, likeness = f"---\ntitle: T\n---\n# Meet\n## A\n{menu}- Go `end victory`", [], similarity._likeness
    monkeypatch.setattr(similarity, "_likeness", lambda *pair: compared.append(pair) or likeness(*pair))
    game = edited(text, text.replace("about thing", "after the thing"), range(300))
    assert labels(game)[:-1] == [f"Ask after the thing {n}" for n in range(2000) if n % 2 or n >= 600]
    assert len(compared) < 2000 * 30
