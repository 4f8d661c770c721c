// What the page needs of whatever hosts it, which here is a server. The site puts `site/host.js` in this file's place.

export const HAS_SERVER = true;
/** It starts the name of all that the page keeps in the browser. */
export const PREFIX = "dominoes.";

export const { history, location } = globalThis;
/** What a link to one of the page's own addresses, such as `/learn`, must say. */
export const hrefOf = (address) => address;

/** `deal()` hears each step through this page's own history. If it gives `true`, nothing else does. */
export const onBack = (deal) => addEventListener("popstate", (event) => deal() && event.stopImmediatePropagation());

export const send = (address, options) => fetch(address, options);
export const connect = (address) => new WebSocket(location.origin.replace("http", "ws") + address);
