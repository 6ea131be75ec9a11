"""Today's twelve: the same rounds for everyone on a date, scored on the moves."""
