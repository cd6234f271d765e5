"""Sets the story in lines: each kind of event has its own look."""

from collections.abc import Callable, Iterator
from itertools import pairwise

from msgspec import Struct
from textual.content import Content

from rules.rolls import Roll, Working
from runner.engine import events
from runner.engine.events import Event
from runner.tui import banners, dice, styling

NOTES = {
    **dict.fromkeys(("clue", "spell", "knowledge"), ("◆", styling.ODD)),
    **dict.fromkeys(("item", "points", "cheer"), ("◆", styling.GOOD)),
    **dict.fromkeys(("gloom", "victim"), ("▼", styling.BAD)),
    "notice": ("!", "$warning"),
}
OUTCOMES = {"victory": styling.GOOD, "defeat": styling.BAD, "pyrrhic": "$primary"}
TELLING = {"destroyed": "✸", "down": "✖", "injured": "●"}


class Line(Struct):
    text: Content
    opens_page: bool = False  # the top of a title card
    heads: bool = False  # a heading, which stays with what follows
    tumbles: list[Content] = []  # what it shows while its dice are in the air
    event: int = 0  # the number in the log of the event that it shows


class Typesetter(Struct):
    width: int
    explain: Callable[[Roll], Working]
    every_roll: bool  # even a fight's many
    seated: bool  # more than one player
    recaps: bool = True

    def set(self, told: list[Event], first: int) -> list[Line]:
        """Each block comes with the blank line above it. `first` is the number in the log of the first event."""
        self.recaps = not (told and isinstance(told[-1], events.End))  # the last has a screen of its own
        lines: list[Line] = []
        last: object = None
        verdict = False  # an episode's end and its recap have a page to themselves
        for number, block in self._blocks(_verdict_first(told), first):
            found = self._rolls(block) if isinstance(block, list) else list(map(Line, self._event(block)))
            if found:
                found[-1].heads = isinstance(block, events.Scene | events.Time)
                card = isinstance(block, events.Card | events.EpisodeEnd) or (
                    verdict and isinstance(block, events.Time)
                )
                verdict = isinstance(block, events.EpisodeEnd) or (verdict and not card)
                close = type(block) is type(last) and isinstance(block, events.Note | events.Blow)
                under = isinstance(block, events.Rule) and not isinstance(last, events.Text)
                for line in found if close or under else [Line(styling.BLANK, card), *found]:
                    line.event = number
                    lines.append(line)
                last = block
        return lines

    def _blocks(self, told: list[Event], first: int) -> Iterator[tuple[int, Event | list[Roll]]]:
        """Rolls that come together stay together, ahead of the rules that they teach."""
        rolls: dict[int, Roll] = {}
        lessons: list[tuple[int, Event]] = []
        for number, event in enumerate([*told, None], first):
            if isinstance(event, Roll):
                if self.every_roll or not event.minor:
                    rolls[number] = event
            elif rolls and isinstance(event, events.Rule):
                lessons.append((number, event))
            else:
                if rolls:
                    yield min(rolls), list(rolls.values())
                    yield from lessons
                rolls, lessons = {}, []
                if event:
                    yield number, event

    def _rolls(self, rolls: list[Roll]) -> list[Line]:
        if len(rolls) > 1:
            return [Line(text) for text in dice.together([(roll, self.explain(roll)) for roll in rolls], self.width)]
        (first, *rest), tumbles = dice.alone(rolls[0], self.explain(rolls[0]), self.width)
        return [Line(first, tumbles=tumbles), *map(Line, rest)]

    def _event(self, event: Event) -> list[Content]:
        width = self.width
        if event.only:
            return [styling.styled(f"◇ Something for {event.only} alone.", f"italic {styling.FAINT}")]
        match event:
            case events.Text(text, "verbatim"):
                return [part for line in text.split("\n") for part in styling.styled(line, styling.ODD).fold(width)]
            case events.Text(_, "break"):
                return [styling.centre(styling.styled("◆   ◆   ◆", styling.FAINT), width)]
            case events.Text(text, "quote"):
                bar = styling.styled("  ▌ ", styling.ODD)
                return styling.wrap(styling.prose(text, "italic"), width, bar, bar)
            case events.Text(text):
                return styling.wrap(styling.prose(text, "bold" if event.style == "heading" else ""), width)
            case events.Card(title, subtitle):
                below = styling.wrap(styling.styled(subtitle, "italic $secondary"), width) if subtitle else []
                return [*banners.banner(title, width, "$primary"), *(styling.centre(line, width) for line in below)]
            case events.Time(text):
                return styling.ruled(styling.styled(text, styling.KEY), width)
            case events.Scene(title):
                return styling.wrap(styling.styled(title, styling.HEAD), width)
            case events.Chosen(text, seat):
                return styling.wrap(
                    styling.prose(text, "$primary"),
                    width,
                    styling.styled(f"{seat} » " if self.seated else "» ", styling.KEY),
                )
            case events.Note(kind, text):
                sign, style = NOTES.get(kind, ("◆", "$secondary"))
                return styling.wrap(styling.styled(text, style), width, styling.styled(f"{sign} ", style))
            case events.Rule(text):
                return styling.wrap(
                    styling.styled(text, f"italic {styling.FAINT}"), width, styling.styled("  Rule: ", styling.FAINT)
                )
            case events.Blow():
                return self._blow(event)
            case events.Recap(title, sections) if self.recaps:
                return [*styling.ruled(styling.styled(title, styling.KEY), width), *styling.sections(sections, width)]
            case events.EpisodeEnd(outcome, ending):
                name = styling.wrap(styling.styled(ending, "italic $secondary"), width)
                return [
                    *banners.banner(outcome, width, OUTCOMES[outcome]),
                    *(styling.centre(line, width) for line in name),
                ]
            case events.End(outcome, ending):
                return styling.ruled(styling.styled(f"{outcome.capitalize()}: {ending}", styling.KEY), width)
        return []

    def _blow(self, blow: events.Blow) -> list[Content]:
        if blow.effect == "miss":
            return styling.wrap(styling.styled(blow.text, styling.FAINT), self.width, Content("  "))
        tone = styling.GOOD if blow.good else styling.BAD
        wound = blow.wound or (blow.effect if blow.effect in TELLING else "")
        text = Content.assemble(blow.text, (f" {wound.capitalize()}.", tone) if wound else "")
        lines = styling.wrap(text, self.width, styling.styled(f"{TELLING.get(blow.effect, '·')} ", tone))
        if blow.detail:
            working = dice.faces(blow.faces) + styling.styled(
                f" {blow.detail}" if blow.faces else blow.detail, styling.FAINT
            )
            lines += styling.wrap(working, self.width, Content("  "))
        return lines


def _verdict_first(told: list[Event]) -> list[Event]:
    """An episode's end goes above its recap."""
    for place, (event, following) in enumerate(pairwise(told)):
        if isinstance(event, events.Recap) and isinstance(following, events.EpisodeEnd):
            return [*told[:place], following, event, *told[place + 2 :]]
    return told
