"""Where a server can be reached, and how its host opens it to other people."""
