"""Master's instinct: a small network that values each legal action at a glance. NumPy only."""
