"""What the gang can look up about whatever it has met."""

from rules import ladder, research
from rules.characters import TACTICS
from runner.engine.context import Master
from runner.engine.view import Beast
from runner.text.narration import listed, sentence


def pages(gm: Master) -> list[Beast]:
    """The episode's monster keeps its secrets until the gang is getting warmer, and its weakness until it is beaten."""
    case, monster = gm.state.case, gm.episode.monster
    met = ([monster] if monster and case.knowledge >= research.WARMER else []) + [
        id for id in case.met if id != monster
    ]
    beaten = gm.state.outcome in ("victory", "pyrrhic")
    return [
        _page(gm, id, beaten or id != monster) for id in met if id in gm.episode.npcs and not gm.episode.npcs[id].double
    ]


def _page(gm: Master, id: str, in_full: bool) -> Beast:
    npc = gm.episode.npcs[id]
    block = npc.block
    spot = f"Strike {npc.weak_spot.name}." if npc.weak_spot else ""
    rows = {
        "Kind": block.kind + ", goes down when stunned" * block.minion,
        "Buff": ladder.name(block.attributes["buff"]),
        "Weapon": block.weapon.name if block.weapon else "",
        "Tactics": sentence(listed(TACTICS[tactic] for tactic in block.tactics)) + "." if block.tactics else "",
        "Weakness": (block.weakness or spot) if in_full else "That is what the research is for.",
    }
    return Beast(sentence(block.name), block.about, [row for row in rows.items() if row[1]])
