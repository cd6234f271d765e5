"""Reads an author's file from disk, or says why it cannot."""

import stat
from pathlib import Path

from charset_normalizer import from_bytes

from runner.script.diagnostics import Located, Mistake, Report
from runner.script.limits import MAX_BYTES, MAX_LINES
from runner.script.sources import Source, clean


def read(path: Path, report: Report, asked_at: Located | None = None) -> Source:
    """The file's text. A fault is laid at `asked_at`, the line that names the file, if there is one."""
    at = asked_at or Source(str(path), "").at(0)
    name = clean(path.name or str(path))
    try:
        status = path.stat()
        if not stat.S_ISREG(status.st_mode):
            what = "a folder" if stat.S_ISDIR(status.st_mode) else "a device or a pipe"
            raise Mistake("unreadable", at, f"{name} is {what}, not a file.", "Give the path of the file itself.")
        room = MAX_BYTES - sum(len(source.text) for source in report.sources.values())
        if status.st_size > room:
            raise Mistake("past-limit", at, f"{name} is too big.", f"The limit is {MAX_BYTES:,} bytes, includes too.")
        data = path.read_bytes()
    except (OSError, ValueError) as error:
        why = error.strerror if isinstance(error, OSError) else error
        raise Mistake("unreadable", at, f"Cannot read {name}: {why}.", "Check the path.") from None
    room = MAX_LINES - sum(len(source.lines) for source in report.sources.values())
    if max(data.count(b"\n"), data.count(b"\r")) > room:
        raise Mistake("past-limit", at, f"{name} is too long.", f"The limit is {MAX_LINES:,} lines, includes too.")
    text = from_bytes(data, cp_isolation=["utf_8", "utf_16", "cp1252"], threshold=1.0).best()
    if text is None:
        raise Mistake("unreadable", at, f"{name} is not a text file.", "Save it as plain text, in UTF-8.")
    source = Source(str(path), str(text))
    report.sources[source.file] = source
    return source
