"""An episode boiled down to its scenes, and the choices and outcomes that lead from each. `drawings` shows it."""

import re
from collections import defaultdict
from collections.abc import Iterator
from graphlib import TopologicalSorter
from itertools import takewhile

from msgspec import Struct

from runner.authoring.prose import labels
from runner.script import nodes
from runner.script.episode import Episode, Scene
from runner.script.nodes import Node
from runner.script.world import unstyled

RESEARCH = "/research"  # stands for the days and nights that Stakeout runs
REASONS = 3  # the most choices and outcomes that one way is known by

Reasons = tuple[str, ...]


class Way(Struct, frozen=True):
    kind: str  # go, call or end
    to: str  # a stop's id; for an end, the outcome
    why: str = ""


class Stop(Struct):
    id: str
    title: str
    act: str
    tags: str = ""
    ways: list[Way] = []
    heat: float | None = None  # the share of games that enter it


class Chart(Struct):
    title: str
    stops: dict[str, Stop]

    def acts(self) -> dict[str, list[Stop]]:
        found = defaultdict(list)
        for stop in self.stops.values():
            found[stop.act.capitalize()].append(stop)
        return found

    def shade(self, rates: dict[str, float]) -> None:
        for stop in self.stops.values():
            stop.heat = None if stop.id == RESEARCH else rates.get(stop.id, 0.0)


def chart(episode: Episode) -> Chart:
    return _Surveyor(episode).chart()


class _Surveyor:
    def __init__(self, episode: Episode) -> None:
        self.episode, self.labels = episode, labels(episode.path)
        kill = episode.acts.get("kill")
        self.kill = kill.id if kill else ""
        self.research = RESEARCH if "research" in episode.acts else self.kill
        self.run_outs: dict[str, str] = {}  # the scenes that can, and why

    def chart(self) -> Chart:
        scenes, stops = self.episode.scenes.values(), {}
        for act in self.episode.acts:
            if act == "research":
                ways = [Way("go", scene.id, _tags(scene)) for scene in scenes if scene.tag]
                ways += [Way("go", self.kill, "showdown")] * bool(self.kill)
                stops[RESEARCH] = Stop(RESEARCH, "The days and nights", act, ways=ways)
            for scene in scenes:
                if scene.act == act:
                    ways = list(dict.fromkeys(self.ways(scene)))
                    stops[scene.id] = Stop(scene.id, unstyled(scene.title), act, _tags(scene), ways)
        self.hand_over(stops)
        return Chart(self.episode.title, stops)

    def hand_over(self, stops: dict[str, Stop]) -> None:
        """Meet gives way wherever it runs out, but a scene that was called only goes back."""
        first = self.episode.acts["meet"]
        waiting, seen = [first.id] if first and self.research else [], set()
        while waiting:
            stop = stops[waiting.pop()]
            if stop.id not in seen and stop.act != "kill" and stop.id != RESEARCH:
                seen.add(stop.id)
                waiting += [way.to for way in stop.ways if way.kind == "go"]
                if stop.id in self.run_outs:
                    stop.ways.append(Way("go", self.research, self.run_outs[stop.id]))

    def ways(self, scene: Scene) -> Iterator[Way]:
        """A node's reasons are those that every path to it shares."""
        forks: dict[Node | None, list[tuple[Node | None, str]]] = {}
        order, waiting = TopologicalSorter[Node | None]({scene.first: ()}), [scene.first]
        while waiting:
            if (node := waiting.pop()) not in forks:
                forks[node] = self.exits(node)
                for after, _ in forks[node]:
                    order.add(after, node)
                    waiting.append(after)
        reasons: dict[Node | None, Reasons] = {scene.first: ()}
        found: list[tuple[int, Way]] = []
        for node in order.static_order():
            for after, reason in forks[node]:
                mine = (*reasons[node], reason)[-REASONS:] if reason else reasons[node]
                reasons[after] = _shared(mine, reasons.get(after, mine))
            if node is None:
                self.run_outs[scene.id] = ", ".join(reasons[node])
            elif way := self.way(node, reasons[node]):
                found.append((node.line, way))
        return (way for _, way in sorted(found, key=lambda each: each[0]))

    def way(self, node: Node, reasons: Reasons) -> Way | None:
        match node:
            case nodes.Go() | nodes.Call():
                return Way(type(node).__name__.lower(), node.scene, ", ".join(reasons))
            case nodes.End():
                return Way("end", node.outcome, ", ".join(reasons))
            case nodes.Showdown() if self.kill:
                return Way("go", self.kill, ", ".join([*reasons, "showdown"]))
            case nodes.Retreat() if self.research:
                return Way("go", self.research, ", ".join([*reasons, "retreat"]))
        return None

    def exits(self, node: Node | None) -> list[tuple[Node | None, str]]:
        match node:
            case None | nodes.Go() | nodes.End() | nodes.Showdown() | nodes.Retreat() | nodes.Repeat():
                return []
            case nodes.Menu(choices=choices):
                exits = [(each.then, f"“{self.labels[each.file, each.line, each.column]}”") for each in choices]
                can_be_empty = all(each.when or each.once or each.who for each in choices)
                return exits + [(node.next, "")] * (can_be_empty and node.next is not None)
            case nodes.Outcomes():
                routes = defaultdict(list)
                for outcome, route in node.routes.items():
                    if outcome != "held" or getattr(node.test, "rounds", None):
                        routes[route].append(outcome)
                return [(route, "/".join(outcomes)) for route, outcomes in routes.items()]
            case nodes.Branch():
                guard = re.match(r"(?:`else` *)?`(?:else +)?(?:if +)?([^`]*)", node.wording)
                return [(node.then, f"if {guard[1] if guard else node.wording}"), (node.next, "")]
            case nodes.Chance(items=items):
                exits = [(each.then, f"by chance if {each.wording}" if each.when else "by chance") for each in items]
                return [*exits, (node.next, "")] if all(each.when for each in items) else exits
        return [(node.next, "")]


def _shared(one: Reasons, other: Reasons) -> Reasons:
    return tuple(mine for mine, _ in takewhile(lambda pair: pair[0] == pair[1], zip(one, other, strict=False)))


def _tags(scene: Scene) -> str:
    words = (scene.tag, scene.day, scene.spell, scene.magic and "magic", scene.again and "again", scene.when and "if…")
    return " ".join(str(word) for word in words if word)
