"""Editing a gang. Its file is written only when the player keeps it, and only if the cast is legal."""

import secrets
from contextlib import suppress
from pathlib import Path

from msgspec import json

import rules
from rules.builder import Draft
from rules.characters import Illegal
from rules.dice import Stream
from rules.display import Section
from runner.menus.flow import Flow, Item, Menu, confirm, pick
from runner.menus.member_editor import MemberEditor
from runner.menus.trait_editor import ask
from runner.saves import casts
from runner.saves.casts import UnfinishedCast
from runner.saves.folder import Refused
from runner.script.casts import CastFile
from runner.script.limits import MAX_NAME


def new_gang(rolled: bool, playing: str | None = None) -> Flow[CastFile | None]:
    """`playing` is the ruleset of the game that it is for, if any."""
    rulesets = [] if playing else [Item(name, name, about=rules.ruleset(name).about) for name in rules.RULESETS]
    if not (ruleset := playing or (yield from pick(Menu("Under which rules?", rulesets)))):
        return None
    dice = _new_dice()
    gang = casts.roll_gang(ruleset, dice, casts.tested_skills()) if rolled else casts.blank_gang(ruleset, dice)
    for member in () if rolled else gang.members:
        _give_starting_traits(gang, member, dice)
    return (yield from CastEditor(gang, playing=bool(playing)).edit())


def _new_dice() -> Stream:
    return Stream(secrets.randbits(53))


def _give_starting_traits(gang: CastFile, member: Draft, dice: Stream) -> None:
    """Gives a new member the ruleset's starting traits, rolled again until they differ from everyone else's."""
    builder = rules.ruleset(gang.rules).builder
    traits = builder.start(member.person, dice)
    while traits and any(traits.items() <= other.traits.items() for other in gang.members):
        traits = builder.start(member.person, dice)
    member.traits = traits


def roster(gang: CastFile) -> list[Section]:
    rows = []
    for person in (member.person for member in gang.members):
        notes = [person.name, "sweetheart" if person.sweetheart else "", "computer" if person.computer else person.seat]
        rows.append((rules.ruleset(gang.rules).roles[person.role], " · ".join(filter(None, notes))))
    return [Section(gang.name, rows)]


def rename(gang: CastFile) -> Flow[bool | None]:
    def take(name: str) -> bool:
        if not name:
            raise Refused("A gang needs a name.")
        gang.name = name
        return True

    return ask("The gang's name", "", gang.name, take, MAX_NAME)


def keep(work: UnfinishedCast) -> Flow[bool]:
    """Whether it was kept. If the file has changed meanwhile, the player chooses."""
    path = casts.folder() / Path(work.file).name if work.file else None  # the data folder may have moved
    try:
        casts.save(work.gang, path, work.base)
        return True
    except casts.Changed as change:
        items = [
            Item("Keep both", "both", about="Yours becomes a cast of its own."),
            Item("Replace it with mine", "mine", about="The other changes are lost."),
            Item("Go back", None, about="Nothing is written."),
        ]
        answer = yield from pick(Menu("This cast has changed", items, str(change)))
    if answer == "both":
        work.gang.name = copy_name(work.gang)
    if answer:
        casts.save(work.gang, path if answer == "mine" else None)
    return bool(answer)


def copy_name(gang: CastFile) -> str:
    return f"{gang.name[: MAX_NAME - 7]} (copy)"


def new_draft(gang: CastFile, file: Path | None) -> UnfinishedCast:
    return UnfinishedCast(secrets.token_hex(8), gang, str(file or ""), casts.version(gang))


