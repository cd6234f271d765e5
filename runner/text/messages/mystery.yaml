tip:
  note: >-
    That is evidence, and is on the case board beside the questions. Nobody will tell you what it means. You can strike
    answers out there, and pencil one in.
  secret: Evidence that one member finds alone is not on the gang's board, and counts for nothing, until they share it.
  theory: This is your theory, and it cannot be undone. Read the case board first.
shares: "{name} shares what they found."
present: What do you show?
named: "The theory: {ask} {Answer}."
rules_out: This rules out {answers}.
together: "{Notes}"
place: "{note} ({scene})"
wrap_up:
  truth: The truth
  meant: What the evidence meant
  missed: What you missed
verdict:
  right: "{Truth}. You were right."
  wrong: "{Truth}. You said {named}."
  unasked: "{Truth}."
