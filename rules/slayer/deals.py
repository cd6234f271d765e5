"""The Deals: what each is good for, what it costs, and how a player writes one of their own."""

from typing import Any

from msgspec import Struct

from rules.characters import ATTRIBUTES
from rules.names import did_you_mean, key

RANDOM = "random"  # stands for a Deal until the game's dice have picked one
NATURES = {"werewolf": "werewolf", "cursed_vampire": "vampire", "muzzled_vampire": "vampire", "ghost": "ghost"}
MAX_STEPS = 2  # of bonus, and of penalty, in a player's own Deal
MAX_LENGTH = {"name": 40, "use": 400, "hassle": 400}


class Deal(Struct, frozen=True, omit_defaults=True):
    name: str
    use: str
    hassle: str
    modifiers: dict[str, int] = {}  # to every roll of these attributes
    knacks: tuple[str, ...] = ()  # see Ruleset.has_knack


DEALS = {
    key(deal.name): deal
    for deal in (
        Deal(
            "Magical Prodigy",
            "+1 to cast, may have heard of a spell, and can work small ones on the fly.",
            "Self-taught: -1 to recall a spell, and a small one that is misremembered misfires.",
            knacks=("recall", "improvise"),
        ),
        Deal(
            "Werewolf",
            "Tracks by scent in either shape, and has +2 Buff as the beast.",
            "Changes on three nights of the moon, or when hurt, and the beast has no friends.",
            knacks=("scent",),
        ),
        Deal(
            "Cursed Vampire",
            "+2 Buff, shrugs off bullets, and knows the work of other vampires.",
            "Burns in the sun, needs blood every week, and turns monster on one moment of true joy.",
            {"buff": 2},
            ("lore",),
        ),
        Deal(
            "Muzzled Vampire",
            "+2 Buff, shrugs off bullets, and knows the work of other vampires.",
            "Burns in the sun, needs blood every week, and has a chip that forbids harming humans.",
            {"buff": 2},
            ("lore",),
        ),
        Deal(
            "Initiative Operative",
            "Firearms, a pistol, no penalty to stake, a database, and sometimes better gear.",
            "The database knows no magic, and orders come at the worst times.",
            knacks=("database",),
        ),
        Deal(
            "Ghost",
            "Cannot be hit, makes a fine spy, and can throw things or possess people with 'Tude.",
            "Cannot hold anything, and has trouble being seen or heard without a Medium.",
            knacks=("sight",),
        ),
        Deal(
            "Medium",
            "Sees ghosts, speaks for them, and can ask the dead about the monster.",
            "The dead do not keep office hours, and some nights there is no sleep.",
            knacks=("sight",),
        ),
        Deal(
            "Psychic",
            "Has visions of the monster, and may sense an ambush coming.",
            "Cannot shut out other people's thoughts, and lashes out at random when hurt.",
        ),
    )
}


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
