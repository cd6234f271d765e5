"""A story map as a tree for the terminal, as Mermaid, or as DOT."""

import re
from collections.abc import Iterator
from math import ceil

from runner.authoring.maps import RESEARCH, Chart, Stop
from runner.text.english import percent

SHADES = "·░▒▓█"
FILLS = ("#dddddd", "#fff3d6", "#ffdd99", "#ffbb66", "#ff9147")  # grey for never, then by quarters


def tree(chart: Chart) -> Iterator[str]:
    yield chart.title
    for act, stops in chart.acts().items():
        yield f"\n{act}"
        for stop in stops:
            branch, trunk = ("└─", "  ") if stop is stops[-1] else ("├─", "│ ")
            yield f"{branch} {'' if stop.heat is None else SHADES[_shade(stop.heat)] + ' '}{_caption(stop, ' ')}"
            # The tagged scenes follow, each with its tag.
            ways = [way for way in stop.ways if stop.id != RESEARCH or not chart.stops[way.to].tags]
            for way in ways:
                to = f"THE END: {way.to}" if way.kind == "end" else chart.stops[way.to].title
                arrow = f"↔ {to}, and back" if way.kind == "call" else f"→ {to}"
                yield f"{trunk} {'└─' if way is ways[-1] else '├─'} {f'{way.why} {arrow}'.lstrip()}"


def mermaid(chart: Chart) -> Iterator[str]:
    def quoted(text: str) -> str:
        return '"' + re.sub(r"[^\w ,.\x80-\U0010ffff]|[_ﬂ¶]", lambda mark: f"#{ord(mark[0])};", text) + '"'

    names = _names(chart)
    yield "flowchart TD"
    for act, stops in chart.acts().items():
        yield f"  subgraph {act}"
        for stop in stops:
            yield f"    {names[stop.id]}[{quoted(_caption(stop, ' '))}]"
            yield from (f"    {names[stop.id]}_{outcome}([{outcome}])" for outcome in _outcomes(stop))
        yield "  end"
    for start, end, kind, why in _edges(chart):
        yield f"  {start} {'-.->' if kind == 'call' else '-->'}{f'|{quoted(why)}|' if why else ''} {end}"
    for stop in chart.stops.values():
        if stop.heat is not None:
            yield f"  style {names[stop.id]} fill:{FILLS[_shade(stop.heat)]},color:#000"


def dot(chart: Chart) -> Iterator[str]:
    def quoted(text: str) -> str:
        return '"' + text.replace("\\", "\\\\").replace('"', '\\"').replace("&", "&amp;").replace("\n", "\\n") + '"'

    names = _names(chart)
    yield f"digraph {{\n  label={quoted(chart.title)}; labelloc=t; node [shape=box]"
    for act, stops in chart.acts().items():
        yield f"  subgraph cluster_{act} {{\n    label={act}"
        for stop in stops:
            fill = "" if stop.heat is None else f', style=filled, fillcolor="{FILLS[_shade(stop.heat)]}"'
            label = quoted(_caption(stop, "\n"))
            yield f"    {names[stop.id]} [label={label}{fill}]"
            yield from (f"    {names[stop.id]}_{each} [label={each}, shape=oval]" for each in _outcomes(stop))
        yield "  }"
    for start, end, kind, why in _edges(chart):
        yield f"  {start} -> {end} [label={quoted(why)}{', style=dashed' * (kind == 'call')}]"
    yield "}"


FORMATS = {"tree": tree, "mermaid": mermaid, "dot": dot}


def _shade(heat: float) -> int:
    return min(ceil(heat * 4), 4)


def _caption(stop: Stop, gap: str) -> str:
    parts = (stop.title, stop.tags and f"[{stop.tags}]", "" if stop.heat is None else percent(stop.heat))
    return gap.join(filter(None, parts))


def _names(chart: Chart) -> dict[str, str]:
    """No title is ever an identifier."""
    return {id: f"s{number}" for number, id in enumerate(chart.stops)}


def _outcomes(stop: Stop) -> list[str]:
    return list(dict.fromkeys(way.to for way in stop.ways if way.kind == "end"))


def _edges(chart: Chart) -> Iterator[tuple[str, str, str, str]]:
    names = _names(chart)
    for stop in chart.stops.values():
        for way in stop.ways:
            end = f"{names[stop.id]}_{way.to}" if way.kind == "end" else names[way.to]
            yield names[stop.id], end, way.kind, way.why
