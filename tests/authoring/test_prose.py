from tests.authoring.desk import put, run

STORY = """---
title: T
vars: {cold: false}
---
# Meet
## The *hall*
<!-- a note -->
`if not cold` It is {cold: *icy*|{~warm|hot}} here, `set cold
= true` says *{slayer}*,
with \\{braces\\} and a cat{cold: s}.

- `once` Leave `end victory`

`end defeat`
"""


def test_only_the_words_are_left_each_on_its_own_line(tmp_path):
    path = put(tmp_path / "a.md", STORY)
    assert run("prose", path, "--lines").replace(f"{path}:", "").splitlines() == [
        "6: The hall",
        "8: It is icy / warm / hot here,",
        "9: says …,",
        "10: with {braces} and a cats.",
        "12: Leave",
    ]
    assert run("prose", path).startswith("The hall\n\nIt is icy")


def test_an_unclosed_brace_is_reported(tmp_path):
    assert "unclosed" in run("prose", put(tmp_path / "a.md", STORY + "\n{oops"), status=1)


def test_a_mystery_gives_its_questions_and_reasons_but_no_ids(tmp_path):
    front = "---\ntitle: T\nmystery:\n  q:\n    ask: Who rings?\n    answers: {a: Amory, b: the curate}\n---\n"
    path = put(tmp_path / "a.md", f"{front}# Meet\n## Up\n`note dust\nbecause He limps.` Dents. `end victory`\n")
    lines = run("prose", path, "--lines").replace(f"{path}:", "").splitlines()
    assert lines == ["5: Who rings?", "6: Amory", "6: the curate", "9: Up", "11: Dents.", "11: He limps."]
