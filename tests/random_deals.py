"""Seeded deals under any house rules, stacked so that rare hands and up-cards come up often."""

from dataclasses import asdict

from euchre.core import Deal, EuchreError, Rank, Rules, actions
from euchre.core.cards import BENNY

SWITCHES = [key for key, value in asdict(Rules()).items() if value is False]


def random_rules(chance):
    while True:
        try:
            return Rules(
                loner_lead=chance.choice(["maker", "dealer"]),
                lowest_rank=chance.choice([7, 8, 9, 9]),
                **{switch: chance.random() < 0.45 for switch in SWITCHES},
            )
        except EuchreError:
            continue


def random_deal(chance, rules, score=(0, 0)):
    deck = chance.sample(rules.deck, len(rules.deck))
    low = [card for card in deck if card.rank <= Rank.TEN]
    ace = next(card for card in deck if card.rank is Rank.ACE)
    poor = chance.choice([[], [], low[:5], [ace, *low[:4]], [ace, *low[:9]]])
    deck = poor + [card for card in deck if card not in poor]
    if rules.benny and chance.random() < 0.2:
        deck.remove(BENNY)
        deck.insert(20, BENNY)
    hands = chance.sample([deck[start : start + 5] for start in range(0, 20, 5)], 4)
    return Deal.from_hands(hands, deck[20:], dealer=chance.randrange(4), rules=rules, score=score)


def random_action(chance, deal):
    """Declines often enough for later offers, the second round and a throw-in to come up."""
    legal = deal.legal
    declining = legal[0] in (actions.PASS, actions.KEEP) and chance.random() < 0.6
    return legal[0] if declining else chance.choice(legal)


def random_course(chance, rules):
    """Every position of one deal, played at random."""
    course = [random_deal(chance, rules)]
    while course[-1].turn is not None:
        course.append(course[-1].apply(random_action(chance, course[-1])))
    return course
