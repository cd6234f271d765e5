number: {1: Act One, 2: Act Two, 3: Act Three}
subtitle:
  meet: Meet the monster
  research: Hit the books
  dispatch: Split up and cover the town
  kill: The showdown
begins:
  day: Day {day} of {days}
  night: Night {day}
  dispatch: Turn {day} of {days}
  interlude: Between episodes
period: {day: Day, night: Night, dispatch: Turn}
when:
  day: Day {day}
  night: Night {day}
  dispatch: Turn {day}
  meet: Meet
  showdown: Showdown
where:
  opening: Opening
  meet: Meet
  day: Day {day}
  night: Night {day}
  dispatch: Turn {day}
  deadline: Deadline
  kill: Kill
  wrap_up: "{Outcome}: {ending}"
  interlude: Between episodes
  fighting: "{place}, fighting {foes}"
  scene: "{place}, {scene}"
fell_back: The gang fell back.
out_of_time: There is no time left to regroup.
