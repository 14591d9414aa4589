// Shows each fault beside its field, and all of them above the results.

import { button, byId, element } from "./dom.js";
import { controlId } from "./fields.js";

/** @import {Fault} from "./types.js" */

const summary = byId("faults", HTMLElement);

/** @param {Fault[]} faults */
export function showFaults(faults) {
  for (const old of document.querySelectorAll(".fault")) old.remove();
  for (const control of document.querySelectorAll("[aria-invalid]")) {
    control.removeAttribute("aria-invalid");
    control.removeAttribute("aria-describedby");
  }
  summary.replaceChildren(...faults.map((fault, i) => {
    const text = (fault.source === "yaml" && fault.line ? `Line ${fault.line}: ` : "") + sentenceOf(fault);
    const place = placeOf(fault);
    if (!place) return element("p", {}, whereabouts(fault), text);
    const control = mark(place, fault, element("p", { class: "fault", id: `fault-${i}` }, text));
    return element("p", {}, nameOf(place), text, " ", button({ class: "quiet" }, "Show me", () => control?.focus()));
  }));
}

/** @param {Fault} fault */
export function sentenceOf({ cause, remedy }) {
  const words = [cause, remedy].filter(Boolean).join("; ");
  const opensWithWord = /^[a-z]+ /.test(words); // and not with a query, say
  return (opensWithWord ? words.charAt(0).toUpperCase() + words.slice(1) : words) + (words.endsWith("?") ? "" : ".");
}

/**
 * Names a part of the form, as in "Gunners, rifle, AP: ".
 * @param {Element} place
 */
function nameOf(place) {
  const names = [];
  for (let part = place.closest("#form [data-path]"); part; part = part.parentElement?.closest("[data-path]") ?? null) {
    names.unshift(part.ariaLabel ?? part.querySelector(":scope > label")?.textContent);
  }
  const known = names.filter(Boolean);
  return known.length ? `${known.join(", ")}: ` : "";
}

/**
 * Places a fault that has no field: in a roster, say.
 * @param {Fault} fault
 */
function whereabouts({ source, line, path }) {
  const inFile = source && source !== "scenario" ? [source, line && `line ${line}`] : [];
  const parts = [...inFile, path].filter(Boolean);
  return parts.length ? `${parts.join(", ")}: ` : "";
}

/**
 * Finds the field of a parameter, or the part of the form nearest to a path.
 * @param {Fault} fault
 */
function placeOf({ source = "", path = "" }) {
  const panel = "[role=tabpanel]:not([hidden])";
  const tool = document.querySelector(`${panel} [data-source="${CSS.escape(path === "options" && source !== "yaml" ? path : source)}"]`);
  if (tool || source !== "scenario") return tool;
  for (let at = path; at; at = at.slice(0, Math.max(0, at.lastIndexOf("."), at.lastIndexOf("[")))) {
    const found = document.querySelector(`#form [data-path="${CSS.escape(at)}"]`);
    if (found) return found;
  }
  return null;
}

/**
 * @param {Element} place
 * @param {Fault} fault
 * @param {HTMLElement} message
 * @returns {HTMLElement | null} The control to mend.
 */
function mark(place, { path }, message) {
  place.closest("details")?.setAttribute("open", "");
  // A field is narrow, so its message takes the next line of the fields.
  if (place.matches(".fields > *, .tools > *")) place.after(message);
  else if (place.matches(".card, .groups")) place.firstElementChild?.after(message);
  else place.append(message);
  /** @type {HTMLElement | null} */
  const control = place.querySelector(`[id="${CSS.escape(controlId(path ?? ""))}"]`) ??
    place.querySelector("input, select, textarea, button:not([tabindex])");
  control?.setAttribute("aria-invalid", "true");
  control?.setAttribute("aria-describedby", message.id);
  return control;
}
