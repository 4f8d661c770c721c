"""Ids, tokens, invites and keys. All are hexadecimal, and only a secret's digest is ever stored."""

import hashlib
import hmac
from secrets import token_hex


def new_id() -> str:
    return token_hex(8)


def new_secret() -> str:
    return token_hex(16)


def derived_secret(secret: str, key: str | None) -> str:
    """A new secret, which comes out the same when a client retries with the same `key`."""
    if key is None:
        return new_secret()
    return hmac.new(_encoded(secret), _encoded(key), "sha256").hexdigest()[:32]


def digest(secret: str) -> str:
    """Secrets are 128 random bits, so a plain hash is as good as a slow, salted one."""
    return hashlib.sha256(_encoded(secret)).hexdigest()


def matches(secret: str, stored_digest: str) -> bool:
    return hmac.compare_digest(digest(secret), stored_digest)


def _encoded(text: str) -> bytes:
    return text.encode(errors="surrogatepass")
