"""Sets a mystery's answers and evidence in lines. Every mark has a sign or a word, so none depends on colour."""

from textual.content import Content

from runner.engine.view import Answer, Evidence, Pencil, Question
from runner.menus import case_board
from runner.tui import styling
from runner.tui.scroll_list import Cell, Row, text_rows
from runner.tui.styling import BLANK, faint, prose, styled, wrap

SIGNS = {Pencil.NONE: BLANK, Pencil.STRUCK: styled("✗", styling.BAD), Pencil.PENCILLED: styled("✎", styling.KEY)}
INKS = {Pencil.NONE: "", Pencil.STRUCK: f"strike {styling.FAINT}", Pencil.PENCILLED: styling.KEY}
BOX = 6  # the columns of an answer's row that come before its words
TITLE = f"bold {styling.ODD}"


def tag(text: str, colour: str) -> Content:
    return styled(f" {text} ", f"bold reverse {colour}")


def answer_label(answer: Answer) -> Content:
    return prose(answer.label, f"bold {styling.GOOD}" if answer.true else INKS[answer.pencil])


def question_rows(question: Question, first: int, width: int, asked: bool) -> list[Row]:
    """`first` is the number of its first answer, among all those on the board."""
    lines = wrap(prose(question.ask, "bold"), width)
    rows = text_rows([styling.fit(line, width).stylize("reverse $secondary") for line in lines] if asked else lines)
    for number, answer in enumerate(question.answers, first):
        box = Content.assemble(faint("  ["), SIGNS[answer.pencil] or " ", faint("] "))
        lines = wrap(answer_label(answer), width, box)
        if verdict := _verdict(answer):
            beside = lines[-1] + " " + verdict
            below = wrap(verdict, width, faint(" " * BOX + "└ "))
            lines = [*lines[:-1], beside] if beside.cell_length <= width else lines + below
        rows += [[Cell(styling.fit(line, width), number)] for line in lines]
    return rows


def _verdict(answer: Answer) -> Content:
    if answer.true:
        return tag(f"✓ {case_board.RIGHT if answer.named else case_board.TRUTH}", styling.GOOD)
    return tag(case_board.THEORY, "$secondary") if answer.named else BLANK


def summary(question: Question, width: int) -> list[Content]:
    """For the side panel: the question, and how far the players have got with it."""
    answers = question.answers
    if true := next((each for each in answers if each.true), None):
        state = styled("✓ ", styling.GOOD) + answer_label(true)
    elif named := next((each for each in answers if each.named), None):
        state = faint("Theory: ") + prose(named.label, "$secondary")
    elif pencilled := next((each for each in answers if each.pencil is Pencil.PENCILLED), None):
        state = SIGNS[Pencil.PENCILLED] + " " + prose(pencilled.label, "$primary")
    else:
        standing = sum(each.pencil is not Pencil.STRUCK for each in answers)
        state = faint(f"{standing} of {len(answers)} standing") if standing < len(answers) else BLANK
    return wrap(prose(question.ask), width) + (wrap(state, width, Content("  ")) if state else [])


def in_story(title: str, lines: list[Content], width: int) -> list[Content]:
    """Sets a note's lines apart from the prose around them."""
    edge = styled("┃ ", styling.ODD)
    head = wrap(Content.assemble(("Evidence: ", styling.ODD), (title, TITLE)), width, edge, edge)
    return head + [edge + line for line in lines]


def entry(note: Evidence, new: bool, width: int) -> list[Content]:
    """A note in as few rows as it can take."""
    edge = styled("┃ ", "$primary") if new or note.secret else styled("│ ", styling.RULE)
    title = Content.assemble((note.title, TITLE), *_flag(note, new))
    beside, below = _source(note, width - 4 - title.cell_length, width - 2)
    head = styling.spread(title, beside, width - 2) + below
    return [edge + line for line in head + wrap(Content(note.text), width - 2)]


def cards(notes: list[tuple[Evidence, bool]], width: int) -> list[Content]:
    """A row of index cards, each of this width and all of one height. With each note is whether it is new."""
    drawn = [_card(note, new, width) for note, new in notes]
    height = max(map(len, drawn))
    drawn = [_card(*each, width, height - len(lines)) for each, lines in zip(notes, drawn, strict=True)]
    return [Content(" ").join(row) for row in zip(*drawn, strict=True)]


def _card(note: Evidence, new: bool, width: int, padding: int = 0) -> list[Content]:
    """Its title and its source are set in the frame, or else inside it if they are too long."""
    ink, inside = "$primary" if new or note.secret else styling.RULE, width - 4
    head = Content.assemble((note.title, TITLE), *_flag(note, new))
    foot, below = _source(note, inside - 2, inside)
    lines = wrap(Content(note.text), inside) + [BLANK] * padding + below
    if head.cell_length > inside - 2:
        head, lines = BLANK, wrap(head, inside) + lines
    head, foot = (Content.assemble(" ", text, " ") if text else BLANK for text in (head, foot))
    return [
        Content.assemble(("╭─", ink), head, ("─" * (width - 3 - head.cell_length) + "╮", ink)),
        *(Content.assemble(("│ ", ink), styling.fit(line, inside), (" │", ink)) for line in lines),
        Content.assemble(("╰" + "─" * (width - 3 - foot.cell_length), ink), foot, ("─╯", ink)),
    ]


def _source(note: Evidence, room: int, width: int) -> tuple[Content, list[Content]]:
    """As much of who, where and when as fits in `room`, and the rest in lines of this width."""
    whole = " · ".join(case_board.source(note))
    for short, rest in ((whole, ""), (" · ".join(filter(None, (note.finder, note.when))), note.scene)):
        if Content(short).cell_length <= room:
            return faint(short), wrap(styled(rest, styling.ASIDE), width) if rest else []
    return BLANK, wrap(faint(whole), width)


def _flag(note: Evidence, new: bool) -> list[Content]:
    return [Content(" "), tag("secret" if note.secret else "new", "$primary")] if new or note.secret else []
