"""Keeps email addresses and phone numbers out of the names that a club's lasting link shows."""

import re
import unicodedata

from euchre.server.nights.values import require

_EMAIL = re.compile(r"[^\s@]\s?@\s?[^\s@.]+\.\w")
_PHONE = re.compile(r"\d(?:[\s()./\-\u2010-\u2015]{0,3}\d){6}")
_YEARS = re.compile(r"(?<![\d.-])(?:19|20)\d\d\s?[/\-\u2010-\u2015]\s?(?:19|20)\d\d(?![\d.-])")
_DAY, _YEAR = r"(?:0?[1-9]|[12]\d|3[01])", r"(?:19|20)\d\d"
_DATE_OR_HOUR = re.compile(
    rf"(?<![\d./-])(?:{_DAY}([./-]){_DAY}\1{_YEAR}|{_YEAR}([./-]){_DAY}\2{_DAY}|[012]?\d:[0-5]\d)"
    r"(?![./-]?\d)"
)


def contact_detail_in(text: str) -> str | None:
    plain = _YEARS.sub("years", unicodedata.normalize("NFKC", text))
    plain = _DATE_OR_HOUR.sub("date", plain)
    kinds = (_EMAIL, "an email address"), (_PHONE, "a phone number")
    return next((what for pattern, what in kinds if pattern.search(plain)), None)


def without_contact_details(name: str) -> str:
    what = contact_detail_in(name)
    require(
        what is None,
        f"“{name}” seems to hold {what}. Anybody with the club's link would see it, "
        "so give only the name.",
        "bad name",
    )
    return name
