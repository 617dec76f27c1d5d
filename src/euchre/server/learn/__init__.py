"""Lessons, puzzles and practice tables."""
