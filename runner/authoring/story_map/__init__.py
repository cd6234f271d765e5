"""`stakeout map`: an episode's scenes and the links between them."""
