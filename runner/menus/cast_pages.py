"""Walks the pages of a ruleset's builder. Nothing here knows what a trait is."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from msgspec import Struct

from rules.builder import Builder, BuilderPage, Draft, PageItem
from rules.characters import Illegal
from rules.dice import Stream
from rules.display import Section
from runner.menus.flow import Flow, Item, Menu, confirm, pick
from runner.saves.folder import Refused
from runner.script.limits import MAX_TEXT
from runner.script.source.spans import clean
from runner.text.render import words

T = TypeVar("T")
TICK = "✓"


def beside(page: BuilderPage) -> list[Section]:
    """The page's totals, less whatever its choices say already."""
    said = {(choice.label, choice.note) for choice in page.choices}
    sections = (Section(each.title, [row for row in each.rows if row not in said]) for each in page.totals)
    return [section for section in sections if section.rows]


def ask(
    title: str, text: str, start: str, take: Callable[[str], T], longest: int = MAX_TEXT, private: bool = False
) -> Flow[T | None]:
    """Asks until `take` accepts what is typed, or the player goes back."""
    menu = Menu(title, text=text, typed=start, private=private)
    while isinstance(typed := (yield menu), str):
        menu.typed = clean(typed).strip()
        try:
            if len(menu.typed) > longest:
                raise Refused(f"That is over {longest:,} characters.")
            return take(menu.typed)
        except (Illegal, Refused) as refusal:
            menu.error = str(refusal)
    return None


class Bench(Struct):
    """One member being built. Every change is checked before it is made."""

    builder: Builder
    member: Draft
    tested: Sequence[str]
    dice: Stream

    def top(self) -> BuilderPage:
        return self.builder.page(self.member, self.tested, self.dice)

    def adopt(self, draft: Draft) -> bool:
        self.builder.check(draft)
        self.member.person, self.member.traits = draft.person, draft.traits
        return True

    def item(self, choice: PageItem) -> Item:
        refusal = choice.refusal
        if choice.sets is not None and not refusal:
            try:
                self.builder.check(self.member.changed(choice.sets))
            except Illegal as illegal:
                refusal = str(illegal)
        about = f"{words(choice.about)}\n\nNot now: {refusal}".strip() if refusal else words(choice.about)
        return Item(choice.label, choice, f"{TICK} {choice.note}".rstrip() if choice.held else choice.note, about)

    def take(self, choice: PageItem, alone: bool = False) -> Flow[int]:
        """How many pages it closes. `alone` says that the others have already looked away. Raises Illegal."""
        if choice.refusal:
            raise Illegal({choice.label: choice.refusal})
        if choice.opens:
            return (yield from self._browse(choice.opens, alone))
        if choice.sets is not None:
            self.adopt(self.member.changed(choice.sets))
        if read := choice.typed:

            def accept(text: str) -> bool:
                return self.adopt(self.member.changed(read(text)))

            if not (yield from ask(choice.label, words(choice.about), choice.text, accept, private=alone)):
                return 0
        return choice.closes

    def _browse(self, opens: Callable[[Draft], BuilderPage], alone: bool) -> Flow[int]:
        page = opens(self.member)
        if page.private and not alone:
            warning = f"Only {self.member.person.name}'s player should look"
            if not (yield from confirm(warning, "The others have looked away", "Go back")):
                return 0
        alone, error = alone or page.private, ""
        cursor = next((index for index, choice in enumerate(page.choices) if choice.held), 0)
        while True:
            menu = Menu(
                page.title, list(map(self.item, page.choices)), words(page.text), beside(page), error, cursor=cursor
            )
            menu.private = alone
            if not (choice := (yield from pick(menu))):
                return 0
            cursor, error = menu.cursor, ""
            try:
                if closes := (yield from self.take(choice, alone)):
                    return closes - 1
            except Illegal as illegal:
                error = str(illegal)
            page = opens(self.member)
            if page.private and not alone:  # a page within has just made this one secret
                return 0
