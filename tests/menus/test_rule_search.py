"""The rules search has a line for what a player sees, and for what they would ask."""

import re

import pytest

from rules import ruleset
from runner.menus.manual import topics
from runner.saves import casts
from runner.text.render import words as say

pytestmark = pytest.mark.parametrize("rules", ["d6", "garou", "operative"])


def missing(rules, terms):
    lines = [f"{topic} {text}".casefold() for topic, text in topics(rules).items()]
    return {
        term for term in terms if not any(all(w in line for w in re.findall("[a-z]+", term.lower())) for line in lines)
    }


def test_obvious_words_are_found(rules):
    words = "stake wound heal spend spell run dodge shoot disarm behead silver sleepless"
    assert not missing(rules, [*words.split(), "keep clear", *ruleset(rules).roles.values()])
    assert {"award", "spotlight"} <= set(topics(rules))


def test_every_term_on_a_sheet_is_found(rules):
    game = ruleset(rules)
    members = casts.read(casts.stock(rules)).recruits() + casts.roll_cast(rules, 1) + casts.roll_cast(rules, 2)
    terms = [label for member in members for section in game.sheet(member) for label, _ in section.rows]
    assert not missing(rules, terms + [say(mark.text) for member in members for mark in game.marks(member)])
