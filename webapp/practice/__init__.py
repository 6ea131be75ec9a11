"""Drills: which hand to ask next, and when to ask it again."""
