"""`stakeout test`, `stakeout record` and `stakeout replay`."""

import os
import sys
import traceback
from collections.abc import Callable, Iterable
from contextlib import closing
from functools import cache
from pathlib import Path

import click

from rules import ruleset
from rules.rolls import Roll
from runner.authoring.walkthroughs import files, writer
from runner.authoring.walkthroughs.files import Walkthrough
from runner.authoring.walkthroughs.player import StepFailed, WalkthroughPlayer
from runner.cli.options import episode_names, slot_argument
from runner.cli.output import create
from runner.engine.events import Chosen, End, Event, Prompt
from runner.plain.story_printer import StoryPrinter
from runner.saves import catalogue, slots
from runner.saves.folder import Refused
from runner.saves.session import Session
from runner.script.episode import Episode
from runner.script.seasons import Season, is_season
from runner.script.source.episode_files import DATA_SUFFIXES
from runner.script.world import unstyled


@click.command()
@click.argument("names", metavar="[PATHS]...", nargs=-1, shell_complete=episode_names)
def test(names: tuple[str, ...]) -> None:
    """Run walkthroughs: files, or those in NAME.tests/ beside an episode. Exits 1 if any fails.

    \b
    stakeout test
    stakeout test kettle.md
    """
    paths = list(dict.fromkeys(path for name in names or ["."] for path in _files(name)))
    open_story, failures = cache(catalogue.open_story), 0
    for path in paths:
        try:
            written, player = _open(path, open_story)
            player.play(written.steps)
            click.echo(f"ok    {path}")
        except (Refused, StepFailed) as why:
            failures += 1
            click.echo(f"FAIL  {path}\n{_failure(path, why) if isinstance(why, StepFailed) else why}\n")
    click.echo(f"{len(paths) - failures} passed, {failures} failed.")
    sys.exit(1 if failures else 0)


@click.command()
@click.argument("file", type=click.Path(path_type=Path))
def replay(file: Path) -> None:
    """Print the game in a walkthrough, or in a playtest's failure. No save is touched.

    \b
    stakeout replay kettle.tests/best-ending.yaml
    """
    written, player = _open(file, catalogue.open_story)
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
        raise Refused(f"\n{trace}{_failure(file, failed)}") from None
    if player.game.prompt:
        printer.paragraph("[The walkthrough stops here.]")


@click.command()
@slot_argument
@click.option("-o", "--output", required=True, type=click.Path(path_type=Path), help="The file to write.")
def record(slot: str | None, output: Path) -> None:
    """Turn the latest game, or the one in SLOT, into a walkthrough.

    \b
    stakeout record -o kettle.tests/best-ending.yaml
    """
    path = output if output.suffix.lower() in (".yaml", ".yml") else output.with_name(f"{output.name}.yaml")
    with closing(Session.resume(slot or next(iter(slots.names()), None))) as session:
        story, setup, replayed = session.game.season, session.opening, list[object]()
        _check_folder(path, story, f'the save "{session.slot_name}"', "Name another slot from `stakeout saves`.")
        player = WalkthroughPlayer(story, setup)
        player.listener = replayed.append
        turns = [writer.steps_of(each.answer, each.volunteer) for each in session.entries if each.answer is not None]
        try:
            player.play([step for turn in turns for step in turn])
        except StepFailed:
            replayed.append(End("", ""))  # no real game has this, so the comparison fails
        if _answers_and_rolls(replayed) != _answers_and_rolls(session.log()):
            why = "its answers no longer give the same game, as when the episode has been edited"
            raise Refused(f'"{session.slot_name}" cannot be recorded: {why}. Play it afresh.')
    state = player.game.state
    ending = {} if state.step.prompt else {"ending": unstyled(state.ending), "outcome": state.outcome}
    create({path: writer.walkthrough_text(path, str(story.path), setup, player.taken, ending)})
    click.echo(f'Recorded "{session.slot_name}" in {path}.')
    if any(ruleset(setup.rules).secrets(member) for member in setup.cast):
        click.echo("It holds the gang's secret Deals, which whoever opens it can read.")


def _answers_and_rolls(told: Iterable[object]) -> list[object]:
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


def _open(path: Path, open_story: Callable[[Path], Episode | Season]) -> tuple[Walkthrough, WalkthroughPlayer]:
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
    """A walkthrough in NAME.tests/ must play NAME.md, or it would pass however broken that episode was."""
    owner = path.parent.with_suffix(".md") if path.parent.suffix == ".tests" else None
    if owner and owner.exists() and not is_season(story.path) and not owner.samefile(story.path):
        raise Refused(f"{path.parent} is for {owner.name}, but {what} is of {story.path.name}. {fix}")


def _failure(path: Path, failed: StepFailed) -> str:
    if step := failed.step:
        return f"{path}:{step.line}: at `{step.verb}: {step.value}`: {failed}"
    return f"{path}: in the opening: {failed}"
