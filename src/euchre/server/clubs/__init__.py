"""A club: its members, organisers and seasons, and how it keeps in step with its nights."""
