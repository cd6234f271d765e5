"""Markdown's and YAML's traps: each does what it looks like, or is an error with a fix."""

import pytest

from runner.script.compile import compiler
from tests.harness import cast, episode, opened
from tests.script.drafts import diagnostics, draft, errors, play


@pytest.mark.parametrize(
    ("story", "shown"),
    [
        ("`if alarm` Loud.\n`else` Quiet.", ["Quiet."]),
        ("`if favours` Owed.\n`else` Square.", ["Owed."]),
        ("Night fell.\n---\nDay broke.", ["Night fell.", "", "Day broke."]),
        ("1926. A bad year.", ["1926. A bad year."]),
        ("It ended in\n1926. A bad year.", ["It ended in 1926. A bad year."]),
        ("- `when true` A.\n\n1926. A bad year.", ["A.", "1926. A bad year."]),
        ("    Indented, {slayer}.\n\n\tTabbed.", ["Indented, Val.", "Tabbed."]),
        ("<come alone>\n\nIt says <come alone>.", ["<come alone>", "It says <come alone>."]),
        ("[Guard]: Halt!", ["[Guard]: Halt!"]),
        ("<!-- note --> Still here, {slayer}.", ["Still here, Val."]),
        ("{favours * 2} and {favours*3*1}", ["4 and 6"]),
        ("{favours: *very* much|no}", ["very much"]),
    ],
)
def test_it_does_what_it_looks_like(story, shown):
    assert play(story).prose == shown


@pytest.mark.parametrize(
    ("story", "code", "line"),
    [
        ("- Knock\n- Wait\nNobody comes.", "unindented-line", 3),
        ("1. Shove `check buff vs Good`\n - `pass` Open.", "stray-outcome", 2),
        ("Look.\n\n```\nmap", "unclosed", 3),
        ("Hello,\n{slayer.", "unclosed", 2),
        ("Take it. `give sword", "unclosed", 1),
        ("<!-- note", "unclosed", 1),
    ],
)
def test_or_is_one_error_with_a_fix(story, code, line):
    (found,) = diagnostics(story)
    assert (found.severity, found.code, found.line - 6) == ("error", code, line)
    assert found.fix


def test_outcomes_two_spaces_under_a_number_belong_to_it():
    game = play("1. Shove `check buff vs Good by slayer`\n  - `pass` Open.\n  - `fail` Shut.\n2. Wait")
    assert game.labels == ["Shove", "Wait"]
    assert game.pick("Shove").prose == ["Open."]


def test_lists_nest_ten_deep():
    story = "\n".join(f"{'  ' * depth}- Down {depth}" for depth in range(12)) + f"\n\n{'  ' * 12}Bottom."
    assert play(story).pick(*["Down"] * 12).prose == ["Bottom."]


@pytest.mark.parametrize("front", ["blurb: Room #9", "npcs:\n  imp:\n    name: Imp #two", "vars:\n  room: Room #9"])
def test_a_hash_never_cuts_text_short_in_silence(front):
    assert errors("Hi.", front) == ["cut-short"]


def test_real_comments_in_the_front_matter_are_let_be():
    front = 'blurb: "Room #9" #why\nauthor: Me  # who\ndays: 2 #short\nnpcs:\n  imp:\n    buff: Good #for now'
    story = episode(draft("Hi.", front))
    assert (story.blurb, story.author, story.days) == ("Room #9", "Me", 2)
    assert story.npcs["imp"].block.attributes["buff"] == 1


@pytest.mark.parametrize(
    "tags", ["`pass`, `botch`", "`botch` or `pass`:", "`botch`/`pass`", "`botch, pass`", "`botch or pass`"]
)
@pytest.mark.parametrize(("dice", "shown"), [(4, "Loud."), (0, "Quiet."), (-4, "Loud.")])
def test_outcomes_can_be_listed_as_in_a_sentence(tags, dice, shown):
    assert play(f"`check luck vs Good by watcher`\n\n- {tags} Loud.\n- `fail` Quiet.", Okafor=dice).prose == [shown]


TABBED = "cast:\n\t- name: Val\n{}role: slayer\n\t- {{name: Al, role: watcher}}\n\t- {{name: Bo, role: scooby}}\n"


def test_a_cast_indented_with_tabs_loads_or_blames_the_tab():
    assert [member.name for member in cast(TABBED.format("\t  "))] == ["Val", "Al", "Bo"]
    (found,) = opened(TABBED.format("\t\t"), ".yaml", compiler.check_data)
    assert found.line == 3
    assert "tab" in found.message


@pytest.mark.parametrize(
    "story",
    [
        "It is locked. `check buff vs Good`\n\n- pass: It opens.\n- fail: It holds.",
        "It is locked. `check buff vs Good`\n\n- ‘pass’ It opens.\n- ‘fail’ It holds.",
        "It eats you. 'end defeat'",
        "A coin. ´set favours += 1´",
    ],
)
def test_an_instruction_without_its_backticks_is_not_passed_in_silence(story):
    assert "missing-mark" in [found.code for found in diagnostics(story)]


def test_words_that_only_look_like_instructions_are_left_alone():
    assert not diagnostics("'Set the table,' she says, 'end of.'\n\n- Pass the salt\n- Won't\n- Lost property")


def test_a_count_before_a_foe_is_shown_the_way_round_that_it_goes():
    assert [found.fix for found in diagnostics("`fight 3 vampires`")] == ["Write vampire x3."]
