"""Makes the slips of a typist, one token at a time."""

import random
import re
from typing import NamedTuple

from rules.names import key
from runner.script.compile import compiler
from tests.harness import opened, random_game

TOKEN = re.compile(r"\w+|[^\w\s]")
MARKS = {"backtick": "`", "brace": "[{}]", "colon": ":", "dash": r"(?m)^ *(-)", "indent": r"(?m)^(  )"}
CODE = re.compile(r"\A---\n.*?\n---$|`[^`]*`|\{[^}]*\}|^#[^\n]*", re.S | re.M)


class Slip(NamedTuple):
    kind: str
    text: str  # the whole episode
    line: int
    before: str
    after: str


def slip(text, seed):
    """Token slips fall in front matter, headings, instructions and braces: in prose they are only typos."""
    rng = random.Random(seed)
    kind = rng.choice(["delete", "swap", "misspell", "duplicate", "drop"])
    tokens = [token for code in CODE.finditer(text) for token in TOKEN.finditer(text, *code.span())]
    while True:
        token = rng.choice(tokens)
        (start, end), word = token.span(), token[0]
        if kind == "drop":
            mark = rng.choice(list(MARKS))
            found = rng.choice(list(re.finditer(MARKS[mark], text)))
            kind, (start, end), new = f"drop {mark}", found.span(found.lastindex or 0), ""
        elif kind == "delete":
            new = ""
        elif kind == "duplicate":
            new = f"{word} {word}" if word.isalnum() else word * 2
        elif kind == "misspell":
            at = rng.randrange(len(word))
            new = word[:at] + rng.choice("aeiostx") + word[at + 1 :] if word[0].isalpha() else word
        else:
            other = TOKEN.search(text, end)
            if not other or "\n" in text[end : other.start()]:
                continue
            new, end = other[0] + text[end : other.start()] + word, other.end()
        if new != text[start:end]:
            changed, row = text[:start] + new + text[end:], text.count("\n", 0, start)
            return Slip(kind, changed, row + 1, text.split("\n")[row], changed.split("\n")[row])


def verdict(made, seed):
    """How a slip fares: reported, named, harmless or misplaced. A crash or a stall raises."""
    story, diagnostics = opened(made.text, ".md", compiler.load)
    if story:
        random_game(story, seed)
    if any(found.line == made.line for found in diagnostics):
        return "reported"
    if story:
        return "harmless"
    declared = key(made.after.partition("`")[0] if "#" in made.after else re.split(r"\b:", made.after)[0])
    declares = made.before.startswith("#") or made.line <= made.text.split("# Meet")[0].count("\n")
    named = declared and any(declared in key(found.fix) for found in diagnostics)
    return "named" if declares and named else "misplaced"
