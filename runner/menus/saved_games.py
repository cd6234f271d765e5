"""The list of saved games, and resuming one."""

from contextlib import closing

from rules.display import Section
from runner.menus import pause
from runner.menus.flow import Flow, Item, Menu, confirm, pick, typed_path
from runner.menus.interfaces import GameSession
from runner.menus.served import SERVED
from runner.saves import catalogue, slots, transcript
from runner.saves.session import Session
from runner.saves.slot import Damaged, SaveSummary


def resume(slot: str) -> Flow[GameSession | None]:
    moved_to = None
    while True:
        try:
            return Session.resume(slot, moved_to)
        except Damaged as damage:
            if damage.previous is None:
                raise
            items = [Item("Go back to the save before it", True, about=damage.previous.where), Item("Leave it", False)]
            if not (yield from pick(Menu("That save is damaged", items, str(damage).splitlines()[0]))):
                return None
            slots.restore(slot)
        except catalogue.Missing as missing:
            if SERVED:
                raise
            if not (typed := (yield from pick(Menu("Where is its episode now?", text=str(missing), typed="")))):
                return None
            moved_to = typed_path(typed)


def saved_games() -> Flow[GameSession | None]:
    menu = Menu("Saved games")
    while True:
        saves = list(map(slots.summary, slots.names()))
        menu.items = [Item(save.slot, save, _note(save), save.problem, _preview(save)) for save in saves]
        menu.text = "" if saves else "There are none yet."
        if not (save := (yield from pick(menu))):
            return None
        export = [] if SERVED else [Item("Export the story", "export")]
        actions = [Item("Open it", "open"), Item("Save a copy", "copy"), *export, Item("Delete it", "delete")]
        action = yield from pick(Menu(save.slot, actions, save.problem, _preview(save)))
        if action == "open":
            return (yield from resume(save.slot))
        if action == "export":
            yield from pause.export(save.slot, transcript.of_slot(save.slot))
        elif action == "copy" and (session := (yield from resume(save.slot))):
            with closing(session):
                yield from pause.save_copy(session)
        elif action == "delete" and (yield from confirm(f"Delete “{save.slot}” for good?", "Delete it", "Keep it")):
            slots.delete(save.slot)


def _note(save: SaveSummary) -> str:
    return "copy" if save.checkpoint else "over" if save.finished else ""


def _preview(save: SaveSummary) -> list[Section]:
    rows = [("Where", save.where), ("Gang", ", ".join(save.gang)), ("Saved", save.when())]
    return [] if save.problem else [Section(save.title, rows), Section("", [(save.preview, "")])]
