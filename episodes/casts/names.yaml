# What the cast builder rolls from. Names go by pronouns, and personalities by banter voice.
gangs:
  - The Late Returns
  - The Detention Club
  - The Night Bus Regulars
  - The Study Group
  - The Allotment Watch
  - The Back Row
  - The Lost Property Office
  - The Unexcused Absences
  - The Second Reserves
  - The Curfew Society
  - The Ones Who Asked
  - The Torch Committee
names:
  youths:
    she: [Noor, Tamsin, Imogen, Pilar, Odile, Marnie, Yuki, Bea, Sunita, Greta, Zoë, Adaeze, Hattie, Inés, Roz, Mei]
    he: [Tobias, Idris, Barnaby, Kwame, Lev, Emeka, Rafi, Otto, Joaquín, Hamish, Minh, Caspar, Ansel, Tariq]
    they: [Sparrow, Kit, Juniper, Bex, Ari, Fen, Marlow, Pip, Sol, Quill]
  adults:
    she: [Mrs. Adeyemi, Dr. Voss, Miss Pellow, Professor Anand, Aunt Ludmila, Ms. Carbery]
    he: [Mr. Okafor, Dr. Lindqvist, Mr. Tench, Canon Bellweather, Mr. Hoshino, Old Mr. Prewitt]
    they: [Dr. Marchetti, Mx. Halloran, Professor Ng]
personalities:
  youths:
    deadpan:
      - Has been unimpressed since birth, and sees no reason to stop for the undead.
      - Works nights at the petrol station, so had met most of the monsters already.
      - Came to one meeting for the biscuits and has not found a way to leave.
      - Writes the horoscopes for the school paper, and is tired of being right.
    prim:
      - Takes minutes at every apocalypse, and circulates them.
      - Class treasurer. Wants a receipt for the holy water.
      - Has never been late for anything, and resents prophecies that are.
      - Corrects the Latin of things that are trying to eat people.
    anxious:
      - Carries three torches, in case two fail. Two have failed.
      - Knows where every exit in town is, and has used most of them.
      - Always expected the worst, and takes no pleasure in it.
      - Is allergic to garlic, which seems unfair.
    eager:
      - Keeps a scrapbook of slime, with samples.
      - Reads the inscription aloud. Every time.
      - Has built a ghost detector that so far detects microwaves.
      - Asks monsters follow-up questions.
    sunny:
      - Believes that most demons have just never been asked to join anything.
      - Plays the tuba in the marching band, and has twice used it as a weapon.
      - Knits scarves for the gang, extra thick at the neck.
      - Waves at everyone, including the things in the reservoir.
  adults:
    deadpan:
      - Has seen the world end four times, and found it overrated.
      - Drives the mobile library, and does not discuss the locked shelf.
    prim:
      - Teaches geography, including several places that are not supposed to exist.
      - Irons the maps, and alphabetises the crossbow bolts.
    anxious:
      - Was trained for the archives, and believes that this posting is a clerical error.
      - Has read how all the other Watchers died, and made a chart.
    eager:
      - Has waited thirty years to see a real ghoul, and has brought a camera.
      - Was asked to leave three universities, each time after a bang.
    sunny:
      - Runs the tea shop, and holds that no curse survives a proper breakfast.
      - Gives out gold stars for beheadings.
