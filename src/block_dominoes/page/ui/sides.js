// Who a sheet is about. On a two-sided pad, partners share their side's name.
import { tc } from "./language.js";
import { partners } from "./words.js";

/** The players, or the two sides of a pad. Each one's place in the list is their seat. */
export const peopleOf = (names) => [...new Set(names)];

/** Each side's `seats` and `name`. Its score is that of `seat`. */
export const sidesOf = ({ names, sides }) =>
  sides.map((seats) => ({
    seat: seats[0],
    seats,
    name: partners(peopleOf(seats.map((seat) => names[seat]))),
  }));

/** The names of rival sides. "And" would run into the one between partners. */
export const versus = (names) => names.join(` ${tc("between rival sides", "v")} `);
