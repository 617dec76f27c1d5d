"""Euchre Game Notation, read and written: docs/egn.md."""

from euchre.coach.egn.parsing import MAX_BYTES
from euchre.coach.egn.reading import Document, load
from euchre.coach.egn.writing import dump

__all__ = ["MAX_BYTES", "Document", "dump", "load"]
