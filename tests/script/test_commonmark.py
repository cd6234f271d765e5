"""The outline of well-formed Markdown, beside markdown-it's."""

import random

import pytest
from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode

from runner.script.compile import compiler
from runner.script.diagnostics import Report
from runner.script.source.spans import BLANK, Source
from runner.script.syntax.outline import outline
from tests.harness import Play, opened
from tests.script.drafts import diagnostics, play

TRICKY = ["- a", "> b", "# c", "", "<!--", "-->", "  d", "---", "    ```", "     ~~~~", "``", "``` x", "1. e"]


def words(rng):
    return " ".join(rng.choices(["fog", "bell", "1926", "a-b", "#9", "*it*"], k=2)).join(("The ", "."))


def blocks(rng, depth=0, quoted=False):
    """Lines of a few blocks, with blank lines between them."""
    kinds = ["paragraph", "paragraph", "heading", "rule", "fence", "comment"]
    kinds += ["quote"] if depth < 3 else []
    kinds += ["list", "list"] if depth < 3 and not quoted else []  # a list in a quote is only text
    lines, last = [], None
    for kind in rng.choices(kinds, k=rng.randint(1, 4)):
        if kind == last == "list":  # otherwise a change of bullet would part them, which it does not for us
            lines += rng.choice([["<!-- -->"], ["", "<!-- -->"], ["", "<!-- a note -->"]])
        tight = last in ("heading", "fence", "rule") or (last == "paragraph" and kind in ("heading", "fence", "quote"))
        lines += [] if not lines or (tight and rng.random() < 0.5) else [""]
        lines += block(rng, kind, depth, quoted)
        last = kind
    return lines


def block(rng, kind, depth, quoted):
    if kind == "paragraph":
        return [words(rng) for _ in range(rng.randint(1, 2))]
    if kind == "heading":
        return ["#" * rng.randint(3 if depth and not quoted else 1, 6) + rng.choice(["", " Title", " Title ##"])]
    if kind == "rule":
        return [rng.choice(["---", "***", "_ _ _", "- - -"])]
    if kind == "fence":
        mark, inset = rng.choice("`~") * rng.randint(3, 4), " " * (0 if not quoted else rng.randint(0, 3))
        body = rng.choices(TRICKY, k=rng.randint(0, 4))
        return [inset + mark + rng.choice(["", "text"]), *body, " " * rng.randint(0, 3) + mark + rng.choice(["", mark])]
    if kind == "comment":
        return rng.choice([["<!-- a -->"], ["<!-- a <!-- b -->"], ["<!-- a", "", "- b", "```", "-->"], ["<!-->"]])
    if kind == "quote":
        return [f"> {line}".rstrip() for line in [*blocks(rng, depth + 1, quoted=True), "", words(rng)]]
    lines, bullet, loose = [], rng.choice(["-", "*", "+", "{}.", "{})"]), rng.random() < 0.5
    for number in range(1, rng.randint(2, 4)):
        marker = bullet.format(number) + " " * rng.randint(1, 3)
        rest = ["", *blocks(rng, depth + 1)] if rng.random() < 0.5 else []
        lines += [""] if lines and loose else []
        lines += [marker + words(rng), *((" " * len(marker) + line).rstrip() for line in rest)]
    return lines


def theirs(parent, quoted=False):
    """A quote is no container for us, so its blocks are listed in its place."""
    found = []
    for node in parent.children:
        if node.type == "blockquote":
            found += theirs(node, quoted=True)
        elif node.type.endswith("_list"):
            found.append([theirs(item) for item in node.children])
        elif node.type == "paragraph":
            found.append(("quote" if quoted else "prose", node.children[0].content.split()))
        elif node.type == "heading":
            kind = "heading" if quoted else {"h1": "act", "h2": "scene"}.get(node.tag, "heading")
            found.append((kind, node.children[0].content.split()))
        elif node.type == "fence":
            found.append(("verbatim", node.content.removesuffix("\n")))
        elif node.type != "html_block":
            found.append(({"hr": "break"}[node.type], []))
    return found


