"""From a path to a checked Episode, one stage after another."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from msgspec import Struct

from runner.script.casts import load_cast
from runner.script.compile.declarations import Declarations
from runner.script.compile.headings import TAGS, TableOfContents
from runner.script.compile.scene_graph import build_scene
from runner.script.diagnostics import Diagnostic, Report, SourceError, StopCompiling
from runner.script.episode import Episode
from runner.script.lint.flow import check_flow
from runner.script.lint.graph import Graph
from runner.script.lint.needs import check_needs
from runner.script.nodes import Choice
from runner.script.scope import Scope
from runner.script.source import keys
from runner.script.source.episode_files import DATA_SUFFIXES, EpisodeFiles
from runner.script.source.spans import Source
from runner.script.source.yaml_tree import has_key
from runner.script.syntax.outline import outline


class EpisodeSummary(Struct, frozen=True, kw_only=True):
    title: str
    blurb: str = ""
    rules: str = "slayer"
    words: int


def load(path: Path, advise: bool = True) -> tuple[Episode | None, list[Diagnostic]]:
    """The episode, unless it has an error, and what is wrong with it. Unless `advise`, some warnings are not sought."""
    report = Report(stops=True)
    try:
        if path.suffix.lower() in DATA_SUFFIXES:
            fix = "Name the episode's .md file, and list this one under its include."
            raise SourceError("no-front-matter", Source(str(path), "").at(0), "This is data, not an episode.", fix)
        with no_collections():
            episode = _compile(path, report, advise)
        return None if report.failed else episode, report.diagnostics()
    except SourceError as error:
        with suppress(StopCompiling):
            report.note(error)
    except StopCompiling:
        pass
    return None, report.diagnostics()


def check_data(path: Path) -> list[Diagnostic]:
    """What is wrong with a cast, or with stat blocks, which may use names that only their episode declares."""
    if has_key(path, "cast"):
        return load_cast(path)[1]
    report = Report()
    try:
        if has_key(path, "steps"):
            raise SourceError(
                "bad-value", Source(str(path), "").at(0), "This is a walkthrough.", "Use `stakeout test`."
            )
        declared = Declarations(EpisodeFiles(path, report), Scope(report))
        report.muted.add("unknown-name")
        declared.npcs()
        declared.spells()
    except SourceError as error:
        report.note(error)
    except StopCompiling:
        pass
    return report.diagnostics()


def peek(path: Path) -> EpisodeSummary | None:
    """What a list shows of an episode, without compiling it. None if not even its title can be read."""
    try:
        files = EpisodeFiles(path, Report())
    except SourceError:
        return None
    shown = files.front.pick("title", "blurb", "rules")
    return EpisodeSummary(**shown, words=files.words()) if shown.get("title") else None


def _compile(path: Path, report: Report, advise: bool) -> Episode:
    files = EpisodeFiles(path, report)
    scope = Scope(report)
    declared = Declarations(files, scope)
    contents = TableOfContents(files, (outline(each.source, each.row, report) for each in files.stories), scope)
    episode = Episode(
        **{"title": "", **files.front.pick(*keys.SETTINGS)},
        path=path,
        monster=scope.monster,
        library=declared.condition(files.front, "library"),
        vars=scope.vars,
        outside=declared.outside(files.front),
        npcs=declared.npcs(),
        items=declared.items,
        spells=declared.spells(),
        scenes=contents.scenes,
        acts=contents.openings(),
        tagged={tag: [scene for scene in contents.scenes.values() if scene.tag == tag] for tag in TAGS},
        nodes={},
        choices={},
        words=files.words(),
        digest=files.digest(),
    )
    if scope.dispatch:
        episode.dispatch, episode.days = scope.dispatch, scope.dispatch.turns
        if not (episode.tagged["site"] and "research" in episode.acts):
            fix = "Under # Research, add scenes with a tag such as `site intel`."
            report.add("bad-act", files.front.data["dispatch"].label, "A dispatch game needs sites.", fix)
    for draft in contents.drafts:
        places = build_scene(draft.scene, draft.blocks, scope)
        draft.blocks = []
        for place in places if contents.scenes[draft.scene.id] is draft.scene else ():
            if isinstance(place, Choice):
                episode.choices[place.name] = place
            else:
                episode.nodes[place.name] = place
    if episode.acts.get("meet"):
        graph = Graph(episode, scope)
        reach = graph.reach()
        check_flow(graph, reach, contents.acts, report)
        if advise:
            check_needs(graph, reach, declared.labels, scope)
    return episode


@contextmanager
def no_collections() -> Iterator[None]:
    """For work that makes many objects and few cycles, which the collector would only scan again and again."""
    was_on = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_on:
            gc.enable()
