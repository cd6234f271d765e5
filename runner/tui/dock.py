"""Lays out a prompt: a list of options, the planner's table, or the fight board."""

from textual.content import Content

from rules.dispatch import ROOM
from rules.rolls import Option
from runner.engine.events import Prompt, percent
from runner.engine.narration import sentence
from runner.engine.view import Board, Crisis, Fighter, View
from runner.tui import ink
from runner.tui.choices import Cell, Row, key_of, option_rows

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
    seat = Content.assemble((f" {prompt.seat} ", f"bold reverse {colour}"), " ") if len(view.seats) > 1 else ink.BLANK
    *above, last = ink.wrap(seat + ink.styled(question, "bold"), width - 5)
    hint = ink.wrap(ink.styled(prompt.hint, ink.FAINT), width, Content("   ")) if prompt.hint else []
    return [
        *(line.pad_left(3) for line in above),
        ink.rule(last, width),
        *hint,
        *_town(view.crisis, any(each.odds is not None for each in prompt.options), width),
    ]


def _town(crisis: Crisis | None, odds: bool, width: int) -> list[Content]:
    if not (crisis and crisis.sites):
        return []
    levels = {meter: f"for {meter} (at {points})" for meter, points, _ in crisis.meters}
    lines = []
    for site in crisis.sites:
        terms = [levels[site.meter], site.tint * (site.tint != "normal"), f"room {site.room}" * (site.room < ROOM)]
        name = Content.assemble("  ", ink.pips(site.challenge, 3, ink.BAD, "▲·"), " ", (site.title, ink.HEAD), " ")
        sent = Content(
            f"+{site.reward:.1f}, {percent(1 - site.risk)} safe " if odds and (site.reward or site.risk) else ""
        )
        lines.append(ink.spread(name + ink.styled(", ".join(filter(None, terms)), ink.FAINT), sent, width))
    return lines


def rows(prompt: Prompt, view: View, width: int) -> list[Row]:
    if prompt.kind == "fight" and view.board and width >= 70:
        return _board(prompt, view.board, width)
    column = max(Content(member.name).cell_length for member in view.gang) + 2
    found = []
    for index, option in enumerate(prompt.options):
        label = ink.prose(option.label)
        if prompt.kind == "plan" and option.id.startswith("member:"):
            label = ink.fit(ink.styled(option.who, "$secondary"), column) + option.label.removeprefix(f"{option.who}: ")
            if view.crisis:
                worn = next(member.marks for member in view.gang if member.name == option.who)
                label += " " + ink.marks([mark for mark in worn if mark.text.startswith(("resolve", "tired"))])
        elif prompt.kind == "plan":
            label = label.stylize("bold" if index == 0 else ink.BAD if option.id == "showdown" else ink.ODD)
        elif prompt.kind == "choice":
            label = Content.assemble(
                label, *((f" {sign}", ink.ODD) for tag, sign in SIGNS.items() if tag in option.tags)
            )
        found += option_rows(index, label, _aside(prompt, option), width, LETTERS.get(option.id, ""))
    return found


def _aside(prompt: Prompt, option: Option) -> Content:
    words = [option.who * (prompt.kind == "choice"), option.detail, option.odds_of]
    aside = ink.styled(", ".join(filter(None, words)), ink.FAINT)
    if option.odds is None:
        return aside
    filled = round(option.odds * 5)
    return Content.assemble(
        aside, " ", ("■" * filled, _tone(option.odds)), ("·" * (5 - filled), ink.RULE), _odds(option)
    )


def _tone(odds: float) -> str:
    return ink.GOOD if odds >= 0.6 else "$warning" if odds >= 0.3 else ink.BAD


def _odds(option: Option) -> Content:
    return Content(" " * 5) if option.odds is None else ink.styled(f"{percent(option.odds):>5}", _tone(option.odds))


def _board(prompt: Prompt, board: Board, width: int) -> list[Row]:
    """Each foe on the right, joined to whoever is going for it on the left."""
    own = {option.who: index for index, option in enumerate(prompt.options) if option.id.startswith("member:")}
    names = min(max(Content(member.name).cell_length for member in board.gang), width // 5) + 1
    left = width * 3 // 5

    def member_cell(member: Fighter) -> Cell:
        index = own.get(member.name)
        key = ink.styled(f"  {'' if index is None else key_of(index):1} ", ink.KEY)
        doing = ink.styled(member.out, ink.BAD) if member.out else Content(member.move)
        text = Content.assemble(key, ink.fit(Content(member.name), names - 1), " ", _wounds(member), " ", doing)
        text += " " + ink.marks(member.marks) if member.marks and not member.out else ""
        if index is None or prompt.options[index].odds is None:
            return Cell(ink.fit(text, left), index)
        odds, odds_of = _odds(prompt.options[index]), ink.styled(prompt.options[index].odds_of, ink.FAINT)
        fits = text.cell_length + odds_of.cell_length + odds.cell_length < left
        return Cell(ink.spread(text, odds_of + odds if fits else odds, left), index)

    found: list[Row] = []
    idle = [member for member in board.gang if not member.target]
    for foe in (foe for foe in board.foes if not foe.out):
        facing = [member for member in board.gang if member.target == foe.name]
        beside = ink.wrap(Content.assemble((sentence(foe.name), "bold"), " ", _health(foe)), width - left - 4)
        if not facing or [member.name for member in facing] != [foe.target]:
            beside.append(ink.styled(f"└ going for {foe.target}" if foe.target else foe.move, ink.FAINT))
        joins = [" ── "] if len(facing) == 1 else [" ─┬ ", *[" ─┤ "] * (len(facing) - 2), " ─┘ "][: len(facing)]
        for row in range(max(len(facing), len(beside))):
            if row < len(facing):
                cell, join = member_cell(facing[row]), joins[row]
            else:
                cell, join = member_cell(idle.pop(0)) if idle else Cell(Content(" " * left)), "    "
            found.append([cell, Cell(ink.styled(join, ink.BAD) + (beside[row] if row < len(beside) else ""))])
    gap = [[Cell(ink.BLANK)]] * (width > 80)
    return found + [[member_cell(member)] for member in idle] + gap + _buttons(prompt, width)


def _wounds(member: Fighter) -> Content:
    taken, limit = member.wounds
    return ink.pips(limit if member.out in ("down", "destroyed") else taken, limit, ink.BAD)


def _health(fighter: Fighter) -> Content:
    pips = ink.pips(*fighter.wounds, ink.BAD)
    return Content.assemble(pips, " ", ink.marks(fighter.marks)) if fighter.marks else pips


def _buttons(prompt: Prompt, width: int) -> list[Row]:
    found: list[Row] = [[]]
    for index, option in enumerate(prompt.options):
        if not option.id.startswith("member:"):
            key = ink.styled(f"  {LETTERS.get(option.id, key_of(index))} ", ink.KEY)
            odds = (
                "" if option.odds is None or (option.id, option.odds) == ("special", 1) else f" {percent(option.odds)}"
            )
            text = Content.assemble(key, (option.label, "" if index else "bold"), (odds, ink.FAINT), " ")
            if found[-1] and sum(cell.text.cell_length for cell in found[-1]) + text.cell_length > width:
                found.append([])
            found[-1].append(Cell(text.truncate(width, ellipsis=True), index))
    return found
