"""Under `stakeout serve`, no menu takes a path, so that a visitor cannot read or write the server's files."""

import os

VARIABLE = "STAKEOUT_SERVED"
SERVED = bool(os.environ.get(VARIABLE))
