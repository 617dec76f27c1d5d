"""The finished games of each browser, and their totals."""
