"""A compiled scene: a graph of nodes, each of which leads to the `next`. At None, the scene has run out.

Scenes, variables, items, spells and NPCs are named by their keys.
"""

from typing import ClassVar

from msgspec import Struct

from rules import effects
from rules.table import OptionTag
from runner.script import spacing
from runner.script.world import Expression, Template


class Node(Struct, kw_only=True, eq=False):
    name: str = ""  # unique in the episode and free of line numbers: saves point at it
    wording: str = ""  # what its name is made of when it has no `id`
    file: str = ""
    line: int = 0
    column: int = 0
    next: "Node | None" = None
    weight: int = 1  # steps that it counts as, against the limit on a story that asks nothing


class Say(Node, kw_only=True):
    text: Template
    style: str = "prose"  # or quote, verbatim, heading, break
    glue: str | None = None  # set when it continues a paragraph that an instruction interrupted: what comes between
    loose: bool = False  # its glue is beside braces, which may leave it against punctuation
    literal: str = ""  # its text, if it is a whole paragraph with no braces

    def continued(self, before: str, text: str) -> str:
        """The paragraph so far, with this node's text added."""
        return spacing.continued(before, self.glue or "", text, self.loose)


class Aside(Say, kw_only=True):
    """Text for one member's player."""

    who: str


class Branch(Node, kw_only=True):
    """An `if` paragraph or a `when` item: `then` if it holds, else `next`."""

    when: Expression
    then: Node | None


class ChanceItem(Struct, kw_only=True, eq=False):
    then: Node | None
    weight: int = 1
    when: Expression | None = None  # while it is false, the item takes no part in the draw
    wording: str = ""  # of that condition


class Chance(Node, kw_only=True):
    """Goes to `next` only when every item is hidden."""

    items: list[ChanceItem]


class Outcomes(Node, kw_only=True):
    """Forks on the scene's last test, ritual or fight. Every outcome that it can have has a route."""

    routes: dict[str, Node | None]
    test: "Check | Cast | Fight | Feat | None" = None  # the one that it answers


class Choice(Struct, kw_only=True, eq=False):
    name: str  # like a node's
    wording: str = ""
    file: str
    line: int
    column: int = 0
    label: Template
    literal: str = ""  # the label, if it has no braces
    when: Expression | None = None
    once: bool = False
    who: str | None = None  # `for WHO`: a role, `actor` or `spotlight`
    test: "Check | Cast | None" = None  # the one in its label, whose odds the menu shows
    then: Node | None = None
    tags: tuple[OptionTag, ...] = ()


class Menu(Node, kw_only=True):
    """Goes to `next` only when it has nothing to show."""

    choices: list[Choice]


class Repeat(Node, kw_only=True):
    """Its `next` is the menu."""


class Set(Node, kw_only=True):
    variable: str
    value: Expression  # the whole new value, for `+=` too


class Ask(Node, kw_only=True):
    variable: str


class Go(Node, kw_only=True):
    scene: str


class Call(Node, kw_only=True):
    scene: str


class Check(Node, kw_only=True):
    terms: str = ""  # the same for tests that are alike; empty if it is opposed, and so depends on more than the cast
    attribute: str
    skill: str | None = None
    difficulty: int = 0
    against: tuple[str, str] | None = None  # an opposed test: who, and which attribute
    by: str = "anyone"  # a role, `actor`, `spotlight`, `best` or `anyone`; inside a `for WHO` choice, `actor`
    friend: str | None = None  # `with WHO`: the member whom a Sosh test is aimed at
    bonus: int = 0
    academic: bool = False
    superhuman: bool = False
    purpose: str = ""  # as for a Challenge


class Revoke(Check, kw_only=True):
    """The incidental spell that takes back an invitation. Everybody knows it."""

    npc: str


class Cast(Node, kw_only=True):
    terms: ClassVar[str] = ""  # as for Check: a ritual depends on its episode
    spell: str
    by: str = "best"  # as for Check


class Improvise(Cast, kw_only=True):
    """On the fly: the spell need not have been found."""

    brains: int | None = None  # the difficulty of remembering it, if that is tested


class Fight(Node, kw_only=True):
    foes: list[tuple[str, Expression]]  # an NPC, and how many
    fighters: tuple[str, ...] = ()  # `with WHO`: roles, `actor` or `spotlight`; empty for the whole party
    drop: str | None = None  # ambush or surprise
    rounds: int | None = None
    allies: list[tuple[str, Expression]] = []
    wave: list[tuple[str, Expression]] = []  # more foes
    wave_after: int = 0  # rounds
    sunrise: int | None = None  # rounds until the sun is on them
    terms: tuple[str, ...] = ()  # still_hurt, at_home, to_the_death


class Invite(Node, kw_only=True):
    npc: str


class Turn(Node, kw_only=True):
    npc: str


class Leave(Node, kw_only=True):
    who: str


class Rejoin(Node, kw_only=True):
    who: str


class Kill(Node, kw_only=True):
    who: str


class Moment(Node, kw_only=True):
    """Something that the ruleset may make more of: joy, or a bite."""

    moment: effects.Moment
    who: str | None = None  # None for the whole party


class Special(Node, kw_only=True):
    """One of a ruleset's own instructions. Under any other it does nothing."""

    rules: str
    verb: str
    word: str = ""
    by: str = "actor"


class Feat(Special, kw_only=True):
    """A special instruction that passes or fails."""


class Gloom(Node, kw_only=True):
    difficulty: int = 0


class Cheer(Node, kw_only=True):
    pass


class Learn(Node, kw_only=True):
    level: int  # an index into KNOWLEDGE


class Give(Node, kw_only=True):
    item: str


class Take(Node, kw_only=True):
    item: str


class Teach(Node, kw_only=True):
    spell: str


class Showdown(Node, kw_only=True):
    pass


class Retreat(Node, kw_only=True):
    pass


class End(Node, kw_only=True):
    outcome: str  # victory, defeat or pyrrhic


class Broken(Node, kw_only=True):
    """Stands in for something at fault, so that the rest can still be checked. No compiled episode has one."""

    scene: str | None = None  # where it was probably meant to go
    goes_on: bool = False  # whether the story would surely have gone on past it


def every_kind(base: type[Node] = Node) -> set[type[Node]]:
    """Each kind of node that a compiled episode can have."""
    kinds = set(base.__subclasses__()) - {Broken}
    return kinds.union(*map(every_kind, kinds))
