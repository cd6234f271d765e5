"""Making a character, a choice at a time. A ruleset describes pages of choices, and the menus walk them."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Iterable, Sequence
from typing import TypeVar

from msgspec import Struct

from rules.characters import Character, Illegal
from rules.creation import Traits
from rules.dice import Stream
from rules.display import Section
from rules.message import Words

T = TypeVar("T")


class Draft(Struct):
    """A cast file's entry, which may be unfinished."""

    person: Character
    traits: Traits = {}

    def changed(self, changes: Traits) -> "Draft":
        """A copy with these traits replaced. An empty one is dropped."""
        return Draft(self.person, {name: value for name, value in (self.traits | changes).items() if value})


Step = Callable[[Draft, str], Traits]  # the changes that raise the named trait


class PageItem(Struct):
    """A line on a page. It changes traits or opens another page, never both: looking changes nothing."""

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


class Builder(ABC):
    """`tested` is the skills that the installed episodes test, commonest first. The defaults suit having no budget."""

    def __init__(self, recruit: Callable[[Character, Traits], Character]) -> None:
        self._recruit = recruit

    @abstractmethod
    def page(self, draft: Draft, tested: Sequence[str], dice: Stream) -> BuilderPage:
        """The top page. Anyone may see it, and its totals stand for the member in every list."""

    def start(self, person: Character, dice: Stream) -> Traits:
        """The traits of someone who is about to be built by hand."""
        return {}

    def roll(self, person: Character, tested: Sequence[str], dice: Stream) -> Traits:
        """Random traits that `recruit` accepts, with nothing unspent."""
        return self.finish(Draft(person, self.start(person, dice)), tested, dice)

    def unspent(self, draft: Draft) -> list[str]:
        """Whatever a legal draft could still have for nothing, each in a few words."""
        return []

    def finish(self, draft: Draft, tested: Sequence[str], dice: Stream) -> Traits:
        """A legal draft's traits, with all that was unspent spent at random, and nothing lowered."""
        return draft.traits

    def check(self, draft: Draft) -> None:
        """Raises Illegal for a broken limit. Leaving points unspent breaks none."""
        self._recruit(draft.person, draft.traits)

    def if_legal(self, draft: Draft, changes: Traits) -> Draft | None:
        """The draft with these changes, or None if they break a limit."""
        try:
            self.check(changed := draft.changed(changes))
        except Illegal:
            return None
        return changed

    def improve(
        self, draft: Draft, names: Sequence[str], step: Step, wanted: Callable[[Draft], object], dice: Stream
    ) -> Draft:
        """Raises random traits by a step, while that is wanted and any can rise. A repeated name is likelier."""
        while names and wanted(draft):
            name = one(names, dice)
            if raised := self.if_legal(draft, step(draft, name)):
                draft = raised
            else:
                names = [each for each in names if each != name]
        return draft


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
