"""A club player's rules of thumb, each with its worth in pips shed."""

FORCING_A_PASS = 16.0
STRANDING_THE_PARTNER = -16.0
EACH_NUMBER_KEPT = 1.0
EACH_NUMBER_TO_PLAY_ON = 3.0
AN_END_OF_ONES_OWN = 3.0
SHEDDING_A_DOUBLE = 6.0
A_DOUBLE_THAT_CAN_WAIT = -6.0
