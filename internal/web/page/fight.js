// The fight being edited, and how it is sampled.

import { byId } from "./dom.js";

/** @import {Group} from "./types.js" */

/** @type {{scenario: Group}} */
export const fight = { scenario: {} };

/**
 * Tells of "edited" after any change, of "replaced" when the form must be drawn
 * anew, and of "answered" once the server has found no fault in the fight.
 */
export const changes = new EventTarget();

export function edited() {
  changes.dispatchEvent(new Event("edited"));
}

/** @param {Group} scenario */
export function replace(scenario) {
  fight.scenario = structuredClone(scenario);
  changes.dispatchEvent(new Event("replaced"));
}

export const stat = byId("odds-stat", HTMLInputElement);
export const trials = byId("trials", HTMLSelectElement);
export const seed = byId("seed", HTMLInputElement);

export function sampling() {
  return { trials: trials.value, seed: seed.value };
}

/**
 * Returns a call about the fight as it stands.
 * @param {string} route
 * @param {Record<string, string | string[]>} parameters
 */
export function callAbout(route, parameters) {
  return { route, parameters: { ...sampling(), ...parameters }, body: JSON.stringify(fight.scenario) };
}

export function title() {
  return String(fight.scenario.name ?? "fight");
}
