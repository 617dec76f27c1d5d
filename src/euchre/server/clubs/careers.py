"""Builds what is shown of members over all seasons: one member's page, and the ratings."""

from collections import Counter, defaultdict
from itertools import groupby

from euchre.club.career import Record, outing, records
from euchre.club.ratings import LEAST_GAMES, Rating, wins_in_100
from euchre.club.results import GUEST
from euchre.night.seating import COMPUTER
from euchre.night.standings import rounded
from euchre.server.clubs import messages
from euchre.server.clubs.rater import Known
from euchre.server.clubs.state import Club

_ERASED = -3
_GROUPS = {GUEST: "Guests", _ERASED: "Former members", COMPUTER: "Computers and stand-ins"}
"""Partners who have no page are counted together."""


def member_view(club: Club, member: int) -> messages.MemberView:
    nights, attended = [], []
    for night in reversed(club.counted_nights):
        assert night.results
        assert night.season is not None
        if own := outing(night.results, member, club.merged):
            attended.append(night.results)
            nights.append(
                messages.MemberNight(
                    code=night.code,
                    time=night.opened,
                    season=night.season,
                    expired=night.expired,
                    place=own.place,
                    players=len(night.results.members),
                    beaten=round(own.beaten, 3),
                    total=rounded(own.total),
                    loners=own.loners,
                )
            )
    partners = _partners(club, records(attended, member, club.merged))
    return messages.MemberView(member, club.members[member].name, nights, partners)


def _partners(club: Club, by_partner: dict[int, Record]) -> list[messages.PartnerRecord]:
    grouped: dict[int, Record] = defaultdict(Counter)
    for partner, record in by_partner.items():
        grouped[_ERASED if partner >= 0 and club.members[partner].erased else partner] += record
    rows = [
        messages.PartnerRecord(
            member=None if partner in _GROUPS else partner,
            name=_GROUPS.get(partner) or club.members[partner].name,
            won=record["won"],
            tied=record["tied"],
            lost=record["lost"],
        )
        for partner, record in grouped.items()
    ]
    return sorted(rows, key=lambda r: (r.member is None, -r.won - r.tied - r.lost, -r.won, r.name))


def ratings_view(club: Club, known: Known) -> messages.Ratings:
    """Places go by the figure that is shown, since a finer difference means nothing."""
    rows = [
        _rating_row(club, member, rating)
        for member, rating in known.ratings.items()
        if member in club.members and not club.members[member].erased
    ]
    ranked = [row for row in rows if row.estimate and row.member in club.active]
    ranked.sort(key=lambda row: (-_wins(row), row.name))
    place = 1
    for _, level in groupby(ranked, key=_wins):
        for row in (sharing := [*level]):
            row.place = place
        place += len(sharing)
    rest = sorted((row for row in rows if row.place is None), key=lambda r: (-r.games, r.name))
    return messages.Ratings(known.updating, LEAST_GAMES, ranked + rest)


def _wins(row: messages.MemberRating) -> int:
    return row.estimate.wins if row.estimate else 0


def _rating_row(club: Club, member: int, rating: Rating) -> messages.MemberRating:
    estimate = messages.Estimate(*map(wins_in_100, (rating.mu, *rating.likely_range())))
    shown = estimate if rating.games >= LEAST_GAMES else None
    return messages.MemberRating(member, club.members[member].name, rating.games, None, shown)
