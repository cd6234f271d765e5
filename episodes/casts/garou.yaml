name: The Allotment Pack
rules: garou
cast:
  - name: Rona
    role: slayer
    voice: deadpan
    about: >-
      Eighteen, born under a full moon, and on her third anger management course. Works at the car wash, where
      nobody asks about the hair in the drains. Became Alpha by being last to say "not it".
    breed: homid
    auspice: ahroun
    tribe: black_furies
    breed_gift: honest_face
    auspice_gift: grit
    tribe_gift: whetted_claws
    strength: Great
    stamina: Good
    agility: Good
    perception: Good
    willpower: Good
    rage: 6
    gnosis: 2
    skills: {brawling: Superb, melee: Great, intimidation: Great, tracking: Good, archery: Good, swimming: Good}
    advantages: {kinfolk: minor, allies: minor}
  - name: Mrs. Oduya
    role: watcher
    pronouns: she
    voice: prim
    about: >-
      Chairs the allotment society, under whose rhubarb the caern lies. Has torn the throat out of two bishops of
      the Wyrm, and still considers it worse to leave a gate open.
    breed: homid
    auspice: philodox
    tribe: uktena
    breed_gift: honest_face
    auspice_gift: level_head
    tribe_gift: thin_places
    intelligence: Superb
    willpower: Great
    perception: Good
    strength: Mediocre
    gnosis: 4
    skills: {rituals: Good, occult: Great, dead languages: Great, bureaucracy: Good, garou language: Superb, brawling: Fair}
    rites: [washing, long_howl]
  - name: Pike
    role: scooby
    pronouns: he
    voice: anxious
    about: >-
      Delivers pizzas, and can talk his way into any building and most bins. A nine-foot engine of slaughter who
      still crosses the road to avoid geese.
    breed: homid
    auspice: ragabash
    tribe: bone_gnawers
    breed_gift: knack_for_locks
    auspice_gift: overlooked
    tribe_gift: old_leather
    appearance: Great
    agility: Great
    dexterity: Good
    willpower: Fair
    rage: 3
    gnosis: 2
    skills: {driving: Good, lockpicking: Fair, stealth: Good, acting: Great, brawling: Fair, local history: Good}
    advantages: {contacts: minor, kinfolk: minor}
  - name: Tamsin
    role: scooby
    pronouns: they
    voice: eager
    about: >-
      Has antlers, and a large collection of hats. Is on first-name terms with the spirit of every vending machine
      in town, and wants to know what everything does when you lick it.
    breed: metis
    auspice: theurge
    tribe: glass_walkers
    deformity: antlers
    breed_gift: nose_for_rot
    auspice_gift: lick_the_wound
    tribe_gift: knack_for_locks
    intelligence: Great
    perception: Good
    dexterity: Good
    gnosis: 5
    skills: {rituals: Great, occult: Good, computers: Good, chemistry: Good, first aid: Good, brawling: Fair}
    rites: [waking_the_caern, greet_the_moon]
  - name: Biscuit
    role: scooby
    pronouns: she
    voice: sunny
    about: >-
      Was a wolf until two years ago, and thinks that thumbs are wonderful. Named by the family who took her for a
      husky. Still goes round on Sundays, and they are still too polite to mention it.
    breed: lupus
    auspice: galliard
    tribe: wendigo
    breed_gift: long_ears
    auspice_gift: heartening_howl
    tribe_gift: old_leather
    strength: Good
    stamina: Good
    perception: Great
    appearance: Good
    willpower: Great
    intelligence: Mediocre
    skills: {brawling: Great, tracking: Great, swimming: Great, stealth: Good, cooking: Terrible}
    advantages: {kinfolk: helpful}
    rites: [thank_the_prey]
