# A blow is told from the first list that exists: SIDE_HOW, HOW, SIDE, any. SIDE is the striker's: gang or foe.
# {by} strikes {on} with {weapon}; {them} and {their} are the one struck. A capital opens a sentence.
miss:
  any:
    - "{By} swings at the place where {on} has just been."
    - "{By} has a free shot at {on}, and wastes it."
scratch:
  any:
    - "{By} clips {on}, to no great effect."
    - "{By} gets through to {on}, but it is only a scratch."
    - "{On} takes one from {by} and shrugs it off."
stunned:
  gun: ["{By} fires, and {on} is spun half round.", "{By} puts a round into {on}, who stops to take it personally."]
  crossbow: ["A bolt from {by} pins {on} to the scenery for a moment."]
  gang:
    - "{By} sweeps {on} clean off the ground."
    - "{By} rings {on} like a bell."
    - "{By} introduces {on} to the nearest wall."
    - "{By} gets in under {their} guard, and {on} reels."
  foe:
    - "{By} knocks the wind out of {on}."
    - "{By} swats {on} across the floor."
    - "{On} blocks {by} with {their} face, and sees stars."
blocked:
  any:
    - "{By} lands one that should have ended it. {On} rocks, and is not even marked."
    - "{By} hits {on} squarely. Something that is not skin takes the blow."
    - "{By} staggers {on}, and no more. It is like punching a building."
fumble:
  stake:
    - "{By} goes for the heart and gets the lapel."
    - "{By} has {on} wide open, and stakes a perfectly good armpit."
    - "{By} strikes an inch to the left. {On} looks down, and then looks smug."
  beheading: ["{By} swings for the neck and gives {on} a haircut."]
  weak_spot:
    - "{By} lunges for {spot}, and {on} twists away."
    - "{By} misses {spot} by the width of a finger."
disarmed:
  any:
    - "{By} knocks {weapon} out of {their} grip, and {on} watches it go."
    - "One twist from {by}, and {on} is no longer holding {weapon}."
injured:
  burning: ["{On} burns, and beats at it, and burns."]
  holy: ["{By} gets {on} with {weapon}. There is a smell of Sunday and bacon.", "{On} smokes where {weapon} touches."]
  gun: ["{By} fires, and {on} folds round it.", "{By} does not miss. {On} is bleeding badly."]
  crossbow: ["{By} puts a bolt through {on}, and it stays there.", "{By} looses, and {on} sprouts feathers."]
  blade: ["{By} opens {on} up with {weapon}.", "{By} gets {weapon} past {their} guard, and {on} feels it go deep."]
  big:
    - "{By} brings {weapon} down on {on}, and something cracks."
    - "{By} catches {on} full on with {weapon}."
    - "{On} ducks too late, and {weapon} arrives on time."
  gang:
    - "{By} hits {on} hard enough to change {their} shape."
    - "{By} finds something in {on} that breaks, and breaks it."
    - "{By} throws {on} through the only breakable thing in reach."
    - "{By} lands a kick that {on} will be feeling for some time."
  foe:
    - "{By} gets hold of {on}, and something gives."
    - "{By} hurls {on} into a wall. The wall wins."
    - "{On} is a moment slow, and {by} makes it count."
down:
  gun: ["{By} fires once. {On} drops."]
  crossbow: ["{By} looses, and {on} goes over backwards."]
  foe_big: ["{By} swings {weapon}, and {on} does not get up.", "{On} never sees {weapon} coming, and goes down in a heap."]
  gang_big: ["{By} lays {on} out with {weapon}.", "{By} winds up with {weapon}, and that is the end of {on}'s evening."]
  gang:
    - "{By} drops {on} like a bad habit."
    - "{By} hits {on} once more, and that turns out to be enough."
    - "{By} flattens {on}."
    - "{On} walks straight into {by}'s elbow and stays down."
    - "{By} puts {on} on the floor, in instalments."
  foe:
    - "{By} hits {on} very hard, and {on} stays where {by} put {them}."
    - "{On} goes down under {by}, and does not move."
destroyed:
  burning: ["{On} goes up like a dry wreath. The ash is still warm when it lands."]
  stake:
    - "{By} finds the heart. {On} has time to look offended, and is dust."
    - "{By} drives it home, and {on} comes down as a light grey drizzle."
    - "{On} starts to say something about eternity. {By} stakes {them}. Dust."
    - "Wood, heart, dust. {By} has to stop and cough up a little of {on}."
  beheading:
    - "{By} swings {weapon}. {On} goes two ways, and both are dust before they land."
  weak_spot:
    - "{By} sees the opening and strikes {spot}. {On} stops, all at once, like a clock."
    - "{By} goes straight through {spot}. For a moment {on} looks merely puzzled."
alight:
  any: ["{On} catches fire. The dead are very dry."]
scared:
  any: ["{On} sees what is being held up, and remembers being somewhere else."]
fetched:
  any: ["{On} dives, rolls, and comes up with {weapon}."]
fled:
  gang: ["{On} gets clear.", "{On} finds a gap and takes it.", "{On} is away, and not looking back."]
  foe: ["{On} breaks and runs.", "{On} has had enough, and is gone into the dark."]
lull:
  short:
    - "{Name} and {foe} trade blows, and neither gains."
    - "{Name} and {foe} circle each other."
    - "{Foe} feints. {Name} does not buy it."
    - "Scuffling, swearing, no progress."
    - "{Name} gives ground to {foe}, and takes it back."
  long:
    - "{Name} and {foe} go back and forth until both are sick of it."
    - "It is all elbows and near misses. A good deal gets broken, none of it {foe}."
    - "{Name} tries everything in the manual on {foe}, who seems to have read it."
    - "Bruises all round, and nothing settled."
  dodging:
    - "{Foe} swings at whatever moves. Everything moves."
    - "A lot of ducking gets done."
ambush:
  sprung: ["{Foe} is on you before anyone can turn round."]
  seen: ["{Name} catches the movement just in time."]
surprise:
  sprung: ["{Foe} is looking the other way. It will not get better than this."]
  seen: ["Something crunches underfoot, and {foe} turns round."]
mourn:
  - "{Slayer} sees it happen, and is too far away."
  - "{Slayer} hears the sound it makes. She will be hearing it for a while."
scatter:
  - With nobody left to follow, the rest scatter.
breaks_off:
  - This could go on all night, and {foe} has other plans.
helpless:
  - "{Name} stakes {foe} where there is no more argument about it. Dust."
outcome:
  won: [The fight is won.]
  lost: [The fight is lost.]
  fled: [You got away.]
  escaped: [The enemy got away.]
  held: [The fight breaks off.]
record:
  won: ["Beat {foes}."]
  lost: ["Lost to {foes}."]
  fled: ["Ran from {foes}."]
  escaped: ["Fought {foes}, and saw the back of them."]
  held: ["Stood up to {foes}."]
