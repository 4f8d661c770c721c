"""Who may keep a score sheet, and who may only watch it."""

from dataclasses import dataclass, field
from typing import Literal

from ..core.language import t
from ..tables.errors import Unauthorized
from ..tables.secrets import derived_secret, digest
from .database import Database
from .sheets import columns_of

Role = Literal["keep", "watch"]


@dataclass(frozen=True, slots=True)
class Holder:
    """Someone who may read the sheet `id`, and the token or the owner key that lets them."""

    id: str
    role: Role
    secret: str = field(repr=False)
    is_owner: bool = False


def holder_of(database: Database, id: str, token: str | None, owner_key: str | None) -> Holder:
    """The owner, whose key has been checked, needs no token for a sheet of their own."""
    if token is not None or owner_key is not None:
        with database.read() as sql:
            first, owned = columns_of(sql, id, "token, owned")
            roles = dict(sql.execute("SELECT digest, role FROM sheet_tokens WHERE sheet_id = ?", (id,)))
        role = {**roles, first: "keep"}.get(digest(token or ""))
        if owner_key and owned and role != "keep":
            return Holder(id, "keep", owner_key, is_owner=True)
        if token and role:
            return Holder(id, role, token)
    raise Unauthorized(t("this score sheet needs its link, or the browser that started it"))


def token_for(database: Database, keeper: Holder, role: Role) -> str:
    """A token to hand on. Asking again gives the same one, so they do not pile up."""
    if role == "keep" and not keeper.is_owner:
        return keeper.secret
    token = derived_secret(keeper.secret, f"{role} {keeper.id}")
    with database.write() as sql:
        columns_of(sql, keeper.id, "id")  # it may have been deleted meanwhile
        sql.execute("INSERT OR IGNORE INTO sheet_tokens VALUES (?, ?, ?)", (keeper.id, digest(token), role))
    return token
