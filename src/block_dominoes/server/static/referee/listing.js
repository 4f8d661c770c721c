// The sheets that this browser may open.
import { api } from "../shared/api.js";
import { recall, remember } from "../shared/storage.js";
import { counted, listed, number, sideName, sides } from "../shared/words.js";

export const tokenOf = (id) => recall("sheets", {})[id];
export const keepToken = (id, token) => remember("sheets", { ...recall("sheets", {}), [id]: token });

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
    ({ id, names, teams, scores, rounds, updated }) => {
      const all = sides({ teams, players: names.length });
      return {
        href: `/referee#sheet=${id}`,
        title: listed(all.map((side) => sideName(side, names))),
        detail: `${all.map(([seat]) => number(scores[seat])).join(" – ")} · ${counted(rounds, "round")}`,
        updated,
        async remove() {
          await api(`/sheets/${id}`, { token: tokenOf(id), method: "DELETE" });
          keepToken(id, undefined);
        },
      };
    },
  );
}
