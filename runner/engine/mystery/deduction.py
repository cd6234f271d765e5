"""What follows from the evidence. Only the wrap-up, playtests and the sleuth bot may use this: players work it out."""

from collections.abc import Iterator

from runner.engine.mystery.state import MysteryState
from runner.script.episode import Episode
from runner.script.mystery import Conclusion, Note, deal_number
from runner.script.nodes import Say


def possible_notes(episode: Episode, mystery: MysteryState) -> list[Note]:
    """Those that can appear under this game's truths, in the order written."""
    deal = deal_number(episode.mystery, mystery.truths)
    notes = (node.note for node in episode.nodes.values() if isinstance(node, Say) and node.note)
    return [note for note in dict.fromkeys(notes) if note.deals >> deal & 1]


def found_notes(episode: Episode, mystery: MysteryState) -> Iterator[Note]:
    for filed in mystery.shared():
        if isinstance(node := episode.nodes.get(filed.paragraph), Say) and node.note:
            yield node.note
        else:  # it has been reworded since
            yield from (note for note in possible_notes(episode, mystery) if note.id == filed.id)


def conclusions(episode: Episode, mystery: MysteryState) -> list[Conclusion]:
    """Those for which the gang has every note."""
    held = {filed.id for filed in mystery.shared()}
    return [each for note in found_notes(episode, mystery) for each in note.conclusions if held.issuperset(each.needs)]


def standing(episode: Episode, mystery: MysteryState) -> dict[str, list[str]]:
    """For each question, the answers that the gang's evidence has not ruled out."""
    out = {answer for conclusion in conclusions(episode, mystery) for answer in conclusion.against}
    return {id: [answer for answer in each.answers if answer not in out] for id, each in episode.mystery.items()}
