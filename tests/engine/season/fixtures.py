"""A season of three short episodes, the second of which depends on how the first ended."""

from textwrap import dedent

from runner.engine.game import Game, Setup
from runner.saves import catalogue
from tests.harness import Play, cast

EPISODE = """\
---
title: {title}
monster: ghoul
days: 1
vars: {{favours: 0}}
---
# Meet
## Start
Favours: {{favours}}. `set favours += 1`

- Play on
- Wait
- Win `end victory`
- Lose `end defeat`

# Research
## Detention `spotlight`
The spotlight is on {{actor}}.

## A footprint `clue`
It has feet. `learn warmer`

# Kill
## The cellar
`fight ghoul`

- `won` `end victory`
- `else` `end defeat`
"""
SEASON = """\
title: Small hours
vars: {favours: 10}
episodes:
  - pilot.md
  - {play: parade.md, if: pilot == "victory"}
  - {play: wake.md, if: pilot == "defeat"}
  - finale.md
"""


def write_season(folder, text=SEASON):
    for title in ("Pilot", "Parade", "Wake", "Finale"):
        (folder / f"{title.lower()}.md").write_text(EPISODE.format(title=title), encoding="utf-8")
    (folder / "season.yaml").write_text(dedent(text), encoding="utf-8")
    return folder / "season.yaml"


def season(folder, text=SEASON):
    return catalogue.open_story(write_season(folder, text))


class Table(Play):
    """Plays a season with chosen dice."""

    def __init__(self, story, **setup):
        self.game = Game.start(story, Setup(cast=cast(), seed=1, dice="all", **setup))
        self.dice, self.events = {}, []
        self._settle()
