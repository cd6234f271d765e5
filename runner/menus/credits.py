"""The end of a game: its recap, and what to do next."""

from runner.engine.events import Recap
from runner.menus import setup
from runner.menus.flow import Flow, Item, Menu, pick, tell
from runner.saves.folder import Refused
from runner.saves.session import Session

TONES = {"victory": "good", "defeat": "bad", "pyrrhic": "plain"}


def credits(session: Session, rewind: bool = True) -> Flow[Session | str]:
    """The gang's next game, or `title`, `quit`, `undo` or `read`."""
    game = session.game
    recap = next((event.sections for event in reversed(session.told(-1)[0]) if isinstance(event, Recap)), [])
    items = [Item("Go on with this gang", "on"), Item("Title screen", "title")]
    if rewind:
        items += [Item("Read it back", "read")] + [Item("Undo the last answer", "undo")] * session.can_undo
    menu = Menu(game.state.outcome, [*items, Item("Quit", "quit")], f"{game.title}: {game.state.ending}", recap)
    menu.banner = TONES[game.state.outcome]
    while (action := (yield from pick(menu))) == "on":
        try:
            if episode := (yield from setup.pick_episode()):
                return Session.start(episode, game.sequel())
        except Refused as refusal:
            yield from tell("That cannot be played", str(refusal))
    return str(action or ("read" if rewind else "title"))
