"""What the gang can look up about whatever it has met."""

from rules import ladder, research
from rules.message import Message, Words
from runner.engine.context import Context
from runner.engine.view import Beast
from runner.script.episode import Npc
from runner.text.english import sentence
from runner.text.render import words


def pages(ctx: Context) -> list[Beast]:
    """The episode's monster has no page until the gang is getting warmer, and no weakness until it is beaten."""
    case, npcs, monster = ctx.state.case, ctx.episode.npcs, ctx.episode.monster
    met = [monster] if monster and case.knowledge >= research.WARMER else []
    met += [id for id in case.met if id != monster]
    beaten = ctx.state.outcome in ("victory", "pyrrhic")
    return [_page(npcs[id], beaten or id != monster) for id in met if id in npcs and not npcs[id].double]


def _page(npc: Npc, in_full: bool) -> Beast:
    block = npc.block
    spot = Message("case.bestiary.strike", spot=npc.weak_spot.name) if npc.weak_spot else ""
    habits = [Message(f"rules.tactic.{tactic}") for tactic in block.tactics]
    rows: dict[str, Words] = {
        "kind": Message("case.bestiary.minion", kind=block.kind) if block.minion else block.kind,
        "buff": ladder.name(block.attributes["buff"]),
        "weapon": block.weapon.name if block.weapon else "",
        "tactics": Message("case.bestiary.habits", habits=habits) if habits else "",
        "weakness": (block.weakness or spot) if in_full else Message("case.bestiary.unknown"),
    }
    shown = [(words(Message(f"case.bestiary.{name}")), words(value)) for name, value in rows.items() if value]
    return Beast(sentence(block.name), block.about, shown)
