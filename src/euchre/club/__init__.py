"""A club's seasons, worked out from its nights' results. There is no I/O here."""
