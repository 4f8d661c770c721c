// A socket that mends itself, for a table's seat or a score sheet.

const HEARTBEAT = 15_000;
export const PATIENCE = 6000;

/**
 * `connect()` opens the socket, and `onmessage` hears it. If that gives a promise which fails, the socket is dropped.
 * `onlost({ code, reason })` hears of each loss, and `onwake()` that the device is back from sleep or on a network.
 * `isUp()` asks the server by a request before each new socket: Firefox holds back a socket for longer after each one
 * that has failed, up to a minute, and a request has no such cost. The result is a function that ends it all.
 */
export function keepLive({ connect, isUp, onmessage, onlost, onwake }) {
  let socket, timer, asking, hasEnded;
  let failures = 0;

  function after(delay, action) {
    clearTimeout(timer);
    if (!hasEnded) timer = setTimeout(action, delay);
  }

  function open() {
    const mine = socket = connect();
    socket.onclose = lose;
    socket.onmessage = ({ data }) => {
      after(HEARTBEAT, probe);
      Promise.resolve(onmessage(JSON.parse(data))).then(() => failures = 0, () => socket === mine && lose());
    };
    after(2 * PATIENCE, lose);
  }

  async function reopen() {
    clearTimeout(timer);
    const mine = asking = isUp().catch(() => false);
    const isBack = await mine;
    if (asking !== mine || hasEnded) return;
    if (isBack) open();
    else retry();
  }

  const retry = () => after(Math.min(300 * 2 ** failures++, 4000) * (0.75 + Math.random() / 2), reopen);

  // After sleep or a change of network, a socket can look open and be dead.
  function probe() {
    if (socket?.readyState !== WebSocket.OPEN) return;
    socket.send("ping");
    after(PATIENCE, lose);
  }

  function hangUp() {
    if (socket) Object.assign(socket, { onclose: null, onmessage: null }).close();
    socket = null;
  }

  function lose(closing = {}) {
    hangUp();
    retry();
    onlost?.(closing);
  }

  const wake = () => hasEnded || (socket ? (probe(), onwake?.()) : reopen());
  addEventListener("online", wake);
  document.addEventListener("visibilitychange", () => document.hidden || wake());
  open();
  return () => (hasEnded = true, after(), hangUp());
}
