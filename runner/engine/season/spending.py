"""A member spends points between episodes."""

from rules.characters import Character
from rules.display import Tone
from rules.growth import Offer
from rules.message import Message, Words
from rules.table import NoteKind, Option, PromptKind
from runner.engine.context import Context
from runner.engine.events import Prompt
from runner.engine.season.state import Interlude
from runner.text import templates

SAVE = Option(Message("season.spend.save"), None, "save")
BACK = Option(Message("season.spend.back"), None, "back")


def spend(ctx: Context, frame: Interlude, member: Character) -> None:
    """One step, which buys at most one thing."""

    def offers(skills: list[str]) -> dict[str, Offer]:
        found = ctx.rules.growth.offers(member, ctx.gang.cast, skills)
        return {offer.id: offer for offer in found if f"{member.name} {offer.id}" not in frame.refused}

    def ask(name: str, question: Words, options: list[Option[Words]], typed: bool = False) -> str:
        seat = ctx.seating.seat_for(member)
        return ctx.step.ask(name, lambda: Prompt(PromptKind.GROW, seat, member.name, options, question, typed))

    offered = offers(templates.narration("growth.skills"))
    if member.computer or not offered:
        frame.done.append(member.name)
        if offer := next((offer for offer in offered.values() if not offer.consent), None):
            _buy(ctx, member, offer)
        return None
    marks: list[Words] = [mark.text for mark in ctx.rules.marks(member) if mark.tone is Tone.GOOD] or [
        Message("season.spend.points")
    ]
    groups = {offer.group.id: offer.group for offer in offered.values()}
    options = [*(Option(group.label, None, id) for id, group in groups.items()), SAVE]
    group = groups.get(ask("group", Message("season.spend.question", name=member.name, marks=marks), [*options]))
    if group is None:
        return frame.done.append(member.name)
    offered = {id: offer for id, offer in offered.items() if offer.group.id == group.id}
    heading = Message("season.spend.group", group=group.label)
    question = Message("season.spend.group_or_type", group=group.label) if group.takes_skill else heading
    answer = ask("offer", question, _priced(ctx, member, offered), group.takes_skill)
    if answer not in (*offered, BACK.id):
        offered = {id: offer for id, offer in offers([answer]).items() if offer.group.takes_skill}
        if not offered:
            return ctx.log.note(NoteKind.NOTICE, Message("season.spend.no_such_skill", name=member.name, skill=answer))
        answer = ask("named", heading, _priced(ctx, member, offered))
    if offer := offered.get(answer):
        if all(_consents(ctx, ctx.gang.members[holder], member, offer) for holder in offer.consent):
            return _buy(ctx, member, offer)
        frame.refused.append(f"{member.name} {offer.id}")
        ctx.log.note(NoteKind.NOTICE, Message("season.share.refused", names=offer.consent))
    return None


def _priced(ctx: Context, member: Character, offered: dict[str, Offer]) -> list[Option[Words]]:
    cost = ctx.rules.growth.cost
    return [*(Option(each.label, None, id, detail=cost(member, each.price)) for id, each in offered.items()), BACK]


def _consents(ctx: Context, holder: Character, member: Character, offer: Offer) -> bool:
    if holder.seat == member.seat:
        return True
    agree = Option(Message("season.share.agree"), None, "yes")
    options = [agree, Option(Message("season.share.disagree", holder=holder.name), None, "no")]
    question = Message("season.share.question", name=member.name, what=offer.label, holder=holder.name)
    return ctx.table.choose(f"share {holder.name}", PromptKind.AGREE, holder.name, question, options) == agree.id


def _buy(ctx: Context, member: Character, offer: Offer) -> None:
    ctx.rules.growth.buy(member, offer)
    cost = ctx.rules.growth.cost(member, offer.price)
    ctx.log.note(NoteKind.POINTS, Message("season.spend.bought", name=member.name, cost=cost, what=offer.label))
