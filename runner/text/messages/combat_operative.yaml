marksman: "Call in a Favour: a marksman for {target}"
land: Land the blow
finish: "Finish {target}"
rolls: "{result:ladder} against {against:ladder}"
working: "{terms:commas}: damage {damage}"
damage:
  bare_hands: "bare hands {value:+}"
  weapon: "weapon {value:+}"
  holy: "holy {value:+}"
  fire: "fire {value:+}"
  silver: "silver {value:+}"
  strength: "Strength {value:+}"
  armour: "armour {value:+}"
  constitution: "Constitution {value:+}"
odds:
  wound: to wound
  spared: to be spared
wound: "{degree} wound, {place}"
degree: {no: no, light: light, serious: serious, incapacitating: incapacitating, fatal: fatal}
place:
  head: head
  chest: chest
  left arm: left arm
  right arm: right arm
  belly: belly
  left leg: left leg
  right leg: right leg
