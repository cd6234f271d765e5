"""A visitor in a browser is offered no menu that takes a path: the files of this machine are not theirs."""

import os

VARIABLE = "STAKEOUT_SERVED"
SERVED = bool(os.environ.get(VARIABLE))
