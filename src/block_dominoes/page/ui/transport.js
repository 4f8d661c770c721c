// Talking to the server.
import { numberLocale, t } from "./language.js";
import { askToKeep, recall, remember } from "./storage.js";

/** Read a secret from the address's fragment. */
export const fragment = (name) => new URLSearchParams(location.hash.slice(1)).get(name);
export const dropFragment = () => history.replaceState(null, "", location.pathname + location.search);

// The home page checks an owner's link, and asks what has to be asked.
if (fragment("owner") && location.pathname !== "/") location.replace(`/${location.hash}`);
// A link pasted into a tab that shows the same page changes only the fragment.
addEventListener("hashchange", () => ["owner", "invite", "rejoin", "player"].some(fragment) && location.reload());

/** The secret that makes this browser a player. It is made on first use, and only ever sent in a header. */
export function playerKey() {
  if (!/^[0-9a-f]{32}$/.test(recall("player"))) {
    const bytes = [...crypto.getRandomValues(new Uint8Array(16))];
    remember("player", bytes.map((byte) => byte.toString(16).padStart(2, "0")).join(""));
  }
  return recall("player");
}

/** `status` is 0 when the server could not be reached. Code goes by `kind` and `arguments`, never by the words. */
const failure = (status, message, { kind = null, arguments: given = {} } = {}) =>
  Object.assign(new Error(message), { status, kind, arguments: given });

/** Call `/api${path}`: a GET or, with a `body` (an object or a file), a POST. Throws what the server says. */
export async function api(path, { body, token, method = body ? "POST" : "GET", text = false, signal } = {}) {
  const isFile = body instanceof Blob;
  if (body?.size > 10 * 2 ** 20) throw failure(413, t("That file is larger than the limit of 10 MB."));
  const headers = { "Content-Type": isFile ? "application/octet-stream" : "application/json" };
  headers["Accept-Language"] = numberLocale;
  headers["X-Player-Key"] = playerKey();
  if (token) headers.Authorization = `Bearer ${token}`;
  if (recall("owner")) headers["X-Owner-Key"] = recall("owner");
  let reply, content;
  try {
    reply = await fetch(`/api${path}`, { method, headers, signal, body: isFile ? body : JSON.stringify(body) });
    content = await reply.text();
  } catch {
    throw failure(0, t("The server cannot be reached. Is it still running?"));
  }
  const json = content && reply.headers.get("Content-Type")?.includes("json") ? JSON.parse(content) : null;
  if (!reply.ok) {
    throw failure(
      reply.status,
      json?.detail ?? t("The server answered with error {status}.", { status: reply.status }),
      json ?? {},
    );
  }
  return text ? content : json;
}

/** The tokens that this browser holds for a table: one, or one for each person who shares the device. */
export const tokensOf = (id) => recall("tables", {})[id] ?? [];

export function keepTokens(id, tokens) {
  const { [id]: _, ...others } = recall("tables", {});
  const held = tokens.filter(Boolean);
  if (held.length) askToKeep();
  remember("tables", held.length ? { ...others, [id]: held } : others);
}

/** Call a route of a table with this browser's first token for it, or else just as a player or the owner. */
export const tableApi = (id, path, options) => api(`/tables/${id}${path}`, { token: tokensOf(id)[0], ...options });

/** Put a table in this player's history. Play goes on without that, and the home page tries again. */
export const claimSeats = (id) =>
  Promise.all(tokensOf(id).map((token) => tableApi(id, "/claim", { method: "POST", token }).catch(() => null)));

/** Go to another page. It settles only if the back button brings this one back, so that an action runs just once. */
export function goTo(address) {
  location.assign(address);
  return new Promise((resolve) => addEventListener("pageshow", (event) => event.persisted && resolve()));
}

/** Make a table by this route, keep its secrets, and go to it (or to another `page` of it). */
export async function enterTable(path, options, page = "/t/") {
  const { id, token, tokens, invite } = await api(`${path}${path.includes("?") ? "&" : "?"}wait=false`, options);
  keepTokens(id, [...new Set([token, ...tokens])]);
  if (options.body.lobby) remember(`invite.${id}`, invite);
  await goTo(page + id);
}
