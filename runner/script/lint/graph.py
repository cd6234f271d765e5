"""The whole story as one graph: where each node can lead, and what a game can reach."""

from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterable
from functools import cached_property

from msgspec import Struct

from rules.characters import ROLES
from runner.script import nodes
from runner.script.episode import Episode, Scene
from runner.script.expressions.terms import Term
from runner.script.lint.satisfiability import Solver
from runner.script.node_names import scene_of
from runner.script.nodes import Node
from runner.script.scope import Scope
from runner.script.world import Expression

Edge = tuple[Node, Node | None]

_ASIDE = "aside"  # in place of an act, where running out hands nothing over: in a `call`, or on a path that is a guess
DISPATCH_TAGS = ("site", "dawn", "spotlight", "deadline")  # a dispatch game has no library, leads or nights
_LONGEST_CHAIN = 32  # conditions weighed together


class Reach(Struct):
    nodes: set[Node] = set()
    scenes: set[str] = set()
    acts: set[str] = set()
    falls: list[Node | Scene] = []  # where the last act runs out


class Graph:
    def __init__(self, episode: Episode, scope: Scope) -> None:
        self.episode, self.terms = episode, scope.terms
        self.solver = Solver(episode, scope, episode.nodes.values())
        self.exits = {node: self._exits(node) for node in episode.nodes.values()}  # None is the end of the scene
        self.before = self._entrances()
        self.empty_menus = [node for node in self.exits if isinstance(node, nodes.Menu) and self._can_be_empty(node)]
        self._close_exhausted_forks()
        self.returns = self._returning()

    def _exits(self, node: Node) -> list[Node | None]:
        if isinstance(node, nodes.Say):
            return [node.next]
        scenes = self.episode.scenes
        match node:
            case nodes.Go():
                return [scenes[node.scene].first]
            case nodes.Branch():
                return [node.then, node.next]
            case nodes.Menu():
                return [*(choice.then for choice in node.choices), node.next]
            case nodes.Outcomes():
                return list(node.routes.values())
            case nodes.Chance():
                return [*(item.then for item in node.items), node.next]
            case nodes.Call():
                return [scenes[node.scene].first, node.next]
            case nodes.Showdown():
                return [kill.first] if (kill := self.episode.acts["kill"]) else []
            case nodes.End() | nodes.Retreat():
                return []
        return [node.next]

    def _entrances(self) -> dict[Node | None, list[Node]]:
        before = defaultdict(list)
        for node, exits in self.exits.items():
            for each in exits:
                before[each].append(node)
        return before

    def _can_be_empty(self, menu: nodes.Menu) -> bool:
        if any(not (choice.when or choice.once or choice.who) for choice in menu.choices):
            return False
        lasting = [choice for choice in menu.choices if not (choice.once and self.comes_round(menu, choice.then))]
        scene = self.episode.scenes[scene_of(menu.name)]
        everyone = scene.tag in ("dawn", "deadline") or (scene.act != "research" and not scene.tag)
        present = (None, "actor", *(self._staying if everyone else ()))
        if {choice.who for choice in lasting if not choice.when} >= {*ROLES}:
            return False
        guards = [choice.when for choice in lasting if choice.who in present]
        return self._can_all_fail(guards)

    def _can_all_fail(self, guards: list[Expression | None]) -> bool:
        return all(guards) and self.solver.can_be(False, *(self.terms[when] for when in guards[:200] if when))

    @cached_property
    def _staying(self) -> set[str]:
        """The roles that no `leave` or `kill` can take out of the story."""
        gone = {node.who for node in self.exits if isinstance(node, nodes.Leave | nodes.Kill)}
        return {*ROLES} - gone if gone <= {*ROLES} else set()

    def _close_exhausted_forks(self) -> None:
        """Drops the way past a menu or a draw that always has an item, and past conditions of which one must hold."""
        empty = set(self.empty_menus)
        closed: list[Node] = [node for node in self.exits if isinstance(node, nodes.Menu) and node not in empty]
        failed: dict[Node | None, tuple[Term, ...]] = {}  # the conditions that are false whenever a node is reached
        for node in self.exits:
            known = failed.pop(node, ())
            if isinstance(node, nodes.Chance) and not self._can_all_fail([item.when for item in node.items]):
                closed.append(node)
            if isinstance(node, nodes.Branch):
                known = (*known[-_LONGEST_CHAIN:], self.terms[node.when])
                if not self.solver.can_be(False, *known):
                    closed.append(node)
                    continue
            elif not (known and isinstance(node, nodes.Say)):
                continue
            if len(self.before[node.next]) == 1:
                failed[node.next] = known
        for node in closed:
            self.exits[node].pop()
        self.before = self._entrances()

    def spread_back(self, seeds: Iterable[Node], gate: Callable[[Node, set[Node]], bool]) -> set[Node]:
        """Every node that leads to a seed. A `call` or a `showdown` counts only if the gate lets it."""
        found: set[Node] = set()
        waiting = list(seeds)
        while waiting:
            node = waiting.pop()
            if node not in found and (not isinstance(node, nodes.Call | nodes.Showdown) or gate(node, found)):
                found.add(node)
                waiting += self.before[node]
        return found

    def _returning(self) -> set[Node]:
        """The nodes from which the story can run out, as a called scene must to come back."""

        def gate(node: Node, found: set[Node]) -> bool:
            return isinstance(node, nodes.Call) and all(each is None or each in found for each in self.exits[node])

        return self.spread_back(self.before[None], gate)

    def runs_out(self, node: Node | None) -> bool:
        return node is None or node in self.returns

    def comes_round(self, node: Node, after: Node | None) -> bool:
        """Whether a game that goes on from the node to `after` can meet the node again."""
        return node in self._replayed or (after is not None and self._loops[after] is self._loops[node])

    @cached_property
    def _loops(self) -> dict[Node, Node]:
        """For each node, one that stands for all those in a cycle with it (Kosaraju's algorithm)."""
        finished: list[Node] = []
        seen: set[Node | None] = {None}
        stack: list[tuple[Node | None, bool]] = [(node, False) for node in self.exits]
        while stack:
            node, done = stack.pop()
            if node and done:
                finished.append(node)
            elif node and node not in seen:
                seen.add(node)
                stack += [(node, True), *((each, False) for each in self.exits[node])]
        loops: dict[Node, Node] = {}
        for root in reversed(finished):
            waiting = [root]
            while waiting:
                if (member := waiting.pop()) not in loops:
                    loops[member] = root
                    waiting += self.before[member]
        return loops

    @cached_property
    def _replayed(self) -> set[Node]:
        """The nodes that the runner, or several `call`s, can play more than once."""
        scenes = self.episode.scenes
        calls: Counter[str] = Counter()
        for node in self.exits:
            if isinstance(node, nodes.Call):
                calls[node.scene] += 2 if node.next and self._loops[node.next] is self._loops[node] else 1
        waiting = [s.first for s in scenes.values() if s.again or s.tag == "talk" or calls[s.id] > 1]
        found: set[Node] = set()
        while waiting:
            if (each := waiting.pop()) and each not in found:
                found.add(each)
                waiting += self.exits[each]
        return found

    def reach(self, cut: Collection[Edge] = ()) -> Reach:
        """What a game can reach without taking the edges that are cut."""
        return _Walk(self, cut).run()


