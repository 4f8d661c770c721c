// Sharing a finished match, as a picture or a message. Neither holds a link to the match.
import { button } from "./controls.js";
import { openDialog } from "./dialogs.js";
import { download, h } from "./dom.js";
import { HAS_SERVER, hrefOf } from "./host.js";
import { locale, t } from "./language.js";
import { copy } from "./sharing.js";
import { number } from "./words.js";

const [WIDTH, MARGIN, ROW] = [1080, 80, 130];

function picture(heading, sides, foot) {
  const canvas = h("canvas.postcard", { role: "img", width: WIDTH, height: 400 + ROW * sides.length });
  const pen = canvas.getContext("2d");
  function write(text, x, y, size, colour, textAlign, most = WIDTH - 2 * MARGIN) {
    Object.assign(pen, { font: `600 ${size}px Georgia, serif`, fillStyle: colour, textAlign });
    pen.font = `600 ${size * Math.min(1, most / pen.measureText(text).width)}px Georgia, serif`;
    pen.fillText(text, x, y);
  }
  pen.fillStyle = "#1d6a4d";
  pen.fillRect(0, 0, WIDTH, canvas.height);
  write(heading, WIDTH / 2, 150, 84, "#f3c761", "center");
  sides.forEach(({ name, score }, at) => {
    const top = 220 + ROW * at;
    pen.fillStyle = at ? "#fbf6e9" : "#f3c761";
    pen.beginPath();
    pen.roundRect(MARGIN, top, WIDTH - 2 * MARGIN, ROW - 20, 24);
    pen.fill();
    write(name, MARGIN + 36, top + 73, 54, "#23201b", "left", 640);
    write(number(score), WIDTH - MARGIN - 36, top + 78, 72, "#23201b", "right", 180);
  });
  write(foot, WIDTH / 2, canvas.height - 80, 42, "#fff", "center");
  return canvas;
}

/** `sides` are `{ name, score }`, and `moments` those of the last round. */
export async function sharePostcard(sides, moments) {
  const ranked = sides.toSorted((one, other) => other.score - one.score);
  const heading = moments.find(({ kind }) => kind === "six_love")?.call ?? t("Final score");
  const foot = `Block Dominoes · ${new Date().toLocaleDateString(locale, { dateStyle: "long" })}`;
  const text = [heading, ...ranked.map(({ name, score }) => `${name}: ${number(score)}`), foot].join("\n");
  const message = HAS_SERVER ? text : `${text}\n${hrefOf("/")}`;
  const canvas = Object.assign(picture(heading, ranked, foot), { ariaLabel: text });
  // It is made now, since a browser shares only straight after a tap.
  const files = [new File([await new Promise((done) => canvas.toBlob(done))], "dominoes.png", { type: "image/png" })];
  const way = (data, label, otherLabel, otherwise) =>
    navigator.canShare?.(data)
      ? button(label, () => navigator.share(data).catch(({ name }) => name === "AbortError" || otherwise()))
      : button(otherLabel, otherwise);
  openDialog(
    t("Share the result"),
    canvas,
    h(
      "div.row.wrap.answers",
      way(
        { files },
        t("Send the picture"),
        t("Save the picture"),
        () => download(files[0].name, files[0], "image/png"),
      ),
      way(
        { text: message },
        t("Send a message"),
        t("Copy a message"),
        () => copy(message, t("The message is copied.")),
      ),
    ),
  );
}
