// What the site adds to the server's screens.
import { $ } from "../ui/dom.js";
import "./status.js";

if ($("#matches")) import("./your-data.js").then(({ yourData }) => $("main").append(yourData()));
