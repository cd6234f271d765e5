"""The short guide for new players, and the search of a ruleset's rules."""

from rules import RULESETS, ruleset
from rules.display import Section
from runner.menus.flow import Flow, Item, Menu, pick
from runner.menus.search import search
from runner.text import render, templates
from runner.text.english import sentence

HOW_TO_PLAY = [
    Section(
        "An episode",
        [
            ("Meet", "Something is wrong in town. Go and look at it, and come back alive."),
            ("Research", "Give the gang jobs each day and night. Clues and leads show how to beat it."),
            ("Kill", "Start the showdown when you are ready. When the days run out, it starts anyway."),
        ],
    ),
    Section(
        "Good to know",
        [
            ("Odds", "Every percentage is exact. Undoing does not change the dice."),
            ("Fights", "Rounds go by until somebody is hurt. Pick a member to give them an order, which then stands."),
            ("Nights", "Somebody should patrol. Whoever stays up reading is slower tomorrow."),
            ("Saves", "The game is saved after every answer, so quit whenever you like."),
        ],
    ),
]


def how_to_play() -> Flow[None]:
    menu = Menu("How to play", [Item(f"Look up a rule: {name}", name) for name in RULESETS], sections=HOW_TO_PLAY)
    while name := (yield from pick(menu)):
        yield from look_up(name)


def topics(rules: str) -> dict[str, str]:
    """Every rule and trait of a ruleset, in a line."""
    return templates.tips(rules) | {topic: render.words(text) for topic, text in ruleset(rules).glossary().items()}


def look_up(rules: str) -> Flow[None]:
    every = [(sentence(topic), text) for topic, text in topics(rules).items()]
    every += [row for section in HOW_TO_PLAY for row in section.rows]
    every.sort(key=lambda row: row[0].casefold())
    words: str | None = ""
    while words is not None:
        found = search(words, every)
        count = f" {len(found)} of {len(every)} match, best first." if found else " Nothing matches."
        text = f"Type a word or a question.{count if words else ''}"
        menu = Menu(f"The {rules} rules", text=text, sections=[Section("", found)], typed=words, live=True)
        words = yield from pick(menu)
