episode: last-orders
rules: slayer
seed: 0
steps:
- Dive for his collar
- Adaeze
- Say something first
- Fight
- Ask how vampires got into a house
- Put an eye to the boards
- Dr. Voss
- Walk in at the front door
- Ask what she wants
- Adaeze
- Tell him it was very frightening
- Put the kettle on
- Get to work
- See the night through
- Step into the line of the throw
- Fight
- Get to work
- See the night through
- Pay for the black pudding
- Let it stand
- Get to work
- See the night through
- Get it over with
- Fight
- Fight on
- Catch Clive's eye, and look at the cellar door
- Get Ollie off the bar
- Adaeze
- Tell her it's closing time
- Fight
- Fight on
- Fight on
- Fight on
ending: The lock in
outcome: defeat
sheets:
- '{"name":"Adaeze","role":"slayer","pronouns":"she","about":"Keeps a scrapbook of slime, with samples.","voice":"eager","attributes":{"buff":3,"brains":0,"sosh":2,"tude":-2,"magic":-1,"luck":2},"skills":["mechanics"]}'
- '{"name":"Dr. Voss","role":"watcher","pronouns":"she","about":"Teaches geography, including several places that are not supposed to exist.","voice":"prim","attributes":{"buff":0,"brains":3,"sosh":2,"tude":0,"magic":1,"luck":-1},"skills":["dead languages","lockpicking"]}'
- '{"name":"Hamish","role":"scooby","pronouns":"he","about":"Came to one meeting for the biscuits and has not found a way to leave.","voice":"deadpan","attributes":{"buff":1,"brains":0,"sosh":1,"tude":2,"magic":0,"luck":1},"skills":["local history"]}'
