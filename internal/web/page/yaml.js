// The view of the fight as a file. An edit of either the text or the form changes the other.

import { Refusal, understand } from "./api.js";
import { byId, download } from "./dom.js";
import { fight, replace, title } from "./fight.js";
import { odds } from "./odds.js";

/** @import {View} from "./types.js" */

const text = byId("yaml-text", HTMLTextAreaElement);

/** The scenario, as JSON, that the text was last in step with. While that stands, the text is the user's own. */
let inStepWith = "";

/** @type {View} */
export const yaml = {
  async refresh(signal) {
    const now = JSON.stringify(fight.scenario);
    if (now !== inStepWith) {
      text.value = (await understand(now, signal)).yaml;
      inStepWith = now;
      return;
    }
    try {
      const { scenario } = await understand(text.value, signal);
      inStepWith = JSON.stringify(scenario);
      if (inStepWith !== now) replace(scenario);
    } catch (error) {
      throw error instanceof Refusal ? new Refusal(error.faults.map((fault) => ({ ...fault, source: "yaml" }))) : error;
    }
  },
  report: odds.report,
};

/**
 * Puts a text in the view as if it had been typed.
 * @param {string} written
 */
export function type(written) {
  text.value = written;
  inStepWith = JSON.stringify(fight.scenario);
}

text.addEventListener("input", () => (inStepWith = JSON.stringify(fight.scenario)));
byId("save-yaml", HTMLButtonElement).addEventListener("click", () => download(new Blob([text.value]), title(), ".yaml"));
