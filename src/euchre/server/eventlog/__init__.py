"""Event streams of any kind. Nothing here knows what a table or a night is.

A kind of stream is declared as a `log.StreamKind`, which is all that `log.EventLog` needs to store
and load it. To show it to browsers, subclass `live.LiveStream` and add that to the `Registry`.
"""
