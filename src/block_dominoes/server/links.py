"""Links to share, with their QR codes. A secret goes in the fragment, which browsers never send."""

from typing_extensions import TypedDict

from ..core.language import mark, t
from .settings import Settings

_LOOPBACK_NOTE = mark(
    "This link works only on this computer. To invite other devices on your network, stop the server "
    "and start it with serve --lan."
)
_NO_NETWORK_NOTE = mark(
    "This link works only on this computer, which was on no network when the server started. "
    "Join one, and start the server again."
)


class Link(TypedDict):
    url: str
    qr: str
    """The link's QR code, as a data URI."""
    loopback_only: bool
    note: str | None
    """Why the link works only on the server's own computer."""


def link_to(settings: Settings, path: str, comfort: str) -> Link:
    """`comfort` says what a restart of the server would keep."""
    import segno  # slow to import, and most runs share no link

    url = f"{settings.base_url}{path}"
    note = _LOOPBACK_NOTE if settings.lan_address is None else _NO_NETWORK_NOTE
    return {
        "url": url,
        "qr": segno.make_qr(url).svg_data_uri(scale=6, light="#fff"),
        "loopback_only": settings.loopback_only,
        "note": f"{t(note)} {comfort}" if settings.loopback_only else None,
    }
