import json

import pytest

from euchre import egn
from euchre.core import Action, Card, EuchreError, Rules, Verb
from euchre.core.rules import HOUSE_RULES
from euchre.egn.ruleset import FORMAT_DEFAULTS, read_rules
from tests.egn.games import load, one_deal


def tricks(file):
    return file["deals"][0]["phases"][1]["tricks"]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be", "utf-16-le"])
def test_a_file_reads_the_same_however_it_was_saved(encoding):
    file = one_deal()
    file["metadata"]["title"] = "Zoë ♥"
    text = json.dumps(file, indent=1, ensure_ascii=False).replace("\n", "\r\n")
    assert egn.load(text.encode(encoding)) == load(file)


def test_a_whole_number_may_have_a_point_and_an_ambiguous_date_is_not_guessed():
    file = one_deal()
    file["metadata"] |= {"initialScore": [0.0, 0.0], "date": "02/06/2026 19:02"}
    assert load(file).transcript == load(one_deal()).transcript


def test_the_defaults_are_the_formats_and_not_ours():
    file = one_deal()
    del file["metadata"]["ruleset"]
    assert load(file).transcript.rules == Rules(stick_the_dealer=True, loner_lead="dealer")


def test_each_key_of_the_format_is_one_house_rules_or_is_refused_by_name():
    claimed = [rule.egn for rule in HOUSE_RULES.values() if rule.egn]
    assert sorted(claimed) == sorted(FORMAT_DEFAULTS.keys() & claimed)
    for key in FORMAT_DEFAULTS.keys() - claimed:
        default = FORMAT_DEFAULTS[key]
        with pytest.raises(EuchreError, match=rf"\({key}\) are not supported"):
            read_rules({key: type(default)(default + 1)}, "")


def test_version_one_is_read_and_its_kitty_settles_the_discard():
    file = one_deal(hands=False) | {"version": "1.0.0"}
    start = file["deals"][0]["initialState"]
    start |= {"kitty": ["", "", ""], "player_cards": [[], [], [], []]}
    file["deals"][0]["phases"][1]["initialLead"] = 0
    (played,) = load(file).transcript.deals
    assert (played.guessed, played.knows_hand_of(3), played.knows_hand_of(0)) == ({1}, False, True)
    start["kitty"] = ["9d", "Qd", "Jc"]
    (played,) = egn.load(egn.dump(load(file)).encode()).transcript.deals
    assert (str(played.deal.actions[1]), played.unknown) == ("discard 9s", set())


def test_a_teaching_position_names_cards_by_trump():
    file = one_deal(hands=False)
    file["deals"][0]["initialState"]["upCard"] = "Kt"
    tricks(file)[:] = [["R", "Nt", "Xt", "Qt"], ["L", "An", "Ag"]]
    (played,) = load(file).transcript.deals
    cards = [str(card) for _, card in played.deal.board.played]
    assert cards == ["Js", "9s", "Ts", "Qs", "Jc", "Ac", "Ah"]
    assert played.guessed == {1, 4}
    assert Card.parse("Ts") in played.unknown


def test_a_played_card_that_is_left_open_is_written_back_open():
    file = one_deal(hands=False)
    tricks(file)[0][1] = "Xx"
    game = load(file).transcript
    assert not game.deals[0].knows_hand_of(1)
    assert game.deals[0].knows_hand_of(0)
    assert tricks(json.loads(egn.dump(game))) == tricks(file)


def test_open_cards_are_taken_from_the_hands_where_those_are_given():
    file = one_deal()
    tricks(file)[:] = [["Xx"] * 4] * 5
    del file["metadata"]["finalScore"]
    (played,) = load(file).transcript.deals
    assert (played.unknown, played.guessed) == (set(), set(range(2, 22)))


@pytest.mark.parametrize(
    ("played", "message"),
    [
        ([["Jh", "Ks", "Th", "Qh"]], "trick 1, Ks: Seat 1 holds 9h, and must follow hearts"),
        ([["Jh", "Th"]], "trick 1, Th: It belongs to seat 2, not to seat 1"),
        ([["Jh", "9h", "Th", "Qh"], ["Jh"]], "trick 2, Jh: It was already played in trick 1"),
        ([["As", "Ks", "Ts", "9s"]], "trick 1, 9s: It was already discarded"),
        ([["Kh"]], "trick 1, Kh: It is the up-card"),
        ([["Qd"]], "trick 1, Qd: It is not among the cards of seat 0"),
        ([["Jh", "9h", "Th"], ["Jd"]], "trick 1, Jh 9h Th: A trick in this deal has 4 cards"),
        ([["7h"]], "trick 1: 7h is not in the 24-card deck"),
        ([["Zz"]], "trick 1: 'Zz' is not a card"),
        ([["B"]], "trick 1: B is the joker"),
    ],
)
def test_an_impossible_play_is_refused_with_its_deal_trick_and_card(played, message):
    file = one_deal()
    tricks(file)[:] = played
    with pytest.raises(EuchreError, match=f"^Deal 1, {message}"):
        load(file)


def rules(**ruleset):
    return lambda file: file["metadata"].update(ruleset=ruleset)


def about(**metadata):
    return lambda file: file["metadata"].update(metadata)


