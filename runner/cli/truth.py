"""Reads `--truth`, for `play` and `playtest`."""

from collections.abc import Sequence

from runner.engine.mystery.truth import answer_named
from runner.saves.folder import Refused
from runner.script.episode import Episode
from runner.script.seasons import Season


def read_truth(story: Episode | Season, names: Sequence[str]) -> list[str]:
    """The ids of these answers. In a season they are its first episode's."""
    if not names:
        return []
    episode = story if isinstance(story, Episode) else next(iter(story.entries.values())).open()
    scope = "" if episode is story else " In a season, --truth is for the first episode."
    if not episode.mystery:
        raise Refused(f"--truth: {episode.title} has no mystery.{scope}")
    try:
        wanted = list(dict.fromkeys(answer_named(episode.mystery, name) for name in names))
    except ValueError as error:
        known = "".join(f"\n  {id}: {', '.join(question.answers)}" for id, question in episode.mystery.items())
        raise Refused(f"--truth: {error}{scope} The questions and their answers are:{known}") from None
    for question in episode.mystery.values():
        given = [answer for answer in wanted if answer in question.answers]
        if len(given) > 1:
            raise Refused(f"--truth: {given[0]} and {given[1]} both answer {question.id}. Only one can be true.")
        if given and question.truth not in (None, given[0]):
            raise Refused(f"--truth: the episode fixes the truth of {question.id}, so it cannot be {given[0]}.")
    return wanted
