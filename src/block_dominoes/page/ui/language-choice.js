// Choosing a language. The choice is a cookie, so that a server can send a page in it from the first word.
import { location, PREFIX } from "./host.js";

const COOKIE = `${PREFIX}language=`;
const A_YEAR = 365 * 24 * 3600;

function keep(code) {
  document.cookie = `${COOKIE}${code}; Path=/; SameSite=Lax; Max-Age=${code ? A_YEAR : 0}`;
}

/** The language that was chosen in the settings, or "" where the browser's is followed. */
export const chosenLanguage = () =>
  document.cookie.split("; ").find((it) => it.startsWith(COOKIE))?.slice(COOKIE.length) ?? "";
if (chosenLanguage()) keep(chosenLanguage()); // Safari lets a script's cookie last a week

export function chooseLanguage(code) {
  keep(code);
  location.reload();
}
