"""The whole-story checks: each catches its fault, with any instruction, and lets a sound story be."""

import pytest

from rules.slayer.deal_effects import GEAR
from tests.script.drafts import diagnostics

SPELL = "spells:\n  spark: {importance: incidental, in_library: false}"
GOLEM = "npcs:\n  golem: {%s}\nvars: {cracked: false}"


def codes(story, front):
    return [found.code for found in diagnostics(story, front)]


@pytest.mark.parametrize(
    ("story", "front"),
    [
        *((f"`if has({item})` Bang.", "") for item in ("pistol", *GEAR)),
        ("`improvise spark`\n\n`if cast(spark)` Lit.", SPELL),
        ("`invite vampire`\n\n`if invited(vampire)` In.", ""),
        ("`kill scooby`\n\n`if dead(scooby)` Gone.", ""),
        ("`fight vampire to the death`\n\n`if dead(scooby)` Gone.", ""),
        ("- `for slayer` Punch\n- `for watcher` Read\n- `for scooby` Hide", ""),
        ("`set cracked = true` `fight golem`", GOLEM % "weakened: cracked, shielded: not cracked"),
    ],
)
def test_a_sound_story_has_no_warning(story, front):
    assert codes(story, front) == []


@pytest.mark.parametrize(
    ("story", "front", "code"),
    [
        ("`if has(sword)` Swish.", "", "never-given"),
        ("`if invited(vampire)` In.", "", "never-given"),
        ("`if cast(spark)` Lit.", SPELL, "never-given"),
        ("`cast spark`", SPELL, "never-given"),
        ("`fight golem`", GOLEM % "banished: cracked", "never-given"),
        ("`fight golem`", GOLEM % "weakened: cracked", "never-given"),
        ("`fight golem`", GOLEM % "weak_spot: {name: the seam, needs: cracked}", "never-given"),
        ("`fight golem`", GOLEM % "shielded: not has(axe)", "shield-never-lifts"),
        ("- Stay\n- `if cracked` Leave", GOLEM % "", "never-given"),
        ("- `once` Knock `repeat`", "", "empty-menu"),
        ("- `if moon(full)` Howl", "", "empty-menu"),
        ("`leave watcher`\n\n- `for watcher` Read", "", "empty-menu"),
        ("`fight thug`\n\n- `held` Time.", "", "unreachable"),
        ("- Stay `end victory`\n- Go `end defeat`", "", "unreachable"),
        ("`revoke vampire`\n\n- `pass` `go start`\n- `else` `go start`", "", "no-way-out"),
        ("`only slayer` Again. `call start`", "", "no-way-out"),
        ("`improvise spark`\n\n- `pass` `end victory`\n\n## Unused", SPELL, "off-the-end"),
    ],
)
def test_a_fault_is_caught(story, front, code):
    assert code in codes(story, front)
