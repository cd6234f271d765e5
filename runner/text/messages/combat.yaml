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
opening: "{name} beats {target} by {margin}."
# By an order's style, or else by its killing stroke, its opening or its action.
order:
  fight: "Fight {target}"
  disarm: "Disarm {target}"
  stake: "Stake {target}"
  beheading: "Behead {target}"
  weak_spot: "Strike {spot}"
  shoot: "Shoot {target}"
  snipe: "Shoot {target} from well back"
  hurl: "Throw things at {target}"
  dazzle: "Dazzle {target}"
  possess: "Possess {target}"
  threaten: "Threaten {target}"
  beast: "Savage {target}"
  berserk: "Berserk: savage {target}"
  firebolt: "Firebolt {target}"
  flurry: "Strike {count} times (-{extra}D) at {target}"
  points: "Spend Character Points to hit {target}"
  dark: "Spend Bad Karma on {target}"
  shift: "Shift to {Form} and fight {target}"
  snap: "Snap into {Form} and fight {target}"
  stay: "Stay in {Form} and fight {target}"
  dodge: Dodge, and draw them off
  clear: Keep clear
  run: Run
  fetch: Fetch
  pick_up: "Pick up the {weapon}"
  summon: Summon help
  shade: Dive for the shade
  ward: Hold a ward
  mend: "Heal {patient} (1 Gnosis)"
  surrender: Surrender
  possum: Play dead
  possessed: Possessed
  fox: "Fox frenzy: flee"
  with_weapon: "{order} ({weapon})"
# The same, where the target is shown beside the label.
brief:
  fight: Fight
  disarm: Disarm
  stake: Stake
  beheading: Behead
  weak_spot: "Strike {spot}"
  shoot: Shoot
  snipe: Shoot from well back
  hurl: Throw things at
  dazzle: Dazzle
  possess: Possess
  threaten: Threaten
  beast: Savage
  berserk: "Berserk: savage"
  firebolt: Firebolt
  flurry: "Strike {count} times (-{extra}D) at"
  points: Spend Character Points to hit
  dark: Spend Bad Karma on
  shift: "Shift to {Form} and fight"
  snap: "Snap into {Form} and fight"
  stay: "Stay in {Form} and fight"
odds:
  hurt: to hit
  finish: to finish
  disarm: to disarm
  dodge: to dodge
  unhurt: to stay unhurt
  run: to get away
  fetch: to reach it
  shade: to reach it
  mend: to heal
  all_get_away: all get away
  runners_get_away: all who run get away
mark:
  weak_spot: weak spot
  weakened: weakened {steps}
  disarmed: disarmed
