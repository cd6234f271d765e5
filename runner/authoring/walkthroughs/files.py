"""A walkthrough: a game written down as YAML, with what it should show. `rehearsal` plays one."""

import json
import os
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import msgspec
import yaml
from msgspec import Struct

import rules
from rules.characters import Character
from runner.engine import inspector, seat_commands
from runner.engine.game import Setup
from runner.engine.season.state import Series
from runner.engine.seating import read_players
from runner.engine.state import DICE_MODES
from runner.saves.migrations import stamped, upgrade_stamped
from runner.script.casts import load_cast
from runner.script.diagnostics import Diagnostic, Report, SourceError
from runner.script.limits import MAX_YAML
from runner.script.nodes import ENDINGS
from runner.script.seasons import BUNDLED
from runner.script.source.keys import RULES
from runner.script.source.shapes import (
    DEFERRED,
    FLAG,
    NAME,
    Field,
    Record,
    Shape,
    list_of,
    number,
    one_of,
    record,
    text,
)
from runner.script.source.spans import Span
from runner.script.source.yaml_tree import YamlNode, read_yaml_file

VERBS = ("choose", "until", "type", "dice", "command", "expect")
LONG = text(MAX_YAML)


class WalkthroughStep(Struct):
    verb: str  # one of VERBS, or the closing `ending` or `outcome`
    value: int | str
    line: int = 0


class Walkthrough(Struct, kw_only=True):
    episode: str  # an id, or a path from the walkthrough's folder
    note: str = ""
    steps: list[WalkthroughStep]
    fields: Record
    folder: Path

    @property
    def snapshot(self) -> bytes | None:
        return upgrade_stamped("snapshot", self.fields["snapshot"]) if "snapshot" in self.fields else None

    def setup(self, ruleset: str) -> Setup:
        """`ruleset` is the story's own. Raises ValueError."""
        fields, ruleset = self.fields, self.fields.get("rules", ruleset)
        setup = Setup(cast=[], rules=ruleset, **{"seed": 1, **fields.pick(*_SETTINGS)})
        setup.players = read_players(",".join(setup.players)) if setup.players else []
        if "series" in fields:
            setup.series = msgspec.json.decode(fields["series"], type=Series)
        if "sheets" in fields:
            sheets = (upgrade_stamped("sheet", each, ruleset) for each in fields["sheets"])
            setup.cast = [msgspec.json.decode(each, type=rules.ruleset(ruleset).character) for each in sheets]
        else:
            setup.cast = _cast(self.folder / fields["cast"] if "cast" in fields else None, ruleset)
        if setup.spotlight not in ["", *(member.name for member in setup.cast)]:
            raise ValueError(f'The spotlight is on "{setup.spotlight}", who is not in the cast.')
        return setup


def _steps(node: YamlNode, report: Report) -> list[WalkthroughStep]:
    """One entry of the list. Only `dice` makes more than one step."""
    verb, line = "choose", node.at.line
    if isinstance(node.value, dict):
        if len(node.value) != 1:
            raise SourceError("bad-value", node.at, "A step does one thing.", "Give each its own line and dash.")
        [(verb, node)] = node.value.items()
        if verb not in VERBS:  # a label with a colon in it
            return [WalkthroughStep("choose", f"{node.label.text}: {LONG.read(node, report)}", line)]
    if verb == "dice":
        return [WalkthroughStep(verb, faces, line) for faces in list_of(NAME).read(node, report)]
    if not (value := LONG.read(node, report)):
        raise SourceError("bad-value", node.label, "This step is empty.", "Fill it in, or remove it.")
    numbered = verb == "choose" and not node.quoted and value.isdecimal() and len(value) < 10
    return [WalkthroughStep(verb, int(value) if numbered else value, line)]


_SETTINGS = {
    "seed": Field(number(-(2**63), 2**63), "the seed of the dice"),
    "players": Field(list_of(NAME), "who is at the table"),
    "ease": Field(number(-1, 1), "1 for the gentler difficulty, and -1 for the harsher"),
    "voting": Field(FLAG, "whether choices go to a vote"),
    "spotlight": Field(NAME, "the member in the spotlight"),
    "scene": Field(NAME, "where to start"),
    "dice": Field(one_of(DICE_MODES, "a dice mode"), "whose dice are typed in"),
}
WALKTHROUGH = {
    "episode": Field(LONG, "its id, or its path from this file", required=True),
    "note": Field(LONG, "what this is for"),
    "rules": Field(RULES, "the ruleset"),
    "cast": Field(LONG, "a cast file"),
    **_SETTINGS,
    "steps": Field(list_of(Shape(_steps, {})), "what the players do and see"),
    "ending": Field(DEFERRED, "the title of the scene that it ends in"),
    "outcome": Field(one_of(ENDINGS, "an outcome"), "victory, pyrrhic or defeat"),
    # Written by Stakeout, as JSON, so that a file needs no other.
    "sheets": Field(list_of(LONG), "the gang"),
    "series": Field(LONG, "what the gang has been through"),
    "snapshot": Field(LONG, "the game to go on from"),
}


