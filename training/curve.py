"""The training curve: the network's lead over each rival at every checkpoint, and its picture."""

import csv
from collections.abc import Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import TypeAlias

from euchre.master.network import Network
from training.measure import lead_over, lone_calls, tournament_deals
from training.runs import Run

Row: TypeAlias = dict[str, float]

DEALS = 50_000

_PANEL_WIDTH, _PANEL_HEIGHT, _MARGIN = 240, 130, 50


def measure(run: Run, network: Network, rivals: Mapping[str, Network], deals: int = DEALS) -> Row:
    dealt = tournament_deals(deals, game=network.game)
    with ThreadPoolExecutor() as threads:
        found = threads.map(lambda rival: lead_over(network, rival, dealt), rivals.values())
    leads = dict(zip(rivals, found, strict=True))
    return {
        "minutes": round(run.minutes, 2),
        "hands": run.hands,
        **{f"over {name}": round(lead.value, 4) for name, lead in leads.items()},
        "margin": round(max(lead.margin or 0 for lead in leads.values()), 4),
        "lone calls": round(lone_calls(network, dealt), 4),
    }


def read(path: Path) -> list[Row]:
    rows = csv.DictReader(path.read_text().splitlines())
    return [{key: float(value) for key, value in row.items()} for row in rows]


def write(rows: Sequence[Row], path: Path) -> None:
    """Writes the figures, and their picture beside them."""
    # A rival that was added or taken away during a run has no curve.
    rows = [{key: row[key] for key in rows[0] if all(key in each for each in rows)} for row in rows]
    lines = [",".join(rows[0]), *(",".join(f"{n:.10g}" for n in row.values()) for row in rows)]
    path.write_text("\n".join(lines) + "\n")
    path.with_suffix(".svg").write_text(_picture(rows))


def _picture(rows: Sequence[Row]) -> str:
    columns = [key for key in rows[0] if key not in ("minutes", "hands", "margin")]
    across, down = _PANEL_WIDTH + 2 * _MARGIN, _PANEL_HEIGHT + 2 * _MARGIN - 20
    panels = "\n".join(
        f'<g transform="translate({n % 3 * across + _MARGIN + 10} {n // 3 * down + 40})">'
        f"{_panel(rows, column)}</g>"
        for n, column in enumerate(columns)
    )
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {3 * across} {2 * down + 10}" '
        'font-family="sans-serif" font-size="13">\n'
        f'<rect width="100%" height="100%" fill="#fff"/>\n{panels}\n</svg>\n'
    )


def _panel(rows: Sequence[Row], column: str) -> str:
    values, minutes = [row[column] for row in rows], rows[-1]["minutes"]
    low, high = min(values) - 0.005, max(values) + 0.005
    points = " ".join(
        f"{_PANEL_WIDTH * row['minutes'] / minutes:.1f},"
        f"{_PANEL_HEIGHT * (high - row[column]) / (high - low):.1f}"
        for row in rows
    )
    title = f"Points a hand {column}" if column.startswith("over") else f"Share of {column}"
    return (
        f'<text y="-12" font-weight="bold">{title}</text>'
        f'<path d="M0 0V{_PANEL_HEIGHT}H{_PANEL_WIDTH}" fill="none" stroke="#888"/>'
        f'<polyline points="{points}" fill="none" stroke="#a3361f" stroke-width="2"/>'
        f'<g text-anchor="end"><text x="-6" y="8">{high:.3f}</text>'
        f'<text x="-6" y="{_PANEL_HEIGHT}">{low:.3f}</text>'
        f'<text x="{_PANEL_WIDTH}" y="{_PANEL_HEIGHT + 17}">{minutes:.0f} minutes</text></g>'
    )
