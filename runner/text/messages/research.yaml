planner:
  suggest: Take the suggested plan
  unchanged: it is the plan above
  warning: "{Text}."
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
  going: {one: "{names} is going", other: "{names} are going"}
  ignored: nobody is going to “{title}”
  no_patrol: "no patrol: the town will lose someone"
  no_work: "nobody has a job: the day will go to waste"
limit:
  told: {one: There is time for one lead., other: "There is time for {count} leads."}
  question:
    one: There is time for only one lead. Drop it?
    other: There is time for only {count} leads. Drop which?
  hint: “{lead}” will take its place.
  keep: Leave things as they are
demands:
  trait: "{trait:trait}"
  tests: tests {traits:commas}
  tests_more: tests {traits:commas}…
  fight: may be a fight
  until: until day {day}
  last_day: today only
  hint: "{Text}."
cold: {one: "A lead has gone cold: {leads}.", other: "Leads have gone cold: {leads}."}
tired:
  tip: >-
    Whoever works two days running is tired from that evening: -1 on the story's tests and the library's, until they
    take a day off. It does not count in a fight.
  mark: tired
  soon: will tire
  everyone: everyone
  warning: "{names} will be tired"
  prevention: to stay fresh
  cure: to stop being tired
  notice: {one: "{names} is tired, until a day off.", other: "{names} are tired, until a day off."}
rested:
  notice: {one: "{names} is no longer tired.", other: "{names} are no longer tired."}
odds:
  pass: to pass
  read: to pass the research roll
  spell: for {spell}
  also: "{odds:percent} {goal}"
who: "{job}: who?"
everyone: Everyone
nobody: Nobody, after all
tip: Nobody follows a lead unless you send them. The suggested plan is sensible, but cannot know which lead matters.
finds_clue: "{name} finds a clue."
deed:
  clue: "{name} found a clue: {clue}."
  spell: "{name} found {spell}."
  lead: "{names} followed a lead: {title}."
  trouble: "{names} went out to a trouble: {title}."
  talk: "{name} got through to {slayer}."
