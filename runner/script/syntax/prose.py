"""Splits a paragraph into its instructions and the text between them, and compiles the text into templates."""

import re
from collections.abc import Callable, Collection
from functools import cache
from typing import TYPE_CHECKING, Any

from msgspec import Struct

from runner.script.diagnostics import SourceError
from runner.script.expressions.closures import closure, condition, fault
from runner.script.expressions.parser import parse
from runner.script.limits import MAX_EXPRESSION, MAX_NESTING, MAX_PARAGRAPH
from runner.script.scope import Scope
from runner.script.source.spans import BLANK, NO_BREAK, Span, clean, plain_spaces, straighten
from runner.script.spacing import (
    AFTER_STOP,
    AFTER_WORD,
    BEFORE_WORD,
    EMPTY,
    FRENCH,
    HOLE,
    WRAP,
    is_letter,
    is_wide,
    space_between,
    tidied,
    toggled,
)
from runner.script.syntax.lookalikes import check_marks
from runner.script.world import BOLD, ITALIC, Template, World, unstyled

if TYPE_CHECKING:
    from markdown_it import MarkdownIt

# Markdown reads a paragraph with a HOLE in place of each pair of braces and this in place of each instruction, so that
# emphasis can span them but never reach inside. To its rules, the first is a letter and the second is punctuation.
_INSTRUCTION = "`\x04`"

_NOT_PLAIN = re.compile(r"[`{}\\*_&\[<\n\x00]")
# Each branch of _TOKEN and _MARKUP opens with a plain character, which lets `re` skip the text between them.
_TOKEN = re.compile(r"\\.|`(`{0,2})([^`]+)\1`|`|\{|\}|\]\([^()\s]*\)|</?(?:[biup]|br|em|strong|hr) ?/?>", re.S)
_MARKUP = re.compile(r"\*|\\|&|_(?:(?<![^\W_]_)|(?![^\W_]))|\n(?<=  \n)")  # an underscore inside a word is only that
_IN_BRACES = re.compile(r"\\.|[`{}|]", re.S)
CONDITION = re.compile(r"""((?:"[^"]*"|“[^“”]*”|\([^()]*\)|[^:{}|])*+):""")
_VERB = re.compile(r"(\w*):?")
_COMMENT = re.compile(r"(?<! ) *\x00[\x00 ]*")
_JOINER = re.compile(r"[,/]|(?:, *)?(?:or|and)", re.I)
_TOGGLES = {"em": ITALIC, "strong": BOLD}
_EDGE = " \n" + WRAP + ITALIC + BOLD
_CLOSERS = ".,;:!?…)”’"
_FRENCH_SPACE = re.compile(rf"(?:[{HOLE} ]* )?[{FRENCH}]")
_LONGEST_ENDING = 3  # letters that braces may add to a word with no warning; one more if there are two to choose from


class Instruction(Struct):
    """An instruction as written: its first word in lower case, and the rest."""

    verb: str
    at: Span
    rest: Span


class TextRun(Struct):
    at: Span
    text: str  # with a HOLE for each of `holes`, and not yet tidied
    holes: list[Callable[[World], Any]] = []
    glue: str | None = None  # as for Say, and so is `loose`
    loose: bool = False
    ragged: bool = False  # whether its spaces depend on what the holes come to
    wording: str = ""  # what its node is named by. Saves hold names, so this is spaced by rules that do not change.


def read(span: Span, scope: Scope, listed: Collection[str] = ()) -> list[TextRun | Instruction]:
    """Raises Mistake if the paragraph cannot be split. A fault inside braces is only reported.

    It may open with several of the `listed` verbs, and a comma or an "or" between those is not text.
    """
    if len(span.text) > MAX_PARAGRAPH:
        raise SourceError("past-limit", span, f"A paragraph has at most {MAX_PARAGRAPH:,} characters.", "Split it.")
    check_marks(span, scope.report)
    typed = span.as_typed()
    if not _NOT_PLAIN.search(typed):
        return [TextRun(span, _squeezed(typed), wording=_squeezed(span.text))]
    return _pieces(_Inline(span, scope, 0), listed)


