"""Sugarbush Euchre."""
