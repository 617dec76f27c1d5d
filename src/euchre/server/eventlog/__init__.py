"""Event streams of any kind: appending to them, loading them, and following them in memory."""
