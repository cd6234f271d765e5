"""Reads an author's file from disk, or says why it cannot."""

import stat
from math import inf
from pathlib import Path

from charset_normalizer import from_bytes

from runner.script.diagnostics import Located, Mistake, Report
from runner.script.limits import MAX_BYTES, MAX_LINES
from runner.script.sources import Source, clean

_ENCODINGS = ["utf_8", "utf_16", "cp1252"]  # the first that fits is the one


def read(path: Path, report: Report, asked_at: Located | None = None) -> Source:
    """The file's text. A fault is laid at `asked_at`, the line that names the file, if there is one."""
    at = asked_at or Source(str(path), "").at(0)
    name = clean(path.name or str(path))
    try:
        status = path.stat()
        if not stat.S_ISREG(status.st_mode):
            what = "a folder" if stat.S_ISDIR(status.st_mode) else "a device or a pipe"
            raise Mistake("unreadable", at, f"{name} is {what}, not a file.", "Give the path of the file itself.")
        if report.bytes_read + status.st_size > MAX_BYTES:
            fix = f"The limit is {MAX_BYTES:,} bytes, includes too. Split the story into the episodes of a season."
            raise Mistake("past-limit", at, f"{name} is too big.", fix)
        data = path.read_bytes()
    except (OSError, ValueError) as error:
        why = error.strerror if isinstance(error, OSError) else error
        raise Mistake("unreadable", at, f"Cannot read {name}: {why}.", "Check the path.") from None
    report.bytes_read += len(data)
    if max(data.count(b"\n"), data.count(b"\r")) > MAX_LINES - sum(len(each.lines) for each in report.sources.values()):
        raise Mistake("past-limit", at, f"{name} is too long.", f"The limit is {MAX_LINES:,} lines, includes too.")
    # The library's own ranking goes by how natural the text looks, and can take UTF-8 for Windows-1252.
    readings = from_bytes(data, cp_isolation=_ENCODINGS, threshold=inf, preemptive_behaviour=False)
    text = min(readings, key=lambda reading: _ENCODINGS.index(reading.encoding), default=None)
    if text is None or str(text).count("\0") > len(data) // 4:  # or UTF-16 with no mark, which would be garbled
        raise Mistake("unreadable", at, f"{name} is not text in a known encoding.", "Save it as plain text, in UTF-8.")
    source = Source(str(path), str(text))
    report.sources[source.file] = source
    return source
