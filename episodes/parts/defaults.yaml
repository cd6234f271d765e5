# The slots that each kind of part may leave out, with the text that is used instead.
monster:
  lore_title: What it is
  weakness_title: What it fears
  myth_title: Test the town's theory
  patrol_title: Small fry
  tip: '"It ran from this," says <<witness.name>>, and hands over <<monster.bane>>.'
shape:
  meet: "## The first sign\n\n<<monster.opening>> `learn sighting`"
motive:
  second_title: Another one
  third_title: Next on the list
  plan_title: Out of time
lair:
  title: The way in
witness:
  place: a lock-up on Mill Road
  record: a diary
  refusal: <<Witness.name>> wants something in return.
  excuse: '"Somebody had to keep an eye on it," says <<witness.name>>.'
  favour_title: The favour
suspects:
  venue: the church hall
