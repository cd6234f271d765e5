"""Reads an author's file from disk, or says why it cannot."""

import re
import stat
from pathlib import Path

from runner.script.diagnostics import Located, Report, SourceError
from runner.script.limits import MAX_BYTES, MAX_LINES
from runner.script.source.encodings import REPLACEMENT, decode
from runner.script.source.spans import Source, Span, clean


def read(path: Path, report: Report, asked_at: Located | None = None) -> Source:
    """The file's text. A fault is laid at `asked_at`, the line that names the file, if there is one."""
    at = asked_at or Source(str(path), "").at(0)
    name = clean(path.name or str(path))
    try:
        status = path.stat()
        if not stat.S_ISREG(status.st_mode):
            what = "a folder" if stat.S_ISDIR(status.st_mode) else "a device or a pipe"
            raise SourceError("unreadable", at, f"{name} is {what}, not a file.", "Give the path of the file itself.")
        if report.bytes_read + status.st_size > MAX_BYTES:
            fix = f"The limit is {MAX_BYTES:,} bytes, includes too. Split the story into the episodes of a season."
            raise SourceError("past-limit", at, f"{name} is too big.", fix)
        data = path.read_bytes()
    except (OSError, ValueError) as error:
        why = error.strerror if isinstance(error, OSError) else error
        raise SourceError("unreadable", at, f"Cannot read {name}: {why}.", "Check the path.") from None
    report.bytes_read += len(data)
    if max(data.count(b"\n"), data.count(b"\r")) > MAX_LINES - sum(len(each.lines) for each in report.sources.values()):
        raise SourceError("past-limit", at, f"{name} is too long.", f"The limit is {MAX_LINES:,} lines, includes too.")
    try:
        text, legacy, stray = decode(data)
    except UnicodeDecodeError:
        text = None
    if text is None or text.count("\0") > len(data) // 4:  # or UTF-16 with no mark, which would be garbled
        raise SourceError(
            "unreadable", at, f"{name} is not text in a known encoding.", "Save it as plain text, in UTF-8."
        )
    source = Source(str(path), text)
    report.sources[source.file] = source
    if stray is not None:
        message = f"{name} is UTF-8, but the byte 0x{stray:02X} here is not."
        fix = "It was probably pasted from a file in another encoding. Type that character again."
        raise SourceError("unreadable", _first(REPLACEMENT, source), message, fix)
    if legacy:
        message = f"{name} is not Unicode, and is read as {legacy}, which is a guess."
        fix = "Save it as UTF-8, above all if this line looks wrong."
        report.add("not-unicode", _first(r"[^\0-\x7f]", source), message, fix)
    return source


def _first(pattern: str, source: Source) -> Span:
    found = re.search(pattern, source.typed)
    return Span(source, found.start() if found else 0, "")
