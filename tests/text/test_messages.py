"""Words are made only when they are read, so bots' games would never find a missing template."""

import ast
import re
from pathlib import Path
from string import Formatter

import pytest
import yaml

from rules.message import Message
from rules.table import Option
from runner.text.render import FILTERS, worded, words

ROOT = Path(__file__).parents[2]
MAKES_MESSAGE = re.compile(r"Message|_mark|.*log\.notice")  # each takes an id and its values
SOURCE = {
    path: ast.parse(path.read_text("utf-8")) for top in ("rules", "runner") for path in (ROOT / top).rglob("*.py")
}


def leaves(id, node):
    if isinstance(node, dict) and node.keys() != {"one", "other"}:
        for name, child in node.items():
            yield from leaves(f"{id}.{name}", child)
    else:
        yield id, list(node.values()) if isinstance(node, dict) else [node]


TEMPLATES = {
    id: forms
    for path in (ROOT / "runner/text/messages").glob("*.yaml")
    for id, forms in leaves(path.stem, yaml.load(path.read_bytes(), yaml.BaseLoader))
}


def fields(id):
    return [(name.lower(), spec) for form in TEMPLATES[id] for _, name, spec, _ in Formatter().parse(form) if name]


def patterns(node):
    """The ids that an expression can be, as regular expressions."""
    match node:
        case ast.Constant(str(text)):
            return [re.escape(text)]
        case ast.JoinedStr(parts):
            return ["".join(re.escape(part.value) if isinstance(part, ast.Constant) else ".+" for part in parts)]
        case ast.IfExp(_, either, other):
            return patterns(either) + patterns(other)
    return []


def calls():
    for path, tree in SOURCE.items():
        for node in ast.walk(tree):
            if isinstance(node, ast.Call) and MAKES_MESSAGE.fullmatch(ast.unparse(node.func)):
                yield f"{path.relative_to(ROOT)}:{node.lineno}", node


def test_every_message_has_a_template_and_gives_it_its_values():
    checked = 0
    for place, call in calls():
        given = {keyword.arg for keyword in call.keywords}
        for pattern in patterns(call.args[0]):
            ids = [id for id in TEMPLATES if re.fullmatch(pattern, id)]
            assert ids, f"{place}: no template for {pattern}"
            assert None in given or any({name for name, _ in fields(id)} <= given for id in ids), place
            checked += 1
    assert checked > 100


def test_every_filter_in_a_template_exists():
    specs = {spec for id in TEMPLATES for _, spec in fields(id) if spec.isalpha()}
    assert "commas" in specs
    assert specs <= FILTERS.keys()


@pytest.mark.parametrize(
    ("message", "text"),
    [
        (Message("common.sentence", text="the thug runs."), "The thug runs."),
        (Message("research.detail.with", names=["Ann", "Bo", "Cy"]), "with Ann, Bo and Cy"),
        (Message("dispatch.odds.all_but", count=1), "all but the decoy get back"),
        (Message("dispatch.odds.all_but", count=2), "all but the decoys get back"),
        (Message("common.row", name="Bo", text=Message("common.level", trait="tude", level=1)), "Bo: 'Tude Good"),
        (Message("case.gained", item="{item} and {0}"), "Gained: {item} and {0}."),
    ],
)
def test_a_message_is_put_into_words(message, text):
    assert words(message) == text
    assert worded(Option(message, None, "id")) == Option(text, None, "id")
