"""`stakeout play` and `stakeout resume`."""

from pathlib import Path
from typing import Any

import click

from runner.cli.commands import has_terminal, load, plain_option
from runner.cli.options import check_slot, episode_argument, json_option, rules_option, slot_argument, truth_option
from runner.cli.truth import read_truth
from runner.engine.game import Setup
from runner.engine.seating import read_players
from runner.engine.state import DICE_MODES, DIFFICULTIES
from runner.menus.setup import apply_settings
from runner.saves import catalogue, slots
from runner.saves.session import Session
from runner.saves.watch import Watch


@click.command()
@episode_argument
@click.option("--seed", type=int, help="Fix the dice: the same seed and answers give the same game.")
@click.option("--slot", metavar="NAME", callback=check_slot, help="Save in this slot, not a fresh one.")
@click.option("--cast", type=click.Path(path_type=Path), help="A cast file, in place of the stock cast.")
@click.option("--players", metavar="ANN,BO", type=read_players, help="Who is at the keyboard.")
@click.option("--vote", "voting", is_flag=True, help="Put the gang's choices to a vote, not to each player in turn.")
@rules_option
@click.option(
    "--dice",
    type=click.Choice(DICE_MODES, case_sensitive=False),
    default="auto",
    help="Roll real dice for your own characters (table) or for everyone (all).",
)
@click.option("--difficulty", type=click.Choice(["as-written", "gentler", "harsher"]), help="In place of your setting.")
@click.option("--no-undo", is_flag=True, help="Let every answer stand.")
@click.option("--watch", is_flag=True, help="For authors: take up each edit as it is saved, and allow the inspector.")
@click.option("--from", "scene", metavar="SCENE", default="", help="For authors: start here, and allow the inspector.")
@truth_option
@plain_option
@json_option
def play(
    episode: str,
    slot: str | None,
    cast: Path | None,
    players: list[str] | None,
    rules: str | None,
    difficulty: str | None,
    no_undo: bool,
    watch: bool,
    truth: tuple[str, ...],
    plain: bool,
    as_json: bool,
    **setup_fields: Any,
) -> None:
    """Play EPISODE, or a season: an id from `stakeout list`, or a file.

    \b
    stakeout play season-one
    stakeout play overdue --players Ann,Bo,Cy --dice table
    stakeout play my-episode.md --watch
    """
    _check_front_end(plain, as_json)
    story = catalogue.open_story(catalogue.find(episode))
    rules = rules or story.rules
    setup = Setup(cast=catalogue.open_cast(cast, rules), rules=rules, players=players or [], **setup_fields)
    setup.truth = read_truth(story, truth)
    if not (as_json or watch):  # a program or an author is not affected by the player's settings
        apply_settings(setup)
    setup.ease = DIFFICULTIES[difficulty.replace("-", " ")] if difficulty else setup.ease
    setup.may_undo &= not no_undo
    session = Session.start(story, setup, slot)
    session.authoring = watch or bool(setup.scene or setup.truth)
    _run(session, plain, as_json, resumed=False, watch=Watch(session) if watch else None)


@click.command()
@slot_argument
@click.option("--episode", type=click.Path(path_type=Path), help="Where its episode is now, if it has been moved.")
@click.option("--restore", is_flag=True, help="Go back to the previous good save, keeping the damaged one aside.")
@plain_option
@json_option
def resume(slot: str | None, episode: Path | None, restore: bool, plain: bool, as_json: bool) -> None:
    """Go on with the latest game, or the one in SLOT.

    \b
    stakeout resume
    stakeout resume overdue-2 --plain
    """
    _check_front_end(plain, as_json)
    if restore:
        slot = slots.require(slot)
        click.echo(f"The save that was there is kept in {slots.restore(slot)}.", err=True)
    _run(Session.resume(slot, episode), plain, as_json, resumed=True)


def _check_front_end(plain: bool, as_json: bool) -> None:
    if plain and as_json:
        raise click.UsageError("Choose one of --plain and --json.")


def _run(session: Session, plain: bool, as_json: bool, resumed: bool, watch: Watch | None = None) -> None:
    if plain or as_json or not has_terminal():
        from runner.plain import loop
        from runner.plain.json_mode import JsonFrontEnd
        from runner.plain.text_mode import PlainFrontEnd

        if loop.play(session, JsonFrontEnd() if as_json else PlainFrontEnd(session), resumed, watch):
            loop.title_screen()
    else:
        load("runner.tui.app").run(session, watch=watch)
