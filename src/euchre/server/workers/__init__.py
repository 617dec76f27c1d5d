"""Low-priority processes for work that is too heavy for the server's own."""
