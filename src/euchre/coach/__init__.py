"""Advice, reviews and lessons: what Master makes of a person's choices."""
