// The view that tells one of the sampled fights, die by die.

import { ask, askForFile } from "./api.js";
import { byId, showReport } from "./dom.js";
import { callAbout, edited } from "./fight.js";

/** @import {View} from "./types.js" */

const trial = byId("trial", HTMLInputElement);
const where = byId("where", HTMLInputElement);

const call = () => callAbout("replay", where.value.trim() ? { where: where.value } : { trial: trial.value });

/** @type {View} */
export const replay = {
  async refresh(signal) {
    const answer = await ask(call(), signal);
    if (where.value.trim()) trial.value = answer.trial;
    showReport(byId("replay-report", HTMLElement), answer.html);
  },
  report: () => askForFile(call()),
};

trial.addEventListener("input", () => (where.value = ""));
byId("next", HTMLButtonElement).addEventListener("click", () => {
  trial.value = String((parseInt(trial.value, 10) || 0) + 1);
  where.value = "";
  edited();
});
