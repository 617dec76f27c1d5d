"""A euchre night, which like a table is its log of events."""
