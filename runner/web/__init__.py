"""`stakeout serve`: the TUI in a browser, with a process for each tab."""
