"""Small mysteries for the bots."""

FRONT = """---
title: The Night Bell
days: {days}
leads_a_day: {leads}
vars: {{tip: false, asked: 0}}
items: {{key: {{name: the vestry key}}}}
mystery:
  ringer:
    ask: Who is ringing the bell?
    answers: {{verger: Mr. Amory, organist: Miss Pell, curate: the curate}}
---
"""
KILL = """
# Kill
## The belfry
`if solved(ringer)` `end victory`

`end defeat`
"""
# Each of these tells one suspect from the other two, so it takes both to be sure.
DUST = """
`if fact(verger)` `note dust for verger` One footprint, and one round dent.

`if not fact(verger)` `note dust against verger` Two steps at a time.
"""
GLOVE = """
`if fact(organist)` `note glove for organist` It smells of rosin.

`if not fact(organist)` `note glove against organist` It is far too big for her.
"""
BOTH = DUST + GLOVE
IDLE = "".join(f"## The {place} `lead`\nNothing here.\n\n" for place in ("pub", "shop", "pond", "green", "school"))


def mystery(research="", meet="It rings.", days=2, leads=1):
    """The first five leads are no use, and the suggested plan takes them in order."""
    middle = f"# Research\n{IDLE}{research}" if research else ""
    return f"{FRONT.format(days=days, leads=leads)}# Meet\n## The square\n{meet}\n\n{middle}{KILL}"


def under(text):
    """As the body of a list item."""
    return "\n" + "\n".join(f"  {line}" for line in text.splitlines()) + "\n"


NIGHT_BELL = mystery(f"## The tower `lead`{DUST}\n## The loft `lead`{GLOVE}")