def read(path: Path) -> tuple[Walkthrough | None, list[Diagnostic]]:
    report, fields = Report(), None
    try:
        if node := read_yaml_file(path, report):
            fields = record(WALKTHROUGH).read(node, report)
    except SourceError as error:
        report.note(error)
    if fields is None or report.failed:
        return None, report.diagnostics()
    steps = [step for entry in fields.get("steps", ()) for step in entry]
    for verb, value in fields.pick("ending", "outcome").items():
        steps.append(WalkthroughStep(verb, value.text if isinstance(value, Span) else value, fields.data[verb].at.line))
    return Walkthrough(**fields.pick("episode", "note"), steps=steps, fields=fields, folder=path.parent), []


def step_of(answer: int | str) -> WalkthroughStep:
    """An answer as the journal has it."""
    if isinstance(answer, int):
        return WalkthroughStep("choose", answer)
    if answer[:1] == "/" and answer[1:].partition(" ")[0].lower() in (*seat_commands.COMMANDS, *inspector.COMMANDS):
        return WalkthroughStep("command", answer[1:])
    return WalkthroughStep("type", answer)


def replay_text(
    path: Path, episode: str, setup: Setup, answers: Sequence[int | str], note: str, snapshot: bytes | None = None
) -> str:
    """`episode` is an id or a path. With a snapshot, the answers go on from there."""
    extra = {"note": note, "snapshot": snapshot and _json(stamped(msgspec.json.decode(snapshot)))}
    return written(path, episode, setup, list(map(step_of, answers)), extra)


def written(path: Path, episode: str, setup: Setup, steps: list[WalkthroughStep], extra: dict[str, Any]) -> str:
    """The text of a walkthrough that will be kept at this path."""
    stock = _json(setup.cast) == _json(_cast(None, setup.rules))
    usual = Setup(cast=[])
    fields = {
        "episode": _named(episode, path.parent),
        "rules": setup.rules,
        **{name: getattr(setup, name) for name in _SETTINGS if getattr(setup, name) != getattr(usual, name)},
        "steps": [step.value if step.verb == "choose" else {step.verb: step.value} for step in steps],
        **{name: value for name, value in extra.items() if value},
        **({} if stock else {"sheets": [_json(stamped(each)) for each in setup.cast]}),
        **({"series": _json(setup.series)} if setup.series else {}),
    }
    if (setup.seed or 0) >= 2**63 or (setup.seed or 0) < 0:
        fields["seed"] %= 2**63  # as the game does
    return "".join(_entry(name, value) for name, value in fields.items())


class _Dumper(yaml.SafeDumper):
    def represent_scalar(self, tag: str, value: Any, style: str | None = None) -> yaml.ScalarNode:
        """`read_yaml` would take bare curly quotes for YAML's."""
        return super().represent_scalar(tag, value, '"' if value.startswith(("“", "‘")) else style)


def _entry(name: str, value: Any) -> str:
    numbers = isinstance(value, list) and all(isinstance(each, int) for each in value)  # these can share lines
    style, width = (None, 100) if numbers else (False, MAX_YAML)
    return yaml.dump({name: value}, Dumper=_Dumper, allow_unicode=True, default_flow_style=style, width=width)


def _json(value: object) -> str:
    """In ASCII, which reading a file leaves exactly as it is."""
    return json.dumps(msgspec.to_builtins(value), separators=(",", ":"))


def _named(episode: str, folder: Path) -> str:
    path = Path(episode).resolve()
    if not path.is_file():
        return Path(episode).stem if (BUNDLED / episode).is_file() else episode
    if path.parent in (BUNDLED, BUNDLED / "seasons"):
        return path.stem
    return Path(os.path.relpath(path, folder.resolve())).as_posix()


def _cast(path: Path | None, ruleset: str) -> list[Character]:
    cast, faults = load_cast(path or BUNDLED / "casts" / f"{ruleset}.yaml", rules.ruleset(ruleset))
    if cast is None:
        raise ValueError("\n".join(map(str, faults)))
    return cast
