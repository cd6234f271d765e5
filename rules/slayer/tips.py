"""Each rule in a line. `TOLD` are told the first time they bite, and the rest are there to be searched for."""

from rules.slayer.deals import DEALS

TOLD = {
    "roll": "Four dice each move a trait one step up the ladder, one step down, or not at all. Meet the mark to pass.",
    "botch": "Missing by three steps or more is a botch.",
    "points": "A Slayer Point turns anyone's failed roll into their best, or takes a foe down in a fight.",
    "fight": "Each round, whoever rolls higher Buff hits: by 3 it stuns, by 5 it injures, by 7 it takes out.",
    "drop": "The side with the better Luck roll gets the drop: one free shot each, against Poor.",
    "stunned": "Stunned is -1 Buff for the next round only.",
    "injured": "Each injury is -1 Buff until the fight ends. The third takes you out.",
    "crippled": "Being taken out by 7 or more cripples: -2 Buff until the end of the next episode.",
    "disarmed": "Picking a weapon up costs a round and offers a free shot. Drawing another costs nothing.",
    "outnumbered": "Everyone but the Slayer is at -1 for each opponent after the first.",
    "fumble": "A killing stroke needs a second roll above the foe's. Miss that, and the whole attack misses.",
    "not the Slayer": "Finding the heart takes practice: anyone but the Slayer tries at -2.",
    "shield": "While a foe is shielded nothing does more than stun it. Find out what protects it.",
    "burning": "A burning vampire takes an injury each round, and at the third it is ash.",
    "Gloom": "Each point of Gloom is -1 to Buff, 'Tude and Sosh, and locks her Slayer Points. A friend can lift it.",
    "Doom": "Gloom 3 is Doom. She fights well enough, except against its cause, but her friends can barely reach her.",
    "missed classes": "The Slayer is at -1 on anything academic. She was busy.",
    "no sleep": "Each sleepless night in a row is -1 to Brains, until a night in bed.",
    "the filing system": "Only the Watcher understands the shelves: every other reader is at -1.",
    "no guide": "When the Watcher is not reading too, every reader is at -2.",
    "research": "Every reader rolls Brains and the best pass finds a clue. The more you know, the easier it gets.",
    "recall": "A good Magic roll remembers roughly where a spell is, which makes it easier to find.",
    "moon": "On three nights of the moon a werewolf changes, unless trained in meditation. A cage is advised.",
    "changed": "The beast has +2 Buff and takes no orders. When the foes run out, it may not stop.",
    "starving": "Each week without blood is an injury that only feeding mends.",
    "soulless": "A cursed vampire who knows true joy is a monster again. The gang tries a new curse each morning.",
    "orders": "An Operative who obeys comes back with gear. One who does not had better have an excuse.",
    "unseen": "A ghost is at -2 Sosh, unless visible or spoken for by a Medium.",
    "through": "Blows do nothing to a ghost. It takes a spell, or settling what keeps it here.",
    "possessed": "The possessed can do nothing but roll 'Tude against the ghost, each round, to break free.",
    "dazzled": "Dazzled is -1 Buff until the fight ends.",
    "misfired": "A spell on the fly needs Brains to remember it. Get it wrong, and it goes off anyway.",
    "latched": "A feeding vampire drains an injury each round. Any hit knocks it loose.",
    "sun": "A vampire in sunlight takes an injury each round. At the third it is ash, unless dragged into shade.",
    "award": "After each episode one of the Slayer's friends wins a Character Point. Three buy a step or a skill.",
    "spotlight": "Whoever has the spotlight gets a scene of their own on the first day of the next episode.",
    "staking": "To stake or behead a vampire, win the round unstunned, then beat its result again.",
    "weak spot": "With the right thing in hand, a weak spot can be struck as a heart is staked. That ends the fight.",
    "weakened": "Something that you did in the story has taken this many steps off the foe's Buff.",
    "weapons": "A big weapon is +1 Buff. A gun or a crossbow keeps you at a distance, and hits a row harder.",
    "dodging": "Whoever keeps clear rolls Luck and deals no damage. Foes go for them last.",
    "running": "A runner rolls Luck, and gets away unless stunned or worse.",
    "healing": "Injuries heal when the fight ends. Only being crippled, or starving, lasts longer.",
    "rounds": "A fight that shows Round 1 of 8 breaks off after eight, if neither side has won.",
    "leads": "A lead takes a day's work from whoever you send, and it is they who make its tests.",
    "spells": "Find a spell in the library, then cast it with Magic when the story offers. Some need help.",
    "heart-to-heart": "Once a day a friend can roll Sosh against the Slayer's 'Tude, to clear her Gloom.",
    "skills": "Whoever has a skill rolls Good, and the rest Poor. If nobody has it, an attribute stands in.",
    "victim": "Any night that nobody patrols, the town loses someone.",
}

TERMS = {
    "gaining Gloom": "The Slayer gains a point if she fails 'Tude after a shock: losing to the monster, a friend's "
    "fall, a botch with a friend, the first victim of an unpatrolled night, or a blow in the story.",
    "earning Slayer Points": "As an episode opens, she earns as many as the Watcher's Brains beats her 'Tude by. "
    "She earns none while she has Gloom.",
    "roles": "The Slayer leads, the Watcher keeps the library, and the Scoobies do the rest.",
    "ladder": "Terrible, Poor, Mediocre, Fair, Good, Great, Superb. Each +1 or -1 is a step.",
    "attributes": "Buff is for fights and feats, Brains for research, Sosh for people, 'Tude for nerve, Magic for "
    "spells, and Luck for dodging and the drop.",
    "Deal": "What is special about a Scooby. Each has a use and a hassle.",
}

TIPS = {**TOLD, **TERMS, **{f"{deal.name} (Deal)": f"{deal.use} {deal.hassle}" for deal in DEALS.values()}}
