// The controls, the keys and the address.
import { data, find } from "./data.js";
import { readInks } from "./ink.js";
import { Panel } from "./panel.js";
import { Replay } from "./replay.js";
import { grouped } from "./story.js";

/** In steps a second. */
const SPEEDS = [1, 2, 5, 10, 20, 50, 100, 200, 500, 1000, 2000, 5000, 10000];

/** The milliseconds that a step must stand before the address follows. Browsers limit how often it may. */
const SETTLED = 200;

const [back, play, forward] = ["back", "play", "forward"].map((id) => find(document, `#${id}`, HTMLButtonElement));
const [number, slider, tree, practice, dark] = ["step", "slider", "tree", "practice", "dark"].map((id) => find(document, `#${id}`, HTMLInputElement));
const [speed, labels, zoom] = ["speed", "labels", "zoom"].map((id) => find(document, `#${id}`, HTMLSelectElement));

const replays = data.logs.map((log) => new Replay(log));
const last = Math.max(...replays.map((replay) => replay.last));

/** @type {import("./data.js").State} */
const state = { step: 0, tree: false, practice: false, labels: "", zoom: 1 };
const guesses = { right: 0, wrong: 0 };

/**
 * While it plays: the time of the last frame, and the step with its fraction.
 * @type {{time: number, step: number} | null}
 */
let playing = null;
let [frame, settling] = [0, 0];

/** @returns {void} */
function redraw() {
  frame ||= requestAnimationFrame(drawFrame);
  document.body.setAttribute("aria-busy", "true");
}

/** @returns {void} */
function drawFrame() {
  frame = 0;
  if (playing) {
    // A tab that was hidden goes on from where it was.
    const seconds = Math.min(performance.now() - playing.time, 250) / 1000;
    playing = { time: performance.now(), step: playing.step + seconds * Number(speed.value) };
    setStep(Math.floor(playing.step));
    if (state.step === last) setPlaying(false);
  }
  const isBusy = panels.map((panel) => panel.draw()).includes(true);
  if (isBusy || playing) redraw();
  else if (!frame) document.body.removeAttribute("aria-busy");
}

/**
 * @param {number} wanted
 * @returns {void}
 */
function setStep(wanted) {
  const step = Math.min(Math.max(Math.round(wanted) || 0, 0), last);
  if (step !== state.step) {
    clearTimeout(settling);
    settling = window.setTimeout(writeAddress, SETTLED);
  }
  state.step = step;
  number.value = slider.value = `${step}`;
  back.setAttribute("aria-disabled", `${step === 0}`);
  forward.setAttribute("aria-disabled", `${step === last}`);
  redraw();
}

/** @returns {void} */
function writeAddress() {
  // A frame that is given its page as text has no address of its own.
  if (location.protocol !== "about:") history.replaceState(null, "", `#step=${state.step}`);
}

/**
 * @param {number} otherwise
 * @returns {void}
 */
