"""The runner's own voice, drawn from episodes/narration."""

from collections.abc import Iterable
from functools import cache
from importlib.resources import files
from typing import Any

import yaml

from runner.engine.state import State
from runner.script.source.yaml_tree import YAML_LOADER
from runner.script.world import ITALIC


@cache
def book(name: str) -> dict[str, Any]:
    found: dict[str, Any] = yaml.load((files("episodes") / "narration" / f"{name}.yaml").read_bytes(), YAML_LOADER)
    return found


@cache
def lines(topic: str) -> list[str]:
    """The list at a dotted path such as `fight.injured.blade`, or nothing."""
    name, *path = topic.split(".")
    node: Any = book(name)
    for step in path:
        node = node.get(step, {}) if isinstance(node, dict) else {}
    return [each.replace("*", ITALIC) for each in node] if isinstance(node, list) else []


@cache
def has(topic: str) -> bool:
    return bool(lines(topic))


def turn(state: State[Any], topic: str, count: int) -> int:
    """Goes round a list from a random start, so that nothing is heard twice before everything has been heard once."""
    last = state.lines.get(topic)
    state.lines[topic] = index = state.flavour.below(count) if last is None else (last + 1) % count
    return index


def line(state: State[Any], topic: str, names: dict[str, object]) -> str:
    choices = lines(topic)
    return choices[turn(state, topic, len(choices))].format_map(_Names(names))


class _Names(dict[str, object]):
    """{on} is a name as it stands, and {On} opens a sentence."""

    def __missing__(self, name: str) -> str:
        return sentence(str(dict(self)[name.lower()]))


def sentence(text: str) -> str:
    return text[:1].upper() + text[1:]


def listed(names: Iterable[str]) -> str:
    *others, last = names
    return f"{', '.join(others)} and {last}" if others else last
