"""A table as a value: its events, the state that they add up to, and what may happen next.

Nothing in this package waits, stores or sends. Time and chance come in as arguments.
"""
