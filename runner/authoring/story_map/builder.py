"""An episode boiled down to its scenes, and the choices and outcomes that lead from each. `drawings` shows it."""

import re
from collections import defaultdict
from collections.abc import Iterator
from graphlib import TopologicalSorter
from itertools import takewhile

from msgspec import Struct

from runner.authoring.editor.prose import labels
from runner.script import nodes
from runner.script.episode import Episode, Scene
from runner.script.nodes import Node
from runner.script.world import unstyled

RESEARCH = "/research"  # stands for the days and nights that Stakeout runs
REASONS = 3  # the most choices and outcomes that one way is known by

Reasons = tuple[str, ...]


class Link(Struct, frozen=True):
    kind: str  # go, call or end
    to: str  # a stop's id; for an end, the outcome
    why: str = ""


class MapScene(Struct):
    id: str
    title: str
    act: str
    tags: str = ""
    links: list[Link] = []
    heat: float | None = None  # the share of games that enter it


class StoryMap(Struct):
    title: str
    places: dict[str, MapScene]

    def acts(self) -> dict[str, list[MapScene]]:
        found = defaultdict(list)
        for place in self.places.values():
            found[place.act.capitalize()].append(place)
        return found

    def shade(self, rates: dict[str, float]) -> None:
        for place in self.places.values():
            place.heat = None if place.id == RESEARCH else rates.get(place.id, 0.0)


def build_map(episode: Episode) -> StoryMap:
    return _MapBuilder(episode).chart()


class _MapBuilder:
    def __init__(self, episode: Episode) -> None:
        self.episode, self.labels = episode, labels(episode.path)
        kill = episode.acts.get("kill")
        self.kill = kill.id if kill else ""
        self.research = RESEARCH if "research" in episode.acts else self.kill
        self.run_outs: dict[str, str] = {}  # the scenes that can, and why

    def chart(self) -> StoryMap:
        scenes, places = self.episode.scenes.values(), {}
        for act in self.episode.acts:
            if act == "research":
                links = [Link("go", scene.id, _tags(scene)) for scene in scenes if scene.tag]
                links += [Link("go", self.kill, "showdown")] * bool(self.kill)
                places[RESEARCH] = MapScene(RESEARCH, "The days and nights", act, links=links)
            for scene in scenes:
                if scene.act == act:
                    links = list(dict.fromkeys(self.links(scene)))
                    places[scene.id] = MapScene(scene.id, unstyled(scene.title), act, _tags(scene), links)
        self.hand_over(places)
        return StoryMap(self.episode.title, places)

    def hand_over(self, places: dict[str, MapScene]) -> None:
        """Meet gives way wherever it runs out, but a scene that was called only goes back."""
        first = self.episode.acts["meet"]
        waiting, seen = [first.id] if first and self.research else [], set()
        while waiting:
            place = places[waiting.pop()]
            if place.id not in seen and place.act != "kill" and place.id != RESEARCH:
                seen.add(place.id)
                waiting += [link.to for link in place.links if link.kind == "go"]
                if place.id in self.run_outs:
                    place.links.append(Link("go", self.research, self.run_outs[place.id]))

    def links(self, scene: Scene) -> Iterator[Link]:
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
        found: list[tuple[int, Link]] = []
        for node in order.static_order():
            for after, reason in forks[node]:
                mine = (*reasons[node], reason)[-REASONS:] if reason else reasons[node]
                reasons[after] = _shared(mine, reasons.get(after, mine))
            if node is None:
                self.run_outs[scene.id] = ", ".join(reasons[node])
            elif link := self.link(node, reasons[node]):
                found.append((node.line, link))
        return (link for _, link in sorted(found, key=lambda each: each[0]))

    def link(self, node: Node, reasons: Reasons) -> Link | None:
        match node:
            case nodes.Go() | nodes.Call():
                return Link(type(node).__name__.lower(), node.scene, ", ".join(reasons))
            case nodes.End():
                return Link("end", node.outcome, ", ".join(reasons))
            case nodes.Showdown() if self.kill:
                return Link("go", self.kill, ", ".join([*reasons, "showdown"]))
            case nodes.Retreat() if self.research:
                return Link("go", self.research, ", ".join([*reasons, "retreat"]))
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
