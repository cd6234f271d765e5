"""Making a character, a choice at a time. A ruleset describes pages of choices, and the menus walk them."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Iterable, Sequence
from functools import cached_property
from typing import Generic, TypeVar, TypeVarTuple

from msgspec import Struct

from rules.characters import C, Character, Illegal
from rules.creation import Traits
from rules.dice import Stream
from rules.display import Section
from rules.message import Words

T = TypeVar("T")
Args = TypeVarTuple("Args")


class Draft(Struct):
    """A cast file's entry, which may be unfinished."""

    person: Character
    traits: Traits = {}

    def changed(self, changes: Traits) -> "Draft":
        """A copy with these traits replaced. An empty one is dropped."""
        return Draft(self.person, {name: value for name, value in (self.traits | changes).items() if value})


class PageItem(Struct):
    """A line on a page. It changes traits or opens another page, never both."""

    label: str
    note: str = ""  # how it stands, or what it costs
    about: Words = ""  # what it means in play
    sets: Traits | None = None  # for `Draft.changed`
    typed: Callable[[str], Traits] | None = None  # asks for text, and makes the changes from it; may raise Illegal
    text: str = ""  # what the typing starts with
    opens: "Callable[[Draft], BuilderPage] | None" = None  # called again after each change
    closes: int = 0  # pages that a change closes: none for a step up or down, one for a pick from a list
    refusal: str = ""  # why it cannot be taken, where `Builder.check` could not tell from the result
    held: bool = False  # it is what they have now: it is ticked, and its page opens on it


class BuilderPage(Struct):
    title: str
    choices: list[PageItem]
    text: Words = ""  # the rule, or the points left
    totals: list[Section] = []  # shown beside every choice
    private: bool = False  # only their own player may look: it, or a refusal on it, would give a secret away


class Builder(ABC, Generic[C]):
    """Works on one draft. The defaults suit a ruleset that has no points to share out."""

    def __init__(self, draft: Draft, tested: Sequence[str], dice: Stream) -> None:
        """`tested` is the skills that the installed episodes test, commonest first."""
        self.draft, self.tested, self.dice = draft, tested, dice

    @staticmethod
    @abstractmethod
    def recruit(person: Character, traits: Traits, /) -> C: ...

    @abstractmethod
    def top_page(self) -> BuilderPage:
        """Anyone may see it, and its totals stand for the member in every list."""

    @staticmethod
    def start(person: Character, dice: Stream) -> Traits:
        """The traits of someone who is about to be built by hand."""
        return {}

    def randomize(self) -> None:
        """Makes the choices for a random character that `finish` would not."""
        return

    def unspent(self) -> list[str]:
        """Whatever a legal draft could still have for nothing, each in a few words."""
        return []

    def finish(self) -> Traits:
        """A legal draft's traits, with all that was unspent spent at random, and nothing lowered."""
        return self.draft.traits

    def totals(self) -> list[Section]:
        return []

    @classmethod
    def check(cls, draft: Draft) -> None:
        """Raises Illegal for a broken limit. Leaving points unspent breaks none."""
        cls.recruit(draft.person, draft.traits)

    @classmethod
    def roll(cls, person: Character, tested: Sequence[str], dice: Stream) -> Traits:
        """Random traits that `recruit` accepts, with nothing unspent."""
        builder = cls(Draft(person, cls.start(person, dice)), tested, dice)
        builder.randomize()
        return builder.finish()

    @cached_property
    def who(self) -> C:
        return self.recruit(self.draft.person, self.draft.traits)

    def page(self, title: str, items: Iterable[PageItem], text: Words = "") -> BuilderPage:
        return BuilderPage(title, list(items), text, self.totals())

    def link(self, method: Callable[[*Args], BuilderPage], *args: *Args) -> Callable[[Draft], BuilderPage]:
        """For `PageItem.opens`: calls one of this class's methods on the draft as it is then."""
        return lambda draft: getattr(type(self)(draft, self.tested, self.dice), method.__name__)(*args)

    def allows(self, changes: Traits) -> bool:
        try:
            self.check(self.draft.changed(changes))
        except Illegal:
            return False
        return True

    def change(self, changes: Traits) -> None:
        self.draft = self.draft.changed(changes)
        vars(self).pop("who", None)

    def attempt(self, changes: Traits) -> bool:
        """Makes the changes if they are legal."""
        if legal := self.allows(changes):
            self.change(changes)
        return legal

    def improve(self, names: Sequence[str], raised: Callable[[str], Traits], wanted: Callable[[], object]) -> None:
        """Raises random traits by a step, while that is wanted and any can rise. A repeated name is likelier."""
        while names and wanted():
            if not self.attempt(raised(name := one(names, self.dice))):
                names = [each for each in names if each != name]


def pick(label: str, sets: Traits, held: bool, note: str = "", about: Words = "") -> PageItem:
    """One of a list of alternatives. Taking it closes the page."""
    return PageItem(label, note, about, sets, closes=1, held=held)


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}" if count == 1 else f"{count} {noun}s"


def toggled(options: Iterable[str], held: Collection[str], name: str) -> list[str]:
    """What is held, in the order of `options`, once `name` is taken or dropped."""
    return [each for each in options if (each in held) != (each == name)]


def one(options: Sequence[T], dice: Stream) -> T:
    return options[dice.below(len(options))]


def some(options: Sequence[T], count: int, dice: Stream) -> list[T]:
    """None is drawn twice."""
    left = list(options)
    return [left.pop(dice.below(len(left))) for _ in range(count)]
