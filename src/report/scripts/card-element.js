// A card as an element. `gallery.html` writes the same for a reader without scripts.
import { data, fileName, formatsOf } from "./cards.js";
import { make } from "./dom.js";

/** @typedef {import("./cards.js").Card} Card */

/**
 * @param {Card} card
 * @param {import("./cards.js").Measure} [sortedBy]
 * @returns {HTMLElement}
 */
export function cardElement(card, sortedBy) {
  const { source, reason, warnings, maze, matches } = card.details;
  const values = card.values.split(" ");
  /** @type {(format: string) => string} */
  const address = (format) => encodeURIComponent(fileName(card, format));
  const picture =
    card.picture && make("img", { loading: "lazy", src: address(card.picture), alt: describe(card, values) });
  const files = formatsOf(card)
    .filter((format) => format !== card.picture && format !== card.player)
    .map((format) => make("a", { href: address(format), "aria-label": fileName(card, format) }, format));
  const player = { href: address(card.player), "aria-label": `Step through ${card.name}` };
  return make(
    "li",
    { class: warnings ? `${card.status} warning` : card.status },
    make("h3", {}, card.name),
    make("span", { class: "status" }, card.status, warnings && ", with a warning"),
    sortedBy && make("p", { class: "sorted" }, `${sortedBy.label}: `, make("b", {}, values[sortedBy.place] || "none")),
    picture && make("a", { class: "picture", href: address(card.picture) }, picture),
    card.size && countsTable(card, values),
    reason && make("p", { class: "reason" }, reason),
    matches && make("p", {}, make("code", {}, matches)),
    ...(warnings ?? []).map((warning) => make("p", { class: "message" }, `Warning: ${warning}`)),
    source && make("p", { class: "source" }, source, maze && ` for ${maze}`),
    card.player || files.length > 0
      ? make("p", { class: "links" }, card.player && make("a", player, "Step through"), ...files)
      : undefined,
  );
}

/**
 * What the picture shows.
 * @param {Card} card
 * @param {string[]} values
 * @returns {string}
 */
function describe(card, values) {
  if (data.subject === "answers") return `The answer drawn on its maze: ${card.details.reason}.`;
  const counts = data.searches.map(({ solver, first }) => ` ${solver} explored ${values[first]} of its ${values[0]} cells.`);
  return `${card.size} maze.${counts.join("")}`;
}

/**
 * @param {Card} card
 * @param {string[]} values The first is the maze's cells.
 * @returns {HTMLElement}
 */
function countsTable(card, values) {
  const header = make("tr", {}, make("td", {}, card.size), ...data.columns.map((name) => make("th", {}, name)));
  const rows = data.searches.map(({ solver, first }) => {
    const others = values.slice(first + 1, first + data.columns.length).map((value) => make("td", {}, value || "none"));
    return make("tr", {}, make("th", {}, solver), make("td", {}, `${values[first]} of ${values[0]}`), ...others);
  });
  return make("table", {}, make("tbody", {}, header, ...rows));
}
