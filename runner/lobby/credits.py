"""The end of an episode: its recap, and what to do next."""

from runner.engine.events import Recap
from runner.lobby.menus import Flow, Item, Menu, pick
from runner.saves.session import Session

TONES = {"victory": "good", "defeat": "bad", "pyrrhic": "plain"}


def credits(session: Session) -> Flow[str]:
    """`title`, `undo`, `read` or `quit`."""
    state = session.game.state
    sections = next((event.sections for event in reversed(session.log()) if isinstance(event, Recap)), [])
    items = [Item("Title screen", "title"), Item("Read it back", "read")]
    items += [Item("Undo the last answer", "undo")] * session.can_undo + [Item("Quit", "quit")]
    menu = Menu(state.outcome, items, f"{session.game.episode.title}: {state.ending}", sections)
    menu.banner = TONES[state.outcome]
    return (yield from pick(menu)) or "read"
