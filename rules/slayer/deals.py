"""The Deals: what each is good for, what it costs, and how a player writes one of their own."""

from typing import Any

from msgspec import Struct

from rules.characters import ATTRIBUTES
from rules.message import Message, Words
from rules.names import did_you_mean, key

RANDOM = "random"  # stands for a Deal until the game's dice have picked one
NATURES = {"werewolf": "werewolf", "cursed_vampire": "vampire", "muzzled_vampire": "vampire", "ghost": "ghost"}
MAX_STEPS = 2  # of bonus, and of penalty, in a player's own Deal
MAX_LENGTH = {"name": 40, "use": 400, "hassle": 400}


class Deal(Struct, frozen=True, omit_defaults=True):
    name: str
    use: Words
    hassle: Words
    modifiers: dict[str, int] = {}  # to every roll of these attributes
    knacks: tuple[str, ...] = ()  # see Ruleset.has_knack


def _listed(name: str, *knacks: str, **modifiers: int) -> tuple[str, Deal]:
    id = key(name)
    return id, Deal(name, Message(f"slayer.deal.{id}.use"), Message(f"slayer.deal.{id}.hassle"), modifiers, knacks)


DEALS = dict(
    (
        _listed("Magical Prodigy", "recall", "improvise"),
        _listed("Werewolf", "scent"),
        _listed("Cursed Vampire", "lore", buff=2),
        _listed("Muzzled Vampire", "lore", buff=2),
        _listed("Initiative Operative", "database"),
        _listed("Ghost", "sight"),
        _listed("Medium", "sight"),
        _listed("Psychic"),
    )
)


def own_deal(written: dict[str, Any]) -> Deal:
    """A player's own, from a cast file. Raises ValueError, which says what is wrong."""
    known = (*MAX_LENGTH, "bonus", "penalty")
    if stray := next((name for name in written if name not in known), None):
        raise ValueError(f'A Deal has a name, use, hassle, bonus and penalty, but no "{stray}".')
    for part, longest in MAX_LENGTH.items():
        text = written.get(part)
        if not isinstance(text, str) or not key(text) or len(text) > longest:
            raise ValueError(f"A Deal of your own needs a {part}, of up to {longest} characters.")
    if key(written["name"]) in (*DEALS, RANDOM):
        raise ValueError(f'"{written["name"]}" is taken. Give a Deal of your own another name.')
    bonus, penalty = _steps(written, "bonus"), _steps(written, "penalty")
    if bonus.keys() & penalty.keys():
        raise ValueError("A Deal's bonus and penalty go on different attributes.")
    modifiers = bonus | {attribute: -steps for attribute, steps in penalty.items()}
    return Deal(written["name"].strip(), written["use"].strip(), written["hassle"].strip(), modifiers)


def _steps(written: dict[str, Any], part: str) -> dict[str, int]:
    given = written.get(part) or {}
    if not isinstance(given, dict):
        raise ValueError(f"Write a Deal's {part} like {{luck: 1}}.")
    steps = {}
    for name, size in given.items():
        if key(name) not in ATTRIBUTES:
            raise ValueError(f'"{name}" is not an attribute. {did_you_mean(name, ATTRIBUTES)}'.strip())
        digits = str(size).removeprefix("+" if part == "bonus" else "-")
        steps[key(name)] = int(digits) if digits in map(str, range(1, MAX_STEPS + 1)) else MAX_STEPS + 1
    if sum(steps.values()) > MAX_STEPS:
        raise ValueError(f"A Deal's {part} is 1 to {MAX_STEPS} steps in all.")
    return steps
