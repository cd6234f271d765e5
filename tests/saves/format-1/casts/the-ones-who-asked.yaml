format: 1
name: The Ones Who Asked
rules: garou
cast:
- name: Adaeze
  role: slayer
  pronouns: she
  about: "Keeps a scrapbook of slime, with samples."
  voice: eager
  strength: Superb
  stamina: Good
  skills:
    brawling: Superb
    melee: Good
    dead_languages: Fair
    stealth: Great
    firearms: Good
    driving: Good
    acting: Good
    tracking: Fair
    intimidation: Great
    first_aid: Good
    mechanics: Good
    rituals: Good
    acrobatics: Good
    archery: Great
  auspice: galliard
  tribe: red_talons
  breed_gift: honest_face
  auspice_gift: heartening_howl
  tribe_gift: fence_leaper
  rites:
  - greet_the_moon
  disadvantages:
    daydreamer: inconvenient
  rage: '5'
  gnosis: '3'
  dexterity: Good
  perception: Superb
  willpower: Good
  advantages:
    kinfolk: minor
    pure_breed: minor
    fetish: minor
- name: Dr. Voss
  role: watcher
  pronouns: she
  about: "Teaches geography, including several places that are not supposed to exist."
  voice: prim
  intelligence: Superb
  skills:
    rituals: Good
    occult: Good
    computers: Good
    cooking: Fair
    archery: Good
    acting: Good
    kailindo: Good
    melee: Great
    stealth: Good
    tracking: Great
    bureaucracy: Great
    first_aid: Good
    intimidation: Fair
    local_history: Great
  breed: homid
  auspice: theurge
  tribe: silver_fangs
  derangement: grandeur
  advantages:
    pure_breed: outstanding
    kinfolk: helpful
  breed_gift: knack_for_locks
  auspice_gift: lick_the_wound
  tribe_gift: honest_face
  rites:
  - three_turns
  disadvantages:
    short_fuse: harmful
  rage: '3'
  gnosis: '2'
  appearance: Good
  stamina: Good
  perception: Good
  strength: Good
  willpower: Good
  agility: Good
- name: Hamish
  role: scooby
  pronouns: he
  about: Came to one meeting for the biscuits and has not found a way to leave.
  voice: deadpan
  skills:
    brawling: Good
    rituals: Fair
    archery: Great
    cooking: Fair
    first_aid: Fair
    stealth: Good
    swimming: Fair
    tracking: Fair
    lockpicking: Fair
    acrobatics: Fair
    driving: Good
    computers: Fair
    melee: Good
    acting: Fair
    firearms: Great
    garou_language: Great
    chemistry: Good
    intimidation: Good
    kailindo: Good
    mechanics: Fair
    occult: Great
    local_history: Good
  breed: homid
  auspice: ragabash
  tribe: wendigo
  breed_gift: knack_for_locks
  tribe_gift: old_leather
  rites:
  - thank_the_prey
  disadvantages:
    earthbound: harmful
  rage: '2'
  gnosis: '3'
  agility: Great
  dexterity: Great
  willpower: Great
  stamina: Good
  advantages:
    fetish: minor
    pure_breed: minor
    kinfolk: minor
