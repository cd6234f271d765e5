"""Follows docs/guide.md as a reader would, editing one file step by step."""

import re
from pathlib import Path

DOCS = Path(__file__).parents[2] / "docs"


def fences(text):
    """The language and the text of each fenced block."""
    return re.findall(r"^```(\w+)\n(.*?)^```$", text, re.M | re.S)


def page(name):
    return (DOCS / name).read_text(encoding="utf-8")


def finished():
    return fences(page("guide.md"))[-1][1]


def steps():
    """Each numbered step's title, the reader's file at its end, and its transcripts."""
    front, story = {}, {}
    for title, text in re.findall(
        r"^## (\d+\. .+)\n((?s:.*?))(?=^## (?:\d+\.|The working loop))", page("guide.md"), re.M
    ):
        for words, scene in re.findall(r"Delete (`.+?`) from \*(.+?)\*", text):
            story[f"## {scene}"] = story[f"## {scene}"].replace(f" {words}", "")
        blocks = fences(text)
        for block in (block for language, block in blocks if language != "console"):
            for part in re.split(r"^(?=#)", block.replace("---\n", ""), flags=re.M):
                if part.startswith("#"):
                    story[part.partition("\n")[0]] = part.strip()
                else:
                    front |= {key: entry for entry, key in re.findall(r"^((\w+):.*\n(?: .*\n)*)", part, re.M)}
        file = "\n\n".join([f"---\n{''.join(front.values())}---", *story.values()]) + "\n"
        yield title, file, [block for language, block in blocks if language == "console"]
