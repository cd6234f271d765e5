"""The episode that `stakeout new` writes."""

import json
import re
from string import capwords

from runner.script.limits import MAX_NAME
from runner.script.seasons import BUNDLED
from runner.script.source.spans import clean


def starter(name: str) -> str:
    words = " ".join(re.sub("[-_]", " ", clean(name)).split())
    title = json.dumps((capwords(words) if words.islower() else words)[:MAX_NAME], ensure_ascii=False)
    text = (BUNDLED / "starter" / "starter.md").read_text(encoding="utf-8")
    return text.replace("title: Starter", f"title: {title}", 1)
