"""Numbered Alembic scripts. They import nothing of the app, except through `from_coach`."""
