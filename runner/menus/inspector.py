"""The author's inspector: shows a running game's insides, and makes commands for `engine.inspector`."""

from rules.characters import KNOWLEDGE
from rules.display import Section
from runner.engine.game import Game
from runner.engine.inspector import FORCEABLE, shown
from runner.menus.flow import Flow, Item, Menu, pick


def insides(game: Game) -> list[Section]:
    state, (gloom, _) = game.state, game.morale()
    facts = {"day": state.day, "actor": state.story.actor, "gloom": gloom, "degree": state.story.degree}
    case = {"knows": [KNOWLEDGE[state.case.knowledge]], "has": state.case.items, "found": state.case.found}
    return [
        Section("Variables", [(name, shown(value)) for name, value in state.story.vars.items()]),
        Section(game.where(), [(name, str(value)) for name, value in facts.items()]),
        Section(
            "The case",
            [(name, ", ".join(ids)) for name, ids in (case | {"seen": list(state.story.seen)}).items() if ids],
        ),
    ]


def inspect(game: Game) -> Flow[str | None]:
    episode, state = game.episode, game.state
    things = [(f"{'take' if id in state.case.items else 'give'} {id}") for id in episode.items]
    things += [f"teach {id}" for id in episode.spells] + [f"learn {level}" for level in KNOWLEDGE[1:]]
    lists = {
        "Set a variable": [Item(name, f"set {name}", shown(value)) for name, value in state.story.vars.items()],
        "Force the next test": [Item(outcome, f"force {outcome}") for outcome in FORCEABLE],
        "Go to a scene": [
            Item(scene.title, f"go {scene.id}", scene.tag or scene.act) for scene in episode.scenes.values()
        ],
        "Change the case": [Item(thing, thing) for thing in sorted(things, key=lambda thing: thing[0] == "g")],
    }
    while title := (yield from pick(Menu("Inspector", [Item(each, each) for each in lists], sections=insides(game)))):
        command: str | None = yield from pick(Menu(title, lists[title]))
        if command and command.startswith("set "):
            old = state.story.vars[command.removeprefix("set ")]
            new = shown(not old) if isinstance(old, bool) else (yield from pick(Menu(command, typed=str(old))))
            command = None if new is None else f"{command} = {new}"
        if command:
            return command
    return None
