"""What a night's pages are sent: `NightView` in web/night/protocol.d.ts."""

from functools import cached_property

import msgspec

from euchre.core.fairness import fingerprint
from euchre.night.seating import COMPUTER, even_round_counts
from euchre.night.spreadsheet import Cell, write_csv
from euchre.night.standings import Line, Points, Standing, winners
from euchre.server.http.replies import Json
from euchre.server.nights.commands import cannot_start
from euchre.server.nights.results import lines_of, standings_of
from euchre.server.nights.state import FEWEST_PLAYERS, Night, Round, Sitting
from euchre.server.nights.values import MAX_ROUNDS, Seating
from euchre.wording.rules import rule_names

FIRST_DEALER = 0


class Scene:
    """One moment of a night. Whatever many pages share is worked out and encoded once."""

    def __init__(self, night: Night) -> None:
        self.night = night

    def view(self, browser: str) -> Json:
        night = self.night
        organiser, member = browser in night.organisers, night.player_for(browser)
        return {
            **self._common,
            "you": {"organiser": organiser, "player": member},
            "rounds": self._in_full(browser) if organiser else self._rounds_for(browser),
        }

    def spreadsheet(self) -> str:
        night = self.night
        rounds = [f"Round {number}" for number in range(1, len(night.rounds) + 1)]
        rows: list[list[Cell]] = [["Place", "Name", "Total", *rounds, "Byes", "Wins", "Loners"]]
        for row in self._standings:
            name = " & ".join(night.players[member].name for member in row.players)
            points = [each and _plain(each.points) for each in row.by_round]
            byes = sum(each.bye for each in row.by_round if each)
            rows.append([row.place, name, _plain(row.total), *points, byes, row.wins, row.loners])
        return write_csv(rows)

    @cached_property
    def _lines(self) -> dict[int, Line]:
        return lines_of(self.night)

    @cached_property
    def _standings(self) -> list[Standing]:
        return standings_of(self.night, self._lines)

    @cached_property
    def _common(self) -> Json:
        night = self.night
        return {
            "type": "night",
            "code": night.code,
            "number": night.number,
            "state": state_of(night),
            "options": _encoded(night.options),
            "rule_names": rule_names(night.options.round_rules),
            "players": _encoded(_players(night)),
            "standings": _encoded([_standing(row) for row in self._standings]),
            "winners": winners(self._standings, self._lines)._asdict() if night.over else None,
            "even_rounds": _even_rounds(night),
            "cannot_start": cannot_start(night),
            "fairness": _fairness(night),
        }

    def _in_full(self, browser: str) -> msgspec.Raw:
        begun = [
            self._round(index, [self._detail(index, at, browser) for at in range(len(each.tables))])
            for index, each in enumerate(self.night.rounds)
        ]
        return _encoded([*begun, *self._planned])

    def _detail(self, index: int, at: int, browser: str) -> Json:
        begun = self.night.rounds[index]
        sitting = begun.tables[at]
        address = self._address(begun, sitting, browser)
        return _table(self.night, at + 1, sitting, True) | {"address": address}

    def _address(self, begun: Round, sitting: Sitting, browser: str) -> str | None:
        """Only where the live table would let this browser in, and in its own seat."""
        if sitting.admitted is None:
            return None
        seated = browser in self.night.browsers_at(sitting)
        may_watch = not seated and begun.options.play != "duplicate"
        welcome = begun.settled or may_watch or (seated and browser in sitting.admitted)
        return f"t/{sitting.code}" if welcome else None

    @cached_property
    def _outlines(self) -> list[list[msgspec.Raw]]:
        night = self.night
        return [
            [_encoded(_table(night, n, table, False)) for n, table in enumerate(begun.tables, 1)]
            for begun in night.rounds
        ]

    @cached_property
    def _planned(self) -> list[msgspec.Raw]:
        numbered = enumerate(self.night.planned, start=len(self.night.rounds) + 1)
        return [
            _encoded(_planned_round(self.night, number, seating)) for number, seating in numbered
        ]

    @cached_property
    def _places(self) -> list[dict[int | None, int]]:
        """For each round, the index of each player's table."""
        return [
            {member: index for index, table in enumerate(begun.tables) for member in table.seats}
            for begun in self.night.rounds
        ]

    def _rounds_for(self, browser: str) -> list[Json] | list[msgspec.Raw]:
        rounds, member = [], self.night.player_for(browser)
        for index in range(len(self.night.rounds)):
            tables: list[object] = [*self._outlines[index]]
            if (own := self._places[index].get(member)) is not None:
                tables[own] = self._detail(index, own, browser)
                # Other tables' past rounds would be half of what a phone is sent in a large hall.
                if not self.night.online and index + 1 < len(self.night.rounds):
                    tables = [tables[own]]
            rounds.append(self._round(index, tables))
        return rounds or self._planned

    def _round(self, index: int, tables: object) -> Json:
        begun = self.night.rounds[index]
        unsettled = self.night.online and not begun.settled
        state = "playing" if begun.still_out or unsettled else "finished"
        return {"number": index + 1, "state": state, "tables": tables, "byes": begun.byes}


