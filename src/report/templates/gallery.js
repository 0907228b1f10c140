// Sorts and filters the gallery. Without this script the page still shows every card.

/**
 * @template {HTMLElement} T
 * @param {string} id
 * @param {new () => T} type
 * @returns {T}
 */
function element(id, type) {
  const found = document.getElementById(id);
  if (found instanceof type) return found;
  throw new Error(`the page has no #${id}`);
}

const controls = element("controls", HTMLFormElement);
const find = element("find", HTMLInputElement);
const show = element("show", HTMLSelectElement);
const sort = element("sort", HTMLSelectElement);
const reverse = element("reverse", HTMLInputElement);
const gallery = element("gallery", HTMLUListElement);
const cards = [...gallery.querySelectorAll("li")];
const names = new Intl.Collator("en", { numeric: true });

/**
 * Cards without the value come last, in either direction.
 * @param {HTMLElement} first
 * @param {HTMLElement} second
 * @returns {number}
 */
function compare(first, second) {
  const [a, b] = [first.dataset[sort.value], second.dataset[sort.value]];
  if (a === undefined || b === undefined) return Number(a === undefined) - Number(b === undefined);
  const order = sort.value === "name" ? names.compare(a, b) : Number(a) - Number(b);
  return reverse.checked ? -order : order;
}

/** @returns {void} */
function update() {
  const words = find.value.trim().toLowerCase();
  for (const card of cards) {
    const wanted = show.value === "" || card.classList.contains(show.value);
    card.hidden = !(wanted && card.textContent?.toLowerCase().includes(words));
  }
  const sorted = [...cards].sort(compare);
  if (sorted.some((card, place) => card !== gallery.children[place])) gallery.append(...sorted);
  const shown = cards.filter((card) => !card.hidden).length;
  element("count", HTMLOutputElement).value = `${shown} of ${cards.length} shown`;
}

controls.addEventListener("input", update);
controls.addEventListener("submit", (event) => event.preventDefault());
controls.hidden = false;
update();
