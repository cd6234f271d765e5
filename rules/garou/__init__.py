"""Tim Byrd's Fudge game about a pack of werewolves."""

from typing import ClassVar

from rules.garou import creation, display, foes, tests
from rules.garou.builder import GarouBuilder
from rules.garou.combat import ToothAndClaw
from rules.garou.dice import DICE
from rules.garou.growth import Moot
from rules.garou.harano import Harano
from rules.garou.nature import Changing
from rules.garou.sheet import Sheet
from rules.garou.tips import TIPS
from rules.protocol import Ruleset


class Garou:
    name = "garou"
    about = "A pack of werewolves: five forms, Rage, Gnosis and wound boxes."
    roles: ClassVar = {"slayer": "Alpha", "watcher": "Elder", "scooby": "Packmate"}
    character = Sheet
    dice = DICE
    combat = ToothAndClaw()
    nerve = Harano()
    nature = Changing()
    growth = Moot()
    builder = GarouBuilder()
    tips = TIPS

    recruit = staticmethod(creation.recruit)
    check_cast = staticmethod(creation.check_cast)
    npc = staticmethod(foes.npc)
    marks = staticmethod(display.marks)
    sheet = staticmethod(display.sections)
    level = staticmethod(tests.level)
    has_deal = staticmethod(tests.has_deal)
    has_knack = staticmethod(tests.has_knack)
    train = staticmethod(tests.train)
    test = staticmethod(tests.test)
    rescue = staticmethod(tests.rescue)

    def has_skill(self, who: Sheet, skill: str) -> bool:
        return who.knows(skill)

    def secrets(self, who: Sheet) -> list[str]:
        """A pack can smell a secret."""
        return []


RULESET: Ruleset[Sheet] = Garou()
