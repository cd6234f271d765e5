"""Who turns up to a fight: foes as the story has left them, and allies."""

import re
from collections import Counter
from collections.abc import Iterable

from msgspec import structs

from rules.characters import Character, Foe
from runner.engine.context import Master
from runner.script.limits import MAX_BONUS
from runner.text.narration import listed

NUMBERS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
PLURALS = (("(?<!hu)man", "men"), ("(?<=l)f", "ves"), ("(?<![aeiou])y", "ies"), ("(s|x|ch|sh)", r"\1es"), ("", "s"))
ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth")


def is_banished(gm: Master, id: str) -> bool:
    banished = gm.episode.npcs[id].banished
    return bool(banished and banished(gm.world))


def foe(gm: Master, id: str) -> Character:
    npc, block = gm.episode.npcs[id], gm.world.block(id)
    weakened = min(max(int(npc.weakened(gm.world)), 0), MAX_BONUS) if npc.weakened else 0
    attributes = block.attributes | {"buff": block.attributes["buff"] - weakened - gm.state.ease}
    made: Character = gm.rules.npc(structs.replace(block, attributes=attributes))
    made.weapon = block.weapon
    made.foe = Foe(
        id=id,
        monster=id == gm.episode.monster,
        minion=block.minion,
        fledgling=block.fledgling,
        tactics=block.tactics,
        shielded=bool(npc.shielded and npc.shielded(gm.world)),
        weakened=weakened,
        summons=block.summons,
    )
    if (spot := npc.weak_spot) and (spot.needs is None or spot.needs(gm.world)):
        made.foe.weak_spot, made.foe.instruments = spot.name, tuple(filter(gm.world.has, spot.instruments))
    return made


def ally(gm: Master, id: str) -> Character:
    block = gm.world.block(id)
    made: Character = gm.rules.npc(block)
    made.computer, made.own_weapon = True, block.weapon
    return made


def crowd(names: Iterable[str]) -> str:
    return listed(_several(name, count) if count > 1 else name for name, count in Counter(names).items())


def in_words(count: int) -> str:
    return NUMBERS[count - 1] if count <= len(NUMBERS) else str(count)


def _several(name: str, count: int) -> str:
    """`two clots of silt`. A proper name has no plural."""
    if not (noun := _noun(name)):
        return f"{name} ×{count}"
    head, of, tail = noun.partition(" of ")
    ending, plural = next(pair for pair in PLURALS if re.search(f"{pair[0]}$", head))
    return f"{in_words(count)} {re.sub(f'{ending}$', plural, head, count=1)}{of}{tail}"


def _noun(name: str) -> str:
    """The `thug` of `a thug`; nothing for a proper name."""
    article, _, noun = name.partition(" ")
    return noun if article in ("a", "an", "the") else ""


def tell_apart(gm: Master, newcomers: list[Character]) -> None:
    """Orders find their targets by name."""
    taken = {other.name for other in (*gm.world.present(), *gm.state.allies, *gm.state.foes) if other not in newcomers}
    counts = Counter(each.name for each in newcomers)
    for each in newcomers:
        name, noun, number = each.name, _noun(each.name), 0
        each.name = f"the {noun}" if noun else name
        while each.name in taken or (number == 0 and counts[name] > 1):
            number += 1
            each.name = f"the {ORDINALS[number - 1]} {noun}" if noun and number <= len(ORDINALS) else f"{name} {number}"
        taken.add(each.name)


def written_name(gm: Master, foe: Character) -> str:
    """As it was before foes were told apart, unless an edit has removed its stat block in mid-fight."""
    return gm.world.block(foe.foe.id).name if foe.foe and foe.foe.id in gm.episode.npcs else foe.name
