"""Simulated players and the servers that they visit, all on 127.0.0.1."""
