// The view that ranks a fight's options, each written as "Label: setting; setting".

import { Refusal, ask, askForFile } from "./api.js";
import { byId, element, showReport } from "./dom.js";
import { callAbout, changes, fight } from "./fight.js";

/** @import {Fault, View} from "./types.js" */

const text = byId("options-text", HTMLTextAreaElement);
const stat = byId("options-stat", HTMLInputElement);
const lowest = byId("lowest", HTMLInputElement);
const report = byId("options-report", HTMLElement);

const call = () => callAbout("compare", { stat: stat.value.split(","), lowest: String(lowest.checked) });

/** @returns {[string, string[]][]} Each label with its settings. */
function written() {
  return text.value.split("\n").map((line) => line.trim()).filter(Boolean).map((line) => {
    const [, label = line, settings = line] = line.match(/^(.+?): +([^:]*=.*|)$/) ?? line.match(/^(.+):()$/) ?? [];
    return [label, settings.split(";").map((setting) => setting.trim()).filter(Boolean)];
  });
}

text.addEventListener("input", () => {
  const options = written();
  if (options.length) fight.scenario.options = Object.fromEntries(options);
  else delete fight.scenario.options;
});

changes.addEventListener("replaced", () => {
  const options = Object.entries(fight.scenario.options ?? {});
  text.value = options.map(([label, settings]) => `${label}: ${[settings ?? []].flat().join("; ")}`).join("\n");
});

/**
 * Moves a fault that the server lays on a setting to the text that holds it.
 * @param {Fault} fault
 */
function amongOptions(fault) {
  const [, setting] = fault.source?.match(/^scenario[\d:]* (.+)/) ?? [];
  return setting ? { ...fault, path: "options", cause: `${setting}: ${fault.cause}` } : fault;
}

/** @type {View} */
export const options = {
  async refresh(signal) {
    const labels = written().map(([label]) => label);
    const repeated = labels.find((label, i) => labels.indexOf(label) < i);
    if (repeated) throw new Refusal([{ path: "options", cause: `the label "${repeated}" is repeated`, remedy: "rename one" }]);
    const { html } = await ask(call(), signal).catch((error) => {
      throw error instanceof Refusal ? new Refusal(error.faults.map(amongOptions)) : error;
    });
    if (labels.length) showReport(report, html);
    else report.replaceChildren(element("p", { class: "faint" }, "Write an alternative above: a label, a colon, and the keys that it changes."));
  },
  report: () => askForFile(call()),
};
