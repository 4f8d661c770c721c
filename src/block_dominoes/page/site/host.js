// The site's `ui/host.js`. A screen is a frame of the shell, whose own fragment holds the screen's address, as in
// `#/t/ID?round=2`. Requests and sockets go through the shell to the worker.
import { PLAIN_NAME, ROOT } from "../site/place.js";

/** The shell's window. The shell uses this file too, and may itself be in a frame of somebody's page. */
const holder = document.getElementById("contents") ? globalThis : parent;

export const HAS_SERVER = false;
export const PREFIX = `${PLAIN_NAME}.`;

/** Some apps that pass a link on write its second `#` as `%23`. */
function here() {
  const text = holder.location.hash.replace(/^#\/*/, "");
  return new URL(`${ROOT.origin}/${text.includes("#") ? text : text.replace("%23", "#")}`);
}

export function hrefOf(address) {
  const { pathname, search, hash } = new URL(address, here());
  return `${holder.location.href.split("#")[0]}#${pathname}${search}${hash}`;
}

export const history = {
  get state() {
    return structuredClone(holder.history.state); // as this frame's own objects
  },
  pushState: (state, _, address) => holder.history.pushState(state, "", hrefOf(address)),
  replaceState: (state, _, address) => holder.history.replaceState(state, "", address && hrefOf(address)),
  back: () => holder.history.back(),
};

export const onBack = (deal) => globalThis.dealWithBack = deal;

export const location = {
  origin: ROOT.origin,
  hostname: ROOT.hostname,
  get pathname() {
    return here().pathname;
  },
  get search() {
    return here().search;
  },
  get hash() {
    return here().hash;
  },
  // As with a real page, the script that asks to leave runs on to its end.
  reload: () => holder.setTimeout(holder.shell.show),
  assign: (address) => (history.pushState(null, "", address), location.reload()),
  replace: (address) => (history.replaceState(null, "", address), location.reload()),
};

export async function send(address, { method, headers, body = "", signal }) {
  // It never changes here, so the build has written it out, and the home page need not wait for Python.
  if (address === "/api/info") return fetch("info.json", { signal });
  const bytes = await new Blob([body]).arrayBuffer();
  signal?.throwIfAborted();
  return new Promise((resolve, reject) => {
    let start;
    const tell = holder.shell.converse({ type: "http", method, address, headers }, (message, body) => {
      if (message.type === "http.response.start") start = message;
      else if (message.type !== "http.response.body") reject(new Error("unanswered"));
      else resolve(new Response(body.byteLength ? body : null, start));
    });
    tell({ type: "http.request" }, bytes);
    signal?.addEventListener("abort", () => (tell({ type: "http.disconnect" }), reject(signal.reason)));
  });
}

/** As much of a `WebSocket` as `ui/live.js` uses. */
export function connect(address) {
  const tell = holder.shell.converse({ type: "websocket", address, headers: {} }, ({ type, text, code, reason }) => {
    socket.readyState = ["websocket.accept", "websocket.send"].includes(type) ? WebSocket.OPEN : WebSocket.CLOSED;
    if (type === "websocket.accept") socket.onopen?.();
    else if (type === "websocket.send") socket.onmessage?.({ data: text });
    else socket.onclose?.({ code, reason });
  });
  const socket = {
    readyState: WebSocket.CONNECTING,
    send: (text) => tell({ type: "websocket.receive", text }),
    close: () => tell({ type: "websocket.disconnect", code: 1000 }),
  };
  tell({ type: "websocket.connect" });
  return socket;
}
