"""Makes a game from a save and its story, or says why it cannot. Nothing here writes."""

import traceback
from pathlib import Path

import msgspec

import rules
from rules.characters import Character
from runner.engine import reload
from runner.engine.game import Game, decode
from runner.engine.state import State
from runner.saves import catalogue
from runner.saves.folder import Refused
from runner.saves.slot import Save, Slot
from runner.script.seasons import REDEMPTION, Season, one_off
from runner.script.world import StoryFault


def state_of(slot: Slot, save: Save) -> State[Character]:
    name, ruleset = slot.name, save.summary.rules
    if ruleset not in rules.RULESETS:
        raise Refused(f'The save "{name}" needs a ruleset, "{ruleset}", that this Stakeout does not have.')
    try:
        return decode(ruleset, save.state)
    except (msgspec.DecodeError, RecursionError) as error:
        raise slot.damaged(error) from None


def game_of(slot: Slot, save: Save, moved_to: Path | None = None) -> Game:
    """`moved_to` is where its episode is now, if not where it was."""
    name, state = slot.name, state_of(slot, save)
    try:
        story = catalogue.open_story(moved_to or catalogue.locate(save.summary.episode), deep=False)
        season = story if isinstance(story, Season) else one_off(story)
        _check_story(season, save, state)
        game = Game.load(season, state.rules, save.state)
        check_consistent(game)
        game.snapshot()
    except (Refused, StoryFault) as why:
        kind = catalogue.Missing if isinstance(why, catalogue.Missing) else Refused
        raise kind(f'The save "{name}" is safe, but its episode cannot be played.\n{why}') from None
    except Exception as error:
        raise Refused(f'The save "{name}" is untouched, but cannot be opened {describe_fault(error)}') from error
    return game


def _check_story(season: Season, save: Save, state: State[Character]) -> None:
    """Fitting a save to another story would ruin it."""
    title, reference = save.summary.title, catalogue.reference(season)
    if reference == save.summary.episode and not Path(reference).is_absolute():  # a bundled one
        return
    if state.series.at in season.entries or state.series.at == REDEMPTION:
        episode = season.entry(state.series.at).open()
        old = reload.remembered(state)
        same_title = episode.title == old.title if old.title else f": {title}".endswith(f": {episode.title}")
        other_id = old.id and episode.id and old.id != episode.id
        if not other_id and (episode.digest == state.digest or same_title or old.shares_scenes_with(episode)):
            return
        found = ": ".join(dict.fromkeys([season.title, episode.title]))
    elif title.startswith(f"{season.title}: "):
        return  # its own season, which will say that the episode has been cut
    else:
        found = season.title
    fix = "Put that story back, or say where it is now: stakeout resume SLOT --episode PATH"
    raise catalogue.Missing(f"The game is of “{title}”. {fix}\n{season.path} is another story, “{found}”.")


def check_consistent(game: Game) -> None:
    """Makes an inconsistent state fail here, and not later in a front end."""
    game.view()
    game.where()
    game.bestiary()


def describe_fault(error: Exception) -> str:
    """Anyone can forge a checksum, so a fault in a game from disk may be the save's and not ours."""
    file = Path(traceback.extract_tb(error.__traceback__)[-1].filename).name
    return f"({type(error).__name__} in {file}). If nobody has altered the save, it is a bug."
