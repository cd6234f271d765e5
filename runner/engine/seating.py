"""The players round the keyboard: who plays whom, and how they decide things together."""

import unicodedata
from collections import Counter

from msgspec import structs

from rules.characters import Character
from rules.names import key
from rules.rolls import Option
from runner.engine.context import TURN, Master
from runner.engine.events import Chosen, Note, Prompt
from runner.engine.state import Battle, Shift
from runner.script.source.spans import clean, straighten
from runner.script.world import unstyled
from runner.text.narration import listed

SOLO = "Player"
COMPUTER = "computer"
MAX_SEATS = 8
MAX_NAME = 40
COMMANDS = ("join", "leave", "seat", "vote")


def seat_cast(cast: list[Character], players: list[str]) -> list[str]:
    """Members keep the players that they have, if those are here. The rest are dealt round. Returns the seats."""
    named = players or [member.seat for member in cast if member.seat] or [SOLO]
    by_key = {_player_key(seat): seat for seat in reversed(named)}
    seats = list(dict.fromkeys(by_key[_player_key(seat)] for seat in named))
    for member in cast:
        member.seat = "" if member.computer else by_key.get(_player_key(member.seat), "")
    for member in cast:
        if not member.seat and not member.computer:
            member.seat = seats[0] if len(seats) == 1 else min(seats, key=lambda seat: _load(cast, seat))
    return seats


def _player_key(name: str) -> str:
    """A player is the same in any letter case, however the name was typed."""
    return " ".join(straighten(unicodedata.normalize("NFKC", name)).casefold().split())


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
    if not 0 < len(name) <= MAX_NAME or _player_key(name) == COMPUTER:
        return f"A player needs a name of up to {MAX_NAME} characters, and not “{COMPUTER}”."
    if _player_key(name) in map(_player_key, seats):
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
    voters = {f"{name} {seat}": seat for seat in state.seats}
    cast = {voters[key]: pick for key, pick in state.picks.items() if key in voters}
    if seat := gm.next_turn(state.seats[first:] + state.seats[:first], cast):
        question = f"{prompt.question or 'What do you do?'} Your vote."
        ballot = structs.replace(
            prompt, seat=seat, question=question, only=seat if secret and len(state.seats) > 1 else None, voting=True
        )
        gm.wait(f"{name} {seat}", ballot)
    votes = Counter(cast.values())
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
    state, (verb, _, rest) = gm.state, command.partition(" ")
    turn = state.seats.index(gm.seat())
    turns = state.seats[turn:] + state.seats[:turn]
    {"join": _join, "leave": _leave, "seat": _hand_over, "vote": _set_voting}[verb.lower()](gm, rest)
    state.voting &= len(state.seats) > 1
    if state.rotation >= 0:  # the turn stays where it is, or passes on from a player who has left
        turn = state.seats.index(next(seat for seat in turns if seat in state.seats))
        state.rotation += (turn - state.rotation) % len(state.seats)
    prompt = state.prompt
    if prompt and prompt.kind == "choice" and not (prompt.voting or state.voting):  # the same menu, so no new rolls
        prompt.seat = prompt.seat if prompt.seat in state.seats else chooser(gm)
    else:
        ask_again(gm)


def ask_again(gm: Master) -> None:
    """Whatever was being asked is asked afresh, of whoever it now belongs to."""
    state, prompt = gm.state, gm.state.prompt
    if prompt and prompt.kind == "choice" and not prompt.voting:
        state.rotation -= 1
    if prompt and prompt.kind == "choice" and not state.voting:
        gm.settle()  # drops the votes
    if type(top := state.stack[-1]) is Shift:
        top.offers = {}
    proposal_stands = prompt and prompt.kind == "agree" and state.picks.get(TURN) in state.seats
    if isinstance(top, Shift | Battle) and not proposal_stands:
        state.picks = {name: pick for name, pick in state.picks.items() if name not in ("plan", "huddle")}
    state.prompt = state.pending = None


def _has_secret(gm: Master, member: Character) -> bool:
    return member.name in gm.state.confided or bool(gm.rules.secrets(member))


def _join(gm: Master, name: str) -> None:
    """Nobody loses a member who has a secret, is being asked something, or is their last."""
    state = gm.state
    if fault := _name_fault(name, state.seats):
        raise ValueError(fault)
    held = Counter(member.seat for member in gm.world.present())
    asked = state.prompt.who if state.prompt and state.prompt.kind not in ("choice", "plan") else ""
    spare = [
        member
        for member in reversed(gm.world.present())
        if member.name != asked and (member.computer or (held[member.seat] > 1 and not _has_secret(gm, member)))
    ]
    state.seats.append(name)
    gm.note("notice", f"{name} joins the table.")
    if computers := [member for member in spare if member.computer]:
        _give(gm, _by_preference(gm, computers)[0], name)
    elif spare:
        _give(gm, max(spare, key=lambda member: held[member.seat]), name)
    else:
        gm.note("notice", f"No member is free. To give {name} one, somebody must hand theirs over.")


def _leave(gm: Master, name: str) -> None:
    state, seat = gm.state, _seat_named(gm, name)
    if len(state.seats) == 1:
        raise ValueError("The last player cannot leave. Quit instead: the game is saved.")
    state.seats.remove(seat)
    gm.note("notice", f"{seat} leaves the table.")
    idle = (other for other in state.seats if all(member.seat != other for member in state.cast))
    for member in _by_preference(gm, [member for member in state.cast if member.seat == seat]):
        _give(gm, member, next(idle, ""))


def _by_preference(gm: Master, members: list[Character]) -> list[Character]:
    """For a player who has none."""
    return sorted(members, key=lambda member: (bool(member.away), member is not gm.slayer, _has_secret(gm, member)))


def _hand_over(gm: Master, rest: str) -> None:
    for member in sorted(gm.state.cast, key=lambda member: -len(member.name)):
        name, sign = rest[: len(member.name)], rest[len(member.name) :].strip()
        if key(name) == key(member.name) and sign.startswith("="):
            player = sign[1:].strip()
            giver = member.seat
            _give(gm, member, "" if _player_key(player) == COMPUTER else _seat_named(gm, player))
            if gm.state.picks.get(TURN) == giver and isinstance(gm.state.stack[-1], Shift | Battle):
                _pass_turn_if_idle(gm, giver)
            return
    raise ValueError(f"Write it like: seat {gm.slayer.name} = {gm.state.seats[0]}, or = {COMPUTER}.")


def _pass_turn_if_idle(gm: Master, seat: str) -> None:
    if not any(member.seat == seat and not member.out for member in gm.world.present()):
        del gm.state.picks[TURN]


def _set_voting(gm: Master, rest: str) -> None:
    if rest.lower() not in ("on", "off"):
        raise ValueError("Write vote on, or vote off.")
    if len(gm.state.seats) == 1:
        raise ValueError("A vote takes two players or more.")
    gm.state.voting = rest.lower() == "on"
    gm.note("notice", f"The gang's choices now {'go to a vote' if gm.state.voting else 'go round the table'}.")


def _seat_named(gm: Master, name: str) -> str:
    for seat in gm.state.seats:
        if _player_key(seat) == _player_key(name):
            return seat
    raise ValueError(f"Nobody called “{name}” is playing. There is only {listed(gm.state.seats)}.")


def _give(gm: Master, member: Character, seat: str) -> None:
    member.seat, member.computer, member.told = seat, not seat, False
    gm.note("notice", f"{seat or 'The computer'} plays {member.name}.")
    gm.events += [Note("secret", text, secret=member.name) for text in gm.rules.secrets(member)]
