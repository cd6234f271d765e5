"""Plays one scene under any ruleset, with its stock cast and chosen dice."""

from runner.engine.events import Blow, Note
from runner.engine.game import Game, Setup
from runner.saves import catalogue
from tests import harness
from tests.harness import Play, episode

OUTCOMES = "".join(f"\n- `{outcome}` {outcome}" for outcome in ("won", "lost", "fled", "escaped", "held"))


class Scene(Play):
    """Dice are queued by the last word of a name, as they would be typed. Others are level: 0, 7 on 2d6, or all 3s.

    The scene ends on a menu, so that the members can be looked at before the episode is over.
    """

    CLOSE = "- Finish `end victory`"

    def __init__(self, rules, body, front="", members=None, rest="", **dice):
        text = f"---\ntitle: T\n{front}\n---\n# Meet\n## Start\n{body}\n\nSo.\n\n{self.CLOSE}\n{rest}"
        cast = harness.cast(members, rules) if members else catalogue.open_cast(None, rules)
        self.game = Game.start(episode(text), Setup(cast=cast, rules=rules, seed=1, dice="all"))
        self.dice, self.events = {}, []
        self.load(**dice)
        self._settle()

    def _settle(self):
        self.events += self.game.events
        while self.prompt and self.prompt.kind == "dice":
            self.game = Game.load(self.game.season, self.state.rules, self.game.snapshot())
            queue, (count, _, sides) = self.dice.get(self.prompt.who.split()[-1]), self.prompt.expects.partition("d")
            level = "0" if sides == "F" else "3" * int(count) if self.state.rules == "d6" else "7"
            typed = queue.pop(0) if queue else None
            self.game.write(level if typed is None else typed(int(count)) if callable(typed) else str(typed))
            self.events += self.game.events

    @property
    def prose(self):
        return [text for text in super().prose if text != "So."]

    @property
    def effects(self):
        return [event.effect for event in self.events if isinstance(event, Blow)]

    @property
    def notes(self):
        return [event.text for event in self.events if isinstance(event, Note)]

    def foe(self, index=0):
        return self.state.combat.foes[index]


class Hunt(Scene):
    """The scene gives way to the planner of day 1."""

    CLOSE = ""

    def __init__(self, rules, body="", members=None, **dice):
        rest = "# Research\n## Book `clue`\nA clue.\n# Kill\n## Lair\n`end victory`"
        super().__init__(rules, body, "monster: ghoul", members, rest, **dice)


def each(face):
    """For d6: every die shows this face."""
    return lambda count: str(face) * count
