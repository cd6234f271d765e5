# Skills to suggest between episodes. A player can also type one.
skills: [computers, driving, lockpicking, first aid, chemistry, dead languages, bureaucracy, firearms]
