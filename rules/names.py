"""How names match: `The Back Room`, `the-back-room` and `the_back_room` are the same name."""

import unicodedata
from collections.abc import Iterable
from difflib import get_close_matches
from functools import lru_cache


@lru_cache(maxsize=4096)
def key(name: str) -> str:
    """The form in which a name is stored and compared."""
    letters = unicodedata.normalize("NFKC", name.casefold())
    return "_".join("".join(map(_keep, letters)).split())


def _keep(letter: str) -> str:
    category = unicodedata.category(letter)
    if category[0] in "LMN":
        return letter
    return " " if letter.isspace() or category in ("Pd", "Pc") else ""


def did_you_mean(name: str, known: Iterable[str]) -> str:
    """A sentence that suggests the nearest known name, or nothing."""
    nearest = get_close_matches(key(name), list(known), n=1)
    return f"Did you mean {nearest[0]}?" if nearest else ""
