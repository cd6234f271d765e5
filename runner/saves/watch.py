"""`play --watch`: keeps a game in step with its files as the author edits them."""

import os
from contextlib import suppress
from pathlib import Path

from runner.engine.events import BadAnswer
from runner.engine.game import Game, decode
from runner.saves import catalogue
from runner.saves.folder import Refused
from runner.saves.session import Session
from runner.script.diagnostics import Report, SourceError
from runner.script.source.episode_files import EpisodeFiles
from runner.script.world import StoryFault


class Watch:
    def __init__(self, session: Session) -> None:
        self.session = session
        self.problem = ""  # why the latest edit has not been loaded
        self._list_files()

    def poll(self) -> bool:
        """Whether a file has changed since the last call. If so, either the game has too, or there is a problem."""
        if all(_stamp(path) == stamp for path, stamp in self._stamps.items()):
            return False
        self._list_files()
        try:
            self._reload()
            self.problem = ""
        except (Refused, StoryFault) as why:
            self.problem = str(why).replace(f"{self.session.game.episode.path.parent}{os.sep}", "")
        return True

    def _list_files(self) -> None:
        game, report = self.session.game, Report()
        with suppress(SourceError):
            EpisodeFiles(game.episode.path, report)
        paths = {game.season.path, game.episode.path, *map(Path, report.sources)}
        self._stamps = {path: _stamp(path) for path in paths}

    def _reload(self) -> None:
        old = self.session.game
        game = Game.load(catalogue.open_story(old.season.path, deep=False), old.state.rules, old.snapshot())
        again = self._replay_last_answer(game)
        # The author wants to read the new words, so the last answer is played again if it leads to the same place.
        same = again is not None and (again.where(), again.prompt is None) == (game.where(), game.prompt is None)
        self.session.revise(again if again and same else game, same)

    def _replay_last_answer(self, game: Game) -> Game | None:
        session = self.session
        with suppress(StoryFault, BadAnswer, Refused):
            if session.turn == 0:
                return Game.start(game.season, session.opening)
            answer, before = session.entries[-1].answer, session.before()
            if before is None:
                return None
            again = Game.load(game.season, game.state.rules, before)
            if isinstance(answer, int):
                asked = decode(game.state.rules, before).step.prompt
                assert asked
                taken = asked.options[answer - 1]
                offered = again.prompt.options if again.prompt else []
                matches = [
                    index for index, each in enumerate(offered) if each.id == taken.id or each.label == taken.label
                ]
                if not matches:
                    return None
                again.choose(matches[0])
            elif answer is not None:
                again.arrange(answer[1:]) if answer.startswith("/") else again.write(answer)
            return again
        return None


def _stamp(path: Path) -> tuple[int, int] | None:
    with suppress(OSError):
        status = path.stat()
        return status.st_mtime_ns, status.st_size
    return None
