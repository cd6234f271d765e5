"""Hot-seat: the curtain over one player's secrets, and changing who is at the table."""

from rules.display import Section, Tone
from runner.engine.events import Chosen, Prompt
from runner.engine.seating import COMPUTER
from runner.menus import case_board, labels
from runner.menus.flow import Flow, Item, Menu, confirm, pick
from runner.menus.interfaces import GameSession


def curtain(seat: str, back: str = "Back") -> Flow[bool]:
    """Whether that player has taken the keyboard."""
    text = f"The next page is for {seat} alone."
    return bool((yield from pick(Menu("Look away", [Item(f"I am {seat}", True)], text, banner=Tone.PLAIN, back=back))))


def step_up(seats: list[str]) -> Flow[str | None]:
    """The player who has said who they are, and has taken the keyboard."""
    seat: str | None = yield from pick(Menu("Who are you?", [Item(seat, seat) for seat in seats]))
    return seat if seat and (yield from curtain(seat)) else None


def show_secrets(session: GameSession, secrets: dict[str, list[str]]) -> Flow[list[str]]:
    """Shows each seat its own secrets, behind the curtain. Returns the commands that share what they chose to."""
    shares = []
    for seat, told in secrets.items():
        if (yield from curtain(seat, "Skip")):
            shares += yield from read_alone(session, seat, told)
    return shares


def read_alone(session: GameSession, seat: str, told: list[str]) -> Flow[list[str]]:
    """What the seat has been told, and the evidence that it is keeping, which it can share."""
    kept, shares = case_board.secret_notes(session.view(seat)), list[str]()
    others = [(text, "") for text in case_board.apart_from(kept, told)]
    while True:
        sections = [Section("", others), *(Section(f"Evidence: {note.title}", [(note.text, "")]) for note in kept)]
        items = [Item("Keep the rest to myself" if shares else "Keep it to myself" if kept else "Hide it", None)]
        offers = {case_board.share_command(note): note.title for note in kept if session.prompt}
        items += [Item(f"Share: {title}", command) for command, title in offers.items()]
        if command := (yield from pick(Menu(f"For {seat} alone", items, sections=sections, private=True))):
            shares.append(command)
            kept = [note for note in kept if case_board.share_command(note) != command]
        if not (command and kept):
            return shares


def ask_privately(prompt: Prompt) -> Flow[int | None]:
    if not (yield from curtain(prompt.seat)):
        return None
    items = [Item(option.label, index, option.detail) for index, option in enumerate(prompt.options)]
    index: int | None = yield from pick(Menu(f"For {prompt.seat} alone", items, prompt.question))
    return index


def agree_to_undo(session: GameSession) -> Flow[bool]:
    said = [event.text for event in session.told(-1)[0] if isinstance(event, Chosen) and not event.only]
    text = f"It was: {said[0]}" if said else ""
    return confirm("Does the whole table agree to undo the last answer?", "Yes, undo it", "No, it stands", text)


def arrange(session: GameSession) -> Flow[list[str]]:
    """Commands for `Session.arrange`."""
    view = session.view()
    seating = [Section("Who plays whom", [(member.name, member.seat or "the computer") for member in view.gang])]
    items = [Item("Somebody joins", "join"), Item("Hand a member over", "seat")]
    if len(view.seats) > 1:
        secrets = Item("Read or share my secrets" if view.mystery else "Read my secrets", "secrets")
        voting = Item("Take turns to choose", "vote off") if view.voting else Item("Vote on choices", "vote on")
        items += [Item("Somebody leaves", "leave"), voting, secrets]
    seats = [Item(seat, seat) for seat in view.seats]
    while action := (yield from pick(Menu("The table", items, sections=seating))):
        if action == "join":
            if name := (yield from pick(Menu("Who is joining?", typed=""))):
                return [f"join {name}"]
        elif action == "seat":
            members = [Item(member.name, member.name, member.seat or COMPUTER) for member in view.gang]
            member = yield from pick(Menu("Hand over whom?", members))
            if member and (seat := (yield from pick(Menu("To whom?", [*seats, Item("The computer", COMPUTER)])))):
                return [f"seat {member} = {seat}"]
        elif action == "leave":
            if seat := (yield from pick(Menu("Who is leaving?", seats))):
                return [f"leave {seat}"]
        elif action == "secrets":
            seat = yield from step_up(view.seats)
            if seat and (
                shares := (yield from read_alone(session, seat, session.secrets(seat) or [labels.NO_SECRETS]))
            ):
                return shares
        else:
            return [action]
    return []
