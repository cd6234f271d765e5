"""Changing form in a fight, and the Delirium that comes of it."""

from rules.fight import CLOSE, Blow, Fight, order_of
from rules.garou import beast, harm
from rules.garou.peoples import FORMS, shift_time
from rules.garou.sheet import Sheet
from rules.rolls import Table


def told(who: Sheet, topic: str, good: bool = True, by: Sheet | None = None, detail: str = "") -> Blow:
    effect = "boon" if good else "bane"
    return Blow(by=(by or who).name, on=who.name, effect=effect, topic=f"garou.{topic}", detail=detail)


def shift(table: Table, who: Sheet) -> list[Blow]:
    """Opens a Garou's round. Whoever closes with a foe makes for Crinos, unless told another form."""
    order = order_of(who)
    chosen = order.opening in FORMS
    if order.action not in CLOSE and not chosen:
        return []
    aim = order.opening if chosen else who.aim or "crinos"
    if order.weapon and not FORMS[aim].hands:
        aim = "crinos"
    if aim != who.aim:
        who.aim, who.shifting = aim, 0
    if aim == who.form:
        return []
    if not beast.can_change(table, who, minor=True):
        return [told(who, "stuck", good=False)]
    # Unasked, nobody spends their last Rage: it may have to bring them back from the brink.
    if order.action == "surge" if chosen else who.rage > 1 + (order.action == "surge"):
        who.gain(rage=-1)
        how = f"at once, for 1 Rage; {who.rage} left"
    elif who.shifting < (seconds := shift_time(who.form, aim)):
        who.shifting += harm.ROUND
        return []
    else:
        how = f"{seconds} seconds"
    who.form, who.shifting = aim, 0
    return [told(who, f"forms.{aim}", detail=how)]


def witness(table: Table, fight: Fight[Sheet]) -> list[Blow]:
    humans = [foe for foe in fight.foes if foe.kind == "human" and not (foe.out or foe.has_seen or foe.scale)]
    monsters = [member for member in fight.gang if member.form == "crinos" and not member.out] if humans else []
    if not monsters:
        return []
    seen, blows = min(monsters, key=lambda member: member.tribe == "children_of_gaia"), []
    for foe in humans:
        roll = table.roll(f"delirium {foe.name}", beast.will(foe, None), True)
        reaction = beast.delirium(roll.result, seen)
        if reaction != "steady" and foe.foe and (foe.foe.monster or foe.foe.shielded):
            reaction = "shaken"  # the episode needs them
        foe.has_seen, foe.shaken = True, reaction == "shaken"
        foe.out = {"faints": "down", "bolts": "fled"}.get(reaction, "")
        seen.breached |= reaction == "steady"
        blows.append(told(foe, f"delirium.{reaction}", reaction == "steady", seen, "Delirium"))
    table.tip("Delirium")
    return blows
