"""A game's key, its deletion, and a fresh start for a damaged part."""
