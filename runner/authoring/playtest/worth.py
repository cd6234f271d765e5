"""What is still worth finding, to a gang with this evidence. It is judged over every truth that is still standing."""

from collections import defaultdict
from collections.abc import Collection

from rules.characters import Character
from runner.authoring.playtest.paths import Key, Paths
from runner.engine.mystery import deduction
from runner.engine.state import State
from runner.script.episode import Scene
from runner.script.mystery import Mystery, Note, candidates

KEY_SHARE = 0.9  # of the worth of what a key opens
KEY_DEPTH = 3  # keys to keys to keys


class Worth:
    """`within` is the gains that the gang can still reach, and `opened` the scenes that need no key any more."""

    def __init__(self, paths: Paths, state: State[Character], within: int, opened: Collection[str]) -> None:
        self.paths, self.state = paths, state
        self._held = {filed.id for filed in state.mystery.shared()}
        self._worths: dict[int, float] = defaultdict(float)  # by gain
        self._rate_notes(within)
        self.locks = [
            lock
            for lock in (paths.locks if self._worths else ())
            if paths.bits[lock.key] & within and lock.scene not in opened and not self._has(lock.key)
        ]
        for _ in range(KEY_DEPTH):
            self._rate_keys()

    def __bool__(self) -> bool:
        return bool(self._worths)

    def of(self, gains: int) -> float:
        return sum(worth for bit, worth in self._worths.items() if gains & bit)

    def has_key(self, scene: Scene) -> bool:
        """Whether it can give a key to something useful in another scene."""
        gains, bits = self.paths.tagged[scene], self.paths.bits
        return any(bits[lock.key] & gains and self.of(lock.behind & ~gains) for lock in self.locks)

    def is_locked(self, scene: Scene, elsewhere: int) -> bool:
        """Whether a note in this scene waits for a key that is among these other gains, and not in the scene."""
        gains, bits = self.paths.tagged[scene], self.paths.bits
        return any(
            bits[lock.key] & elsewhere & ~gains and not lock.scene and self.of(lock.behind & gains)
            for lock in self.locks
        )

    def _rate_notes(self, within: int) -> None:
        """A conclusion is worth the share of a question that it would settle, split among the notes that it lacks."""
        episode, mystery = self.paths.episode, self.state.mystery
        standing = deduction.standing(episode, mystery)
        shares = {
            answer: 1 / (len(answers) - 1)
            for id, answers in standing.items()
            if len(answers) > 1 and not mystery.named_for(episode.mystery[id])
            for answer in answers
        }
        if not (shares and all(standing.values())):
            return
        deals = deals_of(episode.mystery, {answer for answers in standing.values() for answer in answers})
        found = set(deduction.found_notes(episode, mystery))
        wanted: dict[str, list[Note]] = defaultdict(list)
        for note, bit in self.paths.notes.items():
            if bit & within and note.deals & deals and note not in found:
                wanted[note.id].append(note)
        for note in self.paths.notes:
            for conclusion in note.conclusions if note in found or note in wanted[note.id] else ():
                if any(set(answers) <= set(conclusion.against) for answers in standing.values()):
                    continue  # it would rule out the truth, whichever that is, so it cannot be drawn in this game
                lacking = [wanted[id] for id in conclusion.needs if id not in self._held]
                lacking += [] if note in found else [[note]]
                if all(lacking) and (share := sum(shares.get(answer, 0) for answer in conclusion.against)):
                    for each in (each for paragraphs in lacking for each in paragraphs):
                        if ways := (note.deals & each.deals & deals).bit_count():
                            chance = ways / deals.bit_count()
                            self._worths[self.paths.notes[each]] += share * chance / len(lacking)

    def _rate_keys(self) -> None:
        for lock in self.locks:
            bit = self.paths.bits[lock.key]
            # Among what lies behind a lock, only the best counts, so that keys cannot talk each other up.
            best = max((worth for gain, worth in self._worths.items() if lock.behind & gain), default=0)
            if KEY_SHARE * best > self._worths.get(bit, 0):
                self._worths[bit] = KEY_SHARE * best

    def _has(self, key: Key) -> bool:
        """It never looks at a variable, which the story may have set from the truth."""
        case = self.state.case
        if key.kind == "knows":
            return isinstance(key.name, int) and case.knowledge >= key.name
        known = {"noted": self._held, "has": case.items, "found": case.found, "seen": self.state.story.seen}
        return key.name in known.get(key.kind, ())


def deals_of(mystery: Mystery, answers: Collection[str]) -> int:
    """The deals, as in `Note.deals`, that have one of these answers for each question that is dealt."""
    deals = size = 1
    for question in reversed(mystery.values()):
        possible = candidates(question)
        deals = sum(deals << at * size for at, answer in enumerate(possible) if question.truth or answer in answers)
        size *= len(possible)
    return deals
