"""An author's folder, and the command line."""

from pathlib import Path

from click.testing import CliRunner

from runner.cli import main

DOOR = """---
title: Door
vars: {word: ""}
---
# Meet
## Hall
A door. `ask word`

You say {word}.

- Force the door `check buff vs Superb+1 by slayer`
  - `pass` It *gives*. `go inside`
  - `fail` It holds. `end defeat`
- Forget it `end pyrrhic`
- “Hello: anyone?” `go inside`
- Divide {slayer} `set victims = 1 / victims` `end defeat`

## Inside
Dust. `end victory`
"""


def run(*words, typed="", status=0):
    result = CliRunner().invoke(main, list(map(str, words)), input=typed, catch_exceptions=False)
    assert result.exit_code == status, result.output
    return result.output


def put(path: Path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, encoding="utf-8")
    return path
