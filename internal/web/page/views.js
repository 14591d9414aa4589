// The tabs, and keeping the one in view up to date with the fight.

import { Refusal } from "./api.js";
import { army } from "./army.js";
import { byId } from "./dom.js";
import { showFaults } from "./faults.js";
import { changes } from "./fight.js";
import { firstFigures, odds } from "./odds.js";
import { options } from "./options.js";
import { replay } from "./replay.js";
import { yaml } from "./yaml.js";

/** @import {Fault, View} from "./types.js" */

/** @type {Record<string, View>} */
const views = { odds, options, replay, yaml, army };
const names = Object.keys(views);
const results = byId("results", HTMLElement);
const glance = byId("glance", HTMLButtonElement);
const typingPause = 120;

let current = names[0];
let pending = new AbortController();

/** @param {string} name */
export function showView(name) {
  current = document.body.dataset.view = name;
  for (const other of names) {
    const tab = byId(`tab-${other}`, HTMLButtonElement);
    tab.ariaSelected = String(other === name);
    tab.tabIndex = other === name ? 0 : -1;
    byId(other, HTMLElement).hidden = other !== name;
  }
  refresh(0);
}

/** Returns the name of the view in sight, and its report. */
export async function currentReport() {
  return { name: current, file: await views[current].report() };
}

/**
 * Drops any request that is under way, which stops the server's work on it.
 * @param {number} delay
 */
function refresh(delay) {
  pending.abort();
  const { signal } = (pending = new AbortController());
  results.ariaBusy = "true";
  setTimeout(async () => {
    if (signal.aborted) return;
    try {
      await views[current].refresh(signal);
      settle([]);
    } catch (error) {
      if (signal.aborted) return;
      if (!(error instanceof Refusal)) throw error;
      settle(error.faults);
    }
  }, delay);
}

/** @param {Fault[]} faults */
function settle(faults) {
  showFaults(faults);
  results.classList.toggle("stale", faults.length > 0);
  glance.textContent = faults.length ? "Something needs mending" : (current === "odds" && firstFigures()) || "See the results";
  if (faults.length === 0 && current !== "army") changes.dispatchEvent(new Event("answered"));
  results.ariaBusy = "false";
}

changes.addEventListener("edited", () => refresh(typingPause));
results.addEventListener("input", () => refresh(typingPause));

for (const [i, name] of names.entries()) {
  const tab = byId(`tab-${name}`, HTMLButtonElement);
  tab.addEventListener("click", () => showView(name));
  tab.addEventListener("keydown", (event) => {
    const to = { ArrowLeft: i - 1, ArrowRight: (i + 1) % names.length, Home: 0, End: -1 }[event.key];
    if (to === undefined) return;
    event.preventDefault();
    const next = byId(`tab-${names.at(to)}`, HTMLButtonElement);
    next.focus();
    next.click();
  });
}

for (const shortcut of [glance, byId("skip", HTMLElement)]) {
  shortcut.addEventListener("click", (event) => {
    event.preventDefault(); // the address's fragment holds the fight
    results.scrollIntoView();
    byId(`tab-${current}`, HTMLElement).focus();
  });
}
