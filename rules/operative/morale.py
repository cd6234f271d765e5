"""Doubt: what the work does to the Asset's conscience."""

from rules.characters import lead
from rules.morale import Morale
from rules.operative import checks
from rules.operative.dice import DICE
from rules.operative.sheet import BURNOUT, Sheet
from rules.rolls import Test


class Doubt(Morale[Sheet]):
    def shock_test(self, cast: list[Sheet], difficulty: int, cause: str) -> Test:
        """She rolls even when she is too badly wounded for any other test."""
        return checks.trial(lead(cast), "ego", difficulty)

    def comforters(self, cast: list[Sheet]) -> list[Sheet]:
        return [friend for friend in super().comforters(cast) if not friend.helpless]


MORALE = Doubt("Doubt", "doubt", BURNOUT, DICE, checks.test, checks.rescue, "operative.morale", "debrief")
