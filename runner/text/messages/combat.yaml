begins: "Fight: {foes}"
too_hurt: "{name} is too badly hurt to fight."
going_badly: This is going badly, and there are points to spend.
crippled: "{name} is crippled."
no_weapon: whatever comes to hand
weapon: "{name:the}"
crowd: "{names:crowd}"
number: "{count:number}"
rounds: {one: "Round {last}. ", other: "Rounds {first}–{last}. "}
blow: "{rounds}{text}"
working: "{result} against {against}"
working_modified: "{result} ({modifiers:commas}) against {against}"
board:
  question: Orders?
  begin: Fight
  go_on: Fight on
  run: Run for it
  out: Play it out
  orders: Let orders stand
  rounds: Round by round
  with_point: "With a point: {order}"
odds:
  get_away: to get away
  all_get_away: all get away
  runners_get_away: all who run get away
mark:
  weak_spot: weak spot
  weakened: weakened {steps}
  disarmed: disarmed
