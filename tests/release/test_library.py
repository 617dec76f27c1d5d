"""The Python names of docs/public.md, and those of `euchre.arena`."""

import sys
from pathlib import Path

import pytest

from euchre import (
    PRESETS,
    Action,
    Card,
    Deal,
    EuchreError,
    Game,
    IllegalActionError,
    Rules,
    Suit,
    View,
    dump_question,
    dump_record,
    load_question,
    load_record,
    parse_cards,
)
from euchre.arena import BotError, Command, Estimate, Match, Results, Team
from euchre.coach.egn import Document, dump, load
from tests.release.samples import QUESTION, RECORD, STANDARD_RULES


def text(values):
    return " ".join(map(str, values))


def played_out(deal):
    while deal.turn is not None:
        deal = deal.apply(min(deal.legal, key=str))
    return deal


def test_a_seed_gives_the_cards_that_it_always_did():
    assert dump_record(Deal.shuffle(seed=7)) == dump_record(Deal.shuffle(7))
    assert [" ".join(hand) for hand in dump_record(Deal.shuffle(7))["hands"]] == [
        "Kd 9h Jd Ac Th",
        "Jh Jc Qc Qh Kh",
        "Js 9d Ah Td Ks",
        "Ad 9s Ts Kc Qs",
    ]


def test_every_way_to_make_a_deal_takes_a_dealer_rules_and_a_score():
    rules = Rules(no_trump=True)
    terms = {"dealer": 0, "rules": rules, "score": (4, 2)}
    hands = [parse_cards(" ".join(hand)) for hand in RECORD["hands"]]
    by_hand = Deal.from_hands(hands, parse_cards(" ".join(RECORD["kitty"])), **terms)
    from_deck = Deal.from_deck(rules.deck, **terms)
    assert dump_record(by_hand) == RECORD | {"actions": []}
    assert dump_record(from_deck)["hands"][1] == ["9s", "Ts", "Js", "Kh", "Ah"]
    for deal in by_hand, from_deck, Deal.shuffle(1, **terms):
        assert (deal.turn, deal.view().score) == (1, (4, 2))
        assert dump_record(deal)["rules"] == {"no_trump": True}


def test_applying_an_action_or_its_text_gives_the_next_deal():
    deal = load_record(RECORD)
    assert (deal.turn, text(deal.legal), deal.tricks, deal.points) == (2, "play Ts", (0, 0), None)
    assert deal.apply("play Ts") == deal.apply(Action.parse("play Ts")) != deal
    assert list(map(str, deal.actions)) == RECORD["actions"]
    over = played_out(deal)
    assert (over.turn, over.legal, over.tricks, over.points) == (None, (), (1, 4), (0, 1))


def test_a_view_holds_what_its_seat_may_know():
    deal = load_record(RECORD)
    view = deal.view(2)
    assert isinstance(view, View)
    assert view == deal.view() == deal.view(seat=2)
    assert (view.seat, view.phase, view.score, view.legal) == (2, "play", (4, 2), deal.legal)
    assert sorted(map(str, view.holding)) == sorted(RECORD["hands"][2])
    seen = [(seat, str(action)) for seat, action in view.history]
    assert seen == [(1, "order"), (0, "discard"), (1, "play Js")]
    assert str(deal.view(0).history[1].action) == "discard Td"
    assert view.refusal(Action.parse("play Ts")) is None
    assert view.refusal(Action.parse("play Th")).reason == "must follow"


def test_a_game_deals_and_scores_until_it_is_won():
    game = Game(Rules(target=3), 1)
    assert (game.score, game.dealer, game.winner, game.is_over) == ((0, 0), 1, None, False)
    assert game == Game(rules=Rules(target=3), dealer=1)
    course = []
    while not game.is_over:
        game = game.after(played_out(game.deal(Rules().deck)))
        course.append((game.score, game.dealer, game.winner))
    assert course == [
        ((1, 0), 2, None),
        ((1, 1), 3, None),
        ((2, 1), 0, None),
        ((2, 2), 1, None),
        ((3, 2), 2, 0),
    ]


def test_rules_keep_their_keywords_and_defaults():
    assert {key: getattr(Rules(), key) for key in STANDARD_RULES} == STANDARD_RULES
    assert Rules(**STANDARD_RULES) == Rules.from_dict(STANDARD_RULES) == Rules.from_dict({})
    changes = {"target": 7, "lowest_rank": 7, "benny": True}
    assert Rules.from_dict(changes).to_dict() == changes
    assert (len(Rules().deck), len(Rules(**changes).deck)) == (24, 33)


