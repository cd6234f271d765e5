import pytest

from runner.authoring.story_map.builder import build_map
from runner.script.compile import compiler
from tests.harness import opened
from tests.script.drafts import diagnostics, draft, play

CHECK = "`check buff vs Superb by slayer`"

# One menu, in the habits of many authors.
HABITS = {
    "dashes": "- Shove {check}\n  - `pass` Open.\n  - `fail` Shut.\n- Wait\n\n  Dull.",
    "stars and pluses": "* Shove {check}\n  + `pass` Open.\n  * `fail` Shut.\n+ Wait\n\n  Dull.",
    "numbers": "1. Shove {check}\n   1. `pass` Open.\n   2. `fail` Shut.\n2. Wait\n\n   Dull.",
    "all ones": "1) Shove {check}\n   - `pass` Open.\n   - `fail` Shut.\n1) Wait\n\n   Dull.",
    "a number, then a bullet": "1. Shove {check}\n   - `pass` Open.\n   - `fail` Shut.\n- Wait\n\n  Dull.",
    "tabs": "-\tShove {check}\n\t-\t`pass` Open.\n\t-\t`fail` Shut.\n-\tWait\n\n\tDull.",
    "four spaces": "-   Shove {check}\n\n    -   `pass` Open.\n    -   `fail` Shut.\n\n-   Wait\n\n    Dull.",
    "loose": "- Shove {check}\n\n\n  - `pass`\n\n    Open.\n\n  - `fail`\n    Shut.\n\n\n\n- Wait\n\n  Dull.",
    "indented": "  - Shove {check}\n    - `pass` Open.\n    - `fail` Shut.\n  - Wait\n\n    Dull.",
    "ragged": "- Shove {check}\n   - `pass` Open.\n  - `fail` Shut.\n - Wait\n\n   Dull.",
    "wrapped": "- Shove\n  {check}\n  - `PASS` Open.\n  - `Else` Shut.\n- Wait\n\n  Dull.",
    "commented": "- Shove {check} <!-- a -->\n  <!-- b -->\n  - `pass` Open.\n  - `fail` Shut.\n\n<!-- c -->\n"
    "- Wait\n\n  Dull.",
    "colons": "- Shove {check}\n  - `pass`: Open.\n  - `fail`: Shut.\n- Wait\n\n  Dull.",
    "test first": "- {check} Shove\n  - `fail` Shut.\n  - `pass` Open.\n- Wait  \n  \n  Dull.  ",
}


@pytest.mark.parametrize("habit", HABITS)
def test_a_menu_means_the_same_however_it_is_typed(habit):
    story = f"A door.\n{HABITS[habit].format(check=CHECK)}\n\nOn."
    assert diagnostics(story) == []
    assert play(story).labels == ["Shove", "Wait"]
    assert play(story).option("Shove").odds == pytest.approx(50 / 81)
    assert play(story).pick("Shove", Val=0).prose == ["A door.", "Open.", "On."]
    assert play(story).pick("Shove", Val=-1).prose == ["A door.", "Shut.", "On."]
    assert play(story).pick("Wait").prose == ["A door.", "Dull.", "On."]


@pytest.mark.parametrize(
    ("items", "roll", "shown"),
    [
        ("- `fail` F\n- `botch` B", -4, ["B"]),
        ("- `fail` F\n- `else` E", -4, ["F"]),
        ("- `pass` `fail` Either", -1, ["Either"]),
        ("- `pass` P\n- `else` E", -1, ["E"]),
        ("- `pass` P", -1, []),
    ],
)
def test_outcomes(items, roll, shown):
    assert play(f"`check buff vs Fair by scooby`\n\n{items}\n\nOn.", Zoë=roll).prose == [*shown, "On."]


def test_outcomes_are_skipped_with_their_paragraph():
    assert play(f"{CHECK}\n\n`if alarm` {CHECK}\n\n- `pass` P\n- `else` E\n\nOn.").prose == ["On."]


