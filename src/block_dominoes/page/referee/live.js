// Keeping an open sheet up to date, and its screen awake.
import { playerKey } from "../ui/transport.js";
import { recall } from "../ui/storage.js";

const LONGEST_SILENCE = 25_000; // the server speaks every 15 seconds

/** Load the sheet whenever it changes. `onlink` hears whether that works, and `ongone` why it never will. */
export function keepUp(keeper, { onlink, ongone }) {
  let socket, timer, isGone;
  let failures = 0;

  function after(delay, action) {
    clearTimeout(timer);
    if (!isGone) timer = setTimeout(action, delay);
  }

  function listen() {
    hangUp();
    socket = new WebSocket(`${location.origin.replace("http", "ws")}/api${keeper.path}/live`);
    socket.onopen = () =>
      socket.send(JSON.stringify({ token: keeper.token, owner: recall("owner"), player: playerKey() }));
    socket.onclose = lose;
    socket.onmessage = ({ data }) => {
      after(LONGEST_SILENCE, lose);
      keeper.catchUp(JSON.parse(data).version).then(() => failures = 0, fail);
    };
    after(LONGEST_SILENCE, lose);
  }

  function hangUp() {
    if (!socket) return;
    socket.onopen = socket.onclose = socket.onmessage = null;
    socket.close();
    socket = null;
  }

  function lose() {
    hangUp();
    after(Math.min(300 * 2 ** failures++, 4000), mend);
  }

  function fail(error) {
    isGone = [401, 404].includes(error.status);
    onlink(isGone);
    lose();
    if (isGone) ongone(error);
  }

  // Asking first keeps the sheet fresh where sockets are blocked, and spares Firefox's wait after a failed one.
  const mend = () => keeper.load().then(() => (onlink(true), listen()), fail);
  // After sleep or a change of network, a socket can look open and be dead.
  addEventListener("online", () => after(0, mend));
  document.addEventListener("visibilitychange", () => document.hidden || after(0, mend));
  listen();
}

/** Browsers allow this on HTTPS and on the server's own computer. They let go whenever the page is hidden. */
export function keepAwake() {
  let lock = null;
  async function hold() {
    if (lock || document.hidden || !navigator.wakeLock) return;
    lock = navigator.wakeLock.request("screen");
    await lock.then((held) => held.onrelease = () => lock = null, () => lock = null);
  }
  document.addEventListener("visibilitychange", hold);
  addEventListener("click", hold); // Safari wants a gesture
  hold();
}
