"""Between episodes: what mends and what comes due, the table's award and the spotlight, and then spending points."""

from rules.characters import Character
from rules.message import Message, Words
from rules.table import NoteKind, Option, PromptKind
from runner.engine import voting
from runner.engine.context import Context
from runner.engine.events import Prompt, Time
from runner.engine.planner import member_id
from runner.engine.season import spending
from runner.engine.season.state import Interlude, InterludePart

LOTS = Option(Message("season.award.lots"), None, "lots")
BALLOT = Option(Message("season.award.ballot"), None, "ballot")


def play(ctx: Context, frame: Interlude) -> None:
    cast, growth = ctx.gang.cast, ctx.rules.growth
    match frame.part:
        case InterludePart.CLOSE:
            if ctx.step.once("interlude"):
                ctx.log.add(Time(Message("acts.begins.interlude")))
            growth.close(ctx.table, cast, ctx.state.series.played[-1].outcome)
            frame.part = InterludePart.AWARD
        case InterludePart.AWARD:
            if nominees := growth.nominees(cast):
                winner = _winner(ctx, nominees)
                growth.award(ctx.table, winner)
                frame.winner = winner.name
            frame.part = InterludePart.SPOTLIGHT
        case InterludePart.SPOTLIGHT:
            _give_spotlight(ctx, frame.winner)
            frame.part = InterludePart.SPEND
        case InterludePart.SPEND:
            if member := next((member for member in cast if member.name not in frame.done), None):
                spending.spend(ctx, frame, member)
            else:
                growth.carry_over(ctx.table, cast)
                ctx.stack.pop()


def _options(members: list[Character]) -> list[Option[Words]]:
    return [Option(member.name, None, member_id(member), who=member.name) for member in members]


def _named(members: list[Character], id: str) -> Character:
    return next(member for member in members if member_id(member) == id)


def _winner(ctx: Context, nominees: list[Character]) -> Character:
    options, question, lead = _options(nominees), Message("season.award.question"), ctx.gang.slayer.name
    ways = [BALLOT, LOTS, *options] if len(ctx.seating.seats) > 1 else [*options, LOTS]
    ctx.log.tip("award")
    id = ctx.step.ask("award", lambda: Prompt(PromptKind.AWARD, ctx.seating.seat_for(), lead, ways, question))
    if id == LOTS.id:
        return nominees[ctx.state.dice.below(len(nominees))]
    if id == BALLOT.id:
        id = voting.vote(ctx, "ballot", Prompt(PromptKind.AWARD, "", lead, options, question), secret=True)
    return _named(nominees, id)


def _give_spotlight(ctx: Context, winner: str) -> None:
    series = ctx.state.series
    others = [member for member in ctx.rules.growth.nominees(ctx.gang.cast) if member.name != winner]
    if not (winner and others):
        series.spotlight = ""
        return
    others.sort(key=lambda member: member.name == series.spotlight)  # the computer takes the first
    ctx.log.tip("spotlight")
    question = Message("season.spotlight.question", name=winner)
    series.spotlight = _named(
        others, ctx.table.choose("spotlight", PromptKind.AWARD, winner, question, _options(others))
    ).name
    ctx.log.note(NoteKind.POINTS, Message("season.spotlight.given", name=series.spotlight))
