"""A saved game as Markdown that reads like a story: no dice, no rules, and no secret that a reader should not have."""

import re

from rules.characters import Character
from runner.engine import events, secrecy
from runner.engine.events import Event
from runner.engine.state import State
from runner.saves import journal, loading, slots
from runner.saves.journal import Entry
from runner.script.world import BOLD, ITALIC

# Notes that are part of the story, and not of its bookkeeping.
TOLD = ("item", "spell", "gloom", "cheer", "victim")
_SIGNS = re.compile(r"([\\`*_\[\]<>&~|#$])")
_LEADING = re.compile(r"(?m)^ *(?:([-+=])|([0-9]+)([.)]))")


def of_slot(name: str) -> str:
    """It needs neither the episode nor the slot's lock."""
    save = slots.peek(name)
    entries = journal.read(slots.path_of(name).with_suffix(".journal"), save.summary.turn)
    return markdown(entries, loading.state_of(save))


def markdown(entries: list[Entry], state: State[Character]) -> str:
    """A lone player keeps what the story told their own members. With several, nobody does."""
    blocks: list[str] = []
    in_fight, seated = False, len(state.seating.seats) > 1
    for event in secrecy.addressed([event for entry in entries for event in entry.events], state):
        if block := "" if event.only else _block(event, seated):
            if in_fight and isinstance(event, events.Blow):  # a flurry of blows is one paragraph
                blocks[-1] += f" {block}"
            else:
                blocks.append(block)
            in_fight = isinstance(event, events.Blow)
    return "\n\n".join(blocks) + "\n"


def _block(event: Event, seated: bool) -> str:
    match event:
        case events.Text(text, "verbatim"):
            fence = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", text))])
            return f"{fence}\n{text}\n{fence}"
        case events.Text(_, "break"):
            return "---"
        case events.Text(text, style):
            return {"quote": "> ", "heading": "#### "}.get(style, "") + _text(text).replace("\n", "\\\n")
        case events.Card(title, subtitle, act_number) if act_number:
            return f"## {title}: {_text(subtitle)}"
        case events.Card(title, subtitle):
            return f"# {_text(title)}" + f"\n\n*{_text(subtitle)}*" * bool(subtitle)
        case events.Scene(title):
            return f"### {_text(title)}"
        case events.Time(text):
            return f"**{_text(text)}**"
        case events.Chosen(text, seat):
            return f"» {f'{_text(seat)}: ' * seated}{_text(text)}"
        case events.Note(kind, text) if kind in TOLD:
            return f"*{_text(text)}*"
        case events.Blow(text):
            return _text(text.removeprefix(event.round_label))
        case events.End(outcome, ending) | events.EpisodeEnd(outcome, ending):
            return f"**The end: {_text(ending)} ({outcome})**"
    return ""


def _text(text: str) -> str:
    """It stays text: only our own emphasis becomes Markdown."""
    text = _LEADING.sub(lambda found: f"{found[2] or ''}\\{found[1] or found[3]}", _SIGNS.sub(r"\\\1", text))
    return text.replace(BOLD, "**").replace(ITALIC, "*")
