"""The rules of blackjack, in the standard library alone. Money is in whole hundredths."""
