import re

from tests.authoring.desk import DOOR, put, run
from tests.script.drafts import MYSTERY, draft

ODD = 'Zoë 李 "a" [b] <b> #1; &lt; \\N'


def test_the_tree_says_which_choice_and_outcome_lead_where(tmp_path):
    assert run("map", put(tmp_path / "door.md", DOOR)).splitlines()[3:] == [
        "├─ Hall",
        "│  ├─ “Force the door”, pass → Inside",
        "│  ├─ “Force the door”, fail/botch → THE END: defeat",
        "│  ├─ “Forget it” → THE END: pyrrhic",
        "│  ├─ ““Hello: anyone?”” → Inside",
        "│  └─ “Divide {slayer}” → THE END: defeat",
        "└─ Inside",
        "   └─ → THE END: victory",
    ]


def test_acts_tags_calls_and_heat():
    tree = run("map", "overdue", "--heat", "--runs", 3)
    for line in ("█ After closing 100%", "[dawn 2]", "↔ The letterbox", "retreat → The days and nights"):
        assert line in tree


def test_titles_stay_text(tmp_path):
    path = put(tmp_path / "odd.md", f"---\ntitle: T\n---\n# Meet\n## {ODD}\n`end victory`\n")
    title = run("map", path).splitlines()[3][3:]
    assert title.startswith('Zoë 李 "a" [b] <b> #1;')
    [label] = re.findall(r's0\["([^"<>\[\]&\\]*)"\]', run("map", path, "--format", "mermaid"))
    assert re.sub(r"#(\d+);", lambda code: chr(int(code[1])), label) == title
    [label] = re.findall(r's0 \[label="((?:[^"\\]|\\["\\])*)"\]', run("map", path, "--format", "dot"))
    assert re.sub(r"\\(.)", r"\1", label).replace("&amp;", "&") == title


def test_a_mystery_shows_its_notes_its_theories_and_what_is_presented(tmp_path):
    story = "`note wet-boots` Wet. `theory ringer` `present`\n- `shown wet boots, bell` `reveal` `end defeat`"
    assert run("map", put(tmp_path / "bell.md", draft(story, MYSTERY))).splitlines()[3:] == [
        "└─ Start (notes: Wet boots; theory: ringer; reveal: ringer, remedy)",
        "   ├─ shown wet_boots/bell → THE END: defeat",
        "   └─ shown anything else → THE END: victory",
    ]
