"""Splits a paragraph into its instructions and the text between them, and compiles the text into templates."""

import re
from collections.abc import Callable, Collection
from functools import cache
from typing import TYPE_CHECKING, Any

from msgspec import Struct

from runner.script.diagnostics import Mistake
from runner.script.expressions import closure, condition, fault
from runner.script.limits import MAX_EXPRESSION, MAX_NESTING, MAX_PARAGRAPH
from runner.script.parser import parse
from runner.script.scope import Scope
from runner.script.sources import BLANK, Span, clean, straighten
from runner.script.world import BOLD, ITALIC, Template, World, unstyled

if TYPE_CHECKING:
    from markdown_it import MarkdownIt

# Markdown reads a paragraph with these in place of its braces and instructions, so that emphasis can span them but
# never reach inside. To its rules for emphasis, the first is a letter and the second is punctuation.
_HOLE, _ORDER = "\x03", "`\x04`"

_NOT_PLAIN = re.compile(r"[`{}\\*_&\[<\n\x00]")
_TOKEN = re.compile(r"\\.|(`{1,3})([^`]+)\1|[`{}]|\]\([^()\s]*\)|</?(?:[biup]|br|em|strong|hr) ?/?>", re.S)
_IN_BRACES = re.compile(r"\\.|[`{}|]", re.S)
CONDITION = re.compile(r"""((?:"[^"]*"|“[^“”]*”|\([^()]*\)|[^:{}|])*+):""")
_MISQUOTED = re.compile(r"['‘´](?:end (?:victory|defeat|pyrrhic)['’´]|set \w+ *[-+]?=|check \w+ vs )")
_VERB = re.compile(r"(\w*):?")
_MARKUP = re.compile(r"[*\\&]|_(?:(?<![^\W_]_)|(?![^\W_]))|  \n")  # an underscore inside a word is only that
_COMMENT = re.compile(r"(?<! ) *\x00[\x00 ]*")
_JOINER = re.compile(r"[,/]|(?:, *)?(?:or|and)", re.I)
_TOGGLES = {"em": ITALIC, "strong": BOLD}
_EDGE = " \n" + ITALIC + BOLD
_CLOSERS = ".,;:!?…)”’"


class Order(Struct):
    """An instruction as written: its first word in lower case, and the rest."""

    verb: str
    at: Span
    rest: Span


class Words(Struct):
    at: Span
    text: str  # with a _HOLE for each of `holes`
    holes: list[Callable[[World], Any]] = []
    glue: str | None = None
    ragged: bool = False  # whether a hole can come out empty, and leave spaces behind


def read(span: Span, scope: Scope, listed: Collection[str] = ()) -> list[Words | Order]:
    """Raises Mistake if the paragraph cannot be split. A fault inside braces is only reported.

    It may open with several of the `listed` verbs, and a comma or an "or" between those is not text.
    """
    if len(span.text) > MAX_PARAGRAPH:
        raise Mistake("past-limit", span, f"A paragraph has at most {MAX_PARAGRAPH:,} characters.", "Split it.")
    if misquoted := _MISQUOTED.search(span.text):
        fix = "An instruction goes between backticks, like `this`: the key is usually at the top left."
        scope.report.add("missing-mark", span.cut(misquoted.start()), "This is shown as text.", fix)
    if not _NOT_PLAIN.search(span.text):
        return [Words(span, _squeezed(span.text))]
    passage = _Passage(span, scope, 0)
    texts = passage.text.split(_ORDER)
    pieces: list[Words | Order] = []
    last: Words | None = None
    gap = style = ""  # the white space since the last words; the emphasis that is on
    for index, text in enumerate(texts):
        if index:
            pieces.append(passage.orders[index - 1])
            if not last and text[:2].rstrip() == ":":  # as in `pass`: It opens.
                text = text[1:]
        core = text.strip(_EDGE)
        if not core:
            gap, style = gap + text, _style(style + text)
            continue
        between = passage.orders[index - 1 : index + 1] if index and not last else ()
        if sum(each.verb in listed for each in between) == 2 and _JOINER.fullmatch(core):
            continue
        before, _, after = text.partition(core)
        opening, gap = _style(style + before), gap + before
        closing = _style(opening + core)
        holes = [passage.holes.pop(0) for _ in range(core.count(_HOLE))]
        words = Words(span.cut(passage.starts[index]), opening + core + closing, holes, None, passage.ragged)
        gap, style, space = after, _style(closing + after), gap
        if last and not core.strip(_CLOSERS + "\"'"):
            last.text += words.text  # the full stop after an instruction belongs to the sentence before it
            continue
        if last and "\n" in space:
            words.glue, words.text = "", "\n" + words.text
        elif last:
            words.glue = " " if " " in space and core[0] not in _CLOSERS else ""
        pieces.append(last := words)
    return pieces


