"""Shows the pages of a ruleset's builder as menus. It knows nothing of any ruleset's traits."""

from collections.abc import Callable, Sequence
from typing import Any

from msgspec import Struct

from rules.builder import Builder, BuilderPage, Draft, PageItem
from rules.characters import Illegal
from rules.dice import Stream
from rules.display import Section
from runner.menus.flow import Flow, Item, Menu, T, confirm, pick
from runner.saves.folder import Refused
from runner.script.limits import MAX_TEXT
from runner.script.source.spans import clean
from runner.text.render import words

TICK = "✓"


def totals(page: BuilderPage) -> list[Section]:
    """The page's totals, without the rows that its choices already show."""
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


class TraitEditor(Struct):
    """One member being built. Every change is checked before it is made."""

    builder: type[Builder[Any]]
    member: Draft
    tested: Sequence[str]
    dice: Stream

    def first_page(self) -> BuilderPage:
        return self.builder(self.member, self.tested, self.dice).top_page()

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

    def take(self, choice: PageItem, private: bool = False) -> Flow[int]:
        """Returns how many pages to close. `private` is set once the others have looked away. Raises Illegal."""
        if choice.refusal:
            raise Illegal({choice.label: choice.refusal})
        if choice.opens:
            return (yield from self._browse(choice.opens, private))
        if choice.sets is not None:
            self.adopt(self.member.changed(choice.sets))
        if read := choice.typed:

            def accept(text: str) -> bool:
                return self.adopt(self.member.changed(read(text)))

            if not (yield from ask(choice.label, words(choice.about), choice.text, accept, private=private)):
                return 0
        return choice.closes

    def _browse(self, opens: Callable[[Draft], BuilderPage], private: bool) -> Flow[int]:
        page = opens(self.member)
        if page.private and not private:
            warning = f"Only {self.member.person.name}'s player should look"
            if not (yield from confirm(warning, "The others have looked away", "Go back")):
                return 0
        private, error = private or page.private, ""
        cursor = next((index for index, choice in enumerate(page.choices) if choice.held), 0)
        while True:
            items = list(map(self.item, page.choices))
            menu = Menu(page.title, items, words(page.text), totals(page), error, cursor=cursor, private=private)
            if not (choice := (yield from pick(menu))):
                return 0
            cursor, error = menu.cursor, ""
            try:
                if closes := (yield from self.take(choice, private)):
                    return closes - 1
            except Illegal as illegal:
                error = str(illegal)
            page = opens(self.member)
            if page.private and not private:  # a choice has just made this page secret
                return 0
