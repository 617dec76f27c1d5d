from euchre.cli.lines import serve_lines
from euchre.core import load_record


def run() -> None:
    """Read records as JSON Lines, and say whose turn it is, what is legal and who scored."""
    serve_lines(_verdict)


def _verdict(record: object) -> dict[str, object]:
    deal = load_record(record)
    return {
        "turn": deal.turn,
        "legal": [str(action) for action in deal.legal],
        "tricks": deal.tricks,
        "points": deal.points,
    }
