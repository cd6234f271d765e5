"""Reads an author's file, from a buffer or from disk, or says why it cannot."""

import os
import re
import stat
from pathlib import Path
from typing import NamedTuple

from runner.script.diagnostics import Report, SourceError
from runner.script.limits import MAX_BYTES, MAX_LINES
from runner.script.source.spans import Source, Span, clean

# What editors save as. Given every encoding, chardet often takes Windows-1252 for one of DOS or of a mainframe.
_CANDIDATES = (
    *("utf-16", "utf-32", "cp1250", "cp1251", "cp1252", "cp1253", "cp1254", "cp1255", "cp1256", "cp1257", "cp874"),
    *("koi8-r", "cp932", "euc_jis_2004", "gb18030", "big5hkscs", "cp949"),
)
_LEAST_CONFIDENCE = 0.07  # a foreign sentence scores more; a stray "naïve" in English, taken for Baltic, scores less
_COMMON_IN_UTF8 = "[À-ÿ‐-…\ufeff]"
_REPLACEMENT = "\ufffd"


def start_of(path: Path) -> Span:
    """Where to report a fault of a whole file."""
    return Source(str(path), "").at(0)


def real(path: Path) -> Path:
    """Where a path leads. Unlike Path.resolve, this leaves a loop of links or a bad name for the read to report."""
    return Path(os.path.realpath(str(path).replace("\0", "")))


def buffered(path: Path, report: Report) -> str | None:
    return next((text for each, text in report.buffers.items() if real(each) == real(path)), None)


def read(path: Path, report: Report, asked_at: Span | None = None) -> Source:
    """The file's text. If it cannot be read, the error is at `asked_at`: the line that names the file, if any."""
    at, name = asked_at or start_of(path), clean(path.name or str(path))
    room = MAX_BYTES - report.bytes_read
    buffer = buffered(path, report)
    data = _from_disk(path, room + 1, name, at) if buffer is None else buffer.encode(errors="replace")
    if len(data) > room:
        fix = f"The limit is {MAX_BYTES:,} bytes, includes too. Split the story into the episodes of a season."
        raise SourceError("past-limit", at, f"{name} is too big.", fix)
    report.bytes_read += len(data)
    if max(data.count(b"\n"), data.count(b"\r")) > MAX_LINES - sum(len(each.lines) for each in report.sources.values()):
        raise SourceError("past-limit", at, f"{name} is too long.", f"The limit is {MAX_LINES:,} lines, includes too.")
    try:
        text, legacy, stray = _decode(data)
    except UnicodeDecodeError:
        text = None
    if text is None or text.count("\0") > len(data) // 4:  # or UTF-16 with no mark, which would be garbled
        fix = "Save it as plain text, in UTF-8."
        raise SourceError("unreadable", at, f"{name} is not text in a known encoding.", fix)
    source = Source(str(path), text)
    report.sources[source.file] = source
    if stray is not None:
        message = f"{name} is UTF-8, but the byte 0x{stray:02X} here is not."
        fix = "It was probably pasted from a file in another encoding. Type that character again."
        raise SourceError("unreadable", _first(_REPLACEMENT, source), message, fix)
    if legacy:
        message = f"{name} is not Unicode, and is read as {legacy}, which is a guess."
        fix = "Save it as UTF-8, above all if this line looks wrong."
        report.add("not-unicode", _first(r"[^\0-\x7f]", source), message, fix)
    return source


def _from_disk(path: Path, most: int, name: str, at: Span) -> bytes:
    try:
        status = path.stat()
        if not stat.S_ISREG(status.st_mode):
            what = "a folder" if stat.S_ISDIR(status.st_mode) else "a device or a pipe"
            raise SourceError("unreadable", at, f"{name} is {what}, not a file.", "Give the path of the file itself.")
        with path.open("rb") as file:
            return file.read(min(status.st_size, most))
    except (OSError, ValueError) as error:
        why = error.strerror if isinstance(error, OSError) else error
        raise SourceError("unreadable", at, f"Cannot read {name}: {why}.", "Check the path.") from None


def _first(pattern: str, source: Source) -> Span:
    found = re.search(pattern, source.typed)
    return Span(source, found.start(), found[0]) if found else source.at(0)


class _Decoded(NamedTuple):
    text: str
    legacy: str = ""  # the name of its encoding, if that is not one of Unicode's
    stray: int | None = None  # the first byte that does not belong in a UTF-8 file. Each is now a _REPLACEMENT.


def _decode(data: bytes) -> _Decoded:
    """Raises UnicodeDecodeError if it is not text."""
    try:
        return _Decoded(data.decode())
    except UnicodeDecodeError as error:
        if _is_mostly_utf8(text := data.decode(errors="replace")):
            return _Decoded(text, stray=data[error.start])
    import chardet  # slow to import, and few files need it

    guess = chardet.detect(data, max_bytes=len(data), include_encodings=_CANDIDATES)
    name = guess["encoding"] if guess["encoding"] and guess["confidence"] >= _LEAST_CONFIDENCE else "Windows-1252"
    return _Decoded(data.decode(name), "" if name.upper().startswith("UTF") else name)


def _is_mostly_utf8(text: str) -> bool:
    """Bytes of another encoding sometimes pass for UTF-8, as É” does, but seldom for a common character."""
    broken = text.count(_REPLACEMENT)
    sound = len(text) - len(text.encode("ascii", "ignore")) - broken
    return sound > broken or (sound == broken and bool(re.search(_COMMON_IN_UTF8, text)))
