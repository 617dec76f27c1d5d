"""A table as a value: its events, the state that they add up to, and what each browser is shown.

Nothing in this package waits, stores or sends, so it runs without a server. Time and chance come
in as arguments. `commands.decide` turns a request into events, `consequences.advance` applies them
and adds any that follow, `views.scene.Scene` builds the messages, and `timers` says what the table
does next by itself.
"""
