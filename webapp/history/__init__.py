"""Progress, past rounds, their replay and their export."""
