// What the site adds to the server's screens.
import { $, fill, h } from "../ui/dom.js";
import { t } from "../ui/language.js";
import { onState } from "./state.js";
import "./status.js";

if ($("#matches")) import("./your-data.js").then(({ yourData }) => $("main").append(yourData()));
if ($("#play")) {
  const line = $("main").appendChild(h("p.muted"));
  onState(({ worksOffline }) => fill(line, worksOffline && t("The game now works with no connection.")));
}
