"""The wrap-up's account of a mystery: the truth, what the evidence meant, and what was missed."""

from rules.display import Section
from rules.message import Message, Words
from runner.engine.mystery import deduction
from runner.engine.mystery.state import MysteryState
from runner.script.episode import Episode
from runner.script.mystery import Conclusion, Note, Question
from runner.script.node_names import scene_of


def sections(episode: Episode, mystery: MysteryState) -> list[Section[Words]]:
    found, held = set(deduction.found_notes(episode, mystery)), {filed.id for filed in mystery.shared()}
    drawn = deduction.conclusions(episode, mystery)
    secret = {filed.id for filed in mystery.evidence} - held  # a note that was never shared stays its finder's own
    notes = [note for note in deduction.possible_notes(episode, mystery) if note.id not in secret]
    possible = {note.id for note in notes}
    meant: dict[Conclusion, tuple[Words, Words]] = {}
    missed: dict[Conclusion, tuple[Words, Words]] = {}
    for note in notes:
        for each in note.conclusions:
            if note in found and each in drawn:
                meant.setdefault(each, (_titles([note, *_by_id(notes, each.needs)]), _meaning(episode, each)))
            elif each not in drawn and possible.issuperset(each.needs):
                lacking = _by_id(notes, [id for id in each.needs if id not in held])
                missed.setdefault(
                    each, (_places(episode, lacking if note in found else [note, *lacking]), _meaning(episode, each))
                )
    parts: dict[str, list[tuple[Words, Words]]] = {
        "truth": [(question.ask, _verdict(mystery, question)) for question in episode.mystery.values()],
        "meant": list(meant.values()),
        "missed": list(missed.values()),
    }
    return [Section(Message(f"mystery.wrap_up.{name}"), rows) for name, rows in parts.items() if rows]


def _verdict(mystery: MysteryState, question: Question) -> Words:
    truth, named = mystery.truth_of(question), mystery.named_for(question)
    verdict = "unasked" if named is None else "right" if named == truth else "wrong"
    return Message(f"mystery.verdict.{verdict}", truth=question.answers[truth], named=question.answers[named or truth])


def _meaning(episode: Episode, conclusion: Conclusion) -> Words:
    answers = {id: words for question in episode.mystery.values() for id, words in question.answers.items()}
    return conclusion.because or Message("mystery.rules_out", answers=[answers[id] for id in conclusion.against])


def _by_id(notes: list[Note], ids: list[str] | tuple[str, ...]) -> list[Note]:
    """The first paragraph of each."""
    first = {note.id: note for note in reversed(notes)}
    return [first[id] for id in ids if id in first]


def _titles(notes: list[Note]) -> Message:
    return Message("mystery.together", notes=[note.title for note in notes])


def _places(episode: Episode, notes: list[Note]) -> Message:
    places = [
        Message("mystery.place", note=note.title, scene=episode.scenes[scene_of(note.name)].title) for note in notes
    ]
    return Message("mystery.together", notes=places)
