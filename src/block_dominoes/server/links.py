"""Links to share, with their QR codes. A secret goes in the fragment, which browsers never send."""

import segno

from ..core.language import mark, t
from .settings import Settings
from .tables.views import Json

_LOOPBACK_NOTE = mark(
    "This link works only on this computer. To invite other devices on your network, stop the server "
    "and start it with serve --lan."
)
_NO_NETWORK_NOTE = mark(
    "This link works only on this computer, which was on no network when the server started. "
    "Join one, and start the server again."
)


def shared_link(settings: Settings, table_id: str, kind: str, secret: str) -> Json:
    return {
        kind: secret,
        **_link(settings, f"/t/{table_id}#{kind}={secret}", mark("This table will be kept.")),
    }


def sheet_link(settings: Settings, sheet_id: str, token: str) -> Json:
    path = f"/referee#sheet={sheet_id}&token={token}"
    return {"token": token, **_link(settings, path, mark("This sheet will be kept."))}


def player_link(settings: Settings, code: str) -> Json:
    return {"player": code, **_link(settings, f"/#player={code}", mark("All your play will be kept."))}


def _link(settings: Settings, path: str, comfort: str) -> Json:
    url = f"{settings.base_url}{path}"
    note = _LOOPBACK_NOTE if settings.lan_address is None else _NO_NETWORK_NOTE
    return {
        "url": url,
        "qr": segno.make_qr(url).svg_data_uri(scale=6, light="#fff"),
        "loopback_only": settings.loopback_only,
        "note": f"{t(note)} {t(comfort)}" if settings.loopback_only else None,
    }
