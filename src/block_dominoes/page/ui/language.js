// The reader's language: the browser's, unless another is chosen in the settings. The server puts its words in the page.
// `t`, `tn` and `tc` are the twins of those in `core/language.py`, and share their catalogue.

const words = JSON.parse(document.getElementById("words").textContent);

/** The language's code, and the name of each language that the server has, by code. */
export const { language, languages } = words;
/** For `Intl`: the browser's own variety of the language, such as es-DO, where it has one. */
export const locale = navigator.languages.find((tag) => tag.split("-")[0] === language) ?? language;
/** The server is told this one, so that its figures are written as the page's are. It has only one English. */
export const numberLocale = language === "en" ? language : locale;

const filled = (text, values) => text.replace(/\{(\w+)\}/g, (_, name) => values[name]);
const lookUp = (key) => Object.hasOwn(words.messages, key) ? words.messages[key] : undefined;

/** `t("{name} sat down.", { name })`. The English must be a literal, and a whole sentence or label. */
export const t = (message, values = {}) => filled([lookUp(message) ?? message].flat()[0], values);

/** `tn("{count} tile", "{count} tiles", count)`. */
export function tn(one, many, count, values = {}) {
  const size = Math.abs(count);
  const text = lookUp(one)?.[words.plurals[size < 100 ? size : 100 + size % 100]] ?? (size === 1 ? one : many);
  return filled(text, { count: count.toLocaleString(numberLocale), ...values });
}

/** As `t`, for English that means different things in different places: `tc("verb", "Pass")`. */
export const tc = (context, message, values = {}) => filled(lookUp(`${context}\x04${message}`) ?? message, values);

/** As `t`, where the values are elements, such as tiles or links. It gives a list of children. */
export const tWith = (message, nodes) =>
  (lookUp(message) ?? message).split(/\{(\w+)\}/).map((part, at) => at % 2 ? nodes[part] : part);
