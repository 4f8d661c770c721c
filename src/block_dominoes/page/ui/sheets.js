// The sheets that this browser may open.
import { api } from "./transport.js";
import { tn } from "./language.js";
import { askToKeep, recall, remember } from "./storage.js";
import { listed, number } from "./words.js";
import { sidesOf, versus } from "./sides.js";

export const tokenOf = (id) => recall("sheets", {})[id];
export const keepToken = (id, token) => remember("sheets", { ...recall("sheets", {}), [id]: token });

/** The better of a link's token and the one that this browser holds. A link never takes the place of a keeper's own. */
export async function betterToken(id, offered) {
  const roleOf = (token) =>
    api(`/sheets/${encodeURIComponent(id)}/summary`, { token }).then(
      ({ role }) => role,
      (error) => error.status === 401 ? null : Promise.reject(error),
    );
  if (!tokenOf(id)) return offered;
  const [own, other] = await Promise.all([tokenOf(id), offered].map(roleOf));
  return own === "keep" || !other ? tokenOf(id) : offered;
}

/** Make a sheet by this route, keep its token, and go to it. */
export async function openNewSheet(path, body) {
  const { id, token } = await api(path, { body });
  keepToken(id, token);
  askToKeep();
  location.hash = `sheet=${id}`;
}

export async function listSheets() {
  const owned = (await api("/sheets")).sheets;
  const fetchOne = (id) =>
    api(`/sheets/${id}/summary`, { token: tokenOf(id) }).catch((error) => {
      if (![401, 404].includes(error.status)) throw error;
      keepToken(id, undefined);
    });
  const others = Object.keys(recall("sheets", {})).filter((id) => tokenOf(id) && !owned.some((it) => it.id === id));
  const found = [...owned, ...await Promise.all(others.map(fetchOne))].filter(Boolean);
  return found.sort((one, other) => other.updated - one.updated).map(
    ({ id, names, teams, scores, rounds, updated }) => {
      const all = sidesOf(names, teams);
      const played = tn("{count} round", "{count} rounds", rounds);
      return {
        href: `/referee#sheet=${id}`,
        title: (teams ? versus : listed)(all.map(({ name }) => name)),
        detail: `${all.map(({ seat }) => number(scores[seat])).join(" – ")} · ${played}`,
        updated,
        async remove() {
          // Only whoever started a sheet may delete it; somebody with a link just forgets it.
          await api(`/sheets/${id}`, { token: tokenOf(id), method: "DELETE" }).catch((error) =>
            [401, 403, 404].includes(error.status) || Promise.reject(error)
          );
          keepToken(id, undefined);
        },
      };
    },
  );
}
