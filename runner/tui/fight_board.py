"""Lays out a fight: who faces whom, how hurt they are, and what the gang can do."""

from itertools import zip_longest

from textual.content import Content

from rules.table import Control
from runner.engine.events import Prompt
from runner.engine.view import Board, Fighter, Out
from runner.menus import labels
from runner.text.english import sentence
from runner.tui import dice, styling
from runner.tui.scroll_list import Cell, Row, key_prefix, option_rows, text_rows
from runner.tui.styling import BLANK, faint, prose, styled, wrap

TWO_COLUMNS = 70  # the least width for foes to stand beside the gang


class FightBoard:
    def __init__(self, prompt: Prompt, keys: list[str], board: Board, width: int) -> None:
        self.options, self.keys, self.width = prompt.options, keys, width
        self.gang, self.foes = board.gang, [foe for foe in board.foes if not foe.out]
        self.orders = {each.who: index for index, each in enumerate(self.options) if each.control is Control.MEMBER}

    def rows(self) -> list[Row]:
        fighters = self._side_by_side() if self.width >= TWO_COLUMNS else self._stacked()
        return fighters + text_rows([BLANK] if self.width > 80 else []) + self._buttons()

    def _stacked(self) -> list[Row]:
        """The foes above the gang."""
        rows: list[Row] = []
        for foe in self.foes:
            text = Content.assemble(_foe(foe), " ", (_intent(foe), styling.FAINT))
            rows += text_rows(wrap(text, self.width - 1, styled("  » ", styling.BAD)))
        return rows + [row for member in self.gang for row in self._member(member, member.doing, self.width, 0)]

    def _side_by_side(self) -> list[Row]:
        """Each foe on the right, joined by a line to its attackers on the left."""
        width = self.width * 3 // 5
        room = self.width - width - 4
        names = min(max(Content(member.name).cell_length for member in self.gang), self.width // 5)
        targets = {foe.name for foe in self.foes}
        idle = [self._member(each, each.doing, width, names) for each in self.gang if each.target not in targets]
        rows: list[Row] = []
        for foe in self.foes:
            facing = [member for member in self.gang if member.target == foe.name]
            right = wrap(_foe(foe), room)
            if [member.name for member in facing] != [foe.target]:
                right += wrap(faint(_intent(foe)), room, faint("└ "))
            left: list[Row] = []
            joins: list[str] = []
            for number, member in enumerate(facing, 1):
                own, last = self._member(member, member.move, width, names), number == len(facing)
                join = ("──" if last else "─┬") if number == 1 else "─┘" if last else "─┤"
                left += own
                joins += [join, *["" if last else " │"] * (len(own) - 1)]
            while idle and len(left) < len(right):
                left += idle.pop(0)
            for row, join, line in zip_longest(left, joins, right):
                beside = styled(f" {join or '':2} ", styling.BAD) + (line or BLANK)
                rows.append([*(row or [Cell(Content(" " * width))]), Cell(beside)])
        return rows + [row for own in idle for row in own]

    def _member(self, member: Fighter, order: str, width: int, names: int) -> list[Row]:
        """`names` is the width of the column of names, or 0 for no column."""
        index = self.orders.get(member.name)
        taken, limit = member.wounds
        wounds = styling.pips(limit if member.out in (Out.DOWN, Out.DESTROYED) else taken, limit, styling.BAD)
        name = Content(member.name)
        head = Content.assemble(name.pad_right(max(names - name.cell_length, 0)), " ", wounds, " ")
        text = styled(member.out, styling.BAD) if member.out else Content(order)
        if member.marks and not member.out:
            text += " " + styling.marks(member.marks)
        if index is None:
            return option_rows(None, key_prefix(""), head + text, BLANK, width)
        option = self.options[index]
        note = faint(", ".join(filter(None, (option.detail, option.odds_of))))
        odds = faint(f"{'?':>5}") if option.odds_unknown else dice.percentage(option.odds)
        return option_rows(index, key_prefix(self.keys[index]), head + text, note, width, odds)

    def _buttons(self) -> list[Row]:
        """The options that are not a member's row, as many to a row as fit."""
        rows: list[Row] = []
        room = 0  # left in the last row
        for index, option in enumerate(self.options):
            if index in self.orders.values():
                continue
            aside = ", ".join(filter(None, (labels.odds(option, "odds ?"), option.detail)))
            label = prose(option.label, "" if index else "bold")
            label += faint(aside and f" {aside}")
            prefix = key_prefix(self.keys[index])
            button = Cell(Content.assemble(prefix, label, " "), index)
            size = button.text.cell_length
            if size <= room:
                rows[-1].append(button)
            elif size <= self.width:
                rows.append([button])
                room = self.width
            else:
                rows += option_rows(index, prefix, label, BLANK, self.width)
            room -= size
        return rows


def _foe(foe: Fighter) -> Content:
    head = Content.assemble((sentence(foe.name), "bold"), " ", styling.pips(*foe.wounds, styling.BAD))
    return Content.assemble(head, " ", styling.marks(foe.marks)) if foe.marks else head


def _intent(foe: Fighter) -> str:
    return f"going for {foe.target}" if foe.target else foe.move
