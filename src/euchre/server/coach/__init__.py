"""Reviews, history, practice and lessons, as the server offers them."""
