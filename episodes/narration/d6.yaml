# In a fight, {by} does it to {on}. Elsewhere it is about {name}.
karma:
  - "{By} takes one breath, and everything else slows down to watch."
  - "Every decent thing that {by} ever did turns up at once, with its sleeves rolled."
  - "{By} decides that it ends here."
dark:
  - "{By} reaches for the other thing. It was waiting, and it is so pleased to be asked."
  - "{By} smiles. It is not a smile that anyone has seen before."
relents:
  - "{By} sees where that road goes, and fights fair."
  - "{By} leaves the other thing where it is. It does not mind waiting."
mortal:
  - "{By} hits {on} with a noise that everyone will remember. {On} does not get up."
  - "{On} takes the whole of it from {by}, and lies much too still."
  - "{By} puts {on} down in a way that does not look temporary."
dead:
  - "{By} strikes once, and that is the end of {on}."
  - "{On} meets {by} coming the other way, and does not survive the introduction."
  - "{By} hits {on}, and there is no need to ask."
  - "{On} had plans, until {by}."
firebolt:
  hit:
    - "{By} says a word with no vowels in it, and {on} is briefly the best-lit thing in town."
    - "A fistful of fire leaves {by} and finds {on}."
  down:
    - "{By} points. {On} goes over in a smell of birthday candles."
    - "{By} lobs something small and bright, and {on} is done on both sides."
    - "{By} throws fire, and {on} sits down to smoulder."
tended:
  - "{Name} goes round with the tape and the stuff that stings."
  - "{Name} says that it has stopped bleeding, in a tone that makes it so."
penance:
  - "{Name} spends the day being walked by nine dogs, and is sorry in all directions."
  - "{Name} bottle-feeds a hedgehog. It does not forgive, but it does not ask questions."
moody:
  - "{Name} wakes up furious with the toast."
  - "{Name} says something at breakfast that is true, and did not need to be."
aura:
  - "{Seer} looks at the air round {name}, and sees a tidemark."
scry:
  seen: ["{Name} stares into a bowl of ink until something stares back, and takes notes."]
  murky: ["{Name} stares into a bowl of ink for hours, and learns that the ceiling needs painting."]
