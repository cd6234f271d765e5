"""FUDGE Nikita, by woodelf: convicts trained as secret agents, who bleed like anyone else."""

from typing import ClassVar

from rules.operative import checks, creation, display
from rules.operative.builder import OperativeBuilder
from rules.operative.combat import Wetwork
from rules.operative.dice import DICE
from rules.operative.effects import OperativeEffects
from rules.operative.growth import OperativeGrowth
from rules.operative.morale import Doubt
from rules.operative.sheet import Sheet
from rules.operative.tips import TIPS
from rules.protocol import Ruleset


class Operative:
    name = "operative"
    about = "Secret agents: exploding Fudge dice, wounds that last, and gifts that nobody can explain."
    roles: ClassVar = {"slayer": "Asset", "watcher": "Handler", "scooby": "Operative"}
    character = Sheet
    dice = DICE
    combat = Wetwork()
    morale = Doubt()
    effects = OperativeEffects()
    growth = OperativeGrowth()
    builder = OperativeBuilder()
    tips = TIPS

    recruit = staticmethod(creation.recruit)
    check_cast = staticmethod(creation.check_cast)
    npc = staticmethod(creation.npc)
    level = staticmethod(Sheet.level)
    has_skill = staticmethod(Sheet.knows)
    has_deal = staticmethod(Sheet.has_deal)
    has_knack = staticmethod(Sheet.has_knack)
    marks = staticmethod(display.marks)
    sheet = staticmethod(display.sections)
    train = staticmethod(checks.train)
    test = staticmethod(checks.test)
    rescue = staticmethod(checks.rescue)

    def secrets(self, who: Sheet) -> list[str]:
        """The truth of a hidden gift is kept even from its own player."""
        return []


RULESET: Ruleset[Sheet] = Operative()
