"""The player's data folder, and the error for a request that cannot be met."""

import os
from pathlib import Path


class Refused(Exception):
    """Something that the user asked for cannot be done. The message says why, and nothing has been lost."""


def home() -> Path:
    if chosen := os.environ.get("STAKEOUT_HOME"):
        return Path(chosen).expanduser()
    from platformdirs import user_data_path

    return user_data_path("stakeout", appauthor=False)
