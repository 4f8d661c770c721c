"""Links to share, with their QR codes. A secret goes in the fragment, which browsers never send."""

import segno

from .settings import Settings
from .states import Json

_LOOPBACK_NOTE = (
    "This link works only on this computer. To invite other devices on your network, stop the server "
    "and start it with: block-dominoes serve --lan"
)


def shared_link(settings: Settings, table_id: str, kind: str, secret: str) -> Json:
    url = f"{settings.base_url}/t/{table_id}#{kind}={secret}"
    return {
        kind: secret,
        "url": url,
        "qr": segno.make_qr(url).svg_data_uri(scale=6, light="#fff"),
        "loopback_only": settings.loopback_only,
        "note": _LOOPBACK_NOTE if settings.loopback_only else None,
    }
