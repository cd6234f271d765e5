"""Makes foes and allies from their stat blocks, as the story has left them."""

from msgspec import structs

from rules.characters import Character, Foe
from runner.engine.context import Context
from runner.engine.gang import names
from runner.engine.mystery import truth
from runner.script.episode import Npc
from runner.script.limits import MAX_BONUS
from runner.text import english


def is_banished(ctx: Context, id: str) -> bool:
    banished = ctx.episode.npcs[id].banished
    return bool(banished and banished(ctx.world))


def hides_truth(ctx: Context, id: str) -> bool:
    """Whether its shield, weak spot or Buff would give a mystery's truth away."""
    npc = ctx.episode.npcs.get(id)
    return bool(npc and npc.depends_on and truth.is_hidden(ctx, npc.depends_on))


def foe(ctx: Context, id: str, disguised: bool = False) -> Character:
    """A disguised one is the same under every truth: it has no shield or weak spot, and is not weakened."""
    npc, block = ctx.episode.npcs[id], ctx.world.block(id)
    npc = Npc(block=block) if disguised else npc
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


def drop_disguises(ctx: Context) -> None:
    """Just before the first blow, each foe becomes what it really is."""
    foes = ctx.state.combat.foes
    for place, old in enumerate(foes):
        if old.foe and (npc := ctx.episode.npcs.get(old.foe.id)) and npc.depends_on:
            foes[place] = real = foe(ctx, old.foe.id)
            real.name, real.combat.order = old.name, old.combat.order
            ctx.rules.combat.wound(real, ctx.rules.combat.wounds(old)[0])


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
