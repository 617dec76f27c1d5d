"""Produces Master's weights. Not installed; see README.md here."""
