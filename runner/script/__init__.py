"""The episode compiler: an author's files in, a checked Episode and diagnostics out. Start at `compile.compiler`."""
