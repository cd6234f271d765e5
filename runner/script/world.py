"""What a compiled expression or template may ask of the game. An episode can reach nothing else."""

from collections.abc import Callable
from typing import Protocol

from rules.characters import Character, StatBlock
from rules.dice import Notation
from runner.script.source.spans import clean

Value = int | bool | str

# Emphasis travels inside a string as toggles. Control codes are removed from files and typed text, so these are safe.
ITALIC = "\x01"
BOLD = "\x02"


def unstyled(text: str) -> str:
    return text.replace(ITALIC, "").replace(BOLD, "")


class StoryFault(Exception):
    """The episode cannot go on: it divided by zero, or passed a limit while it ran."""

    def __init__(self, message: str) -> None:
        super().__init__("\n".join(map(clean, message.split("\n"))))  # it may hold a file's name


class World(Protocol):
    """Every name is passed as its `rules.names.key`. `who` is a role, `actor`, `spotlight` or an NPC's id."""

    vars: dict[str, Value]  # the episode's variables, and `victims`

    def figure(self, name: str) -> int:
        """`day`, `days_left`, `gang`, `gloom`, `doom` (0 or 1) or `degree`."""

    def person(self, who: str) -> Character | StatBlock: ...
    def level(self, who: str, attribute: str) -> int: ...
    def seen(self, scene: str) -> int: ...
    def has(self, item: str) -> bool: ...
    def found(self, spell: str) -> bool: ...
    def cast(self, spell: str) -> bool: ...
    def knows(self, level: int) -> bool:
        """`level` is an index into `rules.characters.KNOWLEDGE`."""

    def skill(self, name: str) -> bool: ...
    def deal(self, name: str) -> bool: ...
    def can(self, knack: str) -> bool: ...
    def here(self, who: str) -> bool: ...
    def dead(self, who: str) -> bool: ...
    def vampire(self, who: str) -> bool: ...
    def reflects(self, who: str) -> bool: ...
    def invited(self, npc: str) -> bool: ...
    def tracked(self, npc: str) -> bool: ...
    def moon(self, phase: str) -> bool: ...
    def rules(self, name: str) -> bool: ...
    def stat(self, name: str) -> int: ...
    def resolve(self, who: str) -> int:
        """`who` may also be `lowest`."""

    def band(self, of: str) -> str:
        """The word for the present level of a meter, or of a member's resolve."""

    def fact(self, answer: str) -> bool: ...
    def named(self, answer: str) -> bool: ...
    def solved(self, question: str) -> bool: ...
    def noted(self, note: str) -> bool: ...
    def truth(self, question: str) -> str:
        """The true answer, in words."""

    def theory(self, question: str) -> str:
        """The gang's answer, in words; nothing until it has one."""

    def roll(self, dice: Notation) -> int: ...
    def vary(self, count: int) -> int:
        """A number below `count`, for varying text. It does not use the game's dice."""


Expression = Callable[[World], Value]
Template = Callable[[World], str]
