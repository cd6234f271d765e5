planner:
  suggest: Suggest a plan
  showdown: Start the showdown
  proposal: "{seat} wants to start the showdown."
  crew: "{names}: {job}."
  in_place_of: in place of {names}
day:
  question: Who does what today?
  go: Get to work
  read: Read up on the monster
  database: Search the database
  spell: Look for {spell}
  talk: Talk to {slayer}
  rest: Take the day off
night:
  question: Who does what tonight?
  go: See the night through
  read: Stay up reading
  database: Stay up with the database
  spell: Stay up looking for {spell}
  patrol: Patrol
  rest: Sleep
detail:
  lead: a lead
  trouble: a trouble
  spell: a spell
  talk: to lift the {trouble}
  own: for {name}
  with: with {names}
  gives_up: gives up “{job}”
  crew: "{names}"
  ignored: nobody is going to “{title}”
  no_patrol: "no patrol: the town will lose someone"
  no_work: "nobody has a job: the day will go to waste"
limit:
  told: {one: There is time for one lead., other: "There is time for {count} leads."}
  question:
    one: There is time for only one lead a day. Drop it for “{lead}”?
    other: There is time for only {count} leads a day. Drop which for “{lead}”?
  keep: Leave things as they are
odds:
  pass: to pass
  read: to pass the research roll
  spell: for {spell}
  also: "{odds:percent} {goal}"
who: "{job}: who?"
everyone: Everyone
nobody: Nobody, after all
tip: Nobody follows a lead unless you send them. “Suggest a plan” shares out the leads and the reading.
finds_clue: "{name} finds a clue."
deed:
  clue: "{name} found a clue: {clue}."
  spell: "{name} found {spell}."
  lead: "{names} followed a lead: {title}."
  trouble: "{names} went out to a trouble: {title}."
  talk: "{name} got through to {slayer}."
