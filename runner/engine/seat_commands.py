"""Changes at the table in mid-game: joining, leaving, handing a member over, voting, and sharing evidence."""

from collections import Counter

from rules.characters import Character
from rules.names import key
from rules.table import PromptKind
from runner.engine.combat.state import Battle
from runner.engine.context import Context
from runner.engine.frame import Planning
from runner.engine.mystery import evidence
from runner.engine.research.state import Shift
from runner.engine.seating import COMPUTER, name_fault, player_key
from runner.engine.story import menus
from runner.text.english import listed


def obey(ctx: Context, command: str) -> None:
    """`join Cy`, `leave Cy`, `seat Dev = Cy`, `seat Dev = computer`, `vote on`, `vote off` or `share Dev`.

    Raises ValueError, having changed nothing.
    """
    seating, (verb, _, rest) = ctx.seating, command.partition(" ")
    turn = seating.seats.index(seating.seat_for())
    turns = seating.seats[turn:] + seating.seats[:turn]
    shared = ctx.state.mystery.shared()
    COMMANDS[verb.lower()](ctx, rest)
    evidence.share_unplayed(ctx)
    seating.voting &= len(seating.seats) > 1
    if seating.rotation >= 0:  # the turn stays where it is, or passes on from a player who has left
        turn = seating.seats.index(next(seat for seat in turns if seat in seating.seats))
        seating.rotation += (turn - seating.rotation) % len(seating.seats)
    prompt = ctx.step.prompt
    noted = ctx.state.mystery.shared() != shared  # which may open a choice
    if not prompt or prompt.kind != PromptKind.CHOICE or prompt.voting or seating.voting or noted:
        ask_again(ctx)
    else:
        menus.refresh(ctx)


def ask_again(ctx: Context) -> None:
    """Whatever was being asked is asked afresh, of whoever it now belongs to."""
    step, prompt, top = ctx.step, ctx.step.prompt, ctx.stack[-1]
    if prompt and prompt.kind == PromptKind.CHOICE:
        if not prompt.voting:
            ctx.seating.rotation -= 1
        if not ctx.seating.voting:
            step.end()  # drops the votes
    if isinstance(top, Shift):
        top.offers = {}
    proposal_stands = prompt and prompt.kind == PromptKind.AGREE and step.turn in ctx.seating.seats
    if isinstance(top, Planning | Battle) and not proposal_stands:
        step.answers.pop(PromptKind.PLAN, None)
        step.answers.pop(PromptKind.FIGHT, None)
    step.withdraw_prompt()


def _join(ctx: Context, name: str) -> None:
    """Nobody loses a member who has a secret, is being asked something, or is their last."""
    if fault := name_fault(name, ctx.seating.seats):
        raise ValueError(fault)
    held, prompt = Counter(member.seat for member in ctx.gang.present()), ctx.step.prompt
    asked = prompt.who if prompt and prompt.kind not in (PromptKind.CHOICE, PromptKind.PLAN) else ""
    spare = [
        member
        for member in reversed(ctx.gang.present())
        if member.name != asked and (member.computer or (held[member.seat] > 1 and not _has_secret(ctx, member)))
    ]
    ctx.seating.seats.append(name)
    ctx.log.notice("table.joins", seat=name)
    if computers := [member for member in spare if member.computer]:
        _give(ctx, _by_preference(ctx, computers)[0], name)
    elif spare:
        _give(ctx, max(spare, key=lambda member: held[member.seat]), name)
    else:
        ctx.log.notice("table.none_free", seat=name)


def _leave(ctx: Context, name: str) -> None:
    seats, cast, seat = ctx.seating.seats, ctx.gang.cast, _seat_named(ctx, name)
    if len(seats) == 1:
        raise ValueError("The last player cannot leave. Quit instead: the game is saved.")
    seats.remove(seat)
    ctx.log.notice("table.leaves", seat=seat)
    idle = (other for other in seats if all(member.seat != other for member in cast))
    for member in _by_preference(ctx, [member for member in cast if member.seat == seat]):
        _give(ctx, member, next(idle, ""))


def _hand_over(ctx: Context, rest: str) -> None:
    for member in sorted(ctx.gang.cast, key=lambda member: -len(member.name)):
        name, sign = rest[: len(member.name)], rest[len(member.name) :].strip()
        if key(name) == key(member.name) and sign.startswith("="):
            player, giver = sign[1:].strip(), member.seat
            _give(ctx, member, "" if player_key(player) == COMPUTER else _seat_named(ctx, player))
            idle = not any(other.seat == giver and not other.combat.out for other in ctx.gang.present())
            if idle and ctx.step.turn == giver and isinstance(ctx.stack[-1], Planning | Battle):
                ctx.step.turn = ""
            return
    raise ValueError(f"Write it like: seat {ctx.gang.slayer.name} = {ctx.seating.seats[0]}, or = {COMPUTER}.")


def _set_voting(ctx: Context, rest: str) -> None:
    if rest.lower() not in ("on", "off"):
        raise ValueError("Write vote on, or vote off.")
    if len(ctx.seating.seats) == 1:
        raise ValueError("A vote takes two players or more.")
    ctx.seating.voting = rest.lower() == "on"
    ctx.log.notice("table.vote.started" if ctx.seating.voting else "table.vote.stopped")


COMMANDS = {"join": _join, "leave": _leave, "seat": _hand_over, "vote": _set_voting, "share": evidence.share}


def _has_secret(ctx: Context, member: Character) -> bool:
    return member.name in ctx.state.story.confided or bool(ctx.rules.secrets(member))


def _by_preference(ctx: Context, members: list[Character]) -> list[Character]:
    """In the order that they are offered to a player who has none."""
    return sorted(members, key=lambda each: (bool(each.away), each is not ctx.gang.slayer, _has_secret(ctx, each)))


def _seat_named(ctx: Context, name: str) -> str:
    for seat in ctx.seating.seats:
        if player_key(seat) == player_key(name):
            return seat
    raise ValueError(f"Nobody called “{name}” is playing. There is only {listed(ctx.seating.seats)}.")


def _give(ctx: Context, member: Character, seat: str) -> None:
    member.seat, member.computer, member.combat.commanded = seat, not seat, False
    ctx.log.notice("table.plays" if seat else "table.computer_plays", seat=seat, name=member.name)
    ctx.log.confide(member, ctx.rules.secrets(member))
