"""The short code of a table or a night, which must survive being read aloud and typed."""

import re
import unicodedata
from base64 import urlsafe_b64encode
from random import Random

ALPHABET = "CDFGHJKLMNPQRTVWXY234679"
"""It has no vowels, so that a code spells nothing, and no two characters that look alike."""
LENGTH = 6

_CODE = re.compile(f"[{ALPHABET}]{{{LENGTH}}}")
_IN_LINK = re.compile(r"/T/(\w+)")


def new_code(chance: Random) -> str:
    return "".join(chance.choice(ALPHABET) for _ in range(LENGTH))


def new_key(chance: Random) -> str:
    """The secret in an organiser's private link, which is never read aloud."""
    return urlsafe_b64encode(chance.randbytes(18)).decode()


def spoken(code: str) -> str:
    return f"{code[:3]} {code[3:]}"


def read_code(text: str) -> str | None:
    """The code in what somebody typed or pasted: `kmx-4rt`, or a whole invitation."""
    text = unicodedata.normalize("NFKC", text).upper()
    links = _IN_LINK.findall(text)
    code = links[-1] if links else re.sub(r"[\W_]", "", text)
    return code if _CODE.fullmatch(code) else None
