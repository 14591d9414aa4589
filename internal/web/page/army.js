// The view that rates each unit of a roster against each target.

import { Refusal, ask, askForFile } from "./api.js";
import { byId, showReport } from "./dom.js";
import { edited, sampling } from "./fight.js";

/** @import {View} from "./types.js" */

const attackers = byId("attackers", HTMLInputElement);
const defenders = byId("defenders", HTMLInputElement);
const generic = byId("generic", HTMLButtonElement);
const report = byId("army-report", HTMLElement);

function call() {
  const body = new FormData();
  for (const { id, files } of [attackers, defenders]) {
    if (files?.length) body.append(id, files[0]);
  }
  if (!body.has(attackers.id)) throw new Refusal([{ cause: "there is no army to report on", remedy: "drop a roster first" }]);
  const parameters = {
    ...sampling(),
    phase: byId("phase", HTMLSelectElement).value,
    stat: byId("army-stat", HTMLInputElement).value.split(","),
    attach: String(byId("attach", HTMLInputElement).checked),
  };
  return { route: "matrix", parameters, body };
}

/** @type {View} */
export const army = {
  async refresh(signal) {
    generic.hidden = !defenders.files?.length;
    showReport(report, attackers.files?.length ? (await ask(call(), signal)).html : "");
  },
  report: () => askForFile(call()),
};

generic.addEventListener("click", () => {
  defenders.value = "";
  defenders.focus();
  edited();
});

/**
 * Takes a file that is dropped anywhere on the page.
 * @param {() => void} dropped
 */
export function takeDrops(dropped) {
  document.addEventListener("dragover", (event) => {
    if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
  });
  document.addEventListener("drop", (event) => {
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    const onTargets = event.target instanceof Element && event.target.closest("#defenders-drop");
    (onTargets ? defenders : attackers).files = event.dataTransfer.files;
    dropped();
  });
}
