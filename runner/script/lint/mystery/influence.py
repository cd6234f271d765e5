"""What has a say in what: a way in all that can be reached only through it, and a subject in the ways that read it."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from functools import cached_property

from runner.script import nodes
from runner.script.expressions.terms import Op, Term
from runner.script.lint.mystery.ways import Way, Ways
from runner.script.nodes import Node

Point = Node | Way | None  # None is the runner
Vertex = Point | Term


class Influence:
    def __init__(self, ways: Ways) -> None:
        self.ways = ways
        self.above = _dominators(self._after)  # for each point, the last other that every path to it passes
        self.below: dict[Vertex, list[Point]] = defaultdict(list)
        self.readers: dict[Term, list[Way]] = defaultdict(list)  # the ways whose guard has each subject
        self.setters: dict[Term, list[Way]] = defaultdict(list)
        self.feeds: dict[Term, list[Term]] = defaultdict(list)  # the subjects whose new values are made from each
        self._theories = [point for point in self.above if isinstance(point, nodes.Theory)]
        self.jumps: dict[Point, list[Way]] = defaultdict(list)  # the ways into each scene, by its first node
        for point, above in self.above.items():
            if isinstance(point, nodes.Go | nodes.Call):
                self.jumps[ways.out_of[point][0].to].append(ways.out_of[point][0])
            self.below[above].append(point)
            if isinstance(point, Way):
                for subject in self.subjects(point.guard):
                    self.readers[subject].append(point)
                for subject, value in point.effects:
                    self.setters[subject].append(point)
                    for source in self.subjects(value):
                        self.feeds[source].append(subject)

    def subjects(self, term: Term | None) -> list[Term]:
        return [part for part in term.walk() if self.ways.at_start(part) is not None] if term else []

    def _after(self, point: Point) -> Iterable[Point]:
        if point is None:
            return self.ways.into.values()
        if isinstance(point, Way):
            return [point.to] if point.to else []
        return self.ways.out_of[point]

    def only_through(self, point: Point) -> Iterator[Way]:
        """The ways that no game takes without passing this point."""
        return (each for each in _spread([point], self.below.__getitem__) if isinstance(each, Way))

    def affected_by(self, point: Point) -> Iterator[Way]:
        """Those, and the ways that they might open or close."""

        def onward(vertex: Vertex) -> Iterable[Vertex]:
            if isinstance(vertex, Term):
                return *self.readers[vertex], *self.feeds[vertex]
            return *self.below[vertex], *(subject for subject, _ in getattr(vertex, "effects", ()))

        return (each for each in _spread([point], onward) if isinstance(each, Way))

    def bearing_on(self, ways: Iterable[Way]) -> list[Term]:
        """The subjects that decide whether these ways are taken: first their guards', then those that decide those."""
        found: dict[Term, None] = {}
        seen: set[Point] = {None}
        waiting: list[Point | Term] = list(ways)

        def add(term: Term | None) -> None:
            waiting.extend(new := [each for each in dict.fromkeys(self.subjects(term)) if each not in found])
            found.update(dict.fromkeys(new))

        for each in waiting:
            if isinstance(each, Term):
                for way in self.setters[each]:
                    add(dict(way.effects)[each])
                waiting += self.setters[each]
                if each.op is Op.THEORY:
                    waiting += (node for node in self._theories if node.question in ("", each.value))
                continue
            point = each
            while point not in seen:
                seen.add(point)
                add(point.guard if isinstance(point, Way) else None)
                waiting += self.jumps.get(point, ())
                point = self._gates.get(point)
        return list(found)

    @cached_property
    def _gates(self) -> dict[Point, Point]:
        """For each point, the nearest above it that has a guard or starts a scene."""
        gates: dict[Point, Point] = {}
        for point, above in self.above.items():
            gates[point] = above if above in self.jumps or getattr(above, "guard", None) else gates.get(above)
        return gates

    def can_try_again(self, roll: nodes.Outcomes, after: Way) -> bool:
        def onward(point: Vertex) -> Iterable[Vertex]:
            assert not isinstance(point, Term)
            return () if isinstance(point, Way) and point.once else self._after(point)

        if roll in _spread([after], onward):
            return True
        point: Point = roll
        while point and not (isinstance(point, Way) and point.once):
            point = self.above[point]
        return point is None and self.ways.graph.can_recur(roll, None)


def _spread(starts: list[Vertex], onward: Callable[[Vertex], Iterable[Vertex]]) -> Iterator[Vertex]:
    seen = set(starts)
    for vertex in starts:
        yield vertex
        for each in onward(vertex):
            if each not in seen:
                seen.add(each)
                starts.append(each)


def _dominators(after: Callable[[Point], Iterable[Point]]) -> dict[Point, Point]:
    """By the algorithm of Cooper, Harvey and Kennedy. Each point comes after the one above it."""
    finished: list[Point] = []
    before: dict[Point, list[Point]] = {None: []}
    stack: list[tuple[Point, Iterator[Point]]] = [(None, iter(after(None)))]
    while stack:
        point, rest = stack[-1]
        if (each := next(rest, None)) is None:
            finished.append(stack.pop()[0])
        elif each in before:
            before[each].append(point)
        else:
            before[each] = [point]
            stack.append((each, iter(after(each))))
    order = finished[::-1]
    numbers = {point: number for number, point in enumerate(order)}
    sources = [sorted((numbers[each] for each in before[point]), reverse=True) for point in order]
    above, changed = {0: 0}, True
    while changed:
        changed = False
        for number in range(1, len(order)):
            common, *others = (source for source in sources[number] if source in above)
            for other in others:
                while common != other:
                    common, other = (above[common], other) if common > other else (common, above[other])
            changed |= above.get(number) != common
            above[number] = common
    return {order[number]: order[above[number]] for number in range(1, len(order))}
