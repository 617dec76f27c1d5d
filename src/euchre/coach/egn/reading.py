"""A whole file: its rules, its deals in turn, and the score that they come to."""

import re
from dataclasses import dataclass
from datetime import datetime

from euchre.coach.egn.faults import DealError
from euchre.coach.egn.parsing import parse
from euchre.coach.egn.replay import replay
from euchre.coach.egn.ruleset import read_rules
from euchre.coach.egn.shapes import File, Metadata
from euchre.coach.transcript import PlayedDeal, Transcript
from euchre.core import EuchreError, Game, Rules
from euchre.core.seats import SEATS, BySide, left_of

_DATE = re.compile(r"\d{4}-\d\d-\d\d([T ]\d\d:\d\d(:\d\d(\.\d+)?)?|T\d\d:\d\d:\d\d(\.\d+)?Z)")


@dataclass(frozen=True, slots=True)
class Document:
    transcript: Transcript
    file: File
    """As it was read, so that writing it again loses nothing and adds no stand-in."""


def load(data: bytes) -> Document:
    """Reads and replays a game. Raises `EuchreError`, which says what is wrong and where."""
    file = parse(data)
    about = file.metadata
    rules = read_rules(about.ruleset or {}, about.description or "")
    players, title = _players(about), one_line(about.title or "")
    transcript = Transcript(
        rules, _deals(file, rules), players, title, iso_date(about.date or "") or ""
    )
    if about.final_score and all(played.deal.points for played in transcript.deals):
        _check_final_score(about.final_score, transcript)
    return Document(transcript, file)


def one_line(text: str) -> str:
    """Without the control characters that would act on a terminal."""
    return " ".join(re.sub(r"[\x00-\x1f\x7f-\x9f]", " ", text).split())


def iso_date(text: str) -> str | None:
    """The schema wants a time of day too, and seconds wherever there is a time zone."""
    if _DATE.fullmatch(text):
        return text
    try:
        return datetime.fromisoformat(text).isoformat()
    except ValueError:
        return None


def _players(about: Metadata) -> tuple[str, ...]:
    names = [one_line(p if isinstance(p, str) else p.name) for p in about.players]
    if len(names) not in (0, len(SEATS)):
        raise EuchreError(f"Games with {len(names)} players are not supported: only four.")
    return tuple((names and names[seat]) or f"Seat {seat}" for seat in SEATS)


def _deals(file: File, rules: Rules) -> tuple[PlayedDeal, ...]:
    if not file.deals:
        raise EuchreError("The file has no deals.")
    deals: list[PlayedDeal] = []
    score = file.metadata.initial_score
    for number, record in enumerate(file.deals, start=1):
        counted = sum(not played.deal.board.redealt for played in deals)
        if Game(rules, score=score, hands_played=counted).is_over:
            raise EuchreError(f"Deal {number}: The game was already over, at {_dash(score)}.")
        try:
            if deals:
                _check_dealer(deals[-1], record.initial_state.dealer)
            deals.append(replay(record, rules, score))
        except DealError as fault:
            raise EuchreError(f"Deal {number}, {fault}") from None
        score = deals[-1].score_after
    return tuple(deals)


def _check_dealer(before: PlayedDeal, dealer: int) -> None:
    """The wrong dealer would give the points to the wrong side."""
    due = left_of(before.deal.board.dealer)
    if any(before.deal.points or ()) and dealer != due:
        raise DealError("the dealer", f"The deal moves left, to seat {due} and not seat {dealer}.")


def _check_final_score(stated: BySide, transcript: Transcript) -> None:
    score = transcript.score
    if stated not in (score, tuple(min(points, transcript.rules.target) for points in score)):
        raise EuchreError(
            f"The finalScore is {_dash(stated)}, but the deals come to {_dash(score)}."
        )


def _dash(score: BySide) -> str:
    return f"{score[0]}-{score[1]}"
