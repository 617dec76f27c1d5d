"""A game as a file of version 1.4. A stand-in is never written as if it were known."""

import re
from collections.abc import Sequence
from copy import deepcopy

import msgspec

from euchre.coach.egn import shapes
from euchre.coach.egn.exchanges import exchanges_in, is_makers_discard
from euchre.coach.egn.places import annotate, calls_among, plays_among
from euchre.coach.egn.reading import Document, iso_date
from euchre.coach.egn.ruleset import write_rules
from euchre.coach.egn.shapes import Bidding, Call, DealRecord, File, Start, TrickPlay
from euchre.coach.egn.spelling import UNKNOWN
from euchre.coach.findings import DealReview, Decision, Grade
from euchre.coach.report_words import comparison
from euchre.coach.transcript import PlayedDeal, Transcript
from euchre.core import Action, Card, EuchreError, Phase, Verb
from euchre.core.cards import BENNY

MARKS = {Grade.DUBIOUS: "[?!]", Grade.MISTAKE: "[?]", Grade.BLUNDER: "[??]"}

_LIST_OF_WORDS = re.compile(r'\[\n\s*((?:"?\w{1,5}"?,?\n\s*)+)\]')


def dump(game: Document | Transcript, reviews: Sequence[DealReview] = ()) -> str:
    """`reviews` go by deal. Each decision that they fault becomes a graded comment."""
    transcript = game.transcript if isinstance(game, Document) else game
    file = _updated(game) if isinstance(game, Document) else _file(game)
    file.metadata.date = iso_date(file.metadata.date or "")
    for record, played, review in zip(file.deals, transcript.deals, reviews, strict=False):
        faults = [decision for decision in review.decisions if decision.grade in MARKS]
        annotate(record, played.deal.actions, [(d.index, _comment(d)) for d in faults])
    text = msgspec.json.format(msgspec.json.encode(file)).decode()
    return _LIST_OF_WORDS.sub(lambda found: f"[{' '.join(found[1].split())}]", text) + "\n"


def _comment(decision: Decision) -> str:
    verdict = f"{MARKS[decision.grade]} Seat {decision.seat}: {comparison(decision)}"
    return f"{verdict} {decision.best.why}".strip()


def _updated(document: Document) -> File:
    file = deepcopy(document.file)
    file.version = shapes.VERSION
    for record, played in zip(file.deals, document.transcript.deals, strict=True):
        start = record.initial_state
        if start.kitty:
            # The kitty has no place any more, so what it told of the hands is written there.
            start.kitty, start.player_cards = [], _known_hands(played)
        for phases in (record.phases, *(line.phases for line in record.alternative_lines)):
            for phase in phases:
                if isinstance(phase, TrickPlay):
                    phase.initial_lead = None
    return file


def _file(game: Transcript) -> File:
    if len(game.deals) > shapes.MAX_DEALS:
        raise EuchreError(f"An EGN file holds {shapes.MAX_DEALS} deals, not {len(game.deals)}.")
    ruleset, description = write_rules(game.rules)
    about = shapes.Metadata(
        title=game.title[: shapes.MAX_TITLE] or None,
        description=description,
        date=game.date,
        players=[name[: shapes.MAX_NAME] for name in game.players],
        initial_score=(game.deals[0].deal.score if game.deals else None) or (0, 0),
        final_score=game.score,
        ruleset=ruleset,
    )
    records = [_record(number, played) for number, played in enumerate(game.deals)]
    return File(shapes.FILE_TYPE, shapes.VERSION, about, records)


def _record(number: int, played: PlayedDeal) -> DealRecord:
    board, actions = played.deal.board, played.deal.actions
    upcard = _text(played, board.upcard)
    if upcard == UNKNOWN and board.trump is board.upcard.suit:
        upcard = f"X{board.trump}"
    start = Start(board.dealer, upcard, _known_hands(played))
    record = DealRecord(number, start, [_bidding(played)])
    if board.all_tricks:
        cards = (
            UNKNOWN if place in played.guessed else str(actions[place].card)
            for place in plays_among(actions)
        )
        tricks = [[next(cards) for _ in trick.plays] for trick in board.all_tricks]
        record.phases.append(TrickPlay(1, tricks))
    annotate(record, actions, played.comments)
    return record


def _bidding(played: PlayedDeal) -> Bidding:
    board, actions = played.deal.board, played.deal.actions
    calls = [_call(actions[place]) for place in calls_among(actions)]
    if calls and board.upcard == BENNY:
        # Calls start at the dealer's left, so this is how any reader knows the dealer as maker.
        calls = ["Pass", "Pass", "Pass", *calls]
    bidding = Bidding(0, calls, board.alone, card_exchanges=list(exchanges_in(played)))
    defenders_asked = board.card_given or board.phase in (Phase.GIVE, Phase.PLAY, Phase.OVER)
    if board.alone and board.rules.defend_alone and defenders_asked:
        bidding.alone_defender = -1 if board.lone_defender is None else board.lone_defender
    for place, action in enumerate(actions):
        is_dealers = action.verb is Verb.DISCARD and not is_makers_discard(played, place)
        if is_dealers and place not in played.guessed and action.card not in played.unknown:
            bidding.discard = str(action.card)
    return bidding


def _call(action: Action) -> Call:
    if action.verb is Verb.CALL:
        return action.suit.value if action.suit else "n"
    return "Pass" if action.verb is Verb.PASS else "Order"


def _known_hands(played: PlayedDeal) -> list[list[str]]:
    hands = [[str(c) for c in hand.dealt if c not in played.unknown] for hand in played.deal.hands]
    return hands if any(hands) else []


def _text(played: PlayedDeal, card: Card) -> str:
    return UNKNOWN if card in played.unknown else str(card)
