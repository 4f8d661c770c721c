// The review's routes, which a table and a score sheet have under the same names.
import { seated, tableRound, tableSheet } from "../ui/api.js";
import { sheetToken } from "../ui/secrets.js";
import { get } from "../ui/transport.js";

export const table = {
  rounds: tableSheet,
  round: tableRound,
  review: (id, round, signal) => get(`/tables/${id}/review/${round}`, { ...seated(id), signal }),
  choice: (id, [round, turn, effort]) =>
    get(`/tables/${id}/review/${round}/${turn}`, { ...seated(id), query: { effort } }),
  hindsight: (id, [round, turn]) => get(`/tables/${id}/review/${round}/${turn}/hindsight`, seated(id)),
};

const keeping = (id) => ({ token: sheetToken(id) });
export const sheet = {
  rounds: (id) => get(`/sheets/${id}/rounds`, keeping(id)),
  round: (id, round) => get(`/sheets/${id}/rounds/${round}`, keeping(id)),
  review: (id, round, signal) => get(`/sheets/${id}/review/${round}`, { ...keeping(id), signal }),
  choice: (id, [round, turn, effort]) =>
    get(`/sheets/${id}/review/${round}/${turn}`, { ...keeping(id), query: { effort } }),
  hindsight: (id, [round, turn]) => get(`/sheets/${id}/review/${round}/${turn}/hindsight`, keeping(id)),
};