def bidding(**phase):
    return lambda file: file["deals"][0]["phases"][0].update(phase)


@pytest.mark.parametrize(
    ("ruleset", "read", "written"),
    [
        ({"winning_score": 0, "num_deals": 8}, {"hands": 8}, {"num_deals": 8}),
        ({"winning_score": 7, "num_deals": 0}, {"target": 7}, {"winning_score": 7}),
    ],
)
def test_a_limit_of_zero_is_no_limit_and_is_not_written_beside_the_other(ruleset, read, written):
    file = one_deal()
    file["metadata"]["ruleset"] = ruleset
    document = load(file)
    assert document.transcript.rules == Rules(stick_the_dealer=True, loner_lead="dealer", **read)
    assert json.loads(egn.dump(document))["metadata"]["ruleset"] == written


@pytest.mark.parametrize(
    ("hand", "put_down", "go_under", "read", "action"),
    [
        ("9s 9c Td Ts Th", 3, False, ["farmers_hand"], "swap"),
        ("9s 9c Td Kc Qd", 3, False, ["going_under"], "swap"),
        ("9s 9c Td Ts Th", 3, True, ["going_under"], "swap"),
        ("9s 9c Td Ts Ac", 5, False, ["farmers_hand", "ace_no_face"], "redeal"),
        ("9s 9c Td Ts Ac", 5, True, ["going_under", "ace_no_face"], "redeal"),
    ],
)
def test_the_formats_farmers_rule_covers_three_of_ours(hand, put_down, go_under, read, action):
    file, cards = one_deal(), hand.split()
    file["metadata"]["ruleset"] = {"farmers": True, "go_under": go_under, "std": False}
    del file["metadata"]["finalScore"]
    [record] = file["deals"]
    record["initialState"]["playerCards"] = [cards]
    exchange = {"sender": 0, "receiver": 0, "cards": cards[:put_down]}
    record["phases"] = [record["phases"][0] | {"calls": [], "cardExchanges": [exchange]}]
    del record["phases"][0]["discard"]
    game = load(file).transcript
    assert game.rules == Rules(loner_lead="dealer", **dict.fromkeys(read, True))
    assert game.deals[0].deal.board.history[0] == (0, Action(Verb(action)))


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (rules(fast_break=True), "fast_break.* not supported"),
        (rules(joker=True, allow_no_trump=True), "cannot be used together"),
        (rules(four_trick_tokens=True), "four_trick_tokens"),
        (rules(min_rank=2), "7, 8 or 9"),
        (rules(num_deals=-1), "hands must be a whole number"),
        (rules(num_players=6), "num_players"),
        (rules(loner_march_score=5), "loner_march_score"),
        (rules(loner_euchred_score=4), "loner_euchred_score"),
        (rules(num_deals=8, winning_score=10), "not both"),
        (rules(winning_score=0), "no end"),
        (rules(winning_score=0, num_deals=0), "no end"),
        (rules(std="no"), "std takes a value like true"),
        (rules(stick=True), "'stick'"),
        (about(description="Sugarbush rules: bid_blind=true"), "bid_blind"),
        (about(players=["a", "b", "c"]), "3 players"),
        (about(initialScore=[10, 3]), "already over"),
        (about(finalScore=[0, 4]), "finalScore is 0-4"),
        (about(title="\ud800"), "UTF-8"),
        (bidding(calls=["Pass"] * 4 + ["h"]), "call 5, h: Hearts were turned down"),
        (bidding(calls=["Order", "Pass"]), "call 2, Pass: The bidding is already over"),
        (bidding(type=None), r"got `null` - at `\$.deals\[0\].phases\[0\].type`"),
        (bidding(calls=["Pass"]), "Nobody has made trump"),
        (bidding(aloneDefender=1), "Seat 1 cannot defend alone"),
        (lambda file: file.update(version="2.0"), "version '2.0'"),
        (lambda file: file.update(fileType="Euchre Match Notation"), r"\.emn"),
        (lambda file: file.update(deals=["AAEC"]), "packed as strings"),
        (lambda file: file.update(deals=file["deals"] * 2), "Deal 2, the dealer"),
        (lambda file: file.update(deals=file["deals"] * 101), "limit of 100"),
        (lambda file: file.pop("metadata"), "metadata"),
    ],
)
def test_what_cannot_be_played_is_named(change, message):
    file = one_deal()
    change(file)
    with pytest.raises(EuchreError, match=message):
        load(file)


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b"", "empty"),
        (b'{"a": 1,\n}', "not valid JSON"),
        ("\r\n".encode("utf-16"), "empty"),
        ("eggs, milk".encode("utf-16"), "not valid JSON"),
        (b"[]", "not an EGN file"),
        *(
            (magic + b"\n\x14Euchre Game Notation\x12\x031.4\x1a{" + end, r"^Binary \.egnb")
            for magic in (b"", b"\0", b"\1")
            for end in (b"", b"\xff", b"\xd8\xd8\xd8\xd8")
        ),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", r"^The file is not text, as an \.egn file is\.$"),
        (b"[" * 500_000, "nested too deeply"),
        (b" " * (egn.MAX_BYTES + 1), "limit of 1 MB"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_other_bytes_are_refused_with_the_cause(data, message):
    with pytest.raises(EuchreError, match=message):
        egn.load(data)
