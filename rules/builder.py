"""Making a character, a choice at a time. A ruleset describes pages of choices, and the lobby walks them."""

from collections.abc import Callable, Sequence
from typing import Any, Protocol, TypeVar

from msgspec import Struct

from rules.characters import Character, Illegal
from rules.dice import Stream
from rules.display import Section

T = TypeVar("T")

# What `Ruleset.recruit` takes, as a cast file gives it: text, lists and mappings. Numbers and flags are text too.
Traits = dict[str, Any]


class Draft(Struct):
    """A cast file's entry, which may be unfinished."""

    person: Character
    traits: Traits = {}

    def changed(self, changes: Traits) -> "Draft":
        """A copy with these traits replaced. An empty one is dropped."""
        return Draft(self.person, {name: value for name, value in (self.traits | changes).items() if value})


class PageItem(Struct):
    """A line on a page. It changes traits or opens another page, never both: looking changes nothing."""

    label: str
    note: str = ""  # how it stands, or what it costs
    about: str = ""  # what it means in play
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
    text: str = ""  # the rule, or the points left
    totals: list[Section] = []  # shown beside every choice
    private: bool = False  # only their own player may look: it, or a refusal on it, would give a secret away


class Builder(Protocol):
    """`tested` is the skills that the installed episodes test, commonest first."""

    def page(self, draft: Draft, tested: Sequence[str], dice: Stream) -> BuilderPage:
        """The top page. Anyone may see it, and its totals stand for the member in every list."""

    def check(self, draft: Draft) -> None:
        """Raises Illegal for a broken limit. Leaving points unspent breaks none."""

    def roll(self, person: Character, tested: Sequence[str], dice: Stream) -> Traits:
        """Random traits that `recruit` accepts, with nothing unspent."""

    def start(self, person: Character, dice: Stream) -> Traits:
        """The traits of someone who is about to be built by hand."""

    def unspent(self, draft: Draft) -> list[str]:
        """Whatever a legal draft could still have for nothing, each in a few words."""

    def finish(self, draft: Draft, tested: Sequence[str], dice: Stream) -> Traits:
        """A legal draft's traits, with all that was unspent spent at random, and nothing lowered."""


def improve(
    builder: Builder,
    draft: Draft,
    names: Sequence[str],
    step: Callable[[Draft, str], Traits],
    wanted: Callable[[Draft], object],
    dice: Stream,
) -> Draft:
    """Raises random ones of these by a step, while that is wanted and any can rise. A repeated name is likelier."""
    while names and wanted(draft):
        name = one(names, dice)
        try:
            builder.check(raised := draft.changed(step(draft, name)))
            draft = raised
        except Illegal:
            names = [each for each in names if each != name]
    return draft


def one(options: Sequence[T], dice: Stream) -> T:
    return options[dice.below(len(options))]


def some(options: Sequence[T], count: int, dice: Stream) -> list[T]:
    """None is drawn twice."""
    left = list(options)
    return [left.pop(dice.below(len(left))) for _ in range(count)]
