"""Writes a game down as a walkthrough."""

import json
import os
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import msgspec
import yaml

from runner.authoring.walkthroughs.files import COMMANDS, SETUP_FIELDS, StepKind, WalkthroughStep, read_cast
from runner.engine.game import PUT_FORWARD, Setup
from runner.saves.migrations import stamped
from runner.script.limits import MAX_YAML
from runner.script.seasons import BUNDLED


def steps_of(answer: int | str, volunteer: str) -> list[WalkthroughStep]:
    """What gives an answer in a save's journal again, with whoever was put forward for it."""
    forward = [WalkthroughStep(StepKind.COMMAND, f"{PUT_FORWARD} {volunteer}")] if volunteer else []
    return [*forward, step_of(answer)]


def step_of(answer: int | str) -> WalkthroughStep:
    if isinstance(answer, int):
        return WalkthroughStep(StepKind.CHOOSE, answer)
    if answer[:1] == "/" and answer[1:].partition(" ")[0].lower() in COMMANDS:
        return WalkthroughStep(StepKind.COMMAND, answer[1:])
    return WalkthroughStep(StepKind.TYPE, answer)


def replay_text(
    path: Path, episode: str, setup: Setup, answers: Sequence[int | str], note: str, snapshot: bytes | None = None
) -> str:
    """`episode` is an id or a path. With a snapshot, the answers go on from there."""
    extra = {"note": note, "snapshot": snapshot and _json(stamped(msgspec.json.decode(snapshot)))}
    return walkthrough_text(path, episode, setup, list(map(step_of, answers)), extra)


def walkthrough_text(
    path: Path, episode: str, setup: Setup, steps: list[WalkthroughStep], extra: dict[str, Any]
) -> str:
    """The text of a walkthrough that will be kept at this path."""
    stock = _json(setup.cast) == _json(read_cast(None, setup.rules))
    usual = Setup(cast=[])
    fields = {
        "episode": _named(episode, path.parent),
        "rules": setup.rules,
        **{name: getattr(setup, name) for name in SETUP_FIELDS if getattr(setup, name) != getattr(usual, name)},
        "steps": [step.value if step.verb is StepKind.CHOOSE else {step.verb.value: step.value} for step in steps],
        **{name: value for name, value in extra.items() if value},
        **({} if stock else {"sheets": [_json(stamped(each)) for each in setup.cast]}),
        **({"series": _json(setup.series)} if setup.series else {}),
    }
    if (setup.seed or 0) >= 2**63 or (setup.seed or 0) < 0:
        fields["seed"] %= 2**63  # as the game does
    return "".join(_entry(name, value) for name, value in fields.items())


class _Dumper(yaml.SafeDumper):
    def represent_scalar(self, tag: str, value: Any, style: str | None = None) -> yaml.ScalarNode:
        """Quotes a value that starts with a curly quote, which `read_yaml` would otherwise strip."""
        return super().represent_scalar(tag, value, '"' if value.startswith(("“", "‘")) else style)


def _entry(name: str, value: Any) -> str:
    numbers = isinstance(value, list) and all(isinstance(each, int) for each in value)  # these can share lines
    style, width = (None, 100) if numbers else (False, MAX_YAML)
    return yaml.dump({name: value}, Dumper=_Dumper, allow_unicode=True, default_flow_style=style, width=width)


def _json(value: object) -> str:
    """In ASCII, because reading a file normalises other characters."""
    return json.dumps(msgspec.to_builtins(value), separators=(",", ":"))


def _named(episode: str, folder: Path) -> str:
    """The id of a bundled episode, or else its path from the folder."""
    path = Path(episode).resolve()
    if not path.is_file():
        return Path(episode).stem if (BUNDLED / episode).is_file() else episode
    if path.parent in (BUNDLED, BUNDLED / "seasons"):
        return path.stem
    return Path(os.path.relpath(path, folder.resolve())).as_posix()
