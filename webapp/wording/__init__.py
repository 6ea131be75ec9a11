"""The sentences that the player reads."""
