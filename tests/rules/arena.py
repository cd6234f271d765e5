"""A table with loaded dice, and people to put at it."""

from rules import ladder
from rules.characters import ATTRIBUTES, Foe, Item, Order
from rules.combat import orders
from rules.combat.fight import Fight
from rules.fudge import FUDGE
from rules.slayer import RULESET
from rules.slayer.sheet import Sheet, State
from runner.text import templates

STAKE = Item("stake", "stake", ("stake",))
CHAIR_LEG = Item("chair_leg", "chair leg", ("stake", "blunt"))
PLANK = Item("plank", "two-by-four", ("big",))
SWORD = Item("sword", "sword", ("big", "blade"))
PISTOL = Item("pistol", "pistol", ("gun",))
CROSSBOW = Item("crossbow", "crossbow", ("crossbow",))
CROSS = Item("cross", "cross", ("holy",))
TORCH = Item("torch", "torch", ("fire",))


class LoadedTable:
    """Rolls come out at the given totals, by name; the rest at 0."""

    def __init__(self, totals=(), picks=()):
        self.totals, self.picks = dict(totals), dict(picks)
        self.rolls, self.asked, self.notes = {}, {}, []

    def roll(self, name, test, minor=False):
        if name not in self.rolls:
            self.rolls[name] = FUDGE.score(test, FUDGE.read(test, str(self.totals.get(name, 0))))
            if test.foregone is not None:
                self.rolls[name].outcome = "pass" if test.foregone else "fail"
        return self.rolls[name]

    def choose(self, name, kind, who, question, options):
        self.asked[name] = options
        return self.picks.get(name, options[0].id)

    def note(self, kind, text):
        self.notes.append(text)

    def tip(self, rule):
        assert rule in templates.tips(RULESET.name)

    def results(self):
        return {name: ladder.name(roll.result) for name, roll in self.rolls.items()}


def person(name, role="scooby", **traits):
    attributes = {attribute: ladder.parse(traits.pop(attribute, "Fair")) for attribute in ATTRIBUTES}
    state = State(**{field: traits.pop(field) for field in State.__struct_fields__ if field in traits})
    return Sheet(name=name, role=role, attributes=attributes, combat=state, **traits)


def foe(name, kind="vampire", **traits):
    own = {field: traits.pop(field) for field in Foe.__struct_fields__ if field in traits}
    return person(name, "npc", kind=kind, foe=Foe(id=name.lower(), **own), **traits)


def arena(gang, foes, items=(STAKE,)):
    return Fight(gang=gang, foes=foes, cast=gang, items=list(items))


def order(fight, fighter, action, target=None, weapon=None, opening="hurt"):
    orders.give(fight, fighter, Order(action, target.name if target else "", weapon or fighter.combat.weapon, opening))


def duel(member, enemy, weapon=None, opening="hurt", action="fight"):
    fight = arena([member], [enemy])
    order(fight, member, action, enemy, weapon, opening)
    order(
        fight,
        enemy,
        "fight" if action not in ("shoot", "snipe") else "dodge",
        member if action not in ("shoot", "snipe") else None,
    )
    return fight


def fight_round(fight, totals=(), picks=()):
    """The round's table, and what each blow came to."""
    table = LoadedTable(totals, picks)
    blows = RULESET.combat.round(table, fight)
    return table, {(blow.by, blow.on): blow.effect for blow in blows if blow.effect != "miss"}
