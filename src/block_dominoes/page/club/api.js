// A club night's routes. `at` is an event's `id` with any `token` for it.
import { playerKey } from "../ui/secrets.js";
import { recall } from "../ui/storage.js";
import { get, post, remove, socket } from "../ui/transport.js";

export { info } from "../ui/api.js";

export const ownEvents = () => get("/events");
export const createEvent = (terms) => post("/events", terms);
export const uploadEvent = (file) => post("/events/upload", file);
export const deleteEvent = ({ id }) => remove(`/events/${id}`);

export const live = ({ id, token }) =>
  socket(`/events/${id}/live`, { token, owner: recall("owner"), player: playerKey() });
export const state = ({ id, token }, sitting) => get(`/events/${id}`, { token, query: { sitting } });
export const entrant = ({ id, token }, query) => get(`/events/${id}/entrant`, { token, query });
export const season = ({ id, token }) => get(`/events/${id}/season`, { token });
export const exported = ({ id }, format) => get(`/events/${id}/export`, { query: { format }, file: true });
export const links = ({ id, token }, tables) => post(`/events/${id}/links`, { tables }, { token });
export const replaceLink = ({ id }, table, token) => post(`/events/${id}/links/replace`, { table, token });
export const openSheet = ({ id, token }, place) => post(`/events/${id}/sheets`, place, { token });

// These answer with the event's state.
export const changeTerms = ({ id }, body) => post(`/events/${id}/terms`, body);
export const draw = ({ id }, body, signal) => post(`/events/${id}/draw`, body, { signal });
export const withdraw = ({ id }, body, signal) => post(`/events/${id}/withdraw`, body, { signal });
export const result = ({ id }, body, signal) => post(`/events/${id}/results`, body, { signal });
export const swap = ({ id }, body, signal) => post(`/events/${id}/swap`, body, { signal });
export const changeEntrant = ({ id }, body, signal) => post(`/events/${id}/entrants`, body, { signal });
export const setClock = ({ id }, body, signal) => post(`/events/${id}/clock`, body, { signal });
