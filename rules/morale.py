"""What shocks do to the lead, and how her friends help her to recover."""

from collections.abc import Callable
from typing import Generic

from msgspec import Struct

from rules import ladder
from rules.characters import C, lead
from rules.message import Message
from rules.rescue import Rescue
from rules.rolls import Challenge, Dice, Test
from rules.table import NoteKind, Table


class Morale(Struct, Generic[C]):
    """She gains a point for each shock that she fails to withstand, and a heart-to-heart clears them all.

    A ruleset subclasses this for whatever its source does differently.
    """

    name: str  # what she suffers from: Gloom
    field: str  # where her sheet counts the points; also the name of the roll against a shock
    limit: int  # the most points that she can have
    dice: Dice
    test: Callable[[C, Challenge, list[C]], Test]
    rescue: Rescue[C]
    messages: str = "rules.morale"  # the path of the templates `holds`, `worsens`, `breaks` and `lifts`
    comfort_roll: str = "reach"

    def points(self, who: C) -> int:
        return int(getattr(who, self.field))

    def state(self, who: C) -> tuple[int, bool]:
        """An episode's `gloom` and `doom`."""
        points = self.points(who)
        return points, points >= self.limit

    def condition(self, who: C) -> str:
        """The name of what she suffers from now, which is also the name of its tip."""
        return self.name

    def shake(self, table: Table, cast: list[C], difficulty: int, cause: str) -> None:
        """Tests her against a shock. `cause` is an NPC's id, or nothing."""
        who = lead(cast)
        if self.points(who) >= self.limit:
            return
        test = self.shock_test(cast, difficulty, cause)
        roll = table.roll(self.field, test)
        if roll.passed or self.rescue(table, cast, test, roll).passed:
            table.note(NoteKind.CHEER, Message(f"{self.messages}.holds", name=who.name))
        else:
            self.worsen(table, who, cause)

    def shock_test(self, cast: list[C], difficulty: int, cause: str) -> Test:
        return self.test(lead(cast), Challenge("tude", difficulty, against=cause), cast)

    def worsen(self, table: Table, who: C, cause: str) -> None:
        setattr(who, self.field, points := self.points(who) + 1)
        id = f"{self.messages}.breaks" if points >= self.limit else f"{self.messages}.worsens"
        table.note(NoteKind.GLOOM, Message(id, name=who.name, condition=self.name, count=points))
        table.tip(self.condition(who))

    def cheer(self, table: Table, who: C) -> None:
        if self.points(who):
            table.note(NoteKind.CHEER, Message(f"{self.messages}.lifts", name=who.name, condition=self.condition(who)))
            setattr(who, self.field, 0)

    def comforters(self, cast: list[C]) -> list[C]:
        """Who may start a heart-to-heart."""
        who = lead(cast)
        if who.away or not self.needs_comfort(who):
            return []
        return [friend for friend in cast if friend is not who and not friend.away]

    def needs_comfort(self, who: C) -> bool:
        return self.points(who) > 0

    def comfort_test(self, cast: list[C], friend: C) -> Test:
        return self.test(friend, Challenge("sosh", ladder.FAIR + self.points(lead(cast)), with_friend=True), cast)

    def comfort_odds(self, cast: list[C], friend: C) -> float:
        return self.dice.odds(self.comfort_test(cast, friend))

    def comfort(self, table: Table, cast: list[C], friend: C) -> str:
        """Plays a heart-to-heart. Returns pass, fail, botch or backlash."""
        roll = table.roll(self.comfort_roll, self.comfort_test(cast, friend))
        if roll.passed:
            self.cheer(table, lead(cast))
        return roll.outcome or "fail"
