"""Lays out a prompt: a list of options, the planner's table, or the fight board."""

from itertools import chain, repeat

from textual.content import Content

from rules.table import Control, Option, OptionTag, PromptKind
from runner.engine.events import Prompt
from runner.engine.view import Crisis, View
from runner.menus import labels
from runner.text.english import percent
from runner.tui import styling
from runner.tui.choices import Row, key_prefix, option_keys, option_rows, text_rows
from runner.tui.fight_board import FightBoard

# What the whole gang can do keeps its key, however many members and leads there are.
LETTERS: dict[Control | None, str] = {
    Control.RUN: "r",
    Control.PLAY_OUT: "p",
    Control.SPEND: "x",
    Control.PACE: "o",
    Control.SUGGEST: "s",
    Control.SHOWDOWN: "k",
}
SIGNS = {OptionTag.PREPARED: "✦", OptionTag.RETURNS: "↺"}
SEATS = ("$accent", "$success", "$secondary", "$primary", "$error", "$foreground")


def heading(prompt: Prompt, view: View, width: int) -> list[Content]:
    question = prompt.question or labels.QUESTION
    if prompt.kind is PromptKind.FIGHT and (board := view.board):
        question = f"{labels.round_number(board)} {question}"
    colour = SEATS[view.seats.index(prompt.seat) % len(SEATS)]
    seat = (
        Content.assemble((f" {prompt.seat} ", f"bold reverse {colour}"), " ") if len(view.seats) > 1 else styling.BLANK
    )
    return styling.ruled(seat + styling.prose(question, "bold"), width)


def keys(prompt: Prompt) -> list[str]:
    """The key that is shown beside each option. The last of a very long list have none."""
    free = chain(option_keys(), repeat(""))
    return [LETTERS.get(option.control, key) for option, key in zip(prompt.options, free, strict=False)]


def rows(prompt: Prompt, view: View, width: int) -> list[Row]:
    """All that comes under the heading."""
    above = styling.wrap(styling.prose(prompt.hint, styling.FAINT), width, Content("   ")) if prompt.hint else []
    if view.crisis:
        above += _town(view.crisis, any(each.odds is not None for each in prompt.options), width)
    if prompt.kind is PromptKind.FIGHT and view.board:
        return text_rows(above) + FightBoard(prompt, keys(prompt), view.board, width).rows()
    found = text_rows(above)
    for index, (option, key) in enumerate(zip(prompt.options, keys(prompt), strict=True)):
        aside = "; ".join(filter(None, (option.detail, option.odds_of)))  # the detail may have odds of its own
        note = styling.prose(
            ", ".join(filter(None, (option.who if prompt.kind is PromptKind.CHOICE else "", aside))), styling.FAINT
        )
        found += option_rows(index, key_prefix(key), _label(prompt, option, view, width), note, width, _gauge(option))
    return found


def _town(crisis: Crisis, odds: bool, width: int) -> list[Content]:
    levels = {meter: f"for {meter} (at {points})" for meter, points, _ in crisis.meters}
    lines = []
    for site in crisis.sites:
        tint, room = "" if site.tint == "normal" else site.tint, f"room {site.room}" if site.cramped else ""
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
    if prompt.kind is PromptKind.CHOICE:
        return Content.assemble(
            label, *((f" {sign}", styling.ODD) for tag, sign in SIGNS.items() if tag in option.tags)
        )
    if prompt.kind is not PromptKind.PLAN:
        return label
    if option.control is not Control.MEMBER:
        colour = styling.BAD if option.control is Control.SHOWDOWN else styling.ODD
        return label.stylize("bold" if option is prompt.options[0] else colour)
    column = max(Content(member.name).cell_length for member in view.gang) + 2
    name = styling.styled(option.who, "$secondary")
    label = styling.fit(name, column) if column <= width // 3 else name + ": "
    label += styling.prose(option.task)
    strain = next(member.strain for member in view.gang if member.name == option.who)
    return Content.assemble(label, " ", styling.marks(strain)) if strain else label


def _gauge(option: Option) -> Content:
    if option.odds is None:
        return styling.BLANK
    filled, tone = round(option.odds * 5), styling.tone(option.odds)
    return Content.assemble(
        " ", ("■" * filled, tone), ("·" * (5 - filled), styling.RULE), (f"{percent(option.odds):>5}", tone)
    )
