"""A fair mystery of any size, with the flags, rolls, menus and dated leads that an author would give it."""


def whodunit(questions: int = 6, answers: int = 6) -> str:
    """Each answer has a lead, and nine paragraphs of evidence."""
    pairs = [(question, f"a{question}x{answer}") for question in range(questions) for answer in range(answers)]
    lines = ["---", "title: Whodunit", "days: 4", "mystery:"]
    for question in range(questions):
        listed = ", ".join(f"{answer}: Suspect {answer}" for each, answer in pairs if each == question)
        lines.append(f"  q{question}: {{ask: Who did it, answers: {{{listed}}}}}")
    flags = ", ".join(f"guilty {answer}: false" for _, answer in pairs)
    lines += [f"vars: {{heat: 0, {flags}}}", "---", "# Meet", "## Start", "A body.", "# Research"]
    lines += [f"## Morning {day} `dawn {day}`\n`if heat > {day}` People are talking." for day in range(1, 5)]
    for place, (_, answer) in enumerate(pairs):
        lines.append(_LEAD.format(a=answer, other=pairs[place - 1][1], until=2 + place % 3))
    lines += ["# Kill", "## Last"]
    lines += [f"`if not solved(q{question})` It was {{q{question}}}. `end defeat`\n" for question in range(questions)]
    return "\n".join([*lines, "`end victory`\n"])


_LEAD = """## Visit {a} `lead` `until {until}`
`note habit {a}` They walk with a stick. `set guilty {a} = fact({a})` `set heat += 1`

`if guilty {a}` `note dust {a} for {a} with habit {a}` A dent on every step.

`else` `note dust {a} against {a} with habit {a}` Two steps at a time.

- `once` Search `check brains vs Good`
  - `pass`
    - `when fact({a})` `note diary {a} for {a}` A confession.
    - `else` `note diary {a} against {a}` An alibi.
  - `fail` Nothing.

  `repeat`
- `once` Ask `present`
  - `shown dust {other}`
    - `when fact({a}) or fact({other})` `note look {a}` They flinch.
    - `else` `note look {a} against {a}, {other}` They shrug.
  - `else` `note shrug {a}` They wait.

  `repeat`
- Leave

`if noted(diary {a}) and not guilty {a}` `note wave {a} against {a}` They wave.
"""
