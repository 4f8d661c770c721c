// The page's address, and going to another.
import { history, location } from "./host.js";

/** Read a secret from the address's fragment. */
export const fragment = (name) => new URLSearchParams(location.hash.slice(1)).get(name);
export const dropFragment = () => history.replaceState(null, "", location.pathname + location.search);

// The home page checks an owner's link, and asks what has to be asked.
if (fragment("owner") && location.pathname !== "/") location.replace(`/${location.hash}`);
// A link pasted into a tab that shows the same page changes only the fragment.
addEventListener("hashchange", () => ["owner", "invite", "rejoin", "player"].some(fragment) && location.reload());

/** `?name=value`, or "" if every value is missing or empty. A list repeats its name. */
export function queryOf(values = {}) {
  const pairs = Object.entries(values).flatMap(([name, value]) => [value].flat().map((each) => [name, each]));
  const text = String(new URLSearchParams(pairs.filter(([, value]) => (value ?? "") !== "")));
  return text && `?${text}`;
}

/** Go to another page. It settles only if the back button brings this one back, so that an action runs just once. */
export function goTo(address) {
  location.assign(address);
  return new Promise((resolve) => addEventListener("pageshow", (event) => event.persisted && resolve()));
}
