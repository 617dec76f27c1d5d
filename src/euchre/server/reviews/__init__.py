"""Reviews of finished games, from a table or from a file."""
