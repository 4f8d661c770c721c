"""How much the product takes in. Whatever it writes stays within these too."""

MAX_FILE_BYTES = 10 * 1024 * 1024
MAX_ROUNDS = 10_000
MAX_NAME_LENGTH = 40
MAX_SCORE = 10**9
MAX_POSITION_LENGTH = 4000
MAX_EFFORT = 32  # of an analysis, in hints
MAX_TOP = 9
MAX_TARGET = 1000
PLAYERS = (2, 3, 4)
MAX_END_IDS = 1000
