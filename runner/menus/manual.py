"""The short guide for new players, and the search of a ruleset's rules."""

import re
from functools import cache
from math import log

from rules import RULESETS, ruleset
from rules.display import Section
from runner.menus.flow import Flow, Item, Menu, pick
from runner.text import render
from runner.text.english import sentence
from runner.text.templates import MESSAGES, find, tips

IN_TOPIC = 4  # the score for a word that is the whole topic; a mention in the text scores 1
PARTLY = 0.3  # the score for part of a word, such as one that is still being typed

Rule = tuple[str, str]  # its topic and its text


def guide() -> list[Section]:
    return [Section(title, list(rows.items())) for title, rows in find(MESSAGES, "help.how_to_play").items()]


def how_to_play() -> Flow[None]:
    menu = Menu("How to play", [Item(f"Look up a rule: {name}", name) for name in RULESETS], sections=guide())
    while name := (yield from pick(menu)):
        yield from look_up(name)


def topics(rules: str) -> dict[str, str]:
    """Every rule and trait of a ruleset, in a line."""
    return tips(rules) | {topic: render.words(text) for topic, text in ruleset(rules).glossary().items()}


def look_up(rules: str) -> Flow[None]:
    every = [(sentence(topic), text) for topic, text in topics(rules).items()]
    every += [row for section in guide() for row in section.rows]
    every.sort(key=lambda row: row[0].casefold())
    words: str | None = ""
    while words is not None:
        found = _search(words, every)
        count = f" {len(found)} of {len(every)} match, best first." if found else " Nothing matches."
        text = f"Type a word or a question.{count if words else ''}"
        menu = Menu(f"The {rules} rules", text=text, sections=[Section("", found)], typed=words, live=True)
        words = yield from pick(menu)


def _search(question: str, rules: list[Rule]) -> list[Rule]:
    """The rules that mention any of the question's words, best first. A rare word counts for more than a common one."""
    asked, filler = _words(question), _words(find(MESSAGES, "help.search_filler"))
    stems = dict.fromkeys(map(_stem, [word for word in asked if word not in filler] or asked))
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
