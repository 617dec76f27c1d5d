"""Cookies, private links and organisers' keys are stored only as digests, which open nothing."""

import hashlib


def digest(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()
