// The sheets that this browser may open.
import { api } from "../shared/api.js";
import { tn } from "../shared/language.js";
import { recall, remember } from "../shared/storage.js";
import { listed, number, versus } from "../shared/words.js";
import { sidesOf } from "./sides.js";

export const tokenOf = (id) => recall("sheets", {})[id];
export const keepToken = (id, token) => remember("sheets", { ...recall("sheets", {}), [id]: token });

/** Make a sheet by this route, keep its token, and go to it. */
export async function openNewSheet(path, body) {
  const { id, token } = await api(path, { body });
  keepToken(id, token);
  location.hash = `sheet=${id}`;
}

export async function listSheets(isOwner) {
  const owned = isOwner ? (await api("/sheets")).sheets : [];
  const fetchOne = (id) =>
    api(`/sheets/${id}/summary`, { token: tokenOf(id) }).catch((error) => {
      if (error.status !== 404) throw error;
      keepToken(id, undefined);
    });
  const others = Object.keys(recall("sheets", {})).filter((id) => tokenOf(id) && !owned.some((it) => it.id === id));
  const found = [...owned, ...await Promise.all(others.map(fetchOne))].filter(Boolean);
  return found.sort((one, other) => other.updated - one.updated).map(
    ({ id, names, teams, scores, rounds, updated, role }) => {
      const all = sidesOf(names, teams);
      const played = tn("{count} round", "{count} rounds", rounds);
      return {
        href: `/referee#sheet=${id}`,
        title: (teams ? versus : listed)(all.map(({ name }) => name)),
        detail: `${all.map(({ seat }) => number(scores[seat])).join(" – ")} · ${played}`,
        updated,
        async remove() {
          if (role !== "watch") await api(`/sheets/${id}`, { token: tokenOf(id), method: "DELETE" });
          keepToken(id, undefined);
        },
      };
    },
  );
}