def _pieces(inline: "_Inline", listed: Collection[str]) -> list[TextRun | Instruction]:
    span, edge = inline.span, _EDGE + NO_BREAK if inline.unbroken else _EDGE  # &nbsp; is a character like any other
    pieces: list[TextRun | Instruction] = []
    last: TextRun | None = None
    gap = style = ""  # what has come since the last words; the emphasis that is on
    for index, text in enumerate(inline.text.split(_INSTRUCTION)):
        if index:
            pieces.append(inline.instructions[index - 1])
            gap += EMPTY
            if not last and text[:1] == ":" and not inline.wording(text[1:2]).strip():  # as in `pass`: It opens.
                text = text[1:]
        core = text.strip(edge)
        if not core:
            gap, style = gap + text, toggled(style + text) if inline.emphatic else ""
            continue
        between = inline.instructions[index - 1 : index + 1] if index and not last else ()
        if sum(each.verb in listed for each in between) == 2 and _JOINER.fullmatch(inline.wording(core)):
            continue
        before, _, after = text.partition(core)
        text = core
        if inline.emphatic:
            opening = toggled(style + before)
            closing = toggled(opening + core)
            text, style = opening + core + closing, toggled(closing + after)
        holes = [inline.holes.pop(0) for _ in range(core.count(HOLE))]
        words = TextRun(span.cut(inline.starts[index]), text, holes, ragged=inline.ragged, wording=inline.wording(text))
        space, gap = gap + before, after
        if not last:
            pieces.append(last := words)
        elif core.strip(_CLOSERS + "\"'"):
            words.glue = _glue(plain(last), space, core, closes=core[0] in _CLOSERS and "\n" not in space)
            beside_braces = HOLE in (core[0], last.text.rstrip(_EDGE)[-1])
            words.loose = words.glue == " " and beside_braces and not _FRENCH_SPACE.match(core)
            spaced = " " in inline.wording(space) and core[0] not in _CLOSERS
            words.wording = ("\n" if "\n" in space else " " if spaced else "") + words.wording
            pieces.append(last := words)
        else:  # the full stop after an instruction belongs to the sentence before it
            last.text += _glue(plain(last), space.replace("\n", ""), core, closes=True) + text
            last.wording += words.wording
    return pieces


def _glue(before: str, gap: str, after: str, closes: bool) -> str:
    """What stands between the words on either side of an instruction."""
    return "" if closes and after[0] not in FRENCH else space_between(before, gap, after)


def read_instruction(span: Span) -> Instruction:
    if len(span.text) > MAX_EXPRESSION:
        raise SourceError("past-limit", span, f"An instruction has at most {MAX_EXPRESSION} characters.", "Split it.")
    span.text = straighten(span.text).replace("\n", " ")
    verb = _VERB.match(span.text)
    assert verb
    return Instruction(verb[1].lower(), span, span.cut(verb.end()))


def joined(run: list[TextRun]) -> TextRun:
    """The words of a paragraph as one text, as a label shows them."""
    if len(run) == 1:
        return run[0]
    text = "".join((words.glue or "") + words.text for words in run)
    holes, wording = [hole for words in run for hole in words.holes], "".join(words.wording for words in run)
    return TextRun(run[0].at, text, holes, ragged=run[0].ragged, wording=wording)


def template(words: TextRun) -> Template:
    if not (words.ragged and words.holes):
        return _filler(words.at, tidied(words.text), words.holes)
    fill = _filler(words.at, words.text, words.holes)
    return lambda world: tidied(fill(world))


def literal(words: TextRun) -> str:
    """What its template always gives, if it has no braces. The engine then saves a call."""
    return "" if words.holes else tidied(words.text)


def verbatim(words: TextRun) -> Template:
    return _filler(words.at, words.text, [])


