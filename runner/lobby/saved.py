"""Going back to a game."""

from pathlib import Path

from runner.lobby.menus import Flow, Item, Menu, confirm, pick
from runner.saves import shelf, slots
from runner.saves.session import Session


def resume(slot: str) -> Flow[Session | None]:
    moved_to = None
    while True:
        try:
            return Session.resume(slot, moved_to)
        except slots.Damaged as damage:
            if damage.previous is None:
                raise
            items = [Item("Go back to the save before it", True, about=damage.previous.where), Item("Leave it", False)]
            if not (yield from pick(Menu("That save is damaged", items, str(damage).splitlines()[0]))):
                return None
            slots.restore(slot)
        except shelf.Missing as missing:
            if not (typed := (yield from pick(Menu("Where is its episode now?", text=str(missing), typed="")))):
                return None
            moved_to = Path(typed.strip("\"'")).expanduser()


def saved_games() -> Flow[Session | None]:
    while True:
        items = [
            Item(save.slot, save, save.when(), save.problem or f"{save.title}: {save.where}")
            for save in map(slots.summary, slots.names())
        ]
        if not (save := (yield from pick(Menu("Saved games", items, "" if items else "There are none yet.")))):
            return None
        actions = [Item("Open it", "open"), Item("Delete it", "delete")]
        action = yield from pick(Menu(save.slot, actions, save.problem or f"{save.title}: {save.where}"))
        if action == "open":
            return (yield from resume(save.slot))
        if action == "delete" and (yield from confirm(f"Delete “{save.slot}” for good?", "Delete it", "Keep it")):
            slots.delete(save.slot)
