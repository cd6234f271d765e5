import pytest

from runner.engine.events import Text
from runner.script.world import BOLD, ITALIC
from tests.script.drafts import errors, play

IMP = "npcs: {imp: {name: the imp, pronouns: it}}"


def texts(story):
    return [(event.style, event.text) for event in play(story).events if isinstance(event, Text)]


@pytest.mark.parametrize(
    ("story", "shown"),
    [
        ("One\nline.\n\nTwo.", ["One line.", "Two."]),
        ("Seen <!-- not `go nowhere` {this} --> here.", ["Seen here."]),
        ("<!--\n## No scene\n- no choice\n-->\nHere.", ["Here."]),
        ("{favours}, {favours + 1}, {7 / 2}, {7 % 2}, {(1 + 2) * 3}", ["2, 3, 3, 1, 9"]),
        ("{slayer}, {Watcher}, {scooby}, {actor}'s", ["Val, Okafor, Zoë, Val's"]),
        (
            "{actor.They} {actor.them} {watcher.their} {scooby.theirs} {watcher.themself}",
            ["She her his theirs himself"],
        ),
        ("{actor.plural: run|runs} {scooby.plural: run|runs}", ["runs run"]),
        ("{alarm: It rings.|All is quiet.}", ["All is quiet."]),
        ("A {alarm: loud} bell.", ["A bell."]),
        ("{alarm: Ring.}", []),
        ("{favours: At 11:30: {slayer}|no}.", ["At 11:30: Val."]),
        ("{favours} favour{favours != 1:s}", ["2 favours"]),
        ("{alarm: one|two\nlines}", ["two lines"]),
        (r"\{plain\} and \`plain\`", ["{plain} and `plain`"]),
        ("Was {favours}, `set favours += 1` is {favours}.", ["Was 2, is 3."]),
        ("`set favours\n-= 1`{favours}", ["1"]),
        ("100% of R&D, snake_case_name, 2 * 3 * 4", ["100% of R&D, snake_case_name, 2 * 3 * 4"]),
        ("#9 was the room.", ["#9 was the room."]),
        ("— Who's there?\n\n-5 degrees.\n\n...and then", ["— Who's there?", "-5 degrees.", "...and then"]),
        ("`if alarm` A.\n\n`else if favours = 2` B.\n\n`else` C.\n\nD.", ["B.", "D."]),
        ("`if alarm`\nA.\n\n`ELSE`\nB.", ["B."]),
        ("> `if alarm` A.\n\n> `else` B.", ["B."]),
    ],
)
def test_what_prose_shows(story, shown):
    assert play(story).prose == shown


def test_an_npc_has_a_name_and_pronouns():
    assert play("{Imp} saw {imp} in {imp.their} cup.", IMP).prose == ["The imp saw the imp in its cup."]


def test_the_monster_goes_by_its_name():
    assert "The imp! Not the imp." in play("{Monster}! Not {monster}.", f"monster: Imp\n{IMP}").prose


def test_emphasis_and_bold():
    expected = f"{ITALIC}a{ITALIC} {BOLD}Val{BOLD} {ITALIC}c{ITALIC}"
    assert texts("*a* **{slayer}** _c_") == [("prose", expected)]


def test_quotes_breaks_and_fences():
    assert texts("> Dear {slayer},\n> run.\n\n---\n\n```\n# {x}  `y`\n - *z* <!--\n```") == [
        ("quote", "Dear Val, run."),
        ("break", ""),
        ("verbatim", "# {x}  `y`\n - *z* <!--"),
    ]


def test_a_random_text_varies_and_leaves_the_dice_alone():
    dice = '{roll("1d1000")} {roll("1d1000")}'
    *weather, rolled = play("{~rain|fog|sleet}\n\n" * 30 + dice).prose
    assert set(weather) == {"rain", "fog", "sleet"}
    assert [rolled] == play(dice).prose


def test_no_instruction_goes_inside_braces():
    assert errors("{alarm: `give sword`}") == ["bad-braces"]


def test_escape_codes_never_reach_the_screen():
    assert play("a\x1b[31mb&#27;c").prose[0].isprintable()