def test_the_first_case_that_holds_plays():
    assert play("- `when alarm` A\n- `when favours` B\n\n  More.\n- `when true` C\n- `else` D").prose == ["B", "More."]
    assert play("- `when alarm` A\n- `else` D").prose == ["D"]


def test_chance_plays_one_item_by_weight():
    shown = play("Go.\n\n- `chance 9` Often\n- `chance 1` Seldom\n\n" * 200).prose
    assert len(shown) == 400
    assert 5 <= shown.count("Seldom") <= 40


def test_a_hidden_chance_item_takes_no_part():
    draw = "Go.\n\n- `chance 1` Rain\n- `chance 90` `if alarm` Bell\n\n  Echo\n- `chance 1` `if favours` Debt\n\n"
    shown = play(draw * 100).prose[1::2]
    assert set(shown) == {"Rain", "Debt"}
    assert 30 <= shown.count("Rain") <= 70


def test_a_draw_with_every_item_hidden_is_passed_by():
    assert play("- `chance 1` `if alarm`\n\n  Bell\n\nOn.").prose == ["On."]


def test_an_if_with_an_else_does_not_hide_its_chance_item():
    assert play("- `chance 1` `if alarm` Bell\n\n  `else` Hush").prose == ["Hush"]


@pytest.mark.parametrize(("other", "codes"), [("", []), ("`if not alarm`", []), ("`if favours > 2`", ["off-the-end"])])
def test_the_flow_checks_know_when_a_draw_can_be_empty(other, codes):
    story = "`set alarm = true` `set favours += 1` `go last`\n## Last\n"
    story += f"- `chance 1` {other} `end defeat`\n- `chance 9` `if alarm` `end victory`\n"
    found = opened(draft(story).removesuffix("`end victory`\n"), ".md", compiler.load)[1]
    assert [each.code for each in found] == codes


def test_the_map_shows_the_condition_of_a_chance_item(tmp_path):
    (tmp_path / "a.md").write_text(draft("- `chance 1` `if alarm` `end defeat`"))
    ways = build_map(compiler.load(tmp_path / "a.md")[0]).places["start"].links
    assert [(way.to, way.why) for way in ways] == [("defeat", "by chance if alarm"), ("victory", "")]


def test_a_change_of_kind_starts_a_new_fork():
    game = play(f"{CHECK}\n- `pass` P\n- `fail` F\n- `when alarm` A\n- `else` Quiet\n- Left\n- Right")
    assert (game.prose, game.labels) == (["P", "Quiet"], ["Left", "Right"])


def test_if_and_once_hide_choices():
    game = play("- `once` Ring `set alarm = true` `repeat`\n- `once` `if alarm` Hide `repeat`\n- Go")
    assert game.labels == ["Ring", "Go"]
    assert game.pick("Ring").labels == ["Hide", "Go"]
    assert game.pick("Hide").labels == ["Go"]


def test_for_names_the_actor_and_roller():
    game = play("- `for watcher` Ask {actor} `check brains vs Fair`\n\n  {actor} nods.\n- Go").pick("Ask Okafor")
    assert ([roll.who for roll in game.rolls()], game.prose) == (["Okafor"], ["Okafor nods."])


def test_a_menu_with_nothing_to_show_is_skipped():
    assert play("- `if alarm` Hide\n\nOn.").prose == ["On."]


def test_repeat_shows_the_nearest_menu():
    game = play("- Outer\n  - Inner\n    - `when true` `repeat`\n  - Back\n\n  `repeat`\n- Go")
    assert game.pick("Outer", "Inner").labels == ["Inner", "Back"]
    assert game.pick("Back").labels == ["Outer", "Go"]


def test_numbers_count_past_nine():
    assert len(play("\n".join(f"{n}. Door {n}" for n in range(1, 13))).labels) == 12