def ours(siblings):
    found = []
    for each in siblings:
        if each.kind != "item":
            text = each.span.text
            found.append((each.kind, text if each.kind == "verbatim" else text.replace(BLANK, "").split()))
        elif found and isinstance(found[-1], list) and not each.parted_by:
            found[-1].append(ours(each.children))
        else:
            found.append([ours(each.children)])
    return found


@pytest.mark.parametrize("seed", range(10))
def test_well_formed_markdown_is_outlined_as_commonmark_has_it(seed):
    rng, markdown = random.Random(seed), MarkdownIt()
    for _ in range(150):
        text, report = "\n".join(blocks(rng)) + "\n", Report()
        assert ours(outline(Source("a.md", text), 0, report)) == theirs(SyntaxTreeNode(markdown.parse(text))), text
        assert not report.failed, text


@pytest.mark.parametrize(
    ("story", "shown"),
    [
        ("> A map:\n> ```\n> {x}  `y`\n>\n>  z\n> ```\n> Go.", ["A map:", "{x}  `y`\n\n z", "Go."]),
        ("```\na\n    ```\nb\n```", ["a\n    ```\nb"]),
        ("A <!-- a <!-- b --> B", ["A B"]),
        ("> ### Notice\n> Keep out.\n> ###\n> # Really", ["Notice", "Keep out.", "Really"]),
        ("> One\n> > Two\n> more", ["One", "Two more"]),
    ],
)
def test_it_plays_that_way(story, shown):
    assert (play(story).prose, diagnostics(story)) == (shown, [])


@pytest.mark.parametrize(
    ("between", "labels", "codes"),
    [
        ("\n\n<!-- -->\n\n", ["A"], []),
        ("\n<!---->\n", ["A"], []),
        ("\n\n<!-- then -->\n\n", ["A"], ["missing-mark"]),
        ("\n\n  <!-- a note on A -->\n\n", ["A", "B"], []),
        ("\n\n<!-- a note on B -->\n", ["A", "B"], []),
        ("\n<!-- - Cut -->\n", ["A", "B"], []),
        ("\n\n<!--\n- Cut\n-->\n\n", ["A", "B"], []),
    ],
)
def test_a_comment_parts_two_lists_unless_it_is_a_note_or_an_item_taken_out(between, labels, codes):
    story = f"- A{between}- B"
    assert (play(story).labels, [found.code for found in diagnostics(story)]) == (labels, codes)


def test_a_comment_never_parts_an_outcome_or_an_else_from_what_it_answers():
    gap = "\n\n<!-- -->\n\n"
    story = f"`check buff vs Fair by slayer`\n- `fail` F{gap}- `pass` P\n- `when alarm` A{gap}- `else` E"
    assert play(story).prose == ["P", "E"]


def test_a_comment_that_runs_on_through_another_is_warned_of():
    assert [(found.code, found.line) for found in diagnostics("<!-- a\n\nLost.\n\n<!-- b -->")] == [("missing-mark", 7)]


def test_a_fence_in_a_quote_must_close_in_it():
    assert [found.code for found in diagnostics("> ```\n> a\n\nOn.")] == ["unclosed"]


UNDERLINED = """---
title: T
---
Meet
====

Start
-----
Dusk.

---

`go cellar`

Cellar
---
Dark. `end victory`
"""


def test_titles_may_be_underlined():
    assert opened(UNDERLINED, ".md", compiler.load)[1] == []
    assert Play(UNDERLINED).prose == ["Dusk.", "", "Dark."]


def test_an_underline_among_scenes_with_hashes_is_a_break_and_is_warned_of():
    found = diagnostics("`go cellar`\n\nCellar\n------\nDark.")
    assert [each.code for each in found] == ["unknown-name", "missing-mark"]
    assert "line 9" in found[0].fix
    assert diagnostics("Night fell.\n------\nDay\n---\nbroke.") == []
