"""A euchre night: who plays, where they sit, and how they stand."""
