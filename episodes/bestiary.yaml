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
    weakness: A stake, the sun, or a cross held as if you mean it.
  vampire:
    name: a vampire
    kind: vampire
    buff: Great
    tactics: [bully, wary]
    about: Dresses for the year that it died. Has not seen a mirror since, and nobody dares to say.
    weakness: A stake, a sword, fire or the sun. Leaves at the second injury.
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
    weakness: The same as any vampire, if you can get near. Bring friends, and a spare weapon.
  thug:
    name: a thug
    buff: Good
    brains: Mediocre
    sosh: Poor
    tactics: [bully, coward]
    about: Is paid in very old coins by someone who only phones at night, and has decided not to think about it.
    weakness: Is not paid enough to be injured, or to be last.
  cultist:
    name: a cultist
    tactics: [bully]
    tude: Good
    magic: Good
    luck: Mediocre
    minion: true
    about: Joined for the potlucks. Will be devoured first, which is apparently an honour.
    weakness: Cannot see out of the hood. One good hit.
  ghoul:
    name: a ghoul
    kind: demon
    pronouns: it
    buff: Good
    brains: Poor
    sosh: Terrible
    tactics: [bully, coward]
    about: Eats only the dead, but hates waiting.
    weakness: Prefers food that does not hit back.
  grave_hound:
    name: a grave hound
    kind: demon
    pronouns: it
    buff: Great
    brains: Poor
    luck: Good
    tactics: [bully, wary]
    about: Buries bones, digs up bones, and sees you as bones that have not been unwrapped yet.
    weakness: Goes for the weakest, so keep them clear. Slinks off when badly hurt.
  gutter_imp:
    name: a gutter imp
    kind: demon
    pronouns: it
    buff: Mediocre
    luck: Great
    minion: true
    tactics: [disarmer, coward]
    about: Lives in the storm drain with every key that you ever lost. Knows which doors they open.
    weakness: Weighs about as much as a wet glove. Hold on to your things.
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
    weakness: Knock the shovel away. It is slow, and easy to creep up on.
  hedge_warlock:
    name: a hedge warlock
    pronouns: he
    buff: Mediocre
    brains: Good
    magic: Great
    tactics: [disarmer, coward]
    about: Sold his soul by mail order and is still waiting for part two of twelve.
    weakness: Part one did not cover being punched.
  werewolf:
    name: a werewolf
    kind: werewolf
    pronouns: it
    buff: Superb
    brains: Poor
    sosh: Terrible
    tactics: [bully, wary]
    about: Somebody's dentist, who will wake in a hedge tomorrow and blame the antihistamines.
    weakness: A silver bullet drops it, and the morning cures it. Do not let it bite.
  night_feeder:
    name: a hungry vampire
    kind: vampire
    buff: Great
    starved: 1
    tactics: [bully, feeder, snarler]
    about: Tried giving it up. Lasted nine days, and would like you to know that they were very hard.
    weakness: Starts out weak from fasting. Any hit makes it let go.
  poltergeist:
    name: a poltergeist
    kind: ghost
    pronouns: it
    tude: Good
    tactics: [possessor]
    about: Died in the middle of an argument and has thought of a great many things to say since.
    weakness: No blow touches it. Leave, or let it have the last word.
  conjurer:
    name: a conjurer
    buff: Mediocre
    magic: Great
    summons: grave_hound
    tactics: [wary]
    about: Did children's parties until the day that something in the hat took hold of her wrist.
    weakness: Stun her before she finishes calling.
  commando:
    name: a commando
    buff: Good
    tude: Good
    magic: Terrible
    weapon: stun_rifle
    tactics: [wary]
    about: Is a postgraduate in soil science. They all are. It is a very fit department.
    weakness: The rifle has twelve shots, and can be knocked out of his hands.
  enhanced_commando:
    like: commando
    name: an enhanced commando
    implant: true
    weapon: none
    tactics: [duellist]
    about: Has never felt better, and has not been told why his contract runs for only eleven months.
    weakness: Fixes on the Slayer, so the rest of you can gang up.
  chipped_vampire:
    like: vampire
    name: a chipped vampire
    chipped: true
    about: Cannot lay a finger on the living, and has had to get very good at remarks.
    weakness: Cannot hurt you. Think about whether you want to be that sort of person.
  council_hunter:
    name: a Council hunter
    buff: Great
    brains: Good
    tude: Great
    weapon: crossbow
    tactics: [duellist, wary]
    about: Retrieves Slayers who have stopped answering letters. Has a form for alive and a shorter one for otherwise.
    weakness: Close in, and take the crossbow. Withdraws when hurt, to do the paperwork.
  drowner:
    name: a drowner
    kind: demon
    pronouns: it
    buff: Good
    brains: Poor
    luck: Poor
    tactics: [bully]
    about: Comes up the slipway on wet nights wearing somebody's anorak, and wants company.
    weakness: Slow on land, and never looks behind it.
  lock_troll:
    name: a lock troll
    kind: demon
    pronouns: he
    buff: Superb
    brains: Poor
    luck: Poor
    weapon: windlass handle
    tactics: [stubborn, wary]
    about: Lives under the bottom gate and charges by the goat. Will take a cheque.
    weakness: Knock the handle away. He will go back for it every time.
  scarecrow:
    name: a walking scarecrow
    kind: demon
    pronouns: it
    buff: Good
    tude: Superb
    brains: Terrible
    weapon: rake
    weak_spot: the knot at its neck
    tactics: [duellist]
    about: Was told to keep things off the allotments. Nobody said which things.
    weakness: It is all held together by one knot.
  mirror_twin:
    name: a reflection
    kind: demon
    pronouns: it
    buff: Good
    luck: Great
    tactics: [disarmer, coward]
    about: Got out of a changing room while its owner was deciding. Parts its hair on the wrong side.
    weakness: Cracks at the first real injury, and runs for the nearest window.
  moth_swarm:
    name: a coatful of moths
    kind: demon
    pronouns: it
    buff: Mediocre
    luck: Superb
    minion: true
    tactics: [bully]
    about: Four thousand moths in a gabardine, passing as a man. Has held down a job.
    weakness: One good thump and it is only moths.
  tooth_collector:
    name: a tooth collector
    kind: demon
    pronouns: she
    buff: Good
    luck: Good
    weapon: pliers
    tactics: [bully, stubborn, coward]
    about: Paid the going rate for centuries, then worked out that she need not wait.
    weakness: Is nothing without the pliers.
  bog_body:
    name: a bog body
    kind: demon
    pronouns: he
    buff: Great
    luck: Terrible
    brains: Poor
    weak_spot: the cord at his throat
    tactics: [duellist]
    about: Was sacrificed for a good harvest, and has just heard that it rained.
    weakness: Cut the cord, and he can lie down.
  gargoyle:
    name: a gargoyle
    kind: demon
    pronouns: it
    buff: Superb
    luck: Poor
    tude: Great
    tactics: [duellist, wary]
    about: Six hundred years with a drainpipe in its mouth. It has things to get off its chest.
    weakness: Goes back to the roof when chipped twice. Easy to dodge round, hard to hurt.
  black_cat:
    name: a familiar
    kind: demon
    pronouns: it
    buff: Fair
    luck: Superb
    minion: true
    tactics: [disarmer]
    about: Looks like a cat, and is about as interested in whether you live.
    weakness: Knocks things out of your hand while looking you in the eye. Stun it.
  sleepwalker:
    name: a sleepwalker
    buff: Fair
    tude: Terrible
    minion: true
    tactics: [bully]
    about: Somebody's neighbour in pyjamas, doing somebody else's errand.
    weakness: Wakes at the first good shove, very embarrassed.
  vampire_bouncer:
    name: a vampire bouncer
    kind: vampire
    pronouns: he
    buff: Superb
    brains: Poor
    weapon: velvet rope, with the post
    tactics: [duellist, stubborn]
    about: Nobody gets in without an invitation. He finds this very funny.
    weakness: Big, slow, and has the same heart as the rest, somewhere.
  vampire_poet:
    name: a vampire poet
    kind: vampire
    buff: Good
    sosh: Great
    tude: Poor
    tactics: [snarler, coward]
    about: Has had two hundred years to finish the sequence, and wants to read you part of it.
    weakness: Cannot take criticism, or a stake.
  barrow_wight:
    name: a barrow wight
    kind: demon
    pronouns: he
    buff: Superb+1
    tude: Superb
    weapon: sword
    rarity: rare
    weak_spot: the crown
    tactics: [duellist, stubborn]
    about: King of what is now the garden centre. Wishes to speak to whoever is in charge.
    weakness: Knock the crown off, and he is only somebody's bones.
  grey_lady:
    name: a grey lady
    kind: ghost
    pronouns: she
    buff: Fair
    tude: Great
    tactics: [possessor]
    about: Walks the east corridor wringing her hands. The east corridor is now a car park.
    weakness: No blow touches her. Ask what she has lost.
