"""Events for tests: made, and played with random results."""

from hypothesis import strategies as st

import block_dominoes as bd
from block_dominoes import club
from block_dominoes.club.proceedings import current_tables, why_no_draw

PARTNERS = bd.Rules.preset("venezuelan")
FOURTEEN = ["Ana", "Ben", "Cy", "Di", "Eva", "Flo", "Gus", "Hal", "Inés", "Jo", "Kit", "Luz", "Max", "Nico"]


def event_of(count, format="rotating", seed=1, **terms):
    names = FOURTEEN[:count] if count <= len(FOURTEEN) else [f"Entrant {at}" for at in range(count)]
    return club.Event(names, rules=PARTNERS, format=format, seed=seed, **terms)


def with_results(event, rng, forfeits=0.1):
    """Few different scores, so that entrants are often level."""
    for at, table in current_tables(event):
        if not table.is_finished and rng.random() < forfeits:
            event = event.forfeit(at, table.number, rng.sample(table.names, rng.randint(1, 2)))
        elif not table.is_finished:
            event = event.record(at, table.number, rng.sample([-10, 28, 60, 100, 132], 2))
    return event


def churned(event, rng):
    """Now and then somebody joins or leaves."""
    if rng.random() < 0.15 and event.format != "round_robin":
        return event.join(f"Late {len(event.names)}")
    return event.leave(rng.choice(event.present)) if rng.random() < 0.15 and event.present[4:] else event


@st.composite
def draws(draw, format, most, sittings=9):
    """Each draw of a random night, as the event before it and after it."""
    rng, found = draw(st.randoms(use_true_random=True)), []
    count = draw(st.integers(4 if format == "rotating" else 2, most))
    event = event_of(
        count, format, draw(st.integers(0, 99)), ranking=draw(st.sampled_from(["margin", "difference"]))
    )
    while len(found) < sittings and len(event.present) <= most and not why_no_draw(event):
        found.append((event, event.draw()))
        event = churned(with_results(found[-1][1], rng), rng)
    return found
