"""What the server remembers for each browser."""