def _filler(at: Span, text: str, holes: list[Callable[[World], Any]]) -> Template:
    if not holes:
        return lambda world: text
    if len(holes) == 1:
        before, _, after = text.partition(HOLE)
        hole = holes[0]

        def fill(world: World) -> str:
            return f"{before}{hole(world)}{after}"

    else:
        form = text.replace("%", "%%").replace(HOLE, "%s")

        def fill(world: World) -> str:
            if len(filled := form % tuple([hole(world) for hole in holes])) > 2 * MAX_PARAGRAPH:
                raise fault(at, f"a paragraph has grown past {2 * MAX_PARAGRAPH:,} characters.")
            return filled

    return fill


def _squeezed(text: str) -> str:
    return re.sub("  +", " ", text) if "  " in text else text


@cache
def _markdown() -> "MarkdownIt":
    from markdown_it import MarkdownIt  # slow to import, and many paragraphs have no markup

    return MarkdownIt("zero").enable(["emphasis", "escape", "entity", "newline"])


def styled(text: str, wrap: str = " ") -> str:
    """With its markup read. `wrap` takes the place of each line end that is no line break."""
    if BLANK in text:
        text = _COMMENT.sub(lambda comment: " " * (" " in comment[0]), text)
    if not _MARKUP.search(text):
        return _squeezed(text.replace("\n", wrap))
    markdown, parts = _markdown(), []
    for token in markdown.inline.parse(text, markdown, {}, []):
        if token.tag == "br":
            parts.append("\n" if token.type == "hardbreak" else wrap)
        elif token.type == "text_special":  # an entity can name a control character
            parts.append(clean(token.content))
        else:
            parts.append(_TOGGLES.get(token.tag, token.content))
    return _squeezed("".join(parts))