def order(span: Span) -> Order:
    if len(span.text) > MAX_EXPRESSION:
        raise Mistake("past-limit", span, f"An instruction has at most {MAX_EXPRESSION} characters.", "Split it.")
    span.text = straighten(span.text).replace("\n", " ")
    verb = _VERB.match(span.text)
    assert verb
    return Order(verb[1].lower(), span, span.cut(verb.end()))


def joined(run: list[Words]) -> Words:
    """The words of a paragraph as one text, as a label shows them."""
    if len(run) == 1:
        return run[0]
    text = "".join((words.glue or "") + words.text for words in run)
    return Words(run[0].at, text, [hole for words in run for hole in words.holes], None, run[0].ragged)


def template(words: Words) -> Template:
    text, holes = words.text, words.holes
    if not holes:
        return lambda world: text
    if len(holes) == 1:
        before, _, after = text.partition(_HOLE)
        hole = holes[0]

        def fill(world: World) -> str:
            return f"{before}{hole(world)}{after}"

    else:
        form = text.replace("%", "%%").replace(_HOLE, "%s")

        def fill(world: World) -> str:
            if len(filled := form % tuple([hole(world) for hole in holes])) > 2 * MAX_PARAGRAPH:
                raise fault(words.at, f"a paragraph has grown past {2 * MAX_PARAGRAPH:,} characters.")
            return filled

    return (lambda world: _tidied(fill(world))) if words.ragged else fill


def _style(text: str) -> str:
    """The toggles that the text leaves on."""
    return ITALIC * (text.count(ITALIC) % 2) + BOLD * (text.count(BOLD) % 2)


def _squeezed(text: str) -> str:
    return re.sub("  +", " ", text) if "  " in text else text


def _tidied(text: str) -> str:
    core = text.strip(" " + ITALIC + BOLD)
    if not core:
        return ""
    before, _, after = text.partition(core)
    return _style(before) + _squeezed(core) + _style(after)


@cache
def _markdown() -> "MarkdownIt":
    from markdown_it import MarkdownIt  # slow to import, and many paragraphs have no markup

    return MarkdownIt("zero").enable(["emphasis", "escape", "entity", "newline"])


def styled(text: str) -> str:
    if BLANK in text:
        text = _COMMENT.sub(lambda comment: " " * (" " in comment[0]), text)
    if not _MARKUP.search(text):
        return _squeezed(text.replace("\n", " "))
    markdown, parts = _markdown(), []
    for token in markdown.inline.parse(text, markdown, {}, []):
        if token.tag == "br":
            parts.append("\n" if token.type == "hardbreak" else " ")
        elif token.type == "text_special":  # an entity can name a control character
            parts.append(clean(token.content))
        else:
            parts.append(_TOGGLES.get(token.tag, token.content))
    return _squeezed("".join(parts))


