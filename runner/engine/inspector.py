"""An author's hand on a running game: starting at any scene, setting variables, forcing a roll."""

import re
from collections.abc import Collection

from rules.characters import KNOWLEDGE
from rules.names import did_you_mean, key
from runner.engine import acts, case, seating
from runner.engine.combat import rounds
from runner.engine.context import Master
from runner.script.limits import MAX_TEXT
from runner.script.world import Value

COMMANDS = ("set", "force", "go", "give", "take", "teach", "learn")
FORCEABLE = ("pass", "fail", "botch")


def obey(gm: Master, command: str) -> None:
    """Raises ValueError, having changed nothing."""
    verb, _, rest = command.partition(" ")
    episode, state = gm.episode, gm.state
    match verb.lower():
        case "go":
            return jump(gm, rest)
        case "set":
            name, _, text = rest.partition("=")
            name = _known("variable", name, state.vars)
            state.vars[name] = _value(text.strip(), state.vars[name])
            gm.note("notice", f"Set {name} to {shown(state.vars[name])}.")
        case "force":
            state.forced = _known("outcome", rest, FORCEABLE)
            gm.note("notice", f"The next test will {state.forced}.")
        case "give":
            case.give(gm, _known("item", rest, episode.items))
        case "take":
            case.take(gm, _known("item", rest, episode.items))
        case "teach":
            case.teach(gm, _known("spell", rest, episode.spells))
        case _:
            case.learn(gm, KNOWLEDGE.index(_known("level of knowledge", rest, KNOWLEDGE)))
    return seating.ask_again(gm)


def jump(gm: Master, title: str) -> None:
    """Drops whatever is going on, and plays this scene in its own act."""
    scene, state = gm.episode.scenes[_known("scene", title, gm.episode.scenes)], gm.state
    call_off_fight(gm)
    gm.settle()
    state.prompt = state.pending = None
    acts.skip_to(gm, scene)


def call_off_fight(gm: Master) -> None:
    for member in gm.state.cast:
        rounds.stand_down(gm, member)
    gm.state.foes, gm.state.allies = [], []


def shown(value: Value) -> str:
    return f'"{value}"' if isinstance(value, str) else str(value).lower()


def _known(kind: str, name: str, names: Collection[str]) -> str:
    if key(name) not in names:
        raise ValueError(f'There is no {kind} called "{name.strip()}". {did_you_mean(name, names)}'.strip())
    return key(name)


def _value(text: str, old: Value) -> Value:
    if isinstance(old, str):
        return text.strip('"')[:MAX_TEXT]
    if isinstance(old, bool) and text.lower() in ("true", "false"):
        return text.lower() == "true"
    if not isinstance(old, bool) and re.fullmatch(r"[-+]?[0-9]{1,9}", text):
        return int(text)
    raise ValueError(f"That variable is {'true or false' if isinstance(old, bool) else 'a whole number'}.")
