"""Lessons, puzzles, advice and practice tables."""
