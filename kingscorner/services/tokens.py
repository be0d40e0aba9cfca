"""Random tokens for cookies and links. Only their hashes are stored."""

import hashlib
import hmac
import secrets


def new_token() -> str:
    return secrets.token_hex(20)


def derived(secret: str, purpose: str) -> str:
    """Like a new token, but whoever has the secret can work it out again."""
    key, message = secret.encode(errors="replace"), purpose.encode(errors="replace")
    return hmac.new(key, message, "sha256").hexdigest()[:40]


def hashed(token: str) -> str:
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()