class CastEditor:
    def __init__(self, work: UnfinishedCast | CastFile, file: Path | None = None, playing: bool = False) -> None:
        self.work = work if isinstance(work, UnfinishedCast) else new_draft(work, file)
        self.gang, self.playing = self.work.gang, playing
        self.ruleset = rules.ruleset(self.gang.rules)
        self.tested, self.dice = casts.tested_skills(), _new_dice()
        self.opened = b"" if isinstance(work, UnfinishedCast) else json.encode(self.gang)  # to tell if it has changed
        self.untouched = b"" if file else self.opened  # a gang that can be re-rolled without asking

    def edit(self) -> Flow[CastFile | None]:
        """Returns the gang if it was kept. Each change is saved as a draft, in case the player quits."""
        flow, last = self._menus(), json.encode(self.gang)
        answer: int | str | None = None
        while True:
            try:
                menu = flow.send(answer)
            except StopIteration as done:
                casts.delete_unfinished(self.work)
                return self.gang if done.value else None
            if last != (last := json.encode(self.gang)):
                with suppress(Refused):  # keeping it will say what is wrong with the folder
                    casts.save_unfinished(self.work)
            answer = yield menu

    def _menus(self) -> Flow[bool]:
        cursor, error = 0, ""
        while True:
            menu = Menu(self.gang.name, self._items(), "", roster(self.gang), error, cursor=cursor)
            taken = yield from pick(menu)
            cursor, error = menu.cursor, ""
            taken = taken or (yield from self._leave())
            try:
                if taken == "discard":
                    return False
                if callable(taken):
                    yield from taken()
                elif taken == "keep" and (yield from self._keep()):
                    return True
            except (Illegal, Refused) as refusal:
                error = str(refusal)

    def _items(self) -> list[Item]:
        return [
            Item("Keep it and play" if self.playing else "Keep it", "keep", about="Saves the gang, for any episode."),
            Item("Roll a whole gang", self._roll, about="Everyone is replaced."),
            *map(self._member_item, self.gang.members),
            Item("Add a member", self._add, about=f"A gang has 3 to {casts.MAX_GANG}."),
            Item("Name the gang", lambda: rename(self.gang), about="What it is listed as."),
        ]

    def _editor(self, member: Draft) -> MemberEditor:
        return MemberEditor(self.ruleset.builder, member, self.tested, self.dice, self.gang)

    def _fault(self, member: Draft) -> str:
        try:
            self.ruleset.recruit(member.person, member.traits)
        except Illegal as illegal:
            return f"{member.person.name}: {illegal}"
        return ""

    def _member_item(self, member: Draft) -> Item:
        person, editor = member.person, self._editor(member)
        note = "unfinished" if self._fault(member) else self.ruleset.roles[person.role]
        return Item(person.name, editor.edit, note, person.about, editor.first_page().totals)

    def _keep(self) -> Flow[bool]:
        if fault := next(filter(None, map(self._fault, self.gang.members)), ""):
            raise Refused(fault)
        self.gang.recruits()
        return (yield from self._ask_about_unspent()) and (yield from keep(self.work))

    def _ask_about_unspent(self) -> Flow[bool]:
        """Unspent points are lost in play, so the player is asked about them. False means go on editing."""
        builders = [self.ruleset.builder(each, self.tested, self.dice) for each in self.gang.members]
        left = [(builder.draft, ", ".join(what)) for builder in builders if (what := builder.unspent())]
        if not left:
            return True
        items = [
            Item("Roll the rest, and keep it", "roll", about="Dice spend what is left. Your choices stand."),
            Item("Keep it as it is", "keep", about="They play without those points. You can edit the gang later."),
            Item("Go on editing", None),
        ]
        sections = [Section("Unspent", [(member.person.name, what) for member, what in left])]
        answer = yield from pick(Menu("Some points are unspent", items, sections=sections))
        for member, _ in left if answer == "roll" else ():
            member.traits = self.ruleset.builder(member, self.tested, self.dice).finish()
        return bool(answer)

    def _leave(self) -> Flow[str | None]:
        if json.encode(self.gang) == self.opened:
            return "discard"
        items = [Item("Keep them", "keep"), Item("Throw them away", "discard"), Item("Go on editing", None)]
        answer: str | None = yield from pick(Menu("Keep your changes?", items))
        return answer

    def _roll(self) -> Flow[None]:
        fresh = json.encode(self.gang) == self.untouched
        if fresh or (yield from confirm("Replace everyone in this gang?", "Roll a new gang", "Keep them")):
            rolled = casts.roll_gang(self.gang.rules, self.dice, self.tested)
            self.gang.members = rolled.members
            if fresh:
                self.gang.name = rolled.name
            self.untouched = json.encode(self.gang) if fresh else b""

    def _add(self) -> Flow[None]:
        members = self.gang.members
        if len(members) >= casts.MAX_GANG:
            raise Refused(f"A gang has at most {casts.MAX_GANG} members: the Slayer, the Watcher and six Scoobies.")
        roles = {member.person.role for member in members}
        role = next((role for role in ("slayer", "watcher") if role not in roles), "scooby")
        members.append(Draft(casts.roll_person(role, members, self.dice)))
        _give_starting_traits(self.gang, members[-1], self.dice)
        yield from self._editor(members[-1]).edit()
