"""A finger that taps by a clock of its own, on a page that tells when it has finished answering."""

import re
import time

from playwright.sync_api import Error

from tests.browser.table import centre

GAPS = (150, 450, 900)  # milliseconds between the taps of a double tap

# `busy` counts the requests, the sockets that have yet to speak, and a page that is leaving. While there is a
# `gate`, requests wait at it. `writes` has the requests that were accepted, and outlasts the page.
_WATCH = """
window.busy = 0;
window.watchRequests = (send) => async (address, options = {}) => {
  busy++;
  try {
    await window.gate?.promise;
    const reply = await send(address, options), text = await reply.clone().text();
    if (reply.ok && (options.method ?? "GET") !== "GET") sessionStorage.writes = `${sessionStorage.writes ?? ""} ${address}`;
    return Object.assign(reply, { text: async () => text });
  } finally {
    busy--;
  }
};
window.untilHeard = (listen) => (busy++, new Promise(listen).then(() => busy--));
window.fetch = watchRequests(fetch);
window.WebSocket = class extends WebSocket {
  constructor(address) {
    super(address);
    untilHeard((done) => ["message", "close"].forEach((type) => this.addEventListener(type, done)));
  }
};
parent.navigation.onnavigate = (event) => {
  if (event.downloadRequest === null && (event.hashChange || !event.destination.sameDocument)) busy++;
};
addEventListener("pointerdown", (event) => window.tappedAt = performance.timeOrigin + event.timeStamp, true);
addEventListener("mousedown", ({ target }) => {
  window.metControl = Boolean(target.closest("a, button, input, select, summary, label, [role=button]"));
}, true);
window.isSettled = async () => {
  const working = "[aria-current] .bot, body:not(:has(dialog)) [data-key][aria-disabled=true]";
  const isIdle = () => !busy && document.readyState === "complete" && !document.querySelector(working);
  for (let calm = 0; calm < 2; calm = isIdle() ? calm + 1 : 0) await new Promise((done) => setTimeout(done, 4));
  return true;
};
"""  # noqa: E501


class Finger:
    """The page reads the time of a tap from its event, so a gap is exact, and takes no time to wait out."""

    def __init__(self, page):
        """It watches the pages that are loaded from now on."""
        self.page, self.session, self.now = page, page.context.new_cdp_session(page), 0
        page.add_init_script(_WATCH)

    def settle(self):
        while True:
            try:
                return self.page.evaluate("isSettled()")
            except Error as error:
                if not re.search("navigation|detached", error.message):
                    raise

    def touch(self, point, gap=None):
        """With no `gap` in milliseconds since the last tap, it comes long after whatever has happened."""
        self.point, self.now = point, self.now + gap / 1000 if gap else max(time.time() + 600, self.now + 2)
        for kind, points in (("touchStart", [{"x": point[0], "y": point[1]}]), ("touchEnd", [])):
            event = {"type": kind, "touchPoints": points, "timestamp": self.now}
            self.session.send("Input.dispatchTouchEvent", event)

    def tap(self, point, gap=None):
        self.touch(point, gap)
        self.settle()

    def press(self, target):
        target.scroll_into_view_if_needed()
        self.tap(centre(target))

    def double_tap(self, target, gap):
        self.press(target)
        self.tap(self.point, gap)

    def double_tap_before_any_reply(self, point, gap):
        self.page.evaluate("window.gate = Promise.withResolvers(), null")
        self.touch(point)
        self.touch(point, gap)
        self.page.evaluate("window.gate?.resolve()")
        self.settle()

    def met_a_control(self):
        """Whether the browser gave the latest tap to a control, as it does from a little way off."""
        return self.page.evaluate("window.metControl ?? true")
