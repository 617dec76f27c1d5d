"""Turns a table into what one person sees and reads."""
