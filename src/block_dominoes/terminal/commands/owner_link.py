"""`owner-link`: a new address that makes a browser the owner's."""

from ...core.errors import DominoesError
from ..options import Data, ForgetKeys
from ..output import note


def owner_link(data: Data = None, forget_keys: ForgetKeys = False) -> None:
    """Print a new address that holds an owner key. The server may be running."""
    from ...store import access
    from ...store.database import Database, data_folder
    from ...store.server_lock import last_address
    from ...tables.secrets import new_secret

    folder, key = data_folder(data), new_secret()
    if (address := last_address(folder)) is None:
        raise DominoesError(f"no server has run on {folder}: start one, or name its folder with --data")
    with Database.open(folder) as database:
        if forget_keys:
            access.forget_keys(database)
        access.add_owner_key(database, key)
    print(f"{address}/#owner={key}")
    note("That address holds the key to your matches, so keep it to yourself.")
