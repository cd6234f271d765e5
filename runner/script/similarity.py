"""Pairs the things that an edit removed with those that it added, by their wording, in linear time."""

from collections import defaultdict
from functools import lru_cache

from msgspec import Struct

FEW = 24  # up to this many are all compared. Above it, only those that share a rare word or an effect.
SAME_EFFECT, OTHER_EFFECT = 0.5, -0.3  # added to a likeness between 0 and 1


class Wording(Struct, frozen=True):
    text: str  # a menu's has | between its choices
    context: str = ""  # of the choice or item around it
    effect: int = 0  # a checksum of what it does; 0 for nothing


def pair(removed: dict[str, Wording], added: dict[str, Wording], threshold: float) -> dict[str, str]:
    """For each name that was reworded, its new name. No two get the same one, and the best matches are made first."""
    names, by_feature = list(added), defaultdict(list)
    for rank, wording in enumerate(added.values()):
        for feature in _features(wording):
            by_feature[feature].append(rank)
    scored = []
    for old_rank, (old, wording) in enumerate(removed.items()):
        ranks = set(range(len(names)) if len(names) <= FEW else range(len(names))[old_rank : old_rank + 1])
        sharing = sorted(filter(None, map(by_feature.get, _features(wording))), key=len)
        ranks.update(rank for found in sharing[:3] for rank in found[: FEW // 3])
        for rank in ranks:
            new = added[names[rank]]
            if (likeness := _likeness(wording, new)) >= threshold:
                likeness += _overlap(wording.context, new.context) / 2
                scored.append((-likeness, abs(rank - old_rank), old, names[rank]))
    pairs: dict[str, str] = {}
    taken = set()
    for *_, old, name in sorted(scored):
        if old not in pairs and name not in taken:
            pairs[old] = name
            taken.add(name)
    return pairs


def _features(wording: Wording) -> list[str | int]:
    words = dict.fromkeys(f"{wording.text} {wording.context}".replace("|", " ").split())
    return [*words, wording.effect] if wording.effect else [*words]


def _likeness(old: Wording, new: Wording) -> float:
    if not set(old.text.split("|")).isdisjoint(new.text.split("|")):  # the same, or menus with a choice in common
        return 1 + _overlap(old.text, new.text)
    if old.effect and new.effect:
        return _overlap(old.text, new.text) + (SAME_EFFECT if old.effect == new.effect else OTHER_EFFECT)
    return _overlap(old.text, new.text)


def _overlap(one: str, other: str) -> float:
    """The Dice coefficient of their trigrams."""
    first, second = _trigrams(one), _trigrams(other)
    return 2 * len(first & second) / (len(first) + len(second)) if first or second else 1.0


@lru_cache(maxsize=1024)
def _trigrams(text: str) -> frozenset[str]:
    padded = f" {text} "
    return frozenset(padded[start : start + 3] for start in range(len(text)))
