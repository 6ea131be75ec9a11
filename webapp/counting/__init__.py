"""Counting cards: the set-up, the drills, index plays, and counting mode at the Casino."""
