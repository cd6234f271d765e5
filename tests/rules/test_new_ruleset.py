"""A ruleset needs only the parts that have no default, and one that lacks a part cannot be imported."""

import ast
import re
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

from rules import RULESETS, ruleset, slayer
from rules.builder import Builder
from rules.effects import Effects, SpecialInstruction
from rules.growth import Growth
from rules.morale import Morale
from rules.protocol import Ruleset
from runner.text import templates
from tests.harness import overdue, random_game

SLAYER = slayer.RULESET


class NoGrowth(Growth):
    close = award = carry_over = lambda self, *_: None

    def catalogue(self, member, cast, skills):
        return []


class NoPages(Builder):
    recruit = staticmethod(SLAYER.recruit)


class OnePage(NoPages):
    def top_page(self):
        return self.page(self.who.name, [])


def morale(field):
    return Morale("Dread", field, 3, SLAYER.dice, SLAYER.test, SLAYER.rescue)


BORROWED = ("roles", "character", "dice", "combat", "recruit", "npc", "test", "level", "sheet")
PARTS = {name: getattr(SLAYER, name) for name in BORROWED}
PARTS |= {"name": "toy", "about": "A toy.", "morale": morale("gloom"), "growth": NoGrowth(), "builder": OnePage}


@pytest.mark.parametrize("seed", range(3))
def test_the_required_parts_are_enough_to_play(monkeypatch, seed):
    monkeypatch.setitem(sys.modules, "rules.toy", SimpleNamespace(RULESET=Ruleset(**PARTS)))
    monkeypatch.setattr(templates, "tips", lambda name: {})
    assert random_game(overdue(), seed, rules="toy")


@pytest.mark.parametrize("part", PARTS)
def test_a_missing_part_is_refused(part):
    with pytest.raises(TypeError, match=part):
        Ruleset(**{name: each for name, each in PARTS.items() if name != part})


@pytest.mark.parametrize(
    ("faulty", "missing"),
    [({"builder": NoPages}, "top_page"), ({"morale": morale("dread")}, "dread"), ({"roles": {}}, "watcher")],
)
def test_an_incomplete_part_is_refused(faulty, missing):
    with pytest.raises(TypeError, match=missing):
        Ruleset(**PARTS | faulty)


@pytest.mark.parametrize(
    ("body", "fault"),
    [({"on_noon": print}, "on_noon"), ({"instructions": {"hop": SpecialInstruction()}}, "run_instruction")],
)
def test_effects_that_could_never_run_are_refused(body, fault):
    with pytest.raises(TypeError, match=fault):
        type("Faulty", (Effects,), body)


@pytest.mark.parametrize("path", ["rules.morale", *(ruleset(name).morale.messages for name in RULESETS)])
def test_morale_has_all_its_words(path):
    assert {"holds", "worsens", "breaks", "lifts"} <= templates.find(templates.MESSAGES, path).keys()


def test_every_id_that_a_ruleset_writes_out_has_a_template():
    """Marks and some notes pass their id to `Message` in a variable."""
    nodes = (ast.walk(ast.parse(path.read_text("utf-8"))) for path in Path(slayer.__file__).parents[1].rglob("*.py"))
    texts = {str(node.value) for each in nodes for node in each if isinstance(node, ast.Constant)}
    ids = {text for text in texts if re.fullmatch(rf"(rules|{'|'.join(RULESETS)})(\.\w+)+", text)}
    assert len(ids) > 100
    assert not {id for id in ids if not (templates.find(templates.MESSAGES, id) or is_narration(id))}


def is_narration(id):
    return not id.startswith(("rules.", "slayer.")) and (templates.narration(id) or templates.narration(f"deals.{id}"))
