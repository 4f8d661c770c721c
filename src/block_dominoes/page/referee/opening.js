// Getting into a sheet: a new one, or one that a link leads to.
import { location } from "../ui/host.js";
import { onStatus } from "../ui/notices.js";
import { keepSheetToken, sheetToken } from "../ui/secrets.js";
import { askToKeep } from "../ui/storage.js";
import * as api from "./api.js";

/** Keep the token of a sheet that has just been made, and go to it. */
export function goToSheet({ id, token }) {
  keepSheetToken(id, token);
  askToKeep();
  location.assign(`#sheet=${id}`);
}

/** The better of a link's token and the one that this browser holds. A link never takes the place of a keeper's own. */
export async function betterToken(id, offered) {
  const roleOf = (token) => api.sheetSummary(id, token).then(({ role }) => role, onStatus([401]));
  if (!sheetToken(id)) return offered;
  const [own, other] = await Promise.all([sheetToken(id), offered].map(roleOf));
  return own === "keep" || !other ? sheetToken(id) : offered;
}
