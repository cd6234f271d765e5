"""Changing form in a fight, and the Delirium that comes of it."""

from msgspec import structs

from rules.characters import Order
from rules.combat.base import LabelledOrder
from rules.combat.enums import CLOSE, FIGHT, SURGE, Effect, Out, Style
from rules.combat.fight import order_of
from rules.combat.round import Round
from rules.garou import beast, harm
from rules.garou.sheet import Sheet, State
from rules.garou.tribes import FORMS, shift_time
from rules.message import Message

WAR_FORM = "crinos"


def offers(who: Sheet, foe: Sheet) -> list[LabelledOrder]:
    """Orders to fight in each form."""
    found, aim = [], who.aim or WAR_FORM
    for form in FORMS:
        if form != who.form:
            changes = _changes(who, form, foe)
            label = Message("combat_garou.form.shift", form=form, seconds=shift_time(who.form, form), changes=changes)
            found.append(LabelledOrder(label, Order(FIGHT, foe.name, style=Style.SHIFT, form=form)))
            if not foe.shielded:  # Rage would be wasted
                label = Message("combat_garou.form.snap", form=form, changes=changes)
                found.append(LabelledOrder(label, Order(SURGE, foe.name, style=Style.SNAP, form=form)))
        elif form != aim:  # otherwise a plain attack keeps the form anyway
            label = Message("combat_garou.form.stay", form=form, usual=aim)
            found.append(LabelledOrder(label, Order(FIGHT, foe.name, style=Style.STAY, form=form)))
    return found


def _changes(who: Sheet, form: str, foe: Sheet) -> list[Message]:
    """How the form compares with their present one, unarmed."""
    old, new = (structs.replace(who, form=each, combat=State()) for each in (who.form, form))
    steps = {
        "damage": harm.offence(new, foe) - harm.offence(old, foe),
        "defence": harm.defence(new) - harm.defence(old),
        "faster": FORMS[form].speed > FORMS[who.form].speed,
        "no_hands": FORMS[who.form].hands and not FORMS[form].hands,
        "silver_proof": harm.fears_silver(old) and not harm.fears_silver(new),
    }
    return [Message(f"combat_garou.change.{what}", step=step) for what, step in steps.items() if step]


def shift(round: Round[Sheet], who: Sheet) -> None:
    """A Garou who attacks hand to hand changes to Crinos, unless they have been told another form."""
    order, state = order_of(who), who.combat
    if order.action not in CLOSE:
        return None
    aim = order.form or who.aim or WAR_FORM
    if order.weapon and not FORMS[aim].hands:
        aim = WAR_FORM
    if aim != who.aim:
        who.aim, state.shifting = aim, 0
    if aim == who.form:
        return None
    if not beast.can_change(round.table, who, minor=True):
        return round.tell(who, Effect.BANE, "garou.stuck")
    # Nobody spends their last Rage unless told to, as they need it to survive a critical wound.
    if order.action == SURGE if order.form else who.rage > 1 + (order.action == SURGE):
        who.gain(rage=-1)
        how = Message("combat_garou.form.at_once", left=who.rage)
    elif state.shifting < (seconds := shift_time(who.form, aim)):
        state.shifting += harm.ROUND
        return None
    else:
        how = Message("combat_garou.form.seconds", seconds=seconds)
    who.form, state.shifting = aim, 0
    if order.form:  # it is done, and `aim` holds them in the form
        state.order = Order(FIGHT, order.target)
    round.tell(who, Effect.BOON, f"garou.forms.{aim}", how)


def witness(round: Round[Sheet]) -> None:
    """Human foes roll against the Delirium when they first see a Crinos."""
    fight, table = round.fight, round.table
    humans = [foe for foe in fight.foes if foe.kind == "human" and not (foe.combat.seen_crinos or foe.scale)]
    if not (humans := [foe for foe in humans if not foe.combat.out]):
        return
    if not (monsters := [member for member in fight.gang if member.form == WAR_FORM and not member.combat.out]):
        return
    seen = min(monsters, key=lambda member: member.tribe == "children_of_gaia")
    for foe in humans:
        reaction = beast.delirium(table.roll(f"delirium {foe.name}", beast.will(foe, None), True).result, seen)
        if reaction != "steady" and (foe.monster or foe.shielded):
            reaction = "shaken"  # the episode needs them to stay
        foe.combat.seen_crinos, foe.combat.shaken = True, reaction == "shaken"
        foe.combat.out = {"faints": Out.DOWN, "bolts": Out.FLED}.get(reaction, Out.NO)
        seen.breached |= reaction == "steady"
        effect = Effect.BOON if reaction == "steady" else Effect.BANE
        round.tell(foe, effect, f"garou.delirium.{reaction}", Message("combat_garou.delirium"), seen)
    table.tip("Delirium")
