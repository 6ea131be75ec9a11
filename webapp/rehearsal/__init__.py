"""Twenty rounds at a full table, as in a casino, and the report on them."""
