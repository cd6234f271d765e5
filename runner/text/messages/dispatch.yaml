tip: >-
  Whoever gets back from a site fills its meter: the more ▲, the more it pays and the riskier it is. Being caught
  costs resolve, and makes the others there roll again. Safe trips tire you, and staying in makes the next catch
  cheaper. In the dark a catch is rarer but costs more; in the light, the reverse.
  A decoy is always caught, so that the rest may not be. The backup never is.
question: Who goes where?
where: Where does {name} go?
go: Move out
job:
  rest: Stay in
  nurse: Look after those who stay in
  decoy: Decoy at {site}
  backup: Back up {site}
odds:
  member: to get back
  all: all get back
  all_but: {one: all but the decoy get back, other: all but the decoys get back}
gain: "{meter} +{gain:.1f}"
die: "{name} {face} (caught on {mark})"
caught: "{name} loses {lost} resolve, and has {resolve}."
decoy_caught: "{name}, the decoy, loses {lost} resolve, and has {resolve}."
meter:
  same: "{meter} +{gain}, to {points}: still {band}."
  changed: "{meter} +{gain}, to {points}: now {band}."
  tally: "{points}, {band}"
mark:
  backup: backup
  resolve: resolve {resolve}
  tired: tired +{fatigue}
