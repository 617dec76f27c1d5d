"""Builds the messages that show a table to one browser."""
