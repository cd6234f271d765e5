"""Editing one member: who they are, which every ruleset shares, and then the ruleset's own choices."""

from typing import Any

from msgspec import structs

from rules import ruleset
from rules.builder import Draft, PageItem
from rules.characters import PRONOUNS, Illegal
from runner.menus.flow import Flow, Item, Menu, confirm, pick
from runner.menus.trait_editor import TICK, TraitEditor, ask, totals
from runner.saves.folder import Refused
from runner.script.casts import MAX_MEMBER_NAME, CastFile, name_key
from runner.text import templates
from runner.text.render import words

ROLES = {
    "slayer": "The chosen one, who does most of the fighting. A gang has one.",
    "watcher": "Her mentor, who keeps the library and trains her. A gang has one.",
    "scooby": "A friend who knows too much. A gang has one to six.",
}


def _pick_value(title: str, items: list[Item], now: object) -> Flow[Any]:
    """Opens on the present value, which is ticked."""
    items = [structs.replace(item, note=TICK) if item.value == now else item for item in items]
    return pick(Menu(title, items, cursor=next((index for index, item in enumerate(items) if item.value == now), 0)))


class MemberEditor(TraitEditor):
    gang: CastFile

    def edit(self) -> Flow[None]:
        cursor, error = 0, ""
        while any(each is self.member for each in self.gang.members):
            page, person = self.first_page(), self.member.person
            player = "Computer" if person.computer else person.seat or "Anyone"
            items = [
                Item("Name", self._name, person.name, "What the story calls them."),
                Item("Role", self._role, ruleset(self.gang.rules).roles[person.role], ROLES[person.role]),
                Item("Pronouns", self._pronouns, person.pronouns, "How the story speaks of them."),
                *map(self.item, page.choices),
                Item("About", self._about, about=person.about or "Who they are, in a line or two."),
                Item("Voice", self._voice, person.voice or "None", "The style of their banter."),
                Item("Played by", self._player, player, "Whose turn it is when they roll or fight."),
            ]
            if person.role == "scooby" or person.sweetheart:
                about = "The Slayer's sweetheart can never talk her out of her Gloom."
                items.append(Item("Sweetheart", self._sweetheart, "Yes" if person.sweetheart else "No", about))
            items += [
                Item("Roll their traits", self._roll, about="New traits for the same person."),
                Item("Remove them", self._remove, about="Takes them out of the gang."),
            ]
            menu = Menu(person.name, items, words(page.text), totals(page), error, cursor=cursor, back="Done")
            if not (taken := (yield from pick(menu))):
                return
            cursor, error = menu.cursor, ""
            try:
                yield from self.take(taken) if isinstance(taken, PageItem) else taken()
            except Illegal as illegal:
                error = str(illegal)

    def _set(self, **fields: Any) -> bool:
        return self.adopt(Draft(structs.replace(self.member.person, **fields), self.member.traits))

    def _others(self) -> list[Draft]:
        return [each for each in self.gang.members if each is not self.member]

    def _name(self) -> Flow[object]:
        def take(name: str) -> bool:
            if not name:
                raise Refused("Everyone needs a name.")
            if any(name_key(other.person.name) == name_key(name) for other in self._others()):
                raise Refused(f"The gang already has a {name}.")
            return self._set(name=name)

        return ask("Name", "What the story calls them.", self.member.person.name, take, MAX_MEMBER_NAME)

    def _role(self) -> Flow[None]:
        items = [Item(ruleset(self.gang.rules).roles[role], role, about=about) for role, about in ROLES.items()]
        if role := (yield from _pick_value("Role", items, self.member.person.role)):
            self._set(role=role, sweetheart=self.member.person.sweetheart and role == "scooby")

    def _pronouns(self) -> Flow[None]:
        items = [Item("/".join(forms[:2]), name) for name, forms in PRONOUNS.items()]
        if pronouns := (yield from _pick_value("Pronouns", items, self.member.person.pronouns)):
            self._set(pronouns=pronouns)

    def _about(self) -> Flow[object]:
        return ask("About", "Who they are.", self.member.person.about, lambda about: self._set(about=about))

    def _voice(self) -> Flow[None]:
        name = self.member.person.name
        items = [Item("None", "", about="They keep their remarks to themselves.")]
        for voice in templates.find(templates.NARRATION, "voices"):
            lines = [line for topic in ("clue", "hurt") for line in templates.narration(f"voices.{voice}.{topic}")[:1]]
            items.append(Item(voice, voice, about="\n\n".join(lines).format(name=name, Name=name)))
        if (voice := (yield from _pick_value("Voice", items, self.member.person.voice))) is not None:
            self._set(voice=voice)

    def _player(self) -> Flow[None]:
        seats = {name_key(each.person.seat): each.person.seat for each in self.gang.members if each.person.seat}
        items = [
            Item("Anyone", ("", False), about="Settled when a game starts."),
            Item("The computer", ("", True), about="It makes their choices for them."),
            *(Item(seat, (seat, False), about="One player can have several members.") for seat in seats.values()),
            Item("A new player", "new", about="Type their name."),
        ]

        def seat(name: str) -> bool:
            return self._set(seat=seats.get(name_key(name), name), computer=False)

        person = self.member.person
        now = seats.get(name_key(person.seat), ""), person.computer
        match (yield from _pick_value(f"Who plays {person.name}?", items, now)):
            case "new":
                yield from ask("A new player", "Their name at the table.", "", seat, MAX_MEMBER_NAME)
            case (name, computer):
                self._set(seat=name, computer=computer)

    def _sweetheart(self) -> Flow[None]:
        yield from ()  # a flow with no menus
        self._set(sweetheart=not self.member.person.sweetheart)
        for other in self._others() if self.member.person.sweetheart else ():
            other.person.sweetheart = False

    def _roll(self) -> Flow[None]:
        if not self.member.traits or (yield from confirm("Replace all their traits?", "Roll new ones", "Keep them")):
            self.member.traits = self.builder.roll(self.member.person, self.tested, self.dice)

    def _remove(self) -> Flow[None]:
        if (yield from confirm(f"Remove {self.member.person.name}?", "Remove them", "Keep them")):
            self.gang.members = self._others()
