"""The words by which a heading, a title, an answer or a dish is told from a name.

They are a safety net and no more: the organiser sees the result, and has the last word. All are
written as `words_of` gives them.
"""

import re
import unicodedata


def words_of(text: str) -> list[str]:
    """The words and numbers, in lower case and without accents or apostrophes."""
    letters = unicodedata.normalize("NFKD", re.sub(r"(?<=[a-z]{2})(?=Name)", " ", text)).casefold()
    return re.findall(r"[^\W\d_]+|\d+", re.sub("['\u2019\u0300-\u036f]", "", letters))


def folded(text: str) -> str:
    return " ".join(words_of(text))


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


# Headings, in English and the languages of its neighbours

NAME = _words("name names fullname nom noms nombre nombres nome naam namen namn navn")
FIRST = _words("first given christian firstname forename fname prenom prenoms vorname voornaam")
LAST = _words("""
    last family surname surnames lastname lname famille apellido apellidos nachname familienname
    achternaam cognome sobrenome""")
PERSON = _words("""
    player players participant participants attendee attendees member members person people who
    whos entrant entrants registrant joueur joueurs joueuse membre membres jugador jugadores
    spieler teilnehmer speler spelers deelnemer deelnemers jogador jogadores giocatori""")
COMPANION = _words("""
    partner partners teammate teammates spouse spouses guest guests partenaire pareja invite""")
FILLER = _words("""
    a and are as attending be both coming complete display e enter et f full here in initial is
    l of or our playing please print s tell the type us what whats will write you your complet
    completo de du est la quel su tu votre y dein ihr und""")
"""These may stand in a heading beside those above. Any other word, as in "Team name", may not."""
NUMERALS = {"a": "1", "b": "2", "c": "3", "d": "4", "one": "1", "two": "2"}
"""As the last word of a heading, such as "Player B"."""
OTHER_HEADINGS = _words("""
    address amount attending bring bringing city comment comments courriel date dish email food
    horodateur item mail mobile notes paid phone remarks rsvp score snack status team telephone
    timestamp total town""")

# What stands among names and is not one

OCCASION = _words("""
    annual association attendance attendees attending basement bash benefit card cards center
    centre challenge championship class classic club coming committee community confirmed
    cottage crew department draft entrants evening event everyone export exported family fling
    folks friends fundraiser game games gang group guests invitational invited league legion
    library lions list liste lodge marathon meeting members mixer names night nights parish
    participants party players playing potluck regulars report reserves responses reunion rotary
    round rsvp rsvps schedule school season seniors session sheet showdown social society soiree
    spares subs substitutes table tables team teams tonight total tournoi updated vfw waiting
    waitlist week weekend weekly monday tuesday wednesday thursday friday saturday sunday
    mondays tuesdays wednesdays thursdays fridays saturdays sundays lundi mardi mercredi jeudi
    vendredi samedi dimanche january february september october november december christmas
    thanksgiving halloween alternates average couples gentlemen hour ladies men singles subtotal
    volunteers women""")
"""Hardly anybody is called one of these."""
CERTAIN_TITLE = re.compile(r"\b(euchre|tournament|roster|sign ?ups?|signed up)\b|^(grand )?total\b")
TITLE_FILLER = _words("""
    a am and april at august autumn church day des du fall far for hall holiday in july june
    march may new next of on our pm so spring summer the this winter""")
"""Part of a title beside a word of `OCCASION`, and otherwise perhaps a name."""
FOOD = _words("""
    appetizer appetizers beans beer bread brownies buns cake casserole cheese cheesecake chicken
    chili chips cider cobbler coleslaw cookies crackers cupcakes cups dessert desserts dip
    donuts drinks eggs fruit fudge lasagna lasagne lemonade macaroni meatballs muffins nachos
    napkins nuts pasta pickles pie pizza plates platter popcorn pork potato potatoes pretzels
    pudding rolls salad salsa sandwiches sausage slaw snack snacks soda soup squares stew tacos
    tarts tray veggie veggies wings bars cornbread crockpot deviled dumplings gravy hotdish
    hummus jello meatloaf quiche ribs sauce sliders sloppy spaghetti""")
SENTENCE = _words("""
    at be bring bringing for from have if is me my need needs not of on please see sent thank
    thanks that the this to we will with you your""")
"""These count only in lower case: Will, My and To are names."""
PARTICLES = _words("al bin da de del della den der di dos du el la le st ten ter van von")
ANSWER = re.compile(
    r"(yes|no|maybe|sorry)( (i|im|ill|we|thanks|thank|please|cant|not|one|partner)\b.*)?"
    r"|[ynx]|yeah|yep|nope|oui|non|ja|nein|nee|true|false|ok|paid|unpaid|n a|none|nobody|nil|null"
    r"|tb[acd]|unknown|unsure|any(one|body)\b.*|whoever|(i )?needs? .*|looking\b.*"
    r"|(not (sure|yet|applicable|needed)|no (preference|idea)|(i )?dont|please|random|assign)\b.*"
    r"|plus one|(open|vacant|empty)( seat| spot)?|bye"
    r"|same|self|myself|(just )?(me|us)( and .*)?"
    r"|declined?|accepted|cancell?ed|pending|thanks|thank you"
)
UNNAMED = re.compile(r"(a |an |his |her |my )?(guest|wife|husband|spouse|partner|friend|family)|\d")
"""The second half of "Ann and guest"."""

# Who is coming

ASKS_IF_COMING = re.compile(
    r"\b(attend\w*|coming|come|going|playing|play|rsvp|status|response|reply|available|joining"
    r"|be there|make it|confirmed|presence|present|viens|venez|vienes?|asiste|komm?t|kommst)\b"
)
ASKS_SOMETHING_ELSE = re.compile(r"\b(guests?|partner|bring\w*|before|how|dinner|supper|pay\w*)\b")
SAYS_NO = re.compile(
    r"(no(?! (reply|response|answer))|n|nope|non|nein|nee|false|sorry|out|away|unfortunately)\b"
    r"|(i |we |im )?(cant(?! wait)|cannot|wont|not(?! (sure|yet|paid|confirmed))|unable)\b"
)
"""Means that somebody cannot come only as the answer to that question."""
CANNOT_COME = re.compile(
    r"\b(cant|cannot|can not|wont|will not|not|unable)( be)?( able)?( to)?"
    r" (come|coming|make it|attend|attending|be there|going$|play$|playing|available)"
    r"|^(declined?|regrets|regretfully|cancell?ed|absent|unavailable|apologies)\b"
)
