training:  # by ruleset
  slayer:
    - Earlier this week, {watcher} tried to teach {slayer} something.
    - Earlier, {watcher} had a stopwatch, a sack of tennis balls and a lesson plan. {Slayer} had opinions.
    - "The last lesson was blindfold work. {Watcher} explained the theory. {Slayer} may have been asleep under there."
    - "Before all this, {watcher} built an obstacle course behind the launderette, and {slayer} agreed to look at it."
    - "The last time they trained, {watcher} threw things and called it theory."
    - "{Slayer} was recently taught the Nine Stances, and remembers the one like sitting down."
    - "{Watcher} has been drilling {slayer} on the heart: where it is, and that it is always there."
  any:
    - "It has been a quiet week, and {watcher} does not like it."
    - "{Watcher} has been buying the good biscuits, which is never a good sign."
    - "{Slayer} has had a feeling since Tuesday. {Watcher} has made a note of it."
nothing:
  - "The books tell {name} nothing, not even the one that has a mouth."
  - "{Name} comes closest, with a promising chapter that turns out to have been eaten."
  - "{Name} follows one reference to another, and the last one back to the first."
  - "{Name}'s only likely volume is in Latin, backwards, and about a different monster."
  - "{Name} finds the right heading. Under it somebody has written *No*, and died."
  - "{Name}'s pile of books that are no use is now tall enough to be a danger in itself."
  - "{Name} spends three hours on a chapter that turns out to be a dream the author had."
  - "{Name} looks up *Horrors, Unspeakable*. The entry does not speak of it."
  - "{Name} has one book that is warm and one that is ticking, and neither is any help."
  - "{Name} learns eleven new things to be afraid of, none of them this."
bare:
  - "{Name} reaches the end of the last likely book, and is sure of it: the shelves have nothing more to say about this."
  - "{Name} has now been through everything twice. Whatever is left to learn, it is not in here."
  - "{Name} closes the last book. From here on it will have to be done by asking people, or hitting them."
database_bare:
  - "{Name}'s terminal says NO SUCH PHENOMENON. Whatever is left to learn must be magic, and it is back to the books."
moot:
  - "{Name} gets as far as the door before hearing that there is no longer any need."
  - "{Name} gets there to find that the question has answered itself."
cold:  # a lead that was on offer yesterday
  - "A lead has gone cold overnight: “{lead}”."
  - "It is too late now for “{lead}”. That lead has gone cold."
  - "Somebody crosses “{lead}” off the list. The lead has gone cold."
  - "“{lead}” was yesterday's lead, and has gone as cold as yesterday's tea."
nods_off:
  - "{Name} rests both eyes for a moment and wakes at dawn, with a woodcut printed on one cheek."
  - "{Name} is asleep, upright, with one finger keeping the place."
  - "{Name} reads the same line nine times, and on the tenth it is morning."
recall:
  - "There ought to be a spell for this. Has anybody heard of {spell}?"
  - "A margin mentions a spell called {spell}. It would help to know roughly where to look."
  - "One book says *see {spell}*, as if everybody had. Has anybody?"
recalled:  # by the difficulty that it leaves
  "0":
    - "{Name} was reading it only last week, and knows the shelf, the book and the tea stain."
    - "{Name} can see the page: left-hand side, under a squashed spider."
  "1":
    - "{Name} knows the sort of book that it will be in. That narrows it to one bookcase."
    - "{Name} is fairly sure that it was a green book."
  "2":
    - "It rings a very small bell for {name}. It is a start."
    - "{Name} has heard of something like it, from someone who exploded."
  "3":
    - "{Name} has not. It could be anywhere."
    - "Nobody has. It will have to be done the long way."
