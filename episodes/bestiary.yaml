# The stock bad guys. Every episode has them without an include, and may redefine any of them.
# A vampire's Buff already includes its bonus: +2 on rising, and +1 for each century.
npcs:
  fledgling:
    name: a fledgling
    kind: vampire
    buff: Good
    brains: Mediocre
    tude: Mediocre
    fledgling: true
    tactics: [coward]
    about: Three nights dead, still in the suit that its aunt picked, and lisping around the new teeth.
  vampire:
    name: a vampire
    kind: vampire
    buff: Great
    tactics: [bully, wary]
    about: Dresses for the year that it died. Has not seen a mirror since, and nobody dares to say.
  elder_vampire:
    name: an elder vampire
    kind: vampire
    buff: Superb+1
    brains: Great
    sosh: Good
    tude: Great
    luck: Good
    rarity: rare
    tactics: [duellist, disarmer]
    about: Has outlived two empires and every one of its enemies, and will tell you about each in order.
  thug:
    name: a thug
    buff: Good
    brains: Mediocre
    sosh: Poor
    tactics: [bully, coward]
    about: Is paid in very old coins by someone who only phones at night, and has decided not to think about it.
  cultist:
    name: a cultist
    tude: Good
    magic: Good
    luck: Mediocre
    minion: true
    about: Joined for the potlucks. Will be devoured first, which is apparently an honour.
  ghoul:
    name: a ghoul
    kind: demon
    pronouns: it
    buff: Good
    brains: Poor
    sosh: Terrible
    tactics: [bully, coward]
    about: Eats only the dead, but hates waiting.
  grave_hound:
    name: a grave hound
    kind: demon
    pronouns: it
    buff: Great
    brains: Poor
    luck: Good
    tactics: [bully, wary]
    about: Buries bones, digs up bones, and sees you as bones that have not been unwrapped yet.
  gutter_imp:
    name: a gutter imp
    kind: demon
    pronouns: it
    buff: Mediocre
    luck: Great
    minion: true
    tactics: [disarmer, coward]
    about: Lives in the storm drain with every key that you ever lost. Knows which doors they open.
  revenant:
    name: a revenant
    kind: demon
    pronouns: it
    buff: Great
    brains: Terrible
    tude: Superb
    luck: Poor
    weapon: gravedigger's shovel
    tactics: [duellist]
    about: Clawed its way back to settle one last score, and has forgotten whose. You will do.
  hedge_warlock:
    name: a hedge warlock
    pronouns: he
    buff: Mediocre
    brains: Good
    magic: Great
    tactics: [disarmer, coward]
    about: Sold his soul by mail order and is still waiting for part two of twelve.
  werewolf:
    name: a werewolf
    kind: werewolf
    pronouns: it
    buff: Superb
    brains: Poor
    sosh: Terrible
    tactics: [bully, wary]
    about: Somebody's dentist, who will wake in a hedge tomorrow and blame the antihistamines.
  night_feeder:
    name: a hungry vampire
    kind: vampire
    buff: Great
    starved: 1
    tactics: [bully, feeder, snarler]
    about: Tried giving it up. Lasted nine days, and would like you to know that they were very hard.
  poltergeist:
    name: a poltergeist
    kind: ghost
    pronouns: it
    tude: Good
    tactics: [possessor]
    about: Died in the middle of an argument and has thought of a great many things to say since.
  conjurer:
    name: a conjurer
    buff: Mediocre
    magic: Great
    summons: grave_hound
    tactics: [wary]
    about: Did children's parties until the day that something in the hat took hold of her wrist.
  commando:
    name: a commando
    buff: Good
    tude: Good
    magic: Terrible
    weapon: stun_rifle
    tactics: [wary]
    about: Is a postgraduate in soil science. They all are. It is a very fit department.
  enhanced_commando:
    like: commando
    name: an enhanced commando
    implant: true
    weapon: none
    tactics: [duellist]
    about: Has never felt better, and has not been told why his contract runs for only eleven months.
  chipped_vampire:
    like: vampire
    name: a chipped vampire
    chipped: true
    about: Cannot lay a finger on the living, and has had to get very good at remarks.
  council_hunter:
    name: a Council hunter
    buff: Great
    brains: Good
    tude: Great
    weapon: crossbow
    tactics: [duellist, wary]
    about: Retrieves Slayers who have stopped answering letters. Has a form for alive and a shorter one for otherwise.
