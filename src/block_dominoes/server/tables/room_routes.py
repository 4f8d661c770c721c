"""A room: its seats, its game, its talk, and the host's powers over it."""

from pydantic import Field
from typing_extensions import TypedDict

from ...core.checks import check_seat
from ...core.names import shown_name
from ...store import match_lists
from ...tables import membership, room_seats, talk, turns
from ...tables.secrets import derived_secret
from ...tables.table import Table, room_of
from ..bodies import Body, RetryKey, RulesBody, Secret, Wait
from ..credentials import Player
from ..routing import Router
from .access import Host, Present, State, go_back_to_the_room, past_the_result
from .lobby_routes import InviteLink
from .match_views import Rematch

router = Router(prefix="/api", tags=["rooms"])

_ROOMS_LISTED = 20


class SitBody(Body):
    seat: int | None = Field(description="Null to get up, or to stop asking for a seat.")
    only_watches: bool | None = Field(None, description="With no seat: whether to stay out of the queue.")


class TalkBody(Body):
    call: Secret | None = Field(None, examples=list(talk.CALLS))
    text: str | None = None
    key: RetryKey = None


class RoomBody(Body):
    locked: bool | None = None
    winners_stay: bool | None = None


class NewLinkBody(Body):
    key: RetryKey = None


class OwnRoom(TypedDict):
    id: str
    names: list[str]


class RoomList(TypedDict):
    rooms: list[OwnRoom]


@router.get("/player/rooms")
async def list_rooms(me: Player) -> RoomList:
    """The rooms that the player is in, the one used last coming first."""
    player, database = (await me.person()).player, me.services.database
    if player is None:
        return {"rooms": []}
    found = await me.run("light", match_lists.list_rooms, database, player, _ROOMS_LISTED)
    return {"rooms": [{"id": id, "names": [shown_name(it.name) for it in people]} for id, people in found]}


@router.post("/tables/{id}/sit")
async def sit(me: Present, body: SitBody, wait: Wait = True) -> State:
    """Pick a seat, or get up. In a match, a watcher may ask for a bot's seat from the next round."""

    def change(table: Table, place: int) -> Table:
        if body.seat is None:
            bot = me.caller.services.default_bot
            return turns.dealt_if_due(room_seats.get_up(table, place, bot, body.only_watches))
        seat = check_seat(body.seat, table.rules.players)
        return room_seats.take_seat(table, place, seat, me.live.broadcast.presence.connected)

    await me.change(change)
    return await me.reply(wait)


@router.post("/tables/{id}/talk")
async def say(me: Present, body: TalkBody) -> State:
    """Say a `call` or a `text` to everybody in the room. A repeat with the same `key` is said once."""

    def change(table: Table, place: int) -> Table:
        said = talk.say(table, place, body.call, body.text, body.key)
        if said is not table:
            me.caller.services.messages.spend(table.people[place].member or "")
        return said

    await me.change(change, while_waiting=True)
    return await me.reply(wait=False)


@router.post("/tables/{id}/game")
async def change_game(me: Host, body: RulesBody) -> State:
    """Between matches, choose other rules. They may be for more or fewer players."""
    rules = body.chosen_rules(players=me.table.rules.players)
    await me.change(lambda table, place: room_seats.change_game(table, place, rules))
    return await me.reply(wait=False)


@router.post("/tables/{id}/draw")
async def draw(me: Host) -> State:
    """Between matches, draw for the seats, and so for partners."""
    await me.change(room_seats.draw_for_seats)
    return await me.reply(wait=False)


@router.post("/tables/{id}/room")
async def set_terms(me: Host, body: RoomBody) -> State:
    """Lock or unlock the room, or say whether the winners stay on. What is left out stays as it is."""

    def change(table: Table, place: int) -> Table:
        room_of(table)
        if body.locked is not None:
            table = membership.lock(table, place, body.locked)
        if body.winners_stay is not None:
            table = room_seats.let_winners_stay(table, place, body.winners_stay)
        return table

    await me.change(change)
    return await me.reply(wait=False)


@router.post("/tables/{id}/members/{member}/remove")
async def remove(me: Host, member: str, wait: Wait = True) -> State:
    """Put somebody out of the room. In a match, a bot takes their seat."""
    bot = me.caller.services.default_bot
    me.caller.services.new_tables.spend(me.caller.address)  # each one is remembered for good
    me = await past_the_result(me, membership.place_of(me.table, member))
    await me.change(
        lambda table, _: turns.dealt_if_due(membership.remove(table, membership.place_of(table, member), bot))
    )
    return await me.reply(wait)


@router.post("/tables/{id}/invite/replace")
async def replace_link(me: Host, body: NewLinkBody | None = None) -> InviteLink:
    """End all the room's links, and give a new one. Those who are in the room stay."""
    invite = derived_secret(me.caller.token or "", body.key if body else None)
    me.caller.services.new_tables.spend(me.caller.address)
    await me.change(lambda table, place: membership.replace_link(table, place, invite, me.grant))
    return {**await me.link(f"invite={invite}"), "invite": invite}


@router.post("/tables/{id}/abandon")
async def abandon(me: Host) -> Rematch:
    """Stop a match for good, and take everybody back to the room. Its finished rounds are kept."""
    return {"id": await go_back_to_the_room(me, even_unfinished=True)}
