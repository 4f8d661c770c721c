"""What a chat shows of a table's link. It is the same for every table, and so gives nothing away."""

from html import escape

from fastapi import Request

from ..core.language import current_language, speaking, t
from ..languages.catalogues import language_for

PREVIEW_LANGUAGE = "preview"
"""A link names its sender's language in this parameter, for the preview alone, as a chat asks for none."""


def preview_tags(request: Request) -> str:
    wanted = request.query_params.get(PREVIEW_LANGUAGE)
    with speaking(language_for(wanted[:100]) if wanted else current_language()):
        tags = {
            "type": "website",
            "title": t("You are invited to play dominoes"),
            "description": t("Open the link to join the table. There is nothing to install."),
            "image": f"{request.app.state.services.settings.base_url}/static/install/invitation.png",
        }
    found = [f'<meta property="og:{name}" content="{escape(value)}">' for name, value in tags.items()]
    return "\n".join([*found, '<meta name="twitter:card" content="summary_large_image">\n'])
