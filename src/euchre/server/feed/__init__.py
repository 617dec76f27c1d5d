"""Keeps a stream's pages up to date with patches, so that a change costs about its own size."""
