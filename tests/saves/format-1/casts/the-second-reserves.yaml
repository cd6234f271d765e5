format: 1
name: The Second Reserves
rules: operative
cast:
- name: Roz
  role: slayer
  pronouns: she
  about: "Plays the tuba in the marching band, and has twice used it as a weapon."
  voice: sunny
  attributes:
    agility: Superb
    education: Good
  skills:
    "melee weapon (stake)": Superb
    brawling: Superb
    first aid: Superb
    "martial art (savate)": Mediocre
    "melee weapon (club)": Fair
    search: Great
    shadowing: Fair
    "projectile weapon (handgun)": Fair
    sneaking: Fair
  faults:
  - slow_healer
  gifts:
  - tracker
  training:
    attributes:
      education: Great
      constitution: Good
    skills:
      "projectile weapon (handgun)": Superb
      shadowing: Superb
      "martial art (savate)": Superb
      "melee weapon (club)": Superb
      search: Superb
      sneaking: Superb
      climbing: Good
      driving: Fair
      "knowledge (chemistry)": Poor
      computers: Poor
      "craft (mechanics)": Mediocre
      "projectile weapon (bow)": Mediocre
- name: Dr. Lindqvist
  role: watcher
  pronouns: he
  about: "Irons the maps, and alphabetises the crossbow bolts."
  voice: prim
  attributes:
    education: Superb
    comeliness: Good
  skills:
    occultism: Superb
    interrogation: Fair
    brawling: Mediocre
    climbing: Good
    "craft (painting)": Good
    "melee weapon (club)": Great
    "melee weapon (stake)": Mediocre
    swimming: Fair
    "martial art (judo)": Poor
  faults:
  - guilt
  gifts:
  - tracker
  training:
    attributes:
      charisma: Good
      constitution: Good
    skills:
      climbing: Superb
      "martial art (judo)": Fair
      swimming: Great
      interrogation: Great
      "craft (painting)": Great
      "melee weapon (club)": Superb
      "melee weapon (stake)": Fair
      brawling: Superb
- name: Otto
  role: scooby
  pronouns: he
  about: "Knits scarves for the gang, extra thick at the neck."
  voice: sunny
  faults:
  - truant
  gifts:
  - combat_sense
  attributes:
    comeliness: Good
    strength: Superb
  skills:
    "projectile weapon (handgun)": Good
    "melee weapon (club)": Good
    "martial art (savate)": Good
    "craft (mechanics)": Mediocre
    search: Superb
    interrogation: Fair
    "melee weapon (stake)": Mediocre
    dodge: Good
    "knowledge (vampire lore)": Poor
  training:
    attributes:
      agility: Good
      ego: Good
    skills:
      "melee weapon (stake)": Great
      "martial art (savate)": Superb
      "projectile weapon (handgun)": Superb
      dodge: Superb
      "knowledge (vampire lore)": Good
      "melee weapon (club)": Superb
      interrogation: Good
- name: Barnaby
  role: scooby
  pronouns: he
  about: "Writes the horoscopes for the school paper, and is tired of being right."
  voice: deadpan
  faults:
  - slow_healer
  gifts:
  - contortionist
  attributes:
    strength: Great
    agility: Good
    charisma: Good
  skills:
    "melee weapon (stake)": Superb
    computers: Fair
    disguise: Great
    dodge: Good
    occultism: Good
    interrogation: Mediocre
    shadowing: Fair
    "martial art (savate)": Fair
    etiquette: Mediocre
  training:
    attributes:
      ego: Good
      comeliness: Good
    skills:
      computers: Superb
      shadowing: Great
      dodge: Great
      occultism: Superb
      interrogation: Fair
      disguise: Superb
      etiquette: Fair
- name: Emeka
  role: scooby
  pronouns: he
  about: Has built a ghost detector that so far detects microwaves.
  voice: eager
  sweetheart: true
  faults:
  - short_sight
  gifts:
  - odd_stillness
  attributes:
    strength: Good
    constitution: Good
    charisma: Good
    education: Good
  skills:
    "knowledge (bureaucracy)": Superb
    "projectile weapon (bow)": Great
    occultism: Fair
    etiquette: Good
    "martial art (judo)": Good
    computers: Mediocre
    lockpicking: Poor
    disguise: Mediocre
    search: Fair
  training:
    attributes:
      education: Great
      strength: Great
    skills:
      disguise: Superb
      computers: Great
      "projectile weapon (bow)": Superb
      search: Good
      etiquette: Superb
      lockpicking: Fair
