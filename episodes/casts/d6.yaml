name: The late shift at Lucky Lanes
rules: d6
cast:
  - name: Roz
    role: slayer
    voice: deadpan
    about: >-
      Sprays the rental shoes at the bowling alley, and has been banned from bowling since the ball went through to
      the car park. Keeps a list of everyone she has saved, in case it ever comes up.
    objectives: One whole Saturday off.
    strength: 5D
    dexterity: 5D
    constitution: 5D
    knowledge: 1D
    instincts: 1D+1
    presence: 2D+2
    skills: {melee weapons: 6D, willpower: 4D}
    specializations: {wooden stake: 7D}
  - name: Mr. Okoro
    role: watcher
    pronouns: he
    voice: prim
    about: >-
      An actuary who noticed that the town's figures could not be right, and asked one question too many. Knows your
      chances to two decimal places, and is too well brought up to say.
    strength: 2D
    dexterity: 2D+1
    constitution: 2D+2
    knowledge: 4D
    instincts: 3D
    presence: 4D
    skills: {research: 6D+1, occult: 5D, willpower: 5D, bureaucracy: 5D, languages: 4D+2, crossbow: 2D+2}
    specializations: {dead languages: 6D}
  - name: Paloma
    role: scooby
    pronouns: she
    voice: eager
    about: >-
      Taught herself witchcraft from a book with the warnings torn out. Means terribly well. Is the reason that lane
      nine is closed.
    type: witch
    spells: [firebolt]
    strength: 2D
    dexterity: 3D
    constitution: 3D
    knowledge: 4D+1
    instincts: 3D
    presence: 2D+2
    skills: {occult: 5D, research: 5D, computers: 5D+1, science: 5D}
  - name: Teddy
    role: scooby
    pronouns: he
    voice: anxious
    about: >-
      Mends the pinsetters and the people. Has read every first aid manual in the county, and believes that he has
      had most of it.
    strength: 2D+1
    dexterity: 3D
    constitution: 2D+2
    knowledge: 3D
    instincts: 3D
    presence: 4D
    skills: {persuasion: 5D+1, first aid: 4D+1, lockpicking: 4D+1, driving: 4D, notice: 4D+1, dodge: 3D+2}
  - name: Gorm
    role: scooby
    pronouns: they
    voice: sunny
    about: >-
      Summoned in 1974 to lay waste to the league champions, and stayed for the nachos. Passes as the mascot. Nobody
      has ever asked why the head does not come off.
    type: demon
    powers: [claws, hide]
    strength: 4D
    dexterity: 3D+2
    constitution: 3D+1
    knowledge: 2D
    instincts: 2D
    presence: 3D
    skills: {brawling: 5D, melee weapons: 4D+1, willpower: 4D}
