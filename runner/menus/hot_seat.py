"""Hot-seat: the curtain over one player's secrets, and changing who is at the table."""

from rules.display import Section, Tone
from runner.engine.events import Chosen, Prompt
from runner.engine.seating import COMPUTER
from runner.menus import labels
from runner.menus.flow import Flow, Item, Menu, confirm, pick
from runner.menus.interfaces import GameSession


def curtain(seat: str, back: str = "Back") -> Flow[bool]:
    """Whether that player has taken the keyboard."""
    text = f"The next page is for {seat} alone."
    return bool((yield from pick(Menu("Look away", [Item(f"I am {seat}", True)], text, banner=Tone.PLAIN, back=back))))


def show_secrets(secrets: dict[str, list[str]]) -> Flow[None]:
    """Shows each seat its own secrets, behind the curtain."""
    for seat, told in secrets.items():
        if (yield from curtain(seat, "Skip")):
            sections = [Section("", [(each, "") for each in told])]
            yield Menu(f"For {seat} alone", [Item("Hide it", None)], sections=sections, private=True)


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


def arrange(session: GameSession) -> Flow[str | None]:
    """A command for `Session.arrange`, or None."""
    view = session.view()
    seating = [Section("Who plays whom", [(member.name, member.seat or "the computer") for member in view.gang])]
    items = [Item("Somebody joins", "join"), Item("Hand a member over", "seat")]
    if len(view.seats) > 1:
        voting = Item("Take turns to choose", "vote off") if view.voting else Item("Vote on choices", "vote on")
        items += [Item("Somebody leaves", "leave"), voting, Item("Read my secrets", "secrets")]
    seats = [Item(seat, seat) for seat in view.seats]
    while action := (yield from pick(Menu("The table", items, sections=seating))):
        if action == "join":
            if name := (yield from pick(Menu("Who is joining?", typed=""))):
                return f"join {name}"
        elif action == "seat":
            members = [Item(member.name, member.name, member.seat or COMPUTER) for member in view.gang]
            member = yield from pick(Menu("Hand over whom?", members))
            if member and (seat := (yield from pick(Menu("To whom?", [*seats, Item("The computer", COMPUTER)])))):
                return f"seat {member} = {seat}"
        elif action in ("leave", "secrets"):
            seat = yield from pick(Menu("Who is leaving?" if action == "leave" else "Who are you?", seats))
            if seat and action == "leave":
                return f"leave {seat}"
            if seat:
                yield from show_secrets({seat: session.secrets(seat) or [labels.NO_SECRETS]})
        else:
            return str(action)
    return None
