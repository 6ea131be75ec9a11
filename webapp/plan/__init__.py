"""A trip's budget, and the card to take along."""
