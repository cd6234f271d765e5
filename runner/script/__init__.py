"""The episode compiler: an author's files in, a checked Episode and its diagnostics out."""

from runner.script.compiler import Summary, check_data, load, peek
from runner.script.diagnostics import Diagnostic
from runner.script.sources import clean

__all__ = ["Diagnostic", "Summary", "check_data", "clean", "load", "peek"]
