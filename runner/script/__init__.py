"""The episode compiler: an author's files in, a checked Episode and its diagnostics out. It starts at `compiler`."""
