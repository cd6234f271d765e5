"""Lays out a prompt: a list of options, the planner's table, or the fight board."""

from textual.content import Content

from rules.dispatch import ROOM
from rules.table import Option
from runner.engine.events import Prompt
from runner.engine.view import Crisis, View
from runner.text.english import percent
from runner.tui import styling
from runner.tui.choices import Row, key_prefix, option_keys, option_rows, text_rows
from runner.tui.fight_board import FightBoard

# What the whole gang can do keeps its key, however many members and leads there are.
LETTERS = {
    "run": "r",
    "pace:out": "p",
    "special": "x",
    "pace:rounds": "o",
    "pace:orders": "o",
    "suggest": "s",
    "showdown": "k",
}
SIGNS = {"prepared": "✦", "returns": "↺"}
SEATS = ("$accent", "$success", "$secondary", "$primary", "$error", "$foreground")


def heading(prompt: Prompt, view: View, width: int) -> list[Content]:
    question = prompt.question or "What do you do?"
    if prompt.kind == "fight" and (board := view.board):
        question = f"Round {board.round}{f' of {board.rounds}' if board.rounds else ''}. {question}"
    colour = SEATS[view.seats.index(prompt.seat) % len(SEATS)]
    seat = (
        Content.assemble((f" {prompt.seat} ", f"bold reverse {colour}"), " ") if len(view.seats) > 1 else styling.BLANK
    )
    return styling.ruled(seat + styling.prose(question, "bold"), width)


def keys(prompt: Prompt) -> list[str]:
    """The key that is shown beside each option. The last of a very long list have none."""
    free = option_keys()
    return [LETTERS.get(each.id, free[index] if index < len(free) else "") for index, each in enumerate(prompt.options)]


def rows(prompt: Prompt, view: View, width: int) -> list[Row]:
    """All that comes under the heading."""
    above = styling.wrap(styling.prose(prompt.hint, styling.FAINT), width, Content("   ")) if prompt.hint else []
    if view.crisis:
        above += _town(view.crisis, any(each.odds is not None for each in prompt.options), width)
    if prompt.kind == "fight" and view.board:
        return text_rows(above) + FightBoard(prompt, keys(prompt), view.board, width).rows()
    found = text_rows(above)
    for index, (option, key) in enumerate(zip(prompt.options, keys(prompt), strict=True)):
        aside = "; ".join(filter(None, (option.detail, option.odds_of)))  # the detail may have odds of its own
        note = styling.prose(
            ", ".join(filter(None, (option.who if prompt.kind == "choice" else "", aside))), styling.FAINT
        )
        found += option_rows(index, key_prefix(key), _label(prompt, option, view, width), note, width, _gauge(option))
    return found


def _town(crisis: Crisis, odds: bool, width: int) -> list[Content]:
    levels = {meter: f"for {meter} (at {points})" for meter, points, _ in crisis.meters}
    lines = []
    for site in crisis.sites:
        tint, room = "" if site.tint == "normal" else site.tint, f"room {site.room}" if site.room < ROOM else ""
        terms = ", ".join(filter(None, (levels[site.meter], tint, room)))
        danger = Content.assemble("  ", styling.pips(site.challenge, 3, styling.BAD, "▲·"), " ")
        name = styling.wrap(
            Content.assemble((site.title, styling.HEAD), " ", (terms, styling.FAINT)), width - 1, danger
        )
        sent = f"+{site.reward:.1f}, {percent(1 - site.risk)} safe" if odds and (site.reward or site.risk) else ""
        lines += styling.flank(name, Content(sent), width - 1)
    return lines


def _label(prompt: Prompt, option: Option, view: View, width: int) -> Content:
    label = styling.prose(option.label)
    if prompt.kind == "choice":
        return Content.assemble(
            label, *((f" {sign}", styling.ODD) for tag, sign in SIGNS.items() if tag in option.tags)
        )
    if prompt.kind != "plan":
        return label
    if not option.id.startswith("member:"):
        return label.stylize(
            "bold" if option is prompt.options[0] else styling.BAD if option.id == "showdown" else styling.ODD
        )
    column = max(Content(member.name).cell_length for member in view.gang) + 2
    name = styling.styled(option.who, "$secondary")
    label = styling.fit(name, column) if column <= width // 3 else name + ": "
    label += styling.prose(option.label.removeprefix(f"{option.who}: "))
    marks = next(member.marks for member in view.gang if member.name == option.who) if view.crisis else []
    worn = [mark for mark in marks if mark.text.startswith(("resolve", "tired"))]
    return Content.assemble(label, " ", styling.marks(worn)) if worn else label


def _gauge(option: Option) -> Content:
    if option.odds is None:
        return styling.BLANK
    filled, tone = round(option.odds * 5), styling.tone(option.odds)
    return Content.assemble(
        " ", ("■" * filled, tone), ("·" * (5 - filled), styling.RULE), (f"{percent(option.odds):>5}", tone)
    )
