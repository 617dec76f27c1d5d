"""A night's standings as a CSV file."""

from collections.abc import Callable, Sequence

from euchre.night.spreadsheet import Cell, write_csv
from euchre.night.standings import Standing, rounded
from euchre.server.nights.state import Night


def standings_csv(night: Night, standings: Sequence[Standing]) -> str:
    rounds = [f"Round {number}" for number in range(1, len(night.regular_rounds) + 1)]
    further = _further_columns(night)
    rows: list[list[Cell]] = [
        ["Place", "Name", "Total", *rounds, "Byes", "Wins", "Loners", *further]
    ]
    for row in standings:
        place = row.place if row.ranked else None
        name = " & ".join(night.players[member].name for member in row.players)
        points = [each and rounded(each.points) for each in row.by_round]
        byes = sum(each.bye for each in row.by_round if each)
        counts = [byes, row.wins, row.loners, *(cell(row) for cell in further.values())]
        rows.append([place, name, rounded(row.total), *points, *counts])
    return write_csv(rows)


def _further_columns(night: Night) -> dict[str, Callable[[Standing], Cell]]:
    """Each partner's own loners, whatever else can break a tie at this night, and the playoffs."""

    def loners_by(row: Standing) -> str:
        own = zip(row.players, row.own_loners, strict=True)
        return "; ".join(f"{night.players[member].name} {made}" for member, made in own if made)

    columns: dict[str, Callable[[Standing], Cell]] = {}
    if night.options.partners == "fixed":
        columns["Loners by"] = loners_by
    if "difference" in night.options.tie_breaks:
        columns["Difference"] = lambda row: rounded(row.difference)
    if "best round" in night.options.tie_breaks:
        columns["Best round"] = lambda row: rounded(row.best_round)
    if night.bracket:
        reached = _stages_reached(night)
        columns["Playoffs"] = lambda row: "; ".join(
            dict.fromkeys(reached[member] for member in row.players if member in reached)
        )
    return columns


def _stages_reached(night: Night) -> dict[int, str]:
    reached = {member: str(each.stage) for each in night.stages for member in each.seating.seated}
    return reached | dict.fromkeys(night.champions or (), "Champion")
