import { svg } from "./dom.js";

const PATHS = {
  back: "M15 5l-7 7 7 7",
  next: "M9 5l7 7-7 7",
  up: "M12 19V5M6 11l6-6 6 6",
  first: "M18 5l-7 7 7 7M6 5v14",
  last: "M6 5l7 7-7 7M18 5v14",
  close: "M6 6l12 12M18 6L6 18",
  menu: "M4 7h16M4 12h16M4 17h16",
  undo: "M8 4L3 9l5 5M3 9h11a5.5 5.5 0 010 11H9",
  rules: "M12 6C10 4 6 4 3 5v14c3-1 7-1 9 1 2-2 6-2 9-1V5c-3-1-7-1-9 1v14",
  sheet: "M5 3h14v18H5zM5 9h14M12 3v18",
  hint: "M9 17c0-3-3-4-3-8a6 6 0 0112 0c0 4-3 5-3 8zM10 21h4",
  people: "M9 4a4 4 0 100 8 4 4 0 000-8M2 21c0-7 14-7 14 0M16 4c5 1 5 7 0 8M19 16q3 2 3 5",
  settings: "M3 7h10m4 0h4M3 17h4m4 0h10M15 4v6M9 14v6",
  download: "M12 4v11M7 11l5 5 5-5M4 20h16",
  upload: "M12 16V5M7 9l5-5 5 5M4 20h16",
  trash: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13",
  fit: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
  keys: "M3 6h18v12H3zM7 10h0M12 10h0M17 10h0M8 14h8",
  pen: "M4 20l1-5L16 4l4 4L9 19z",
  computer: "M5 9h14v11H5zM12 9V5m0-1v0M9.5 13.5v1.5M14.5 13.5v1.5M2 13v3M22 13v3",
  globe: "M12 3a9 9 0 100 18 9 9 0 000-18M3 12h18M12 3c-5 5-5 13 0 18M12 3c5 5 5 13 0 18",
  list: "M9 6h11M9 12h11M9 18h11M4 6h0M4 12h0M4 18h0",
  share: "M12 15V4M8 8l4-4 4 4M5 12v8h14v-8",
  swap: "M4 8h15M15 4l4 4-4 4M20 16H5M9 12l-4 4 4 4",
  cup: "M7 4h10v5a5 5 0 01-10 0zM7 6H4q0 5 4 5M17 6h3q0 5-4 5M12 14v6M8 20h8",
  talk: "M4 5h16v11h-9l-5 4v-4H4z",
  chart: "M4 4v16h16M8 15l4-6 3 3 5-6",
};

export const icon = (name) =>
  svg("svg.icon", { viewBox: "0 0 24 24", "aria-hidden": "true" }, svg("path", { d: PATHS[name] }));
