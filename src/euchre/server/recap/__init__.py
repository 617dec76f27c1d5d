"""The retelling of a game that has just ended, for the table to show under its result."""
