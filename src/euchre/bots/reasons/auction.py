"""Why bid, pass or name this trump in an auction for tricks, and what is wrong with doing so."""

from collections.abc import Iterator

from euchre.bots.auction.bidding import GOES_ALONE, GOES_ALONE_OR_LOSES, best_to_name, lone_prospect
from euchre.bots.auction.estimate import prospects
from euchre.bots.auction.standing import Standing
from euchre.bots.strength import trumps_in
from euchre.core import Action, Verb, View
from euchre.core.actions import PASS
from euchre.core.cards import SUITS
from euchre.core.ranking import Trump


def reason(view: View, action: Action) -> str:
    standing, options = Standing(view), prospects(view)
    if action.verb is Verb.CALL:
        is_best = action.trump is best_to_name(view, options).trump
        return (
            standing.reason_to_name(action.trump) if is_best else _to_name(standing, action.trump)
        )
    if action == PASS:
        return standing.reason_to_pass(options[0])
    if action.alone and (lone := lone_prospect(view, options, GOES_ALONE_OR_LOSES)):
        return standing.reason_to_go_alone(lone)
    if action.alone:
        return standing.reason_to_gamble(options[0])
    if standing.can_win_with_a_partner and (lone := lone_prospect(view, options, GOES_ALONE)):
        return standing.reason_to_keep_a_partner(lone)
    return standing.reason_to_bid(options[0], action)


def _to_name(standing: Standing, trump: Trump) -> str:
    """A trump that does not count best."""
    holding, cards = standing.holding(trump), standing.view.holding
    if not trump:
        return f"{holding}, and nobody can trump a card that you set up"
    if all(len(trumps_in(cards, suit)) <= len(trumps_in(cards, trump)) for suit in SUITS):
        return f"{holding}, and no other suit would give you more trumps"
    return holding


def flaws(view: View, action: Action, better: Action) -> Iterator[str]:
    standing = Standing(view)
    if action.verb is Verb.CALL:
        yield "makes less of your cards"
    if better.alone:
        yield "gives up a good chance of every trick alone"
    if action == PASS:
        if standing.partner_has_it:
            yield f"leaves the bid with {standing.terms.your_partner}, when your hand can do more"
        if standing.they_have_it:
            yield "lets them name trump too cheaply"
        yield "wastes a hand worth a bid"
    if action.alone:
        if standing.can_win_with_a_partner:
            yield "stakes everything when an ordinary bid could win the game"
        yield "stakes too much on taking every trick"
    if better == PASS:
        if standing.partner_has_it:
            yield f"takes the bid from {standing.terms.your_partner}"
        if standing.they_have_it and prospects(view)[0].tricks >= action.tricks:
            yield "gives up the chance to set them"
        yield "asks too much of this hand"
    if action.tricks < better.tricks:
        yield "is less than the hand can bear" if standing.is_last else "is too easy to outbid"
    if standing.is_last:
        yield "promises more than it takes to win the auction"
    yield "promises more tricks than is safe"
