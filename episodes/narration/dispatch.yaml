# A pass of the dice at a site. {names} may be one member or several, so no verb hangs on their number.
first:
  clear:
    - "In and out, without a mark on {names}."
    - "It goes to plan, which comes as a shock to {names}."
    - "Something goes by, very close, and does not notice {names}."
    - "A quiet trip for {names}, if you do not count the breathing."
    - "It is looking for somebody, but this time not for {names}."
    - "There and back, and nothing worse for {names} than wet socks."
    - "Whatever is out there has its back to {names}."
    - "A bad moment for {names}, which turns out to be a pillar box."
    - "Luck goes along with {names}, and for once stays to the end."
    - "It gets to the corner a minute after {names}."
    - "Heads down, no talking. It works for {names}."
    - "Trouble has the wrong address for {names}."
  caught:
    - "It has been waiting for {names}."
    - "One wrong turning, and it has {names}."
    - "It is all going well until it finds {names}."
    - "There is a moment when the way back is still there. It passes, for {names}."
    - "Nearly there, and something taps {names} on the shoulder."
    - "It lets {names} get a good way in first."
    - "The short cut is a mistake for {names}."
    - "No noise, no warning, and no sign of {names}."
    - "It knows just where to stand for {names}."
chain:
  clear:
    - "That leaves {names} to finish the job, and not look round."
    - "It reaches for {names} as well, and closes on nothing."
    - "Somebody has to keep walking, and it falls to {names}."
    - "It has its hands full, and misses {names}."
    - "The rest of the job goes to {names}, at a run."
    - "It tries the same trick on {names}, and is seen coming."
  caught:
    - "Going back for a friend is how it gets {names}."
    - "It spreads, and takes {names} too."
    - "A shout, a few steps towards it, and it has {names} as well."
    - "It has room for {names} too."
    - "One look back is all that it needs from {names}."
