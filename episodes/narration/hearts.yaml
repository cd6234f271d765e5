opening:
  - "{Name} finds {slayer} on the roof of the bus shelter, and climbs up."
  - "{Name} finds {slayer} in the car park, throwing gravel at a sign and never missing."
  - "{Name} turns up at {slayer}'s window with two hot chocolates and no excuse."
  - "{Name} finds {slayer} in the launderette, watching somebody else's washing go round."
  - "{Slayer} is patrolling the same fifty yards of towpath, in daylight. {Name} falls into step."
unnoticed:
  - "{Slayer} says that she is fine, and {name} believes her."
  - "{Name} asks if everything is all right, and is already turning away for the answer."
pass:
  - It takes an hour, and most of it is silence. Then {slayer} laughs at something stupid, and means it.
  - "{Slayer} says the thing that she has not been saying. It is smaller out loud."
  - "{Name} does not fix anything, and does not leave. It turns out that was what was needed."
  - "{Slayer} cries for about a minute, angrily, and then eats all of {name}'s chips."
fail:
  - "{Slayer} says thanks, and that it helped. It is kind of her."
  - "{Name} says all the right things, and watches them slide off."
  - "{Slayer} listens with great politeness, like somebody at a bus stop."
  - "They talk about television. It is nice. It is not it."
botch:
  - '{Name} begins a sentence with "At least". There is no way back from there.'
  - "{Name} means it as a compliment. {Slayer} goes very still."
backlash:
  - For a moment it nearly works. Then {slayer} says the one thing that {name} will not be able to forget.
