"""Who plays in a room and who watches: picking a seat, getting up, the draw, and another game."""

from collections.abc import Collection
from dataclasses import replace
from random import Random

from ..core.language import t
from ..core.refusals import WrongMoment
from ..core.rules import Rules
from .seating import check_not_begun, reseated
from .table import HUMAN, Seat, Table, bot_seat, match_for, room_of, seat_for


def take_seat(table: Table, place: int, seat: int, present: Collection[int]) -> Table:
    """Between matches at once, and in a match a bot's seat from the next round.

    Two who are seated change places. A watcher cannot take the seat of a person who is `present`.
    """
    room_of(table)
    if place == seat:
        return table
    if table.phase != "lobby":
        return _ask_for(table, place, seat)
    people, there = list(table.people), table.seats[seat]
    if place >= len(table.seats) and seat in present:
        raise WrongMoment(t("{name} is sitting there", name=there.name))
    people[seat], people[place] = replace(people[place], only_watches=False), there
    if place >= len(table.seats):
        del people[place]
        people += [there] if there.is_person else []
    return reseated(table, people)


def get_up(table: Table, place: int, bot: str, only_watches: bool | None) -> Table:
    """Watch, and ask for no seat. If a match is being played, a bot takes over this person's hand."""
    room_of(table)
    if place < len(table.seats):
        table = vacate(table, place, bot)
        place = len(table.people) - 1
        table = table.amended(notices=table.notices_with("got_up", place))
    changes = {"wants": None} if only_watches is None else {"wants": None, "only_watches": only_watches}
    people = table.people_with(place, **changes)
    return table if people == table.people else table.changed(people=people)


def vacate(table: Table, seat: int, bot: str) -> Table:
    """The person in this seat becomes the last watcher. A bot like those at the table, or `bot`, plays on."""
    if table.phase == "lobby":
        return give_away(table, seat, HUMAN)
    if table.phase == "over":
        raise WrongMoment(t("the match is over: go back to the room to change seats"))
    bot = next((other.bot for other in table.seats if other.bot), bot)
    watcher = replace(table.seats[seat], stand_in=None, ready=False, helped=())
    seats = (*table.seats[:seat], bot_seat(table, bot), *table.seats[seat + 1 :])
    match = match_for(table.rules, seats, table.match.rounds)
    room = replace(room_of(table), got_up_in=table.match.round_count - 1)
    return table.changed(seats=seats, watchers=(*table.watchers, watcher), match=match, room=room)


def give_away(table: Table, seat: int, player: str) -> Table:
    """Give a seat to a bot, or empty it. Whoever sat there stays in the room, and watches."""
    check_not_begun(table)
    people, there = list(table.people), table.seats[seat]
    people[seat] = seat_for(player)
    return reseated(table, [*people, there] if there.is_person else people)


def draw_for_seats(table: Table, place: int) -> Table:
    """Among those who are seated, bots included."""
    room_of(table)
    check_not_begun(table)
    rng = Random(None if table.seed is None else f"draw {table.seed} {table.version}")
    table = table.amended(notices=table.notices_with("drawn", place))
    return reseated(table, [*rng.sample(table.seats, len(table.seats)), *table.watchers])


def change_game(table: Table, place: int, rules: Rules) -> Table:
    """For fewer players, empty seats go first, then bots, and then the last people get up to watch."""
    room_of(table)
    check_not_begun(table)
    if rules == table.rules:
        return table
    by_claim = sorted(range(len(table.seats)), key=lambda seat: _claim(table.seats[seat]))
    kept = [table.seats[seat] for seat in sorted(by_claim[: rules.players])]
    seats = (*kept, *[seat_for(HUMAN)] * (rules.players - len(kept)))
    unseated = [table.seats[seat] for seat in by_claim[rules.players :] if table.seats[seat].is_person]
    notices = table.notices_with("new_game", place)
    return reseated(table.amended(notices=notices), [*seats, *unseated, *table.watchers], rules)


def let_winners_stay(table: Table, place: int, stay: bool) -> Table:
    if (room := room_of(table)).winners_stay == stay:
        return table
    notices = table.notices_with("winners_stay" if stay else "all_stay", place)
    return table.changed(room=replace(room, winners_stay=stay), notices=notices)


def _ask_for(table: Table, place: int, seat: int) -> Table:
    if place < len(table.seats):
        raise WrongMoment(t("you have a seat in this match already"))
    if table.seats[seat].bot is None:
        raise WrongMoment(t("{name} is sitting there", name=table.seats[seat].name))
    if rival := next((person for person in table.watchers if person.wants == seat), None):
        if rival is table.people[place]:
            return table
        raise WrongMoment(t("{name} has asked for that seat", name=rival.name))
    notices = table.notices_with("wants", place, computer=table.seats[seat].name)
    return table.changed(people=table.people_with(place, wants=seat, only_watches=False), notices=notices)


def _claim(seat: Seat) -> int:
    return 0 if seat.is_person else 1 if seat.taken else 2