class _Walk:
    """Follows every path as the engine would, keeping track of which act is on."""

    def __init__(self, graph: Graph, cut: Collection[Edge]) -> None:
        self.graph, self.episode, self.cut = graph, graph.episode, cut
        self.reach = Reach()
        self.waiting: list[tuple[Node, str]] = []

    def run(self) -> Reach:
        seen: dict[str, set[Node]] = defaultdict(set)
        self.open("meet")
        while self.waiting:
            node, act = self.waiting.pop()
            if node not in seen[act]:
                seen[act].add(node)
                self.leave(node, act)
        self.reach.nodes.update(*seen.values())
        return self.reach

    def leave(self, node: Node, act: str) -> None:
        scenes = self.episode.scenes
        if isinstance(node, nodes.Go):
            scene = scenes[node.scene]
            self.enter(scene, "kill" if scene.act == "kill" and act != _ASIDE else act)
        elif isinstance(node, nodes.Call):
            self.enter(scenes[node.scene], _ASIDE)
            if self.graph.runs_out(scenes[node.scene].first):
                self.step(node, node.next, act)
        elif isinstance(node, nodes.Showdown | nodes.Retreat):
            self.open("research" if isinstance(node, nodes.Retreat) else "kill")
        elif isinstance(node, nodes.Broken) and not node.goes_on:
            if node.scene:
                self.enter(scenes[node.scene], _ASIDE)
            self.step(node, node.next, _ASIDE)
            self.open("research")
        else:
            for each in self.graph.exits[node]:
                if not self.cut or (node, each) not in self.cut:
                    self.step(node, each, act)
            if isinstance(node, nodes.Menu) and all(c.when or c.once or c.who for c in node.choices):
                self.step(node, node.next, _ASIDE)  # a fallback for a menu that might be empty is not a fault

    def step(self, source: Node | Scene, node: Node | None, act: str) -> None:
        acts = self.episode.acts
        if node:
            self.waiting.append((node, act))
        elif act == "meet" and len(acts) > 1:
            self.open("research")
        elif act in ("meet", "kill"):
            self.reach.falls.append(source)

    def enter(self, scene: Scene, act: str) -> None:
        self.reach.scenes.add(scene.id)
        self.step(scene, scene.first, act)

    def open(self, act: str) -> None:
        if act in self.reach.acts:
            return
        self.reach.acts.add(act)
        if act != "research":
            if first := self.episode.acts.get(act):
                self.enter(first, act)
            return
        for scene in self.episode.scenes.values() if act in self.episode.acts else ():
            played = not self.episode.dispatch or scene.tag in DISPATCH_TAGS
            if scene.tag and played and (scene.day or 0) <= self.episode.days:
                self.enter(scene, act)
        self.open("kill")