@pytest.mark.parametrize(
    ("name", "rules"),
    [
        ("Camp", {}),
        ("Classic", {"loner_lead": "dealer"}),
        ("Tournament", {"stick_the_dealer": True, "loner_lead": "dealer"}),
        ("Ontario", {"stick_the_dealer": True, "canadian_loner": True}),
        ("Cornish", {"target": 11, "defend_alone": True, "canadian_loner": True, "benny": True}),
    ],
)
def test_a_preset_keeps_its_rules(name, rules):
    assert PRESETS[name] == Rules(**rules)


def test_cards_suits_and_actions_are_parsed_and_print_as_their_notation():
    assert text(map(Card.parse, ["Th", "10♥", "jS", "B"])) == "Th Th Js B"
    assert text(map(Suit.parse, "sHd♣")) == "s h d c"
    assert text(parse_cards("Jh 10d A♠")) == "Jh Td As"
    actions = ["pass", "order", "order alone", "call h", "call h alone", "call nt", "discard 9s"]
    actions += ["play Jh", "swap 9s 9h Td", "keep", "defend alone", "give Ah", "redeal"]
    assert [str(Action.parse(action)) for action in actions] == actions
    assert Action.parse("swap Td 9h 9s") == Action.parse("swap 9s 9h Td")


def test_records_and_questions_are_read_and_written():
    deal = load_record(RECORD)
    assert dump_record(deal).items() >= RECORD.items()
    assert load_question(QUESTION) == deal.view()
    written = QUESTION | {
        "legal": ["play Ts"],
        "phase": "play",
        "holding": QUESTION["hand"],
        "trump": "s",
        "maker": 1,
        "alone": False,
        "trick": [{"seat": 1, "card": "Js"}],
        "tricks": [0, 0],
        "history": [
            {"seat": 1, "action": "order"},
            {"seat": 0, "action": "discard"},
            {"seat": 1, "action": "play Js"},
        ],
    }
    assert dump_question(deal.view()).items() >= written.items()


@pytest.mark.parametrize(
    ("read", "bad"),
    [
        (Card.parse, "1x"),
        (Suit.parse, "x"),
        (Action.parse, "fold"),
        (parse_cards, "Jh Zz"),
        (Rules.from_dict, {"no such rule": True}),
        (load_record, RECORD | {"dealer": 9}),
        (load_question, QUESTION | {"actions": ["order", "discard", "play Ts"]}),
    ],
)
def test_bad_input_is_a_euchre_error(read, bad):
    with pytest.raises(EuchreError):
        read(bad)


@pytest.mark.parametrize(
    ("action", "reason"),
    [("play Th", "must follow"), ("play Ah", "card not held"), ("pass", "wrong phase")],
)
def test_the_rules_refuse_with_a_reason(action, reason):
    with pytest.raises(IllegalActionError) as refusal:
        load_record(RECORD).apply(action)
    assert isinstance(refusal.value, EuchreError)
    assert refusal.value.reason == reason


def test_every_value_is_immutable():
    deal = load_record(RECORD)
    fields = [(deal, "actions"), (deal.view(), "seat"), (Game(), "score"), (Rules(), "target")]
    for value, name in [*fields, (Card.parse("Jh"), "suit"), (deal.legal[0], "verb")]:
        assert isinstance(hash(value), int)
        with pytest.raises(AttributeError):
            setattr(value, name, getattr(value, name))


def test_a_team_holds_levels_and_commands():
    assert Team.parse("beginner+sharp") == Team("beginner", "sharp")
    assert Team.parse("sharp+cmd:python bot.py") == Team("sharp", Command("python bot.py"))
    results = Match(Team.parse("sharp"), Team.parse("sharp"), games=2, seed=1, rules=Rules()).play()
    assert isinstance(results, Results)
    assert isinstance(results.rate("net_points_per_hand"), Estimate)
    level = results.rate("net_points_per_hand")
    assert (level.value, level.margin) == (0, None)
    silent = Command(f'"{sys.executable}" -c pass')
    with pytest.raises(BotError):
        Match(Team(silent, silent), Team.parse("sharp"), hands=2).play()


def test_an_egn_file_is_loaded_and_written_again():
    document = load((Path(__file__).parent / "stored" / "game.egn").read_bytes())
    assert isinstance(document, Document)
    for game in (document, document.transcript):
        assert load(dump(game, ()).encode()).transcript.deals == document.transcript.deals
