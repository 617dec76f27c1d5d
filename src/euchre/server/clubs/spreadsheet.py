"""A season's standings, and a club's champions, as CSV files."""

from collections.abc import Iterable, Iterator
from fractions import Fraction

from euchre.club.results import Results
from euchre.night.spreadsheet import Cell, write_csv
from euchre.night.standings import rounded
from euchre.server.clubs.messages import SeasonStanding, SeasonSummary
from euchre.server.clubs.state import Club

_HEADINGS = ("Name", "Total", "Average", "Nights", "Loners")


def season_csv(club: Club, season: int, standings: Iterable[SeasonStanding]) -> str:
    """With a column for each night, which is blank for whoever was not there."""
    columns = [
        dict(zip(night.members, _totals(night), strict=True)) for night in club.results_of(season)
    ]
    headings = ["Place", *_HEADINGS, *_night_headings(club, season)]
    rows = [
        [row.place, *_cells(row), *(column.get(row.member) for column in columns)]
        for row in standings
    ]
    return write_csv([headings, *rows])


def champions_csv(seasons: Iterable[SeasonSummary]) -> str:
    rows = [[season.name, *_cells(row)] for season in seasons for row in season.champions]
    return write_csv([["Season", *_HEADINGS], *rows])


def _night_headings(club: Club, season: int) -> Iterator[str]:
    """The day on which a night fell is known only once the club has dates, and so a time zone."""
    nights = (night for night in club.counted_nights if night.season == season)
    for number, night in enumerate(nights, start=1):
        day = f" ({club.schedule.day_at(night.opened)})" if club.schedule.zone else ""
        yield f"Night {number}{day}"


def _totals(night: Results) -> list[float]:
    shown = {total: rounded(Fraction(total, night.denominator)) for total in {*night.totals}}
    return [shown[total] for total in night.totals]


def _cells(row: SeasonStanding) -> list[Cell]:
    return [row.name, row.total, row.average, row.nights, row.loners]
