// The control for each kind of key that holds one value.

import { button, element } from "./dom.js";

/** @import {Key, Slot} from "./types.js" */

/** @param {string} path */
export const controlId = (path) => `at-${path}`;

/**
 * Turns feel_no_pain into "Feel no pain", and ap into "AP".
 * @param {string} name
 */
export function labelOf(name) {
  return name.length <= 2 ? name.toUpperCase() : name.charAt(0).toUpperCase() + name.slice(1).replaceAll("_", " ");
}

/**
 * Stores a value, or takes the key out if there is none.
 * @param {Slot} slot
 * @param {unknown} value
 */
export function store({ group, key }, value) {
  if (value === "") delete group[key.name];
  else group[key.name] = value;
}

/**
 * Puts controls under their label, where a fault of the slot can find them.
 * @param {Slot} slot
 * @param {string} size
 * @param {...Node} controls
 */
export function labelled({ key, path }, size, ...controls) {
  const label = element("label", { for: controlId(path), title: key.help }, labelOf(key.name));
  return element("div", { class: `field ${size}`, "data-path": path, "data-help": key.help }, label, ...controls);
}

/** @param {Slot} slot */
export function scalarField(slot) {
  switch (slot.key.kind) {
    case "flag":
      return labelled(slot, "", choiceControl(slot, ["true", "false"]));
    case "choice":
      return labelled(slot, "", choiceControl(slot, (slot.key.choices ?? []).map((choice) => choice.name)));
    case "text":
      return labelled(slot, "wide", textControl(slot));
    case "whole":
    case "target":
    case "decimal":
    case "amount":
      return labelled(slot, "", stepper(slot));
    default:
      return labelled(slot, "", textControl(slot));
  }
}

/**
 * @param {Slot} slot
 * @param {string} [placeholder]
 */
export function textControl(slot, placeholder = slot.key.default ?? (slot.key.optional ? "none" : "")) {
  const { key, group, path } = slot;
  const input = element("input", {
    id: controlId(path), placeholder, "aria-description": key.help, autocomplete: "off", autocapitalize: "off", spellcheck: "false",
  });
  input.value = [group[key.name] ?? []].flat().join(", ");
  input.required = Boolean(key.required);
  input.addEventListener("input", () => {
    const text = input.value.trim();
    store(slot, key.list && text ? text.split(",").map((word) => word.trim()).filter(Boolean) : text);
    slot.edited();
  });
  return input;
}

/**
 * @param {Slot} slot
 * @param {string[]} names
 */
function choiceControl(slot, names) {
  const { key, group, path } = slot;
  const chosen = String(group[key.name] ?? key.default ?? "");
  // A choice of another edition stays in view, so that its fault makes sense.
  const options = [...new Set([...names, chosen])].map((name) => element("option", { value: name }, name));
  const select = element("select", { id: controlId(path), "aria-description": key.help }, ...options);
  select.value = chosen;
  select.addEventListener("change", () => {
    store(slot, select.value);
    if (key.name === "edition") slot.reshaped(path);
    else slot.edited();
  });
  return select;
}

/**
 * A text box that the arrow keys, and a button at each end, count up and down.
 * @param {Slot} slot
 */
function stepper(slot) {
  const { key } = slot;
  const input = textControl(slot);
  if (key.kind !== "amount" && key.min >= 0 && !key.endless) input.inputMode = key.kind === "decimal" ? "decimal" : "numeric";
  const step = (/** @type {number} */ by) => {
    input.value = stepped(key, input.value, by);
    input.dispatchEvent(new Event("input"));
  };
  input.addEventListener("keydown", (event) => {
    if (event.key !== "ArrowUp" && event.key !== "ArrowDown") return;
    event.preventDefault();
    step(event.key === "ArrowUp" ? 1 : -1);
  });
  const end = (/** @type {string} */ face, /** @type {string} */ word, /** @type {number} */ by) =>
    button({ tabindex: "-1", "aria-label": `${word} ${labelOf(key.name)}` }, face, () => step(by));
  return element("div", { class: "stepper" }, end("−", "Lower", -1), input, end("+", "Raise", 1));
}

/**
 * @param {Key} key
 * @param {string} text
 * @param {number} by
 */
function stepped(key, text, by) {
  const written = text.trim() || key.default || "";
  const isTarget = key.kind === "target";
  const max = key.max ?? Infinity;
  // No target number at all is one worse than the worst.
  const unset = isTarget ? max + 1 : Math.max(0, key.min - 1);
  const now = written ? Number(written.replace(/\+$/, "")) : unset;
  if (Number.isNaN(now)) return text;
  const next = Number((now + by).toFixed(6));
  if (key.optional && (isTarget ? next > max : next < key.min)) return "";
  return Math.min(max, Math.max(key.min, next)) + (isTarget ? "+" : "");
}
