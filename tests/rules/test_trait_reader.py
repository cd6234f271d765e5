"""The same mistake in a cast file gets the same answer under every ruleset."""

import pytest

from rules import RULESETS, ruleset
from rules.characters import Character, Illegal


def faults(rules, traits, **person):
    with pytest.raises(Illegal) as refusal:
        ruleset(rules).recruit(Character(name="Bo", **{"role": "scooby"} | person), traits)
    return refusal.value.faults


@pytest.mark.parametrize(
    ("rules", "field", "typo", "meant"),
    [
        ("slayer", "secret", "treu", "true"),
        ("d6", "type", "wich", "witch"),
        ("garou", "tribe", "fiana", "fianna"),
        ("operative", "penalties", "by locaton", "by_location"),
    ],
)
def test_a_misspelt_word_gets_a_suggestion(rules, field, typo, meant):
    assert faults(rules, {field: typo}) == {field: f'"{typo}" is not known under {field}. Did you mean {meant}?'}


@pytest.mark.parametrize("rules", RULESETS)
def test_every_fault_in_the_lead_is_reported_at_once(rules):
    assert faults(rules, {}, role="slayer", pronouns="he", sweetheart=True).keys() == {"pronouns", "sweetheart"}
