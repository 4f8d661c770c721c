// The only way to the server, for requests and sockets. Only the `api.js` files use it.
import { queryOf } from "./address.js";
import { connect, HAS_SERVER, send } from "./host.js";
import { numberLocale, t } from "./language.js";
import { playerKey } from "./secrets.js";
import { recall, remember } from "./storage.js";

const UNANSWERED = HAS_SERVER
  ? t("The server cannot be reached. Is it still running?")
  : t("That was too much for this device, so Block Dominoes has started again. All that was saved is still there.");

/** `status` is 0 when the server could not be reached. Code goes by `kind` and `arguments`, never by the words. */
const failure = (status, message, json) =>
  Object.assign(new Error(message), { status, json, kind: json?.kind ?? null, arguments: json?.arguments ?? {} });

/** Call `/api${path}`. A `body` is an object or a file, and the reply JSON, `text` or a `file`. Throws a refusal. */
async function request(method, path, options = {}) {
  const { body, query, token, text = false, file = false, isLarge = false, signal } = options;
  const isFile = body instanceof Blob;
  if (body?.size > 10 * 2 ** 20 && !isLarge) throw failure(413, t("That file is larger than the limit of 10 MB."));
  const headers = { "Content-Type": isFile ? "application/octet-stream" : "application/json" };
  headers["Accept-Language"] = numberLocale;
  headers["X-Player-Key"] = playerKey();
  if (token) headers.Authorization = `Bearer ${token}`;
  if (recall("owner")) headers["X-Owner-Key"] = recall("owner");
  const passphrase = recall("passphrase");
  if (passphrase) headers["X-Passphrase"] = encodeURIComponent(passphrase);
  const address = `/api${path}${queryOf(query)}`;
  let reply, content;
  try {
    reply = await send(address, { method, headers, signal, body: isFile ? body : JSON.stringify(body) });
    content = await (file && reply.ok ? reply.blob() : reply.text());
  } catch {
    throw failure(0, UNANSWERED);
  }
  const json = content?.length && reply.headers.get("Content-Type")?.includes("json") ? JSON.parse(content) : null;
  if (reply.ok) return text || file ? content : json;
  if (["needs_passphrase", "wrong_passphrase"].includes(json?.kind)) {
    // A wrong one is not sent again, since each try counts as a guess.
    if (recall("passphrase") === passphrase) remember("passphrase", null);
    const { askForPassphrase } = await import("./passphrase.js");
    if (recall("passphrase") || await askForPassphrase(passphrase)) return request(method, path, options);
  }
  if (reply.status === 503 && !HAS_SERVER) {
    throw failure(503, t("This device cannot store that, so nothing was changed."), json);
  }
  throw failure(reply.status, json?.detail ?? t("The server answered with error {status}.", reply), json);
}

export const get = (path, options) => request("GET", path, options);
export const post = (path, body, options) => request("POST", path, { body, ...options });
export const remove = (path, options) => request("DELETE", path, options);

/** A socket that says who is at this end as soon as it is open. */
export function socket(path, credentials) {
  const made = connect(`/api${path}`);
  made.onopen = () => made.send(JSON.stringify({ ...credentials, language: numberLocale }));
  return made;
}
