import random
from unittest.mock import Mock

import pytest

from rules.builder import Draft
from rules.characters import ROLES, Character, Illegal
from rules.dice import Stream
from rules.operative import RULESET
from rules.operative.harm import FATAL, LIGHT, SERIOUS
from runner.engine.events import End
from runner.engine.game import Game, Setup
from runner.saves import catalogue
from tests.harness import episode, overdue
from tests.rules.play import OUTCOMES, Scene

CAST = catalogue.open_cast(None, "operative")


def start(story, seed=1, **setup):
    return Game.start(story, Setup(cast=CAST, rules="operative", seed=seed, **setup))


def played(seed, reload, **setup):
    rng, game, told = random.Random(seed), start(overdue(), seed, **setup), []
    while game.prompt:
        if reload:
            game.view()
            game = Game.load(game.episode, "operative", game.snapshot())
        if game.prompt.options:
            game.choose(rng.randrange(len(game.prompt.options)))
        else:
            game.write(str(rng.randint(-4, 0 if "unskilled" in game.prompt.question else 5)))
        told += game.events
    return told


@pytest.mark.parametrize(("seed", "dice"), [*((seed, "auto") for seed in range(20)), *((s, "table") for s in range(3))])
def test_saving_at_every_prompt_changes_nothing(seed, dice):
    told = played(seed, True, dice=dice)
    assert isinstance(told[-1], End)
    assert told == played(seed, False, dice=dice)
    assert "hidden" not in repr(told)


def after(cues):
    story = episode(f"---\ntitle: T\n---\n# Meet\n\n## One\n\n{cues}\n\n- Go on\n- Stop\n\n`end victory`\n")
    return start(story).state.cast[0]


def test_rest_heals_one_wound_a_step():
    asset = after("`operative wound light` `operative wound serious` `operative heal`")
    assert [wound.degree for wound in asset.wounds] == [LIGHT, LIGHT]
    assert after("`operative wound incapacitating` `operative heal`").worst == SERIOUS


def test_a_fatal_wound_means_hospital_and_rest_does_not_mend_it():
    asset = after("`operative wound fatal by slayer` `operative heal by slayer`")
    assert (asset.worst, asset.away) == (FATAL, "away")


@pytest.mark.parametrize("role", ROLES)
def test_random_characters_are_legal_and_every_page_opens(role):
    person, builder = Character(name="Ann", role=role, pronouns="she"), RULESET.builder
    for seed in range(5):
        draft = Draft(person, builder.roll(person, [], Stream(seed)))
        assert RULESET.recruit(person, draft.traits).skills["first_aid"] >= 1
    pages, refusals = [builder(draft, [], Stream(0)).top_page()], set()
    for page in pages:
        pages += [choice.opens(draft) for choice in page.choices if choice.opens]
        for choice in page.choices:
            try:
                builder.check(draft.changed(choice.sets or {}))
            except Illegal as illegal:
                refusals.add(str(illegal))
    assert any("has 47 points" in refusal for refusal in refusals)


def test_only_a_fatal_wound_outlasts_the_episode():
    cues = "`operative wound serious by watcher` `operative wound fatal by slayer`"
    story = episode(f"---\ntitle: T\n---\n# Meet\n\n## One\n\n{cues}\n\n- Go on\n- Stop\n\n`end victory`\n")
    cast = start(story).state.cast
    RULESET.growth.close(Mock(), cast, "victory")
    assert [(member.worst, member.points) for member in cast[:2]] == [(FATAL, 3), (0, 3)]
    cast[0].away = ""  # as a new episode has it
    assert Game.start(overdue(), Setup(cast=cast, rules="operative", seed=1)).state.cast[0].away == "away"


def test_the_marksman_costs_a_favour():
    play = Scene("operative", "`operative favour` `operative favour` `fight thug x2 with slayer`").pick("special")
    assert (play.foe().combat.out, play.member("Ines").favours) == ("down", 1)


def test_the_incapacitated_take_no_part_in_a_fight():
    play = Scene("operative", "`operative wound incapacitating by scooby` `fight thug`")
    assert play.member("Lucan").combat.out == "down"
    assert play.foe().combat.order.target != "Lucan"
    alone = Scene("operative", f"`operative wound incapacitating by scooby` `fight thug with scooby`{OUTCOMES}")
    assert alone.prose == ["lost"]
