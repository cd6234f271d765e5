"""The players round the keyboard: who plays whom, and how they decide things together."""

from collections import Counter

from msgspec import structs

from rules.characters import Character
from rules.names import key
from rules.rolls import Option
from runner.engine.events import Chosen, Note, Prompt
from runner.engine.master import Master
from runner.engine.narration import listed
from runner.engine.state import Battle, Shift
from runner.script.sources import clean
from runner.script.world import unstyled

SOLO = "Player"
COMPUTER = "computer"
MAX_SEATS = 8
MAX_NAME = 40
COMMANDS = ("join", "leave", "seat", "vote")


def seat_cast(cast: list[Character], players: list[str]) -> list[str]:
    """Members keep the players that they have, if those are here. The rest are dealt round. Returns the seats."""
    seats = list(players or dict.fromkeys(member.seat for member in cast if member.seat)) or [SOLO]
    for member in cast:
        member.seat = member.seat if member.seat in seats and not member.computer else ""
    for member in cast:
        if not member.seat and not member.computer:
            member.seat = seats[0] if len(seats) == 1 else min(seats, key=lambda seat: _load(cast, seat))
    return seats


def _load(cast: list[Character], seat: str) -> int:
    """The lead has as much to do as two of the others."""
    return sum(1 + (member.role == "slayer") for member in cast if member.seat == seat)


def read_players(text: str) -> list[str]:
    """`Ann, Bo`. Raises ValueError."""
    players: list[str] = []
    for name in (" ".join(part.split()) for part in clean(text).split(",")):
        if fault := _name_fault(name, players):
            raise ValueError(f"{fault} Give each player a different name, with commas between: Ann,Bo")
        players.append(name)
    return players


def _name_fault(name: str, seats: list[str]) -> str:
    if not 0 < len(name) <= MAX_NAME or name.casefold() == COMPUTER:
        return f"A player needs a name of up to {MAX_NAME} characters, and not “{COMPUTER}”."
    if name.casefold() in map(str.casefold, seats):
        return f"{name} is already playing."
    return f"At most {MAX_SEATS} can play." if len(seats) >= MAX_SEATS else ""


def chooser(gm: Master) -> str:
    """Whoever's turn it is; or the next who has a member in the scene, if they have none."""
    state = gm.state
    there = {member.seat for member in gm.world.party()} if state.party else set(state.seats)
    for _ in state.seats if there & set(state.seats) else ():
        if gm.seat() in there:
            break
        state.rotation += 1
    return gm.seat()


def vote(gm: Master, name: str, prompt: Prompt, secret: bool = False) -> str:
    """Asks every seat. In a tie, the one who was asked first has their way."""
    state = gm.state
    first = (state.rotation + 1) % len(state.seats)
    question = prompt.question or "What do you do?"
    votes = Counter(
        gm.ask(
            f"{name} {seat}",
            lambda seat=seat: structs.replace(  # type: ignore[misc]
                prompt, seat=seat, question=f"{question} Your vote.", only=seat if secret else None, voting=True
            ),
        )
        for seat in state.seats[first:] + state.seats[:first]
    )
    state.rotation += 1
    [(winner, count)] = votes.most_common(1)
    if not secret:
        label = next((option.label for option in prompt.options if option.id == winner), "")
        tied = list(votes.values()).count(count) > 1
        gm.events.append(Chosen(unstyled(label), "First of a tie" if tied else f"{count} votes"))
    return winner


def agrees(gm: Master, name: str, proposer: str, proposal: str) -> bool:
    """For a step that commits everyone: most of the table must be for it."""
    seats, options = gm.state.seats, [Option("Yes", None, "yes"), Option("Not yet", None, "no")]
    ayes = 1
    for seat in seats:
        if seat != proposer and 2 * ayes <= len(seats):
            prompt = Prompt("agree", seat, gm.slayer.name, options, f"{proposal} Agreed?")
            ayes += gm.ask(f"{name} {seat}", lambda prompt=prompt: prompt) == "yes"  # type: ignore[misc]
    if 2 * ayes <= len(seats):
        gm.note("notice", "The table is not ready.")
    return 2 * ayes > len(seats)


def arrange(gm: Master, command: str) -> None:
    """`join Cy`, `leave Cy`, `seat Dev = Cy`, `seat Dev = computer`, `vote on` or `vote off`.

    Raises ValueError, having changed nothing.
    """
    verb, _, rest = command.partition(" ")
    {"join": _join, "leave": _leave, "seat": _hand_over, "vote": _set_voting}[verb.lower()](gm, rest)
    state = gm.state
    state.voting &= len(state.seats) > 1
    ask_again(gm)


def ask_again(gm: Master) -> None:
    """Whatever was being asked is asked afresh, of whoever it now belongs to."""
    state = gm.state
    if state.prompt and state.prompt.kind == "choice" and not state.prompt.voting:
        state.rotation -= 1
    if type(top := state.stack[-1]) is Shift:
        top.offers = {}
    if isinstance(top, Shift | Battle):
        state.picks = {name: pick for name, pick in state.picks.items() if name not in ("plan", "huddle")}
    state.prompt = state.pending = None


def _join(gm: Master, name: str) -> None:
    state = gm.state
    if fault := _name_fault(name, state.seats):
        raise ValueError(fault)
    held = Counter(member.seat for member in state.cast)
    spare = [member for member in reversed(state.cast) if member.computer or held[member.seat] > 1]
    state.seats.append(name)
    gm.note("notice", f"{name} joins the table.")
    if spare:
        _give(gm, [max(spare, key=lambda member: (member.computer, held[member.seat]))], name)


def _leave(gm: Master, name: str) -> None:
    seat = _seat_named(gm, name)
    if len(gm.state.seats) == 1:
        raise ValueError("The last player cannot leave. Quit instead: the game is saved.")
    gm.state.seats.remove(seat)
    gm.note("notice", f"{seat} leaves the table.")
    _give(gm, [member for member in gm.state.cast if member.seat == seat], "")


def _hand_over(gm: Master, rest: str) -> None:
    for member in sorted(gm.state.cast, key=lambda member: -len(member.name)):
        name, sign = rest[: len(member.name)], rest[len(member.name) :].strip()
        if key(name) == key(member.name) and sign.startswith("="):
            player = sign[1:].strip()
            return _give(gm, [member], "" if player.casefold() == COMPUTER else _seat_named(gm, player))
    raise ValueError(f"Write it like: seat {gm.slayer.name} = {gm.state.seats[0]}, or = {COMPUTER}.")


def _set_voting(gm: Master, rest: str) -> None:
    if rest.lower() not in ("on", "off"):
        raise ValueError("Write vote on, or vote off.")
    if len(gm.state.seats) == 1:
        raise ValueError("A vote takes two players or more.")
    gm.state.voting = rest.lower() == "on"
    gm.note("notice", f"The gang's choices now {'go to a vote' if gm.state.voting else 'go round the table'}.")


def _seat_named(gm: Master, name: str) -> str:
    for seat in gm.state.seats:
        if seat.casefold() == name.casefold():
            return seat
    raise ValueError(f"Nobody called “{name}” is playing. There is only {listed(gm.state.seats)}.")


def _give(gm: Master, members: list[Character], seat: str) -> None:
    for member in members:
        member.seat, member.computer, member.told = seat, not seat, False
        gm.note("notice", f"{seat or 'The computer'} plays {member.name}.")
        gm.events += [Note("notice", secret, only=seat) for secret in gm.rules.secrets(member) if seat]
