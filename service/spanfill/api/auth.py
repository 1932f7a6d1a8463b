"""The optional API key."""

import base64
import binascii
import hashlib
import hmac

from spanfill.api.refusals import Refusal

# Probes carry no key, and a browser cannot send one for a page. None of these holds any data.
_OPEN_PATHS = {"/healthz", "/readyz", "/", "/docs", "/openapi.json"}


def is_open(path: str) -> bool:
    """Whether the path is served without the key."""
    return path in _OPEN_PATHS or path.startswith(("/playground/", "/docs/"))


class ApiKey:
    """Checks the Authorization header in constant time."""

    def __init__(self, key: str) -> None:
        # Digests are compared, so that the time does not tell the key's length either.
        self._digest = hashlib.sha256(key.encode(errors="surrogateescape")).digest()

    def check(self, authorization: bytes) -> None:
        """Raise the 401 unless the header holds the key."""
        offered = hashlib.sha256(_key_in(authorization)).digest()
        if not hmac.compare_digest(offered, self._digest):
            fault = "holds the wrong key" if authorization else "is missing"
            raise Refusal(
                401,
                "unauthorized",
                f'The Authorization header {fault}. Send "Authorization: Bearer KEY", with the '
                "server's SPANFILL_API_KEY.",
                {"WWW-Authenticate": "Bearer"},
            )


def _key_in(authorization: bytes) -> bytes:
    scheme, _, credentials = authorization.partition(b" ")
    match scheme.lower():
        case b"bearer":
            return credentials.strip()
        case b"basic":  # Rasa's Duckling client can set no header, but its URL can hold a password
            try:
                return base64.b64decode(credentials).partition(b":")[2]
            except binascii.Error:
                return b""
    return b""
