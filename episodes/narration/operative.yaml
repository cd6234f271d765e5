# What the operative rules tell for themselves.
light:
  - "{By} catches {on}. It will need stitches, and a cover story."
  - "{On} is half a step late, and {by} draws blood."
  - "{By} clips {on}, who will be feeling it on Thursday."
  - "{By} gets through. {On} says that it is nothing, and drips."
reeling:
  - "{On} can barely stand. Playing dead would not take much acting."
  - "{On} remembers the lecture on surrendering, and wishes {their} notes were better."
killed: ["{By} makes sure of {on}. For once, the death certificate will be accurate."]
helpless: ["{On} is in no state for this, and can only lie there and call for help."]
marksman:
  - "{By} scratches an ear. Four hundred yards away somebody breathes out, and {on} is hit."
  - "{By} says the word “marmalade”, and ducks. A red dot finds {on}, and then so does the rest."
surrender: ["{On} puts {their} hands up, and is told to keep them there.", "{On} gives up, and is allowed to."]
surrender_fails: ["{On} offers to come quietly. Nobody is taking prisoners."]
possum:
  - "{On} gives a last rattle and lies still, and later leaves by the elbows."
  - "{On} has been officially dead for years, and it shows. Nobody sees the body crawl away."
possum_fails: ["{On} dies beautifully, and then sneezes.", "{On} plays dead. Nobody is convinced."]
hospital: ["An unmarked ambulance comes for {name}, who will live, and will be in hospital for the rest of the season."]
still_in_hospital: ["{name} is still in hospital, under another name, and has run out of grapes."]
nightmares: ["{name} dreamed about the trial again, and has been up since three.", "{name} woke shouting, and stayed up."]
