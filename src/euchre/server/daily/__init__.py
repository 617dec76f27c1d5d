"""The daily deal: its cards, each player's one attempt at it, and their calendar and streak."""
