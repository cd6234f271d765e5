"""Fills in a message's template.

`{name}` is a value, and `{Name}` is the same at the start of a sentence. A list is joined with commas and "and".
`{value:FILTER}` applies one of FILTERS, or else Python's own format. A template may be a mapping of `one` and `other`,
chosen by the value `count`.
"""

from collections.abc import Callable
from functools import cache
from string import Formatter
from typing import Any

import msgspec

from rules import ladder
from rules.fudge import trait_name
from rules.message import Message, Words
from runner.text import english, templates

FILTERS: dict[str, Callable[[Any], str]] = {
    "commas": ", ".join,
    "semicolons": "; ".join,
    "spaces": " ".join,
    "crowd": english.crowd,
    "number": english.number,
    "percent": english.percent,
    "the": english.with_article,
    "ladder": ladder.name,
    "trait": trait_name,
}


# A template is a run of these: some text, and then a value's name, its filter, and whether it opens a sentence.
Piece = tuple[str, str, str, bool]


def words(said: Words) -> str:
    if isinstance(said, str):
        return said
    text = ""
    for literal, name, spec, capital in _template(said.id, said.variant, said.values.get("count") == 1):
        text += literal
        if name:
            value = said.values[name]
            value = value if type(value) is str and not spec else _formatted(value, spec)
            text += english.sentence(value) if capital else value
    return text


def worded(struct: Any) -> Any:
    """A copy of a struct, with each message in it replaced by its words."""
    return msgspec.convert(msgspec.to_builtins(struct, enc_hook=words), type(struct))


encode = msgspec.json.Encoder(enc_hook=words).encode


@cache
def _template(id: str, variant: int | None, singular: bool) -> list[Piece]:
    found = templates.find(templates.MESSAGES, id) if variant is None else templates.narration(id)[variant]
    if found is None:
        raise LookupError(f"There is no template for the message {id}.")
    pieces = Formatter().parse(found["one" if singular else "other"] if isinstance(found, dict) else found)
    return [(text, (name or "").lower(), spec or "", (name or "")[:1].isupper()) for text, name, spec, _ in pieces]


def _formatted(value: Any, spec: str) -> str:
    if isinstance(value, Message):
        value = words(value)
    elif isinstance(value, list | tuple):
        value = list(map(words, value)) if spec else english.listed(map(words, value))
    return FILTERS[spec](value) if spec in FILTERS else format(value, spec)