class _Inline:
    """Text with its braces and instructions lifted out, and its markup read."""

    def __init__(self, span: Span, scope: Scope, depth: int) -> None:
        self.span, self.scope, self.depth = span, scope, depth
        self.holes: list[Callable[[World], Any]] = []
        self.instructions: list[Instruction] = []
        self.starts = [0]  # of the text before the first order, and after each
        self.ragged = False
        self.value_end = -1  # of the latest braces that show a value
        parts, kept, position, typed = [], 0, 0, span.as_typed()
        while found := _TOKEN.search(span.text, position):
            position = found.end()
            if found[2]:
                inside = Span(span.source, span.start + found.start(2), found[2].replace(BLANK, " "))
                self.instructions.append(read_instruction(inside.cut(0)))
                self.starts.append(position)
                scope.report.count_parts(inside)
                parts += [typed[kept : found.start()], _INSTRUCTION]
            elif found[0] == "{":
                position = self.braces(found.start())
                parts += [typed[kept : found.start()], HOLE]
            else:
                self.oddity(found)
                continue
            kept = position
        # In Chinese and Japanese, the end of a line is no space.
        wide = "\n" in typed and not typed.isascii() and any(map(is_wide, typed))
        self.text = styled("".join(parts) + typed[kept:], WRAP if wide else " ")
        self.ragged |= wide
        self.unbroken = typed != span.text  # whether it has no-break spaces
        self.emphatic = ITALIC in self.text or BOLD in self.text

    def wording(self, text: str) -> str:
        """A part of it with only plain spaces."""
        return _squeezed((plain_spaces(text) if self.unbroken else text).replace(WRAP, " "))

    def oddity(self, found: re.Match[str]) -> None:
        span, report = self.span, self.scope.report
        at = span.cut(found.start())
        if found[0] == "`":
            # Backticks pair from the left, so the odd one out is likelier on the first line that has an odd number.
            lines = (line for line in span.split("\n") if line.text.replace("\\`", "").count("`") % 2)
            at = next((line.cut(line.text.rindex("`")) for line in lines), at)
            raise SourceError(
                "unclosed", at, "This backtick has no partner.", "Close it, or write \\` for a plain one."
            )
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
                raise SourceError(
                    "past-limit", span.cut(start), f"Braces nest at most {MAX_NESTING} deep.", "Use fewer."
                )
            if found[0] == "`" and "}" in span.text[found.end() :]:
                fix = "Close the braces first. To run an instruction only sometimes, use `if` or a `when` list."
                raise SourceError("bad-braces", span.cut(found.start()), "No instruction goes inside braces.", fix)
            if found[0] == "|" and depth == 1:
                bars.append(found.start())
            if not depth:
                try:
                    self.holes.append(self.hole(start + 1, bars, found.start()))
                except SourceError as error:
                    self.scope.report.note(error)
                    self.holes.append(lambda world: "")
                return found.end()
        raise SourceError(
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
                raise SourceError("bad-braces", self.span.cut(bars[1]), "A condition chooses between two texts.", fix)
            when = condition(self.scope, self.span.group(asked, 1))
            yes, no, *_ = *self.texts(asked.end(), bars, end, start), lambda world: EMPTY
            return lambda world: yes(world) if when(world) else no(world)
        if bars or not inside.text or inside.text[0] == "{":
            fix = "Write {value}, {condition: yes|no} or {~one|another}; or \\{ and \\} for plain braces."
            raise SourceError("bad-braces", self.span.cut(start - 1), "These braces do not say what to show.", fix)
        self.value_end = end + 1
        return self.value(inside)

    def texts(self, first: int, bars: list[int], end: int, start: int) -> list[Template]:
        """The alternatives. A space at the edge of one counts only if it parts two words.

        The first space after a colon, and those that pad a bar on both sides, are mostly just layout.
        """
        self.ragged = True
        self.scope.report.count_parts(self.span, len(bars) + 1)
        whole, texts = self.span.text, []
        if laid_out := whole[first - 1 : first + 1] == ": ":
            first += 1
            self.check_ending(start - 1, self.span.cut(first, [*bars, end][0]), first, bool(bars))
        meant = whole[first].isspace() if laid_out else False
        meant = meant or not any(whole[bar - 1].isspace() and whole[bar + 1].isspace() for bar in bars)
        previous, following = whole[start - 2 : start - 1], whole[end + 1 : end + 2]
        for left, right in zip([first, *(bar + 1 for bar in bars)], [*bars, end], strict=True):
            inline = _Inline(self.span.cut(left, right), self.scope, self.depth + 1)
            lead = tail = ""
            if inline.text and previous != " ":
                if inline.text[0] in FRENCH and (space := self.span.source.typed[inline.span.start - 1]) in NO_BREAK:
                    lead = space
                elif whole[left].isspace() and (meant or previous.isalnum()):
                    lead = AFTER_WORD
                elif laid_out or whole[left].isspace():
                    lead = AFTER_STOP
            if inline.text and whole[right - 1].isspace() and following != " " and (meant or following.isalnum()):
                tail = BEFORE_WORD
            texts.append(_filler(inline.span, lead + inline.text + tail or EMPTY, inline.holes))
        return texts

    def check_ending(self, brace: int, text: Span, first: int, paired: bool) -> None:
        """Warns of braces that join what looks like a word of its own, and not an ending, to the word before."""
        whole, word = self.span.text, text.text.lstrip("*_")
        touched = len(whole[:brace].rstrip("*_"))
        previous = whole[touched - 1 : touched]
        if whole[first].isspace() or not (is_letter(previous) or touched == self.value_end):
            return
        if is_letter(word[:1]) and not is_wide(word[0]) and (len(word) > _LONGEST_ENDING + paired or " " in word):
            fix = "For a space, put one before the braces, or two after the colon. For none, leave none after it."
            self.scope.report.add("missing-mark", text, "This is joined to the word before it, with no space.", fix)

    def value(self, inside: Span) -> Callable[[World], Any]:
        term = parse(inside, self.scope)
        run = closure(term, inside)
        if term.type is bool:
            return lambda world: "true" if run(world) else "false"
        written = inside.text.rpartition(".")[2] if term.op == "pronoun" else inside.text
        if term.op in ("name", "pronoun"):
            return (lambda world: _capitalised(run(world))) if written[:1].isupper() else run
        if term.type is not str:
            return run
        self.ragged = True
        return lambda world: run(world) or EMPTY


def _capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def plain(words: TextRun) -> str:
    return unstyled(words.text)
