"""A small mystery, for the tests of the front ends."""

from tests.harness import cast, episode
from tests.tui.driver import session

FINDS = {
    "bell rope": "The rope is still swinging. It has been knotted short, for somebody who cannot reach.",
    "vestry book": "The last entry is in pencil: *rang nine, as asked*. Nobody has signed it.",
    "wet coat": "A coat on the peg is soaked to the elbows, and smells of river. It has not rained since Sunday.",
    "hymn board": "The numbers have been put up in the wrong order: 9, 9, 1. Miss Pell says that she never touches it.",
    "salt line": "Somebody has already tried salt. The line across the tower door is scuffed through from inside.",
    "flood mark": "A brass strip shows where the water came to in 1953. Below it the plaster is wet again.",
    "choir list": "The curate is down for choir practice on every night that the bell has rung, and ticked as present.",
    "spare key": "There are two keys to the tower. One is on Mr. Amory's belt. The other hook is empty.",
    "candle end": "A stub of candle on the top step, still soft. It is beeswax, and the church uses paraffin.",
    "parish news": "The Silence, kept every January for the drowned, was dropped this year to make time for a raffle.",
    "organ shoes": "Under the organ bench is a pair of soft shoes, with pigeon feathers stuck to the soles.",
    "tide table": "High water on Monday was at ten past two. So was the bell. On Tuesday both were at three.",
    "muffle": "The leather muffle has been cut off the clapper, and folded neatly, as you would fold a napkin.",
    "bicycle": "The curate's bicycle has had a flat tyre since Advent. He lives four miles away.",
    "cold tea": "Two cups in the ringing chamber. One has been drunk. The other was poured for somebody, and left.",
    "gravestone": "Nine names on one stone, and room under them for a tenth. The last is Edith Pell, aged six.",
    "dog": "The vicarage dog barks at everybody but Mr. Amory and Miss Pell. It has slept through every night.",
    "photograph": "The ringers of 1952, in a row. The smallest is standing on a hassock.",
}
SEARCH = "\n\n".join(f'  `note "{title}"` {text}' for title, text in FINDS.items())
STORY = f"""---
title: The Night Bell
mystery:
  ringer:
    ask: Who is ringing the bell?
    answers: {{verger: Mr. Amory, organist: Miss Pell, curate: the curate}}
  reason:
    ask: What do they want?
    answers: {{warn: to warn the town, mourn: to mourn the drowned, wake: to wake something up}}
  remedy:
    ask: What will stop it?
    answers: {{salt: a ring of salt, hush: a minute's silence, cut: cutting the rope}}
    truth: hush
---
# Meet
## The tower
The bell of St. Osyth's has rung for three nights, with the tower locked.

`if fact(verger)` `note dust for verger with stick` On every step there is one footprint, and one small round dent.

`if not fact(verger)` `note dust against verger with stick` Whoever it was took the ninety steps two at a time.

`note stick` Mr. Amory has walked with a stick since the flood.

- Search the church

{SEARCH}

  `repeat`
- Send the Watcher up alone

  `only watcher` `note "torn letter"` Behind the bell is half a letter, which begins *Dear Edith*.

  `only watcher` `note ribbon` A child's hair ribbon is tied to the rail.

  `repeat`
- Force the chest `check buff vs Good` `repeat`
- Call on the vicar

  `present`

  - `shown dust` The vicar has not been up there in years.
  - `else` The vicar is polite about it.

  `repeat`
- Decide

`theory`

It is ten past two. `reveal` It was {{ringer}}.

- Go home `end victory`
"""


def night_bell(**setup):
    return session(episode(STORY), cast(), truth=["organist"], **setup)