class _Passage:
    """Text with its braces and instructions lifted out, and its markup read."""

    def __init__(self, span: Span, scope: Scope, depth: int) -> None:
        self.span, self.scope, self.depth = span, scope, depth
        self.holes: list[Callable[[World], Any]] = []
        self.orders: list[Order] = []
        self.starts = [0]  # of the text before the first order, and after each
        self.ragged = False
        parts, kept, position = [], 0, 0
        while found := _TOKEN.search(span.text, position):
            position = found.end()
            if found[2]:
                inside = Span(span.source, span.start + found.start(2), found[2].replace(BLANK, " "))
                self.orders.append(order(inside.cut(0)))
                self.starts.append(position)
                scope.report.count_parts(inside)
                parts += [span.text[kept : found.start()], _ORDER]
            elif found[0] == "{":
                position = self.braces(found.start())
                parts += [span.text[kept : found.start()], _HOLE]
            else:
                self.oddity(found)
                continue
            kept = position
        self.text = styled("".join(parts) + span.text[kept:])

    def oddity(self, found: re.Match[str]) -> None:
        span, report = self.span, self.scope.report
        at = span.cut(found.start())
        if found[0] == "`":
            # Backticks pair from the left, so the odd one out is likelier on the first line that has an odd number.
            lines = (line for line in span.split("\n") if line.text.replace("\\`", "").count("`") % 2)
            at = next((line.cut(line.text.rindex("`")) for line in lines), at)
            raise Mistake("unclosed", at, "This backtick has no partner.", "Close it, or write \\` for a plain one.")
        if found[0] == "}":
            report.add("bad-braces", at, "This brace closes nothing.", "Open it, or write \\} for a plain one.")
        elif found[0][0] == "<":
            fix = "Write *emphasis* and **bold**, and end a line with \\ to break it. To keep it, write \\<."
            report.add("shown-as-typed", at, "HTML is shown as it is typed.", fix)
        elif found[0][0] == "]" and (start := span.text.rfind("[", 0, found.start())) >= 0:
            if found[0].startswith("](#"):
                fix = f"Write the text, then `go {found[0][3:-1]}`."
                report.add("unsupported-markdown", span.cut(start), "A link does not lead to a scene.", fix)
            else:
                fix = "Describe it in words, or draw it in a fenced block. To keep it, write \\]."
                report.add("shown-as-typed", span.cut(start), "A link or an image is shown as it is typed.", fix)

    def braces(self, start: int) -> int:
        """Compiles the braces that open here into a hole, and returns where they end."""
        span, depth, bars = self.span, 0, []
        for found in _IN_BRACES.finditer(span.text, start):
            depth += (found[0] == "{") - (found[0] == "}")
            if depth + self.depth > MAX_NESTING:
                raise Mistake("past-limit", span.cut(start), f"Braces nest at most {MAX_NESTING} deep.", "Use fewer.")
            if found[0] == "`" and "}" in span.text[found.end() :]:
                fix = "Close the braces first. To run an instruction only sometimes, use `if` or a `when` list."
                raise Mistake("bad-braces", span.cut(found.start()), "No instruction goes inside braces.", fix)
            if found[0] == "|" and depth == 1:
                bars.append(found.start())
            if not depth:
                try:
                    self.holes.append(self.hole(start + 1, bars, found.start()))
                except Mistake as mistake:
                    self.scope.report.note(mistake)
                    self.holes.append(lambda world: "")
                return found.end()
        raise Mistake(
            "unclosed", span.cut(start), "This brace is never closed.", "Add a }, or write \\{ for a plain one."
        )

    def hole(self, start: int, bars: list[int], end: int) -> Callable[[World], Any]:
        inside = self.span.cut(start, end)
        if inside.text.startswith("~"):
            texts = self.texts(self.span.text.index("~", start) + 1, bars, end, start)
            return lambda world: texts[world.vary(len(texts))](world)
        if asked := CONDITION.match(self.span.text, start, end):
            bars = [bar for bar in bars if bar >= asked.end()]
            if len(bars) > 1:
                fix = "Nest another pair of braces in the second text, or write \\| for a plain bar."
                raise Mistake("bad-braces", self.span.cut(bars[1]), "A condition chooses between two texts.", fix)
            when = condition(self.scope, self.span.group(asked, 1))
            first = asked.end() + self.span.text.startswith(" ", asked.end())
            yes, no, *_ = *self.texts(first, bars, end, start), lambda world: ""
            return lambda world: yes(world) if when(world) else no(world)
        if bars or not inside.text or inside.text[0] == "{":
            fix = "Write {value}, {condition: yes|no} or {~one|another}; or \\{ and \\} for plain braces."
            raise Mistake("bad-braces", self.span.cut(start - 1), "These braces do not say what to show.", fix)
        return self.value(inside)

    def texts(self, first: int, bars: list[int], end: int, start: int) -> list[Template]:
        """The alternatives. A space at the edge of one counts only where the braces touch a word."""
        self.ragged = True
        self.scope.report.count_parts(self.span, len(bars) + 1)
        whole, texts = self.span.text, []
        touches_left, touches_right = whole[: start - 1][-1:].isalnum(), whole[end + 1 : end + 2].isalnum()
        for left, right in zip([first, *(bar + 1 for bar in bars)], [*bars, end], strict=True):
            passage = _Passage(self.span.cut(left, right), self.scope, self.depth + 1)
            before = " " if passage.text and touches_left and whole[left].isspace() else ""
            after = " " if passage.text and touches_right and whole[right - 1].isspace() else ""
            texts.append(template(Words(passage.span, before + passage.text + after, passage.holes)))
        return texts

    def value(self, inside: Span) -> Callable[[World], Any]:
        term = parse(inside, self.scope)
        run = closure(term, inside)
        if term.type is bool:
            return lambda world: "true" if run(world) else "false"
        written = inside.text.rpartition(".")[2] if term.op == "pronoun" else inside.text
        if term.op in ("name", "pronoun"):
            return (lambda world: _capitalised(run(world))) if written[:1].isupper() else run
        self.ragged |= term.type is str
        return run


def _capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def plain(words: Words) -> str:
    return unstyled(words.text)
