# The Garou. In a fight {on} is whom it happens to and {by} is the cause; elsewhere it is {name}.
forms:
  homid:
    - "{On} folds back down into somebody with a bus pass."
  glabro:
    - "{On} gains a foot in height and one continuous eyebrow."
  crinos:
    - "{On} goes up, and out, and keeps going: Crinos, nine feet of it."
    - There is a noise like a sofa being born, and {on} is in Crinos.
    - "{On} takes Crinos. That was a good shirt."
    - "{On} stands up into Crinos, and everything else gets shorter."
    - "{On} grins, and the grin keeps getting longer. Crinos."
  hispo:
    - "{On} drops to all fours as a wolf the size of a small van."
  lupus:
    - "{On} pours out of a heap of clothes, a lean grey wolf."
stuck:
  - "{On} reaches for the change, but it is autumn in the blood, and nothing comes."
frenzy:
  berserk:
    - Something behind {on}'s eyes gets up and leaves. What stays is berserk.
    - "{On} counts to ten, gets as far as two, and goes berserk."
  fox:
    - The wolf in {on} does the arithmetic, and wants only to be elsewhere.
  over:
    - "{On} blinks, spits something out, and can think again."
  rampage:
    - The fight is over, and nobody can tell {name}. It takes four gardens and a greenhouse, and lights come on.
delirium:
  faints:
    - "{On} looks up at {by}, and further up, and lies down."
  bolts:
    - "{On} sees {by} and leaves at speed, already remembering a bear."
  shaken:
    - "{On} stares at {by}, and cannot get either knee to hold still."
  steady:
    - "{On} takes a long, level look at {by}, and is going to remember it."
knits:
  - "{On}'s wound closes like a zip."
  - Something in {on} clicks back to where it lives.
rises:
  - "{On} finishes growing a rib, and gets up again."
mended:
  - "{By} licks {on}'s wound shut. It is agreed that nobody will mention this."
garbled:
  - "{On} delivers a terrible threat. It comes out as gravel."
cowed:
  - "{By} explains what happens next, and {on} believes every word."
coma:
  - "{Name} does not get up. The pack makes a nest of coats in the potting shed, and takes turns listening."
umbra:
  through:
    - "{Name} stares into a puddle until it blinks. The crossing takes {time}, and the far side is full of gossip."
    - "{Name} leans on a reflection, and in {time} is somewhere with too much moon, where the lampposts talk."
  barred:
    - "{Name} stares into the nearest shiny thing, and it only stares back."
    - The Gauntlet is thick here. {Name} walks into a mirror, in the ordinary way.
  caught:
    - "{Name} sticks between the worlds like a cat in a flap. Even pulled loose, some of {name} will be there until dawn."
track:
  found:
    - "{Name} goes nose-down through half the town, and comes back with burrs and news."
  lost:
    - The trail runs past a chip shop. {Name} would rather not say where it was lost.
rites:
  washing:
    - "{Name} goes over everyone with spring water and a birch twig. It stings, and then it does not."
  long_howl:
    - "{Name} starts the howl, and holds it until the last voice has joined."
  hanging_stone:
    - "{Name} hangs a pebble on a bootlace. It leans, hard, towards something."
  waking_the_caern:
    - "{Name} drums on a water butt until the ground turns over and stretches."
  fails:
    - "{Name} gets the rite nearly right. The spirits are nearly impressed."
wyrm:
  seen:
    - At dusk a shadow with too many elbows follows {name} home. {Name} turns round, and it remembers an appointment.
  feeds:
    - Something of the Wyrm's rides on {name}'s shoulder all evening, sipping.