function readAddress(otherwise) {
  seek(Number(/^#step=(\d+)$/.exec(location.hash)?.[1] ?? otherwise));
}

/**
 * @param {number} step
 * @returns {void}
 */
function seek(step) {
  setPlaying(false);
  setStep(step);
}

/**
 * @param {boolean} plays
 * @returns {void}
 */
function setPlaying(plays) {
  if (plays) setStep(state.step === last ? 0 : state.step);
  playing = plays ? { time: performance.now(), step: state.step } : null;
  play.textContent = plays ? "Pause" : "Play";
  for (const said of document.querySelectorAll(".sentence")) said.setAttribute("aria-live", plays ? "off" : "polite");
}

/** @returns {void} */
function readOptions() {
  if (practice.checked && !state.practice) {
    [guesses.right, guesses.wrong] = [0, 0];
    seek(state.step === last ? 0 : state.step);
  }
  Object.assign(state, { tree: tree.checked, practice: practice.checked, labels: labels.value, zoom: Number(zoom.value) });
  document.body.style.setProperty("--zoom", zoom.value);
  find(document, "#score", HTMLElement).textContent = state.practice ? `${guesses.right} right, ${guesses.wrong} wrong` : "";
  redraw();
}

/**
 * A page whose colours were chosen has no dark ones.
 * @param {boolean} isDark
 * @returns {void}
 */
function setDark(isDark) {
  dark.checked = isDark;
  document.querySelector("#dark-colours")?.setAttribute("media", isDark ? "screen" : "not all");
  readInks();
  redraw();
}

/**
 * @param {boolean} isRight
 * @returns {void}
 */
function score(isRight) {
  guesses[isRight ? "right" : "wrong"]++;
  readOptions();
}

/**
 * @param {number} by
 * @returns {void}
 */
function changeSpeed(by) {
  speed.selectedIndex = Math.min(Math.max(speed.selectedIndex + by, 0), speed.length - 1);
}

/**
 * @param {KeyboardEvent} event
 * @returns {void}
 */
function onKey(event) {
  const { key, target, shiftKey } = event;
  const isPressed = key === " " && target instanceof Element && target.matches("button, [type=checkbox]");
  if (event.ctrlKey || event.metaKey || event.altKey || isPressed || target === number || target instanceof HTMLSelectElement) return;
  const stride = shiftKey ? 10 : 1;
  /** @type {Record<string, (() => void) | undefined>} */
  const keys = {
    " ": () => setPlaying(!playing),
    arrowleft: () => seek(state.step - stride),
    arrowright: () => seek(state.step + stride),
    home: () => seek(0),
    end: () => seek(last),
    "+": () => changeSpeed(1),
    "=": () => changeSpeed(1),
    "-": () => changeSpeed(-1),
    t: () => tree.click(),
    p: () => practice.click(),
  };
  const act = keys[key.toLowerCase()];
  if (act) event.preventDefault();
  act?.();
}

document.documentElement.classList.add("playable");
document.documentElement.classList.toggle("framed", window.parent !== window);
const panels = replays.map((replay, place) => {
  return new Panel(find(document, `.panel:nth-child(${place + 1})`, HTMLElement), replay, { state, redraw, seek, score });
});

number.max = slider.max = `${last}`;
number.style.setProperty("--digits", `${number.max.length}`);
find(document, "#last", HTMLElement).textContent = `of ${grouped(last)}`;
for (const rate of SPEEDS.filter((it) => it <= Math.max(last, 10))) speed.add(new Option(`${grouped(rate)} a second`, `${rate}`));
// Nothing moves until the reader asks, and for one who prefers little motion it then moves slowly.
const isCalm = matchMedia("(prefers-reduced-motion: reduce)").matches;
changeSpeed(isCalm ? 0 : SPEEDS.filter((it) => it <= last / data.duration).length - 1);

back.addEventListener("click", () => seek(state.step - 1));
forward.addEventListener("click", () => seek(state.step + 1));
// After a click with a pointer, Space plays, and does not press the same button again.
for (const button of [back, forward]) button.addEventListener("click", ({ detail }) => detail > 0 && play.focus());
play.addEventListener("click", () => setPlaying(!playing));
slider.addEventListener("input", () => seek(slider.valueAsNumber));
number.addEventListener("focus", () => setPlaying(false));
number.addEventListener("input", () => number.value === "" || seek(number.valueAsNumber));
number.addEventListener("blur", () => setStep(state.step));
for (const option of [tree, practice, labels, zoom]) option.addEventListener("change", readOptions);
document.addEventListener("keydown", onKey);
window.addEventListener("hashchange", () => readAddress(state.step));
window.addEventListener("resize", redraw);
const scheme = matchMedia("(prefers-color-scheme: dark)");
scheme.addEventListener("change", () => setDark(scheme.matches));
dark.addEventListener("change", () => setDark(dark.checked));
setDark(scheme.matches);
readOptions();
readAddress(data.step);
clearTimeout(settling);
