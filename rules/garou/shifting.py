"""Changing form in a fight, and the Delirium that comes of it."""

from msgspec import structs

from rules.characters import Order
from rules.combat.fight import CLOSE, Blow, Fight, order_of
from rules.garou import beast, harm
from rules.garou.sheet import Sheet, State
from rules.garou.tribes import FORMS, shift_time
from rules.table import Table


def told(who: Sheet, topic: str, good: bool = True, by: Sheet | None = None, detail: str = "") -> Blow:
    effect = "boon" if good else "bane"
    return Blow(by=(by or who).name, on=who.name, effect=effect, topic=f"garou.{topic}", detail=detail)


def offers(who: Sheet, foe: Sheet) -> list[tuple[str, Order]]:
    """Orders to fight in each form, which goes in `opening`."""
    found, aim = [], who.aim or "crinos"
    for form in FORMS:
        name = form.title()
        if form != who.form:
            change = _change(who, form, foe)
            ways = [("fight", f"{name} in {shift_time(who.form, form)}s: {change}", f"Shift to {name}")]
            if not (foe.foe and foe.foe.shielded):  # Rage would be wasted
                ways.append(("surge", f"{name}, 1 Rage: {change}", f"Snap into {name}"))
        elif form != aim:  # otherwise a plain attack keeps the form anyway
            ways = [("fight", f"Stay in {name}: fight without shifting to {aim.title()}", f"Stay in {name}")]
        else:
            continue
        found += [(label, Order(way, foe.name, None, form, f"{how} and fight")) for way, label, how in ways]
    return found


def _change(who: Sheet, form: str, foe: Sheet) -> str:
    """What a form would make of them, tooth and claw, beside the one that they are in."""
    old, new = (structs.replace(who, form=each, combat=State()) for each in (who.form, form))
    steps = {
        "damage": harm.offence(new, foe) - harm.offence(old, foe),
        "defence": harm.defence(new) - harm.defence(old),
    }
    notes = {
        "faster": FORMS[form].speed > FORMS[who.form].speed,
        "no hands": FORMS[who.form].hands and not FORMS[form].hands,
        "silver-proof": harm.fears_silver(old) and not harm.fears_silver(new),
    }
    return ", ".join([*(f"{what} {step:+}" for what, step in steps.items() if step), *filter(notes.get, notes)])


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
        who.aim, who.combat.shifting = aim, 0
    if aim == who.form:
        return []
    if not beast.can_change(table, who, minor=True):
        return [told(who, "stuck", good=False)]
    # Unasked, nobody spends their last Rage: it may have to bring them back from the brink.
    if order.action == "surge" if chosen else who.rage > 1 + (order.action == "surge"):
        who.gain(rage=-1)
        how = f"at once, for 1 Rage; {who.rage} left"
    elif who.combat.shifting < (seconds := shift_time(who.form, aim)):
        who.combat.shifting += harm.ROUND
        return []
    else:
        how = f"{seconds} seconds"
    who.form, who.combat.shifting = aim, 0
    if chosen:  # it is done, and `aim` holds them in the form
        who.combat.order = Order("fight", order.target)
    return [told(who, f"forms.{aim}", detail=how)]


def witness(table: Table, fight: Fight[Sheet]) -> list[Blow]:
    humans = [
        foe for foe in fight.foes if foe.kind == "human" and not (foe.combat.out or foe.combat.has_seen or foe.scale)
    ]
    monsters = [member for member in fight.gang if member.form == "crinos" and not member.combat.out] if humans else []
    if not monsters:
        return []
    seen, blows = min(monsters, key=lambda member: member.tribe == "children_of_gaia"), []
    for foe in humans:
        roll = table.roll(f"delirium {foe.name}", beast.will(foe, None), True)
        reaction = beast.delirium(roll.result, seen)
        if reaction != "steady" and foe.foe and (foe.foe.monster or foe.foe.shielded):
            reaction = "shaken"  # the episode needs them
        foe.combat.has_seen, foe.combat.shaken = True, reaction == "shaken"
        foe.combat.out = {"faints": "down", "bolts": "fled"}.get(reaction, "")
        seen.breached |= reaction == "steady"
        blows.append(told(foe, f"delirium.{reaction}", reaction == "steady", seen, "Delirium"))
    table.tip("Delirium")
    return blows
