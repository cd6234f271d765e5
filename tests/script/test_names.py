import pytest

from tests.harness import episode
from tests.script.drafts import draft, errors, play


@pytest.mark.parametrize(
    ("title", "written"),
    [
        ("The Back Room", "the back room"),
        ("The Back Room", "THE-BACK_room"),
        ("Who's there?", "whos there"),
        ("Who’s there?", "who's there"),
        ("Room #9", "room 9"),
        ("Dr. Vane, I presume", "dr vane i presume"),
        ("The *Other* Door", "the other door"),
        ("Cellar (again)", "Cellar (again)"),
        ("To Be or Not", "to be or not"),
        ("Café", "cafe\u0301"),
        ("Подвал", "ПОДВАЛ"),
        ("地下室", "地下室"),
        ("तहख़ाना", "तहख़ाना"),
        ("1926", "1926"),
    ],
)
def test_a_scene_is_found_however_its_name_is_typed(title, written):
    assert play(f"`go {written}`\n## {title}\n{{seen({written})}}").prose == ["1"]


@pytest.mark.parametrize("written", ["door open", "Door-Open", "DOOR_OPEN"])
def test_so_is_a_variable(written):
    story = f"`set {written} = true`\n\n`if {written} and not false` {{{written}: Yes|No}}"
    assert play(story, "vars: {door_open: false}").prose == ["Yes"]


def test_a_scene_an_item_and_a_spell_may_share_a_name():
    story = "`give bell` `teach bell` `go bell`\n## Bell\n`if has(bell) and found(bell) and seen(bell)` All three."
    assert play(story, "items: {bell: a bell}\nspells: {bell: the Bell}").prose == ["All three."]


@pytest.mark.parametrize("name", ["Imp", "watcher", "days left", "gloom"])
def test_a_variable_may_not_take_the_name_of_an_npc_a_role_or_a_built_in(name):
    assert errors("Hi.", f"vars: {{{name}: 0}}\nnpcs: {{imp: {{kind: demon}}}}") == ["reserved-name"]


@pytest.mark.parametrize(
    "check",
    ["check tude vs Superb+1", "CHECK 'Tude VS superb +1", "Check ’Tude vs. SUPERB + 1", "check ‘tude vs superb+1"],
)
def test_keywords_levels_and_attributes_ignore_case(check):
    (roll,) = play(f"`{check} BY Slayer`").rolls()
    assert (roll.who, roll.trait, roll.difficulty) == ("Val", "tude", 4)


def test_curly_quotes_are_straight_in_an_instruction():
    assert play('`set word = “it’s”`\n\n`if word == "it\'s"` Same.').prose == ["Same."]


def test_front_matter_values_mean_what_they_look_like():
    story = episode(
        draft("Hi.", "Author: no\nblurb: 11:30\nvars: {code: 0451, reply: no, hour: 11:30, n: -3, b: True}")
    )
    assert (story.author, story.blurb) == ("no", "11:30")
    assert story.vars == {"code": "0451", "reply": "no", "hour": "11:30", "n": -3, "b": True, "victims": 0}


@pytest.mark.parametrize("block", ["{'Tude: Good}", "\n    'tude: Good", "{’Tude: Good}"])
def test_tude_may_keep_its_apostrophe_as_a_key(block):
    assert episode(draft("Hi.", f"npcs:\n  imp: {block}")).npcs["imp"].block.attributes["tude"] == 1
