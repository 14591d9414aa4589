// The view of one fight's odds, and the pinned result that they are set against.

import { ask, askForFile } from "./api.js";
import { byId, showReport } from "./dom.js";
import { callAbout, edited, fight, replace, stat, title } from "./fight.js";

/** @import {Group, View} from "./types.js" */
/** @typedef {{pin: string, scenario: Group, title: string}} Result */

const report = byId("odds-report", HTMLElement);
const pinButton = byId("pin", HTMLButtonElement);

/** @type {Result | undefined} */
let shown;
/** @type {Result | undefined} */
let pinned;

const asked = () => ({ stat: stat.value.split(",") });

/** @type {View} */
export const odds = {
  async refresh(signal) {
    const answer = await ask(callAbout("run", { ...asked(), pinned: pinned?.pin ?? "" }), signal);
    shown = { pin: JSON.stringify(answer.pin), scenario: structuredClone(fight.scenario), title: title() };
    showReport(report, answer.html);
  },
  report: () => askForFile(callAbout("run", asked())),
};

/** Returns the first two figures, a line each, for a screen on which the results are out of sight. */
export function firstFigures() {
  const tiles = [...report.querySelectorAll(".tiles > div")].slice(0, 2);
  return tiles.map(({ children: [label, figure] }) => `${label.textContent}: ${figure.textContent}`).join("\n");
}

/** @param {Result | undefined} result */
function pin(result) {
  pinned = result;
  byId("pinned", HTMLElement).hidden = !result;
  byId("pinned-name", HTMLElement).textContent = result?.title ?? "";
  pinButton.textContent = result ? "Pin this instead" : "Pin this result";
  edited();
}

pinButton.addEventListener("click", () => pin(shown));
byId("unpin", HTMLButtonElement).addEventListener("click", () => {
  pin(undefined);
  pinButton.focus();
});
byId("restore", HTMLButtonElement).addEventListener("click", () => {
  if (pinned) replace(pinned.scenario);
  edited();
});
