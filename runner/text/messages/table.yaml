dice:
  roll: "Roll {dice} for {name}: {test}."
  percentile: Roll {dice} for {names}.
  percentile_hint: Type {count} numbers from 1 to 100 in the order rolled, with spaces between. 00 is 100.
  passes: "{name} passes without a roll: {why}."
  fails: "{name} fails without a roll: {why}."
vote:
  menu: What do you do?
  question: "{question} Your vote."
  tie: First of a tie
  count: "{count} votes"
  agreed: "{proposal} Agreed?"
  agree: "Yes"
  disagree: Not yet
  not_ready: The table is not ready.
  started: The gang's choices now go to a vote.
  stopped: The gang's choices now go round the table.
joins: "{seat} joins the table."
leaves: "{seat} leaves the table."
none_free: No member is free. To give {seat} one, somebody must hand theirs over.
plays: "{seat} plays {name}."
computer_plays: The computer plays {name}.
inspector:
  set: Set {name} to {value}.
  truth: "The truth is now: {answers:semicolons}."
  forced: The next test will {outcome}.
reload:
  act_gone: The episode has changed, and the act that you were in is gone.
  scene_gone: The episode has changed, and the scene that you were in is gone.
  scene_restarts: The episode has changed, so you are back at the start of “{scene}”.
