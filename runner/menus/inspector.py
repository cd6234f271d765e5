"""The author's inspector: shows a running game's state, and makes commands for `engine.inspector`."""

from rules.characters import KNOWLEDGE
from rules.display import Section
from runner.engine.inspector import FORCEABLE, shown
from runner.menus.flow import Flow, Item, Menu, pick
from runner.saves.inspection import Inspection


def state_sections(game: Inspection) -> list[Section]:
    facts = {"day": game.day, "actor": game.actor, "gloom": game.gloom, "degree": game.degree}
    case = {"knows": [game.knowledge], "has": game.items_held, "found": game.spells_found, "seen": game.scenes_seen}
    case["noted"] = game.notes_found
    truths = [(each.question, f"{each.answer} ({each.answers[each.answer]})") for each in game.truths]
    return [
        *([Section("The truth", truths)] if truths else []),
        Section("Variables", [(name, shown(value)) for name, value in game.variables.items()]),
        Section(game.where, [(name, str(value)) for name, value in facts.items()]),
        Section("The case", [(name, ", ".join(ids)) for name, ids in case.items() if ids]),
    ]


def inspect(game: Inspection) -> Flow[str | None]:
    changes = [f"take {id}" for id in game.items if id in game.items_held]
    changes += [f"teach {id}" for id in game.spells] + [f"learn {level}" for level in KNOWLEDGE[1:]]
    changes += [f"give {id}" for id in game.items if id not in game.items_held]
    variables = [Item(name, name, shown(value)) for name, value in game.variables.items()]
    lists = {
        "Set a variable": variables,
        "Force the next test": [Item(outcome, f"force {outcome}") for outcome in FORCEABLE],
        "Go to a scene": [Item(scene.title, f"go {scene.id}", scene.kind) for scene in game.scenes],
        "Change the case": [Item(change, change) for change in changes],
    }
    if dealt := [each for each in game.truths if not each.fixed]:
        lists["Set a truth"] = [
            Item(words, f"truth {id}", f"{each.question}, true now" if id == each.answer else each.question)
            for each in dealt
            for id, words in each.answers.items()
        ]
    titles = [Item(title, title) for title in lists]
    while title := (yield from pick(Menu("Inspector", titles, sections=state_sections(game)))):
        taken: str | None = yield from pick(Menu(title, lists[title]))
        if taken and lists[title] is variables:
            old = game.variables[taken]
            new = shown(not old) if isinstance(old, bool) else (yield from pick(Menu(f"set {taken}", typed=str(old))))
            taken = None if new is None else f"set {taken} = {new}"
        if taken:
            return taken
    return None
