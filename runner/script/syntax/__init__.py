"""Parses a story's Markdown: `outline` finds the blocks, `passages` groups them, and `prose` reads each paragraph."""
