// A sheet as the review page reads it.
import { api } from "../ui/transport.js";
import { t } from "../ui/language.js";
import { tokenOf } from "../ui/sheets.js";

export function reviewedSheet(id, round) {
  const ask = (path, options) => api(`/sheets/${id}${path}`, { token: tokenOf(id), ...options });
  const href = `/referee#sheet=${id}${round === null ? "" : `&round=${encodeURIComponent(round)}`}`;
  return { ask, list: () => ask("/rounds"), href, label: t("Score sheet") };
}
