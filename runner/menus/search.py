"""Finds the rules that answer a few words or a whole question."""

import re
from functools import cache
from math import log

Rule = tuple[str, str]  # its topic and its text

FILLER = (
    "a about all am an and any are as at be by can could d did do does explain for from get happen happens has have "
    "how i if in is it its ll m me mean means much my of on or our please rule rules s should t tell that the there "
    "this to us use we what whats when where which who why will with work works would you your"
)
IN_TOPIC = 4  # the score for a word that is the whole topic; a mention in the text scores 1
PARTLY = 0.3  # the score for part of a word, such as one that is still being typed


def search(question: str, rules: list[Rule]) -> list[Rule]:
    """The rules that mention any of the question's words, best first. A rare word counts for more than a common one."""
    asked = _words(question)
    stems = dict.fromkeys(map(_stem, [word for word in asked if word not in _words(FILLER)] or asked))
    if not stems:
        return rules
    indexed = [(_stems(topic), _stems(text)) for topic, text in rules]
    scores = [0.0] * len(rules)
    for stem in stems:
        matches = [_match(stem, text) + _match(stem, topic) * (1 + IN_TOPIC / len(topic)) for topic, text in indexed]
        rarity = log(1 + len(rules) / max(sum(map(bool, matches)), 1))
        scores = [score + match * rarity for score, match in zip(scores, matches, strict=True)]
    return [rule for score, rule in sorted(zip(scores, rules, strict=True), key=lambda pair: -pair[0]) if score]


def _words(text: str) -> list[str]:
    return re.findall(r"\w+", text.casefold())


@cache
def _stems(text: str) -> list[str]:
    return list(map(_stem, _words(text)))


def _stem(word: str) -> str:
    """The same for stake, stakes and staking, or for run and running."""
    return re.sub(r"(?<=\w\w)(\w)\1$", r"\1", re.sub(r"(?<=\w{3})(ing|i?e[ds]|(?<!s)s|e|y)$", "", word))


def _match(stem: str, among: list[str]) -> float:
    if stem in among:
        return 1
    return PARTLY if any(word.startswith(stem) or (len(stem) > 3 and stem in word) for word in among) else 0
