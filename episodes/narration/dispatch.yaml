# A pass of the dice at a site. {names} may be one member or several, so no verb hangs on their number.
first:
  clear:
    - "In and out. Nothing lays a finger on {names}."
    - "It goes to plan, which comes as a shock to {names}."
    - "Something goes by, very close, and does not notice {names}."
    - "A quiet trip for {names}, if you do not count the breathing."
    - "It is looking for somebody, but tonight not for {names}."
  caught:
    - "It has been waiting for {names}."
    - "One wrong turning, and it has {names}."
    - "It is all going well until it finds {names}."
    - "There is a moment when the way back is still there. It passes, for {names}."
chain:
  clear:
    - "That leaves {names} to finish the job, and not look round."
    - "It reaches for {names} as well, and closes on nothing."
    - "Somebody has to keep walking, and it falls to {names}."
  caught:
    - "Going back for a friend is how it gets {names}."
    - "It spreads, and takes {names} too."
    - "A shout, a few steps towards it, and it has {names} as well."
