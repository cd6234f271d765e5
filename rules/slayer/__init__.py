"""The default ruleset: Michael S. Gentry's Fudge game about a Slayer and her friends."""

from typing import ClassVar

from rules.fudge import FUDGE
from rules.protocol import Ruleset
from rules.slayer import checks, creation, display
from rules.slayer.builder import SlayerBuilder
from rules.slayer.combat import Slayage
from rules.slayer.effects import SlayerEffects
from rules.slayer.growth import SlayerGrowth
from rules.slayer.morale import Gloom
from rules.slayer.sheet import Sheet
from rules.slayer.tips import TIPS


class Slayer:
    name = "slayer"
    about = "Fudge dice, six attributes, stakes and Gloom."
    roles: ClassVar = {"slayer": "Slayer", "watcher": "Watcher", "scooby": "Scooby"}
    character = Sheet
    dice = FUDGE
    combat = Slayage()
    morale = Gloom()
    effects = SlayerEffects()
    growth = SlayerGrowth()
    builder = SlayerBuilder()
    tips = TIPS

    recruit = staticmethod(creation.recruit)
    check_cast = staticmethod(creation.check_cast)
    npc = staticmethod(creation.npc)
    secrets = staticmethod(display.secrets)
    marks = staticmethod(display.marks)
    sheet = staticmethod(display.sections)
    train = staticmethod(checks.train)
    test = staticmethod(checks.test)
    rescue = staticmethod(checks.rescue)

    def level(self, who: Sheet, attribute: str) -> int:
        return who.level(attribute)

    def has_skill(self, who: Sheet, skill: str) -> bool:
        return who.knows(skill)

    def has_deal(self, who: Sheet, deal: str) -> bool:
        return who.shown == deal

    def has_knack(self, who: Sheet, knack: str) -> bool:
        return who.has_knack(knack)


RULESET: Ruleset[Sheet] = Slayer()
