"""Makes foes and allies from their stat blocks, as the story has left them."""

from msgspec import structs

from rules.characters import Character, Foe
from runner.engine.context import Context
from runner.engine.gang import names
from runner.script.limits import MAX_BONUS
from runner.text import english


def is_banished(ctx: Context, id: str) -> bool:
    banished = ctx.episode.npcs[id].banished
    return bool(banished and banished(ctx.world))


def foe(ctx: Context, id: str) -> Character:
    npc, block = ctx.episode.npcs[id], ctx.world.block(id)
    weakened = min(max(int(npc.weakened(ctx.world)), 0), MAX_BONUS) if npc.weakened else 0
    attributes = block.attributes | {"buff": block.attributes["buff"] - weakened - ctx.state.options.ease}
    made: Character = ctx.rules.npc(structs.replace(block, attributes=attributes))
    made.combat.weapon = block.weapon
    made.foe = Foe(
        id=id,
        monster=id == ctx.episode.monster,
        minion=block.minion,
        fledgling=block.fledgling,
        tactics=block.tactics,
        shielded=bool(npc.shielded and npc.shielded(ctx.world)),
        weakened=weakened,
        summons=block.summons,
    )
    if (spot := npc.weak_spot) and (spot.needs is None or spot.needs(ctx.world)):
        made.foe.weak_spot, made.foe.instruments = spot.name, tuple(filter(ctx.world.has, spot.instruments))
    return made


def ally(ctx: Context, id: str) -> Character:
    block = ctx.world.block(id)
    made: Character = ctx.rules.npc(block)
    made.computer, made.combat.own_weapon = True, block.weapon
    return made


def make_names_unique(ctx: Context, newcomers: list[Character]) -> None:
    """Numbers fighters who share a name, as orders find their targets by name."""
    if not newcomers:
        return
    everyone = (*ctx.gang.present(), *ctx.state.combat.allies, *ctx.state.combat.foes)
    taken, written = {other.name for other in everyone if other not in newcomers}, names(newcomers)
    for each in newcomers:
        name, place = each.name, 0 if written.count(each.name) == 1 else 1
        while english.nth(name, place) in taken:
            place += 1
        each.name = english.nth(name, place)
        taken.add(each.name)


def written_name(ctx: Context, foe: Character) -> str:
    """The foe's name without its number, unless an edit has removed its stat block in mid-fight."""
    return ctx.world.block(foe.foe.id).name if foe.foe and foe.foe.id in ctx.episode.npcs else foe.name
