// The controls for keys that hold several choices: rules, and bands of a die.

import { button, element, iconButton } from "./dom.js";
import { controlId, labelOf, labelled, store } from "./fields.js";

/** @import {Key, Slot} from "./types.js" */

/** @param {Slot} slot */
export function choicesField(slot) {
  const { key, group } = slot;
  const names = [group[key.name] ?? key.default?.split(", ") ?? []].flat();
  const keep = () => store(slot, names.length || key.default ? names : "");
  return labelled(slot, "wide inline", chips(slot, names, keep));
}

/**
 * Shows each of a list's values with a button to remove it, and then a menu to add one.
 * @param {Slot} slot
 * @param {string[]} names Changed in place.
 * @param {() => void} keep Called after each change.
 * @param {boolean} [mayRepeat]
 */
function chips(slot, names, keep, mayRepeat = false) {
  const { key, path } = slot;
  const choices = key.choices ?? [];
  const shown = names.map((name, i) => {
    const choice = choices.find((choice) => choice.name === name) ?? choices.find((choice) => name.startsWith(choice.name));
    const edit = (/** @type {string} */ text) => {
      names[i] = text;
      keep();
      slot.edited();
    };
    const face = key.kind === "rule" ? ruleControl(`${path}[${i}]`, name, edit) : name;
    const remove = iconButton("remove", `Remove ${name}`, () => {
      names.splice(i, 1);
      keep();
      slot.reshaped(path);
    });
    return element("span", { class: "chip", title: choice?.help, "data-help": choice?.help }, face, remove);
  });
  const options = choices.filter((choice) => mayRepeat || !names.includes(choice.name))
    .map((choice) => element("option", { value: choice.example ?? choice.name, title: choice.help }, choice.example ?? choice.name));
  const menu = menuOf(path, `Add to ${labelOf(key.name)}`, options, (name) => {
    names.push(name);
    keep();
    slot.reshaped(path);
  });
  return element("div", { class: "chips" }, ...shown, menu);
}

/**
 * A menu that acts on a pick by pointer at once, but lets the keyboard look
 * through it until Enter.
 * @param {string} path
 * @param {string} label
 * @param {HTMLOptionElement[]} options
 * @param {(value: string) => void} picked
 */
function menuOf(path, label, options, picked) {
  const menu = element("select", { id: controlId(path), class: "add", "aria-label": label }, element("option", { value: "" }, "Add…"), ...options);
  let browsing = false;
  menu.addEventListener("keydown", (event) => {
    browsing = event.key !== "Enter" && event.key !== " " && !event.altKey;
    if (event.key !== "Enter" || !menu.value) return;
    event.preventDefault();
    picked(menu.value);
  });
  menu.addEventListener("keyup", () => (browsing = false));
  menu.addEventListener("change", () => !browsing && menu.value && picked(menu.value));
  menu.addEventListener("blur", () => (menu.value = ""));
  return menu;
}

/**
 * A rule may have values, as "melta 2" does, so its text can be edited.
 * @param {string} path
 * @param {string} name
 * @param {(text: string) => void} edit
 */
function ruleControl(path, name, edit) {
  const input = element("input", { id: controlId(path), "aria-label": "Rule", autocapitalize: "off", spellcheck: "false" });
  const fit = () => (input.size = Math.max(3, input.value.length));
  input.value = name;
  fit();
  input.addEventListener("input", () => {
    fit();
    edit(input.value);
  });
  return input;
}

/**
 * Bands are a map from faces of a die to markers, shown as a row each.
 * @param {Slot} slot
 */
export function bandsField(slot) {
  const { key, group, path } = slot;
  const markers = /** @type {Key} */ (key.keys?.find((own) => own.list));
  /** @type {[string, string[]][]} */
  const bands = Object.entries(group[key.name] ?? {});
  const keep = () => store(slot, bands.length ? mapOf(bands) : "");
  const rows = bands.map((band, i) => {
    const at = `${path}[${i}]`;
    const faces = element("input", { id: controlId(at), "aria-label": "Faces of the die", placeholder: "7-10" });
    faces.value = band[0].trim();
    faces.addEventListener("input", () => {
      band[0] = faces.value;
      keep();
      slot.edited();
    });
    const remove = iconButton("remove", "Remove this band", () => {
      bands.splice(i, 1);
      keep();
      slot.reshaped(path);
    });
    const gains = chips({ ...slot, key: markers, path: `${at}.${markers.name}` }, band[1], keep, true);
    return element("div", { class: "band", "data-path": at }, faces, gains, remove);
  });
  const add = button({ id: controlId(path), class: "add", "aria-label": "Add a band" }, "Add a band", () => {
    bands.push([String(key.keys?.[0].max), [markers.choices?.[0].name ?? ""]]);
    keep();
    slot.reshaped(`${path}[${bands.length - 1}]`);
  });
  return labelled(slot, "wide", ...rows, add);
}

/**
 * Pads each band's faces with spaces, which the server ignores. An object would
 * otherwise move a bare number to its front, and drop a repeat unseen.
 * @param {[string, string[]][]} bands
 */
function mapOf(bands) {
  return Object.fromEntries(bands.map(([faces, markers], i) => [faces.trim() + " ".repeat(i + 1), markers]));
}