def state_of(night: Night) -> str:
    return "over" if night.over else "playing" if night.rounds else "gathering"


def _encoded(value: object) -> msgspec.Raw:
    return msgspec.Raw(msgspec.json.encode(value))


def _plain(points: Points) -> int | float:
    return int(points) if points.denominator == 1 else round(float(points), 2)


def _players(night: Night) -> list[Json]:
    partners = dict(night.pairs) | {other: one for one, other in night.pairs}
    fixed = night.options.partners == "fixed"
    return [
        {
            "id": member,
            "name": player.name,
            "present": player.present,
            "keeps_table": player.keeps_table,
            "partner": _person(partners.get(member, player.partner)) if fixed else None,
            "has_phone": player.browser is not None,
        }
        for member, player in night.players.items()
    ]


def _person(member: int | None) -> int | None:
    return None if member == COMPUTER else member


def _planned_round(night: Night, number: int, seating: Seating) -> Json:
    tables = [_table(night, n, Sitting(seats), False) for n, seats in enumerate(seating.tables, 1)]
    return {"number": number, "state": "planned", "tables": tables, "byes": seating.byes}


def _table(night: Night, number: int, sitting: Sitting, in_detail: bool) -> Json:
    """The details are for the table's own players and the organiser."""
    return {
        "number": number,
        "seats": [_person(member) for member in sitting.seats],
        "dealer": None if night.options.play == "online" else FIRST_DEALER,
        "state": sitting.state,
        "score": sitting.score,
        "marks": [made.mark for made in sitting.marks] if in_detail else (),
        "rival": sitting.rival,
        "revision": sitting.revision,
        "trail": [line._asdict() for line in sitting.trail] if in_detail else (),
        "address": None,
    } | (_standpoints(sitting) if in_detail else {})


def _standpoints(sitting: Sitting) -> Json:
    disputed_by = sitting.disputed_by if sitting.state == "disputed" else None
    return {"agreed": sitting.agreed, "entered_by": sitting.entered_by, "disputed_by": disputed_by}


def _standing(row: Standing) -> Json:
    return {
        "place": row.place,
        "players": row.players,
        "total": _plain(row.total),
        "by_round": [
            each and {"points": _plain(each.points), "bye": each.bye} for each in row.by_round
        ],
        "wins": row.wins,
        "loners": row.loners,
        "parted_by": row.parted_by,
    }


def _even_rounds(night: Night) -> list[int]:
    if night.online:
        return list(range(1, MAX_ROUNDS + 1))
    count = 2 * len(night.pairs) or len(night.present)
    return list(even_round_counts(count, MAX_ROUNDS)) if count >= FEWEST_PLAYERS else []


def _fairness(night: Night) -> Json | None:
    if night.options.play != "duplicate":
        return None
    all_stopped = night.over and all(begun.settled for begun in night.rounds)
    return {
        "fingerprint": fingerprint(night.secret),
        "secret": night.secret if all_stopped else None,
    }
