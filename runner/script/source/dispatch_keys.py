"""What an episode says about dispatch: its terms in the front matter, and its sites in scene headings."""

from typing import Any

from rules.characters import ROLES
from rules.dispatch import METERS, ROOM, TINTS, Site, Terms
from rules.names import key
from runner.script.diagnostics import Report, SourceError
from runner.script.limits import MAX_DAYS
from runner.script.source.shapes import FLAG, Field, Shape, list_of, number, one_of, record
from runner.script.source.spans import Span
from runner.script.source.values import whole_number, word
from runner.script.source.yaml_tree import YamlNode

VARIABLES = (*METERS, "caught")  # a dispatch episode has these without declaring them
_FORM = "Write it like `site intel challenge 2 dark`. It can also take turn N, room N, and for ROLE."


def _three(shape: Shape) -> Shape:
    def read(node: YamlNode, report: Report) -> tuple[Any, ...]:
        found: tuple[Any, ...] = list_of(shape).read(node, report)
        if len(found) != 3:
            message = f"{node.label.quoted} takes three values."
            raise SourceError("bad-value", node.at, message, "Write them like [2, 5, 9].")
        return found

    return Shape(read, {"type": "array", "items": shape.schema, "minItems": 3, "maxItems": 3})


_POINTS = number(0, 1000)
_PERCENTAGES = ("dark_loss", "light_loss", "decoy_loss", "backup_reward", "backup_loss")
_TERMS = record(
    {
        "turns": Field(number(1, MAX_DAYS), "how many turns it lasts"),
        "sites": Field(number(1, 4), "how many sites each turn offers"),
        "backup": Field(one_of(ROLES, "a role"), "who is never caught"),
        "rewards": Field(_three(_three(_POINTS)), "for each challenge, what one, two or three members bring back"),
        "risks": Field(_three(number(0, 100)), "for each challenge, the chance of being caught"),
        "costs": Field(list_of(_POINTS), "the resolve lost to each catch in turn"),
        "resolve": Field(number(1, 1000), "what each member starts with"),
        "fatigue": Field(number(0, 100), "the risk added by each safe trip"),
        "rest_steps": Field(_POINTS, "how far down the costs staying in moves a member"),
        "rest_from": Field(number(1, MAX_DAYS), "the first turn on which anyone may stay in"),
        **dict.fromkeys(_PERCENTAGES, Field(_POINTS, "a percentage")),
    }
)


def _terms(node: YamlNode, report: Report) -> Terms | bool:
    if isinstance(node.value, str):
        return bool(FLAG.read(node, report)) and Terms()
    return Terms(**{name: value for name, value in _TERMS.read(node, report).items() if value != ()})


DISPATCH = Shape(_terms, {"anyOf": [FLAG.schema, _TERMS.schema]})


def read_site(rest: Span, report: Report) -> Site:
    words = [each for each in rest.split("[ ,]+") if each.text]
    if not words:
        raise SourceError("bad-tag", rest, "A site needs its meter.", _FORM)
    said: dict[str, Any] = {"meter": word(words.pop(0), METERS, "a meter", report)}
    limits = {"challenge": 3, "room": ROOM, "turn": MAX_DAYS}
    while words:
        name = word(at := words.pop(0), (*limits, *TINTS, "for"), "part of a site", report)
        value: Any
        if name in TINTS:
            name, value = "tint", name
        elif name == "for":
            name, value = "roles", ()
            while words and (not value or key(words[0].text) in (*ROLES, "or")):
                value += tuple({word(words.pop(0), (*ROLES, "or"), "a role", report)} - {"or"})
        else:
            value = whole_number(words.pop(0), 1, limits[name]) if words else None
        if not value or name in said:
            raise SourceError("bad-tag", at, f"{at.quoted} is unfinished, or said twice.", _FORM)
        said[name] = value
    return Site(**said)
