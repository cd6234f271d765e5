"""Lays out a prompt: a list of options, the planner's table, or the fight board."""

from itertools import chain, repeat

from textual.content import Content

from rules.table import Control, Option, OptionTag, PromptKind
from runner.engine.events import Prompt
from runner.engine.view import Crisis, View
from runner.menus import labels, settings
from runner.text.english import percent
from runner.tui import dice, styling
from runner.tui.fight_board import FightBoard
from runner.tui.scroll_list import Row, key_prefix, option_rows, text_rows
from runner.tui.styling import BLANK, prose, styled, wrap

# The first options are on the number keys, and the next on letters that no command has by default.
KEYS = "1234567890adefhjnvwyz"
# These options keep their keys wherever they are in the list.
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
    seat = styled(f" {prompt.seat} ", f"bold reverse {colour}") + " " if len(view.seats) > 1 else BLANK
    return styling.ruled(seat + prose(question, "bold"), width)


def option_keys() -> list[str]:
    """The key of each option in turn, skipping those that the player has bound to commands."""
    bound = set(settings.keys().values())
    return [key for key in KEYS if key not in bound]


def keys(prompt: Prompt) -> list[str]:
    """The key that is shown beside each option. The last of a very long list have none."""
    free = chain(option_keys(), repeat(""))
    return [LETTERS.get(option.control, key) for option, key in zip(prompt.options, free, strict=False)]


def rows(prompt: Prompt, view: View, width: int) -> list[Row]:
    """All that comes under the heading."""
    above = wrap(prose(prompt.hint, styling.FAINT), width, Content("   ")) if prompt.hint else []
    if view.crisis:
        above += _sites(view.crisis, any(each.odds is not None for each in prompt.options), width)
    if prompt.kind is PromptKind.FIGHT and view.board:
        return text_rows(above) + FightBoard(prompt, keys(prompt), view.board, width).rows()
    found = text_rows(above)
    for index, (option, key) in enumerate(zip(prompt.options, keys(prompt), strict=True)):
        aside = "; ".join(filter(None, (option.detail, option.odds_of)))  # the detail may have odds of its own
        who = option.who if prompt.kind is PromptKind.CHOICE else ""
        note = prose(", ".join(filter(None, (who, aside))), styling.FAINT)
        found += option_rows(index, key_prefix(key), _label(prompt, option, view, width), note, width, _gauge(option))
    return found


def _sites(crisis: Crisis, odds: bool, width: int) -> list[Content]:
    levels = {meter: f"for {meter} (at {points})" for meter, points, _ in crisis.meters}
    lines = []
    for site in crisis.sites:
        tint, room = "" if site.tint == "normal" else site.tint, f"room {site.room}" if site.cramped else ""
        terms = ", ".join(filter(None, (levels[site.meter], tint, room)))
        danger = Content.assemble("  ", styling.pips(site.challenge, 3, styling.BAD, "▲·"), " ")
        name = Content.assemble((site.title, styling.HEAD), " ", (terms, styling.FAINT))
        sent = f"+{site.reward:.1f}, {percent(1 - site.risk)} safe" if odds and (site.reward or site.risk) else ""
        lines += styling.flank(wrap(name, width - 1, danger), Content(sent), width - 1)
    return lines


def _label(prompt: Prompt, option: Option, view: View, width: int) -> Content:
    label = prose(option.label)
    if prompt.kind is PromptKind.CHOICE:
        return label + styled("".join(f" {SIGNS[tag]}" for tag in SIGNS if tag in option.tags), styling.ODD)
    if prompt.kind is not PromptKind.PLAN:
        return label
    if option.control is not Control.MEMBER:
        colour = styling.BAD if option.control is Control.SHOWDOWN else styling.ODD
        return label.stylize("bold" if option is prompt.options[0] else colour)
    column = max(Content(member.name).cell_length for member in view.gang) + 2
    name = styled(option.who, "$secondary")
    label = styling.fit(name, column) if column <= width // 3 else name + ": "
    label += prose(option.task)
    strain = next(member.strain for member in view.gang if member.name == option.who)
    return Content.assemble(label, " ", styling.marks(strain)) if strain else label


def _gauge(option: Option) -> Content:
    if option.odds is None:
        return BLANK
    bar = styling.pips(round(option.odds * 5), 5, dice.odds_colour(option.odds), "■·", styling.RULE)
    return Content.assemble(" ", bar, dice.percentage(option.odds))
