"""What `test`, `record` and `replay` do: they join walkthroughs to the shelf and the saves."""

import os
import traceback
from collections.abc import Callable, Iterable
from contextlib import closing
from functools import cache
from pathlib import Path

import click

from rules import ruleset
from rules.rolls import Roll
from runner.authoring.walkthroughs import files
from runner.authoring.walkthroughs.files import Walkthrough
from runner.authoring.walkthroughs.player import StepFailed, WalkthroughPlayer
from runner.engine.events import Chosen, End, Event, Prompt
from runner.plain.story_printer import StoryPrinter
from runner.saves import catalogue, slots
from runner.saves.folder import Refused
from runner.saves.session import Session
from runner.saves.storage import write_files
from runner.script.episode import Episode
from runner.script.seasons import Season, is_season
from runner.script.source.episode_files import DATA_SUFFIXES
from runner.script.world import unstyled


def test(names: Iterable[str]) -> bool:
    """Whether they all pass."""
    paths = list(dict.fromkeys(path for name in names for path in _files(name)))
    open_story, failures = cache(catalogue.open_story), 0
    for path in paths:
        try:
            written, player = _stage(path, open_story)
            player.play(written.steps)
            click.echo(f"ok    {path}")
        except (Refused, StepFailed) as why:
            failures += 1
            click.echo(f"FAIL  {path}\n{_failure(path, why) if isinstance(why, StepFailed) else why}\n")
    click.echo(f"{len(paths) - failures} passed, {failures} failed.")
    return not failures


def replay(path: Path) -> None:
    written, player = _stage(path, catalogue.open_story)
    printer = StoryPrinter(lambda roll: player.game.explain(roll))

    def show(told: Event | Prompt | str) -> None:
        if isinstance(told, str):
            printer.line(f"> {told}")
        elif isinstance(told, Prompt):
            printer.print_prompt(told, player.game.view())
        else:
            printer.event(told)

    printer.line(written.note)
    player.listener = show
    try:
        player.play(written.steps)
    except StepFailed as failed:
        trace = "".join(traceback.format_exception(failed.__cause__)) if failed.__cause__ else ""
        raise Refused(f"\n{trace}{_failure(path, failed)}") from None
    if player.game.prompt:
        printer.paragraph("[The walkthrough stops here.]")


def record(slot: str | None, path: Path) -> None:
    path = path if path.suffix.lower() in (".yaml", ".yml") else path.with_name(f"{path.name}.yaml")
    with closing(Session.resume(slot or next(iter(slots.names()), None))) as session:
        story, setup, retold = session.game.season, session.opening, list[object]()
        _check_folder(path, story, f'the save "{session.slot.name}"', "Name another slot from `stakeout saves`.")
        player = WalkthroughPlayer(story, setup)
        player.listener = retold.append
        try:
            player.play([files.step_of(each.answer) for each in session.entries if each.answer is not None])
        except StepFailed:
            retold.append(End("", ""))  # which no game has
        if _course(retold) != _course(session.log()):
            why = "its answers no longer give the same game, as when the episode has been edited"
            raise Refused(f'"{session.slot.name}" cannot be recorded: {why}. Play it afresh.')
    state = player.game.state
    close = {} if state.step.prompt else {"ending": unstyled(state.ending), "outcome": state.outcome}
    create(path, files.written(path, str(story.path), setup, player.taken, close))
    click.echo(f'Recorded "{session.slot.name}" in {path}.')
    if any(ruleset(setup.rules).secrets(member) for member in setup.cast):
        click.echo("It holds the gang's secret Deals, which whoever opens it can read.")


def create(path: Path, text: str) -> None:
    if os.path.lexists(path):
        raise Refused(f"{path} already exists. Choose another name, or delete it first.")
    write_files({path: text})


def _course(told: Iterable[object]) -> list[object]:
    return [event for event in told if isinstance(event, Chosen | Roll | End)]


def _files(name: str) -> list[Path]:
    path = Path(name)
    if path.suffix.lower() in DATA_SUFFIXES and not is_season(path):
        return [path]
    if not os.path.isdir(name):  # noqa: PTH112 - unlike Path.is_dir, it never raises
        path = catalogue.find(name).with_suffix(".tests")
    found = sorted(path.glob("*.y*ml" if path.suffix == ".tests" else "*.tests/*.y*ml"))
    if not found:
        example = (path if path.suffix == ".tests" else path / "NAME.tests") / "first.yaml"
        raise Refused(f"There are no walkthroughs for {name}. Play it, then: stakeout record -o {example}")
    return found


def _stage(path: Path, open_story: Callable[[Path], Episode | Season]) -> tuple[Walkthrough, WalkthroughPlayer]:
    written, faults = files.read(path)
    if written is None:
        raise Refused("\n".join(map(str, faults)))
    name = written.episode
    story = open_story(catalogue.find(os.path.normpath(path.resolve().parent / name) if Path(name).suffix else name))
    _check_folder(path, story, "the walkthrough", "Move it, or change its episode.")
    try:
        return written, WalkthroughPlayer(story, written.setup(story.rules), written.snapshot)
    except ValueError as error:
        raise Refused(f"{path}: {error}") from None


def _check_folder(path: Path, story: Episode | Season, what: str, fix: str) -> None:
    """One that played another story would pass, whatever became of the episode that its folder is named for."""
    owner = path.parent.with_suffix(".md") if path.parent.suffix == ".tests" else None
    if owner and owner.exists() and not is_season(story.path) and not owner.samefile(story.path):
        raise Refused(f"{path.parent} is for {owner.name}, but {what} is of {story.path.name}. {fix}")


def _failure(path: Path, failed: StepFailed) -> str:
    if step := failed.step:
        return f"{path}:{step.line}: at `{step.verb}: {step.value}`: {failed}"
    return f"{path}: in the opening: {failed}"
