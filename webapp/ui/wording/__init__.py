"""Sentences that are built from the game. Fixed text stays in the templates."""
