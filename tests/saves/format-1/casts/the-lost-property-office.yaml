format: 1
name: The Lost Property Office
rules: slayer
cast:
- name: Adaeze
  role: slayer
  pronouns: she
  about: "Waves at everyone, including the things in the reservoir."
  voice: sunny
  buff: Great
  brains: Great
  sosh: Poor
  tude: Mediocre
  magic: Poor
  luck: Good
  skills:
  - mechanics
- name: Mr. Okafor
  role: watcher
  pronouns: he
  about: "Was trained for the archives, and believes that this posting is a clerical error."
  voice: anxious
  buff: Mediocre
  brains: Superb
  sosh: Great
  tude: Great
  magic: Fair
  luck: Good
  skills:
  - lockpicking
- name: Sparrow
  role: scooby
  pronouns: they
  about: Believes that most demons have just never been asked to join anything.
  voice: sunny
  buff: Great
  brains: Poor
  sosh: Fair
  tude: Good
  magic: Mediocre
  luck: Great
  deal: ghost
  skills:
  - computers
- name: Lev
  role: scooby
  pronouns: he
  about: Class treasurer. Wants a receipt for the holy water.
  voice: prim
  buff: Great
  brains: Poor
  sosh: Great
  tude: Good
  magic: Fair
  luck: Great
  skills:
  - swimming
  - local history
- name: Juniper
  role: scooby
  pronouns: they
  about: Corrects the Latin of things that are trying to eat people.
  voice: prim
  buff: Great
  brains: Poor
  sosh: Great
  tude: Mediocre
  magic: Good
  luck: Good
  skills:
  - mechanics
  - local history
  - firearms
- name: Otto
  role: scooby
  pronouns: he
  about: "Knows where every exit in town is, and has used most of them."
  voice: anxious
  buff: Good
  brains: Mediocre
  sosh: Great
  tude: Mediocre
  magic: Fair
  luck: Great
  skills:
  - photography
  - cooking
