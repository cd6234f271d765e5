"""What an editor needs of the compiler: unsaved text, end positions, and where each name is declared and used."""

import json

import pytest
from click.testing import CliRunner

from runner.cli.check import check
from runner.script.compile import compiler
from runner.script.limits import MAX_BYTES
from runner.script.scope import NameIndex, NameKind
from runner.script.seasons import load_season
from tests.harness import episode, opened
from tests.script.drafts import diagnostics, draft

MAIN = "---\ntitle: T\ninclude: [more.md, data.yaml]\n---\n# Meet\n## Start\n`give bell` `go next`\n"
MORE = "## Next\n`end victory`\n"


def covered(text, place):
    """The text from the start of a diagnostic or a node to its end."""
    lines = text.split("\n")[place.line - 1 : place.end_line]
    lines[-1] = lines[-1][: place.end_column - 1]
    return "\n".join(lines)[place.column - 1 :]


def test_a_buffer_is_read_in_place_of_its_file_and_the_rest_from_disk(tmp_path):
    (tmp_path / "a.md").write_text(MAIN)
    (tmp_path / "more.md").write_text("## Stale\n")
    (tmp_path / "data.yaml").write_text("items: {bell: a bell}")
    story, found = compiler.load(tmp_path / "a.md", buffers={tmp_path / "elsewhere" / ".." / "more.md": MORE})
    assert (list(story.scenes), found) == (["start", "next"], [])
    (tmp_path / "more.md").write_text(MORE)
    assert compiler.load(tmp_path / "a.md")[0].digest == story.digest


def test_no_file_need_exist(tmp_path):
    texts = {"s.yaml": "title: S\nepisodes: [a.md]", "a.md": MAIN, "more.md": MORE, "data.yaml": "items: {bel: a bell}"}
    _, [found] = load_season(tmp_path / "s.yaml", buffers={tmp_path / name: text for name, text in texts.items()})
    assert (found.file, found.fix) == (str(tmp_path / "a.md"), "Did you mean bel?")


def test_a_buffer_has_the_limits_of_a_file(tmp_path):
    path, outside = tmp_path / "in" / "a.md", tmp_path / "more.md"
    assert [found.code for found in compiler.load(path, buffers={path: "x" * (MAX_BYTES + 1)})[1]] == ["past-limit"]
    buffers = {path: draft("Hi.", "include: ../more.md"), outside: MORE}
    assert [found.code for found in compiler.load(path, buffers=buffers)[1]] == ["bad-include"]


@pytest.mark.parametrize(
    ("story", "front", "text"),
    [
        ("Here. `give big swrod` There.", "", "big swrod"),
        ("One } two.", "", "}"),
        ("A {nobody} here.", "", "nobody"),
        ("`frobnicate\nit` Then.", "", "frobnicate\nit"),
        ("- `once` One\n\n  More.\n- `once` Two\n\n`go start`", "", "- `once` One\n\n  More.\n- `once` Two"),
        ("Hi.", 'rules: "d\\x37"', "d\\x37"),
        ("Hi.", "days: far too\n  many", "far too\n  many"),
    ],
)
def test_a_diagnostic_ends_where_its_fault_does(story, front, text):
    assert covered(draft(story, front), diagnostics(story, front)[0]) == text


def test_check_does_not_print_end_positions(tmp_path):
    (tmp_path / "a.md").write_text(draft("`give swrod`"))
    [found] = json.loads(CliRunner().invoke(check, [str(tmp_path / "a.md"), "--json"]).output)
    assert list(found) == ["file", "line", "column", "severity", "code", "message", "fix", "source"]


def test_nodes_choices_and_scenes_know_where_they_end():
    text = draft("Two\nlines `cheer`. After.\n\n```\nmap\n```\n\n- Ask\n\n  Reply `joy`.\n- Leave")
    story = episode(text)
    assert [covered(text, node) for node in story.nodes.values()] == [
        "Two\nlines",
        "cheer",
        ". After.",
        "```\nmap\n```",
        "- Ask\n\n  Reply `joy`.\n- Leave",
        "Reply `joy`.",
        "joy",
        "end victory",
    ]
    assert [covered(text, choice) for choice in story.choices.values()] == ["- Ask\n\n  Reply `joy`.", "- Leave"]
    assert covered(text, story.scenes["start"]) == "Start"


NAMES = """---
title: T
monster: Imp
vars: {Old Debt: 0}
items: {bell: a bell}
spells: {ward: {needs: has(bell)}}
npcs:
  imp: {weapon: Bell, shielded: old debt > 1}
  twin: {like: imp}
---
# Meet
## Start
`if old debt > 1` {imp} `set OLD_DEBT += 1`

`if old debt > 1` `give bell` `fight twin, thug x2` `go the crypt`
## The Crypt `spell ward`
{seen(The Crypt)} `teach ward` `give nothing`
"""


@pytest.mark.parametrize(
    ("kind", "name", "declared", "used"),
    [
        ("variable", "old_debt", "4 Old Debt", ["8 old debt", "13 old debt", "13 OLD_DEBT", "15 old debt"]),
        ("scene", "the_crypt", "16 The Crypt", ["15 the crypt", "17 The Crypt"]),
        ("item", "bell", "5 bell", ["6 bell", "8 Bell", "15 bell"]),
        ("spell", "ward", "6 ward", ["16 ward", "17 ward"]),
        ("NPC", "imp", "8 imp", ["3 Imp", "9 imp", "13 imp"]),
        ("NPC", "twin", "9 twin", ["15 twin"]),
    ],
)
def test_each_name_is_indexed_even_in_an_episode_with_errors(kind, name, declared, used):
    index = NameIndex()
    story, found = opened(NAMES, ".md", compiler.load, index=index)
    assert (story, found) == (None, opened(NAMES, ".md", compiler.load)[1])
    spans = [index.declarations[NameKind(kind), name], *index.uses((NameKind(kind), name))]
    assert [f"{span.line} {NAMES[span.start : span.end]}" for span in spans] == [declared, *used]


def test_a_stock_name_is_declared_in_the_bundled_file():
    opened(NAMES, ".md", compiler.load, index=(index := NameIndex()))
    assert index.declarations[NameKind.NPC, "thug"].file.endswith("bestiary.yaml")
