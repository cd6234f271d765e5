training:
  - Earlier this week, {watcher} tried to teach {slayer} something.
  - Tuesday, six in the morning. {Watcher} has a stopwatch, a sack of tennis balls and a lesson plan. {Slayer} has opinions.
  - "Training this week is blindfold work. {Watcher} explains the theory. {Slayer} may be asleep under there."
  - "{Watcher} has set up an obstacle course behind the launderette, and {slayer} has agreed to look at it."
nothing:
  - Hours pass. The books keep their mouths shut, even the one that has a mouth.
  - "{Name} comes closest, with a promising chapter that turns out to have been eaten."
  - Every reference leads to another reference, and the last one leads back to the first.
  - "The only likely volume is in Latin, backwards, and about a different monster."
  - "{Name} finds the right heading. Under it somebody has written *No*, and died."
  - The pile of books that are no use is now tall enough to be a danger in itself.
bare:
  - "{Name} reaches the end of the last likely book, and is sure of it: the shelves have nothing more to say about this."
  - "{Name} has now been through everything twice. Whatever is left to learn, it is not in here."
database_bare:
  - "{Name}'s terminal says NO SUCH PHENOMENON. Whatever is left to learn must be magic, and it is back to the books."
moot:
  - "{Name} gets as far as the door before hearing that there is no longer any need."
nods_off:
  - "{Name} rests both eyes for a moment and wakes at dawn, with a woodcut printed on one cheek."
  - "{Name} is asleep, upright, with one finger keeping the place."
recall:
  - "There ought to be a spell for this. Has anybody heard of {spell}?"
  - "Somewhere on these shelves is {spell}. It would help to know roughly where."
recalled:  # by the difficulty that it leaves
  "0": ["{Name} was reading it only last week, and knows the shelf, the book and the tea stain."]
  "1": ["{Name} knows the sort of book that it will be in. That narrows it to one bookcase."]
  "2": ["It rings a very small bell for {name}. It is a start."]
  "3": ["Blank looks. It could be anywhere."]
