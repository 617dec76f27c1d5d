"""Reviews, advice and lessons, and Euchre Game Notation."""
