// One seat's socket, which mends itself.
import { numberLocale, t } from "./language.js";

const HEARTBEAT = 15_000;
const PATIENCE = 6000;
const OVER_LIMIT = 4429;
const FINAL_CODES = [4401, 4404];

/** `onstate` gets states, `onlink` what is wrong with the link or `null`, and `ongone` the code that ends it. */
export function connect(id, token, { onstate, onlink, ongone }) {
  let socket, timer, asking;
  let failures = 0;

  function after(delay, action) {
    clearTimeout(timer);
    timer = setTimeout(action, delay);
  }

  function open() {
    socket = new WebSocket(`${location.origin.replace("http", "ws")}/api/tables/${id}/live`);
    socket.onopen = () => socket.send(JSON.stringify({ token, language: numberLocale }));
    socket.onclose = lose;
    socket.onmessage = ({ data }) => {
      failures = 0;
      after(HEARTBEAT, probe);
      onlink(null);
      onstate(JSON.parse(data));
    };
    after(2 * PATIENCE, lose);
  }

  // Firefox holds back each new socket for longer after one has failed, up to a minute. A fetch has no such cost.
  async function reopen() {
    clearTimeout(timer);
    asking?.abort();
    const mine = asking = new AbortController();
    after(PATIENCE, () => mine.abort());
    const reply = await fetch("/api/health", { signal: mine.signal }).catch(() => null);
    if (asking !== mine) return;
    // A server with a full disk says 503 and still shows the table. A proxy with no server behind it sends no JSON.
    if (reply?.status !== 429 && reply?.headers.get("Content-Type")?.includes("json")) open();
    else retry();
  }

  function retry() {
    after(Math.min(300 * 2 ** failures++, 4000) * (0.75 + Math.random() / 2), reopen);
  }

  // After sleep or a change of network, a socket can look open and be dead.
  function probe() {
    if (!socket) return reopen();
    if (socket.readyState !== WebSocket.OPEN) return;
    socket.send("ping");
    after(PATIENCE, lose);
  }

  function lose({ code, reason } = {}) {
    clearTimeout(timer);
    socket.onclose = socket.onmessage = null;
    socket.close();
    if (FINAL_CODES.includes(code)) return ongone(code);
    socket = null;
    onlink(
      code === OVER_LIMIT
        ? t("The server is busy ({reason}). Trying again…", { reason })
        : t("Connection lost. Reconnecting…"),
    );
    retry();
  }

  addEventListener("online", probe);
  document.addEventListener("visibilitychange", () => document.hidden || probe());
  open();
}
