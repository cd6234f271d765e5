"""What stands round the story: the clock above, and the gang and the case beside."""

from textual.content import Content

from runner.engine.view import CaseFile, Clock, Member, Period, View
from runner.menus import labels
from runner.tui import styling
from runner.tui.canvas import Canvas

SKIES = {Period.DAY: "☀ ", Period.NIGHT: "☾ ", Period.DISPATCH: ""}
ACTS = {"meet": "Meet", "research": "Research", "kill": "Kill"}


class Panel(Canvas):
    def __init__(self, view: View) -> None:
        super().__init__()
        self.view = view

    def show(self, view: View) -> None:
        if self.matter(view) != self.matter(self.view):
            self.view = view
            self.redraw()

    def matter(self, view: View) -> object:
        """The part of the view that it draws."""
        return view.title, view.gang, view.case, view.clock, view.crisis and view.crisis.meters


class TopBar(Panel):
    def draw(self, width: int, height: int) -> list[Content]:
        view = self.view
        title, right = styling.styled(f" {view.title}", styling.KEY), _clock(view.clock, width >= 70) + " "
        # With the side panel folded away, the lead's state still shows.
        lead = next((member for member in view.gang if member.lead), None)
        if lead and self.screen.has_class("-narrow"):
            right = _state(lead, width - right.cell_length - min(title.cell_length, 24) - 2) + right
        return [styling.fit(title, width - right.cell_length - 1) + " " + right]


def _state(member: Member, room: int) -> Content:
    """As many whole marks as fit, and a count of the rest."""
    for count in range(len(member.marks), 0, -1):
        rest = f" +{len(member.marks) - count}" if count < len(member.marks) else ""
        name, marks = styling.styled(f"{member.name}: ", styling.FAINT), styling.marks(member.marks[:count])
        if (state := Content.assemble(name, marks, (rest, styling.FAINT), "   ")).cell_length <= room:
            return state
    return styling.BLANK


def _clock(clock: Clock, wide: bool) -> Content:
    acts = []
    for act in clock.acts if len(clock.acts) > 1 else ():
        name = styling.styled(ACTS[act], "bold" if act == clock.act else styling.FAINT)
        if act == clock.act == "research":
            name = styling.styled(f"{SKIES[clock.period_kind]}{clock.period} {clock.day} of {clock.days}", "bold")
        if wide or act == clock.act:
            acts.append(name.stylize("underline") if act == clock.act else name)
    return styling.styled(" › ", styling.FAINT).join(acts)


class Side(Panel):
    def draw(self, width: int, height: int) -> list[Content]:
        self.margin = 2
        view, clock, width = self.view, self.view.clock, width - 4
        lines = [styling.BLANK, styling.rule(styling.styled("The gang", styling.HEAD), width)]
        for member in view.gang:
            lines += _member(member, len(view.seats) > 1, width)
        if clock.days:
            days = styling.pips(clock.day, clock.days, "$warning", "■·") if clock.days <= 12 else styling.BLANK
            left, unit = max(clock.days - clock.day, 0), "turn" if view.crisis else "day"
            said = Content(f"{left} {unit}{'' if left == 1 else 's'} to go" if left else f"No {unit}s to spare")
            lines += [
                styling.BLANK,
                styling.rule(styling.styled("The clock", styling.HEAD), width),
                *styling.spread(said, days, width),
            ]
        for meter, points, band in view.crisis.meters if view.crisis else ():
            bar = Content.assemble(
                ("■" * min(points // 10, 10), styling.ODD), ("·" * min(10 - points // 10, 10), styling.RULE)
            )
            lines += styling.spread(Content.assemble(f"{meter} {points} ", (band, styling.FAINT)), bar, width)
        lines += [
            styling.BLANK,
            styling.rule(styling.styled("The case", styling.HEAD), width),
            *_case(view.case, width),
        ]
        if len(lines) > height:
            lines[height - 1] = styling.styled("… and more in the case file", styling.FAINT)
        return lines


def _member(member: Member, seated: bool, width: int) -> list[Content]:
    role = f"({member.seat or 'computer'})" if seated else member.role
    name = Content.assemble((member.name, "bold"), (f" {role}", styling.FAINT))
    marks = styling.wrap(styling.marks(member.marks), width, Content("  ")) if member.marks else []
    return [*styling.spread(name, styling.pips(*member.wounds, styling.BAD), width), *marks]


def _case(case: CaseFile, width: int) -> list[Content]:
    lines = []
    if case.monster:
        lines += styling.wrap(styling.styled(case.monster, "bold"), width)
        known = styling.pips(case.knowledge, 3, styling.ODD, "◆◇")
        lines += styling.flank(
            styling.wrap(styling.styled(f"You know: {case.known}", styling.FAINT), width, Content("  ")), known, width
        )
        lines += styling.wrap(styling.marks(case.facts), width, Content("  ")) if case.facts else []
    for title, names in {"Clues": [title for title, _ in case.clues], **labels.holdings(case)}.items():
        for number, name in enumerate(names):
            lines += styling.wrap(Content(name), width, styling.styled(f"{'' if number else title:7}", styling.FAINT))
    return [*lines, styling.styled(f"Victims {case.victims}", styling.BAD)] if case.victims else lines


class Trouble(Canvas):
    """What is wrong with the author's latest edit."""

    problem = ""

    def show(self, problem: str) -> None:
        self.problem, self.display = problem, bool(problem)
        self.on_resize()

    def on_resize(self) -> None:
        width, height = self.screen.size
        self.styles.height = min(len(self.draw(width, height)) + 1, max(height // 2, 3))
        self.redraw()

    def draw(self, width: int, height: int) -> list[Content]:
        self.margin = 1
        lines = [line for line in self.problem.split("\n") if line.strip() != "^"]  # a wrapped caret points at nothing
        head = styling.styled(
            "Your edit has errors, so the game is playing the last version that had none.", f"bold {styling.BAD}"
        )
        return [part for line in (head, *map(Content, lines)) for part in styling.wrap(line, width - 2)]
