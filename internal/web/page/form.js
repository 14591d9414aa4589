// The form, made from the game's keys alone: a new key needs no work here.

import { keysOf, starter, usualKeys } from "./catalogue.js";
import { button, byId, element, iconButton } from "./dom.js";
import { controlId, labelOf, labelled, scalarField, store, textControl } from "./fields.js";
import { edited, fight } from "./fight.js";
import { bandsField, choicesField } from "./lists.js";

/** @import {Group, Key, Slot} from "./types.js" */

const form = byId("form", HTMLElement);

/** @type {WeakSet<Group>} The groups whose other keys are unfolded. */
const unfolded = new WeakSet();

export function drawForm() {
  const root = keysOf(fight.scenario);
  form.replaceChildren(nameControl(root, fight.scenario, "", "A fight"), ...contents(root, fight.scenario, ""));
}

/**
 * @param {Key} key
 * @param {Group} group
 * @param {string} within The group's path.
 * @returns {Slot}
 */
function slotOf(key, group, within) {
  const reshaped = (/** @type {string} */ focus) => {
    drawForm();
    const control = document.getElementById(controlId(focus));
    control?.closest("details")?.setAttribute("open", "");
    control?.focus();
    edited();
  };
  return { key, group, path: within ? `${within}.${key.name}` : key.name, edited, reshaped };
}

/**
 * @param {Key} kind The key that describes the group.
 * @param {Group} group
 * @param {string} path
 * @param {string} unnamed
 */
function nameControl(kind, group, path, unnamed) {
  const input = textControl(slotOf(/** @type {Key} */ (kind.keys?.find((key) => key.name === "name")), group, path), unnamed);
  input.className = "name";
  input.ariaLabel = `Name of ${kind.noun}`;
  return input;
}

/**
 * Lays a group out: the keys in use, the rest folded away, and the groups within it.
 * @param {Key} kind
 * @param {Group} group
 * @param {string} path
 * @returns {HTMLElement[]}
 */
function contents(kind, group, path) {
  const usual = usualKeys(fight.scenario, path);
  const isShown = (/** @type {Key} */ key) =>
    key.required || key.name in group || key.name === "rules" || (usual.includes(key.name) && !(key.rival && key.rival in group));
  const keys = (kind.keys ?? []).filter((key) => key.name !== "name");
  const plain = keys.filter((key) => key.kind !== "group");
  const fields = (/** @type {Key[]} */ some) => some.map((key) => field(slotOf(key, group, path)));
  const shown = element("div", { class: "fields" }, ...fields(plain.filter(isShown)), ...strays(kind, group, path));
  const inner = keys.filter((key) => key.kind === "group").map((key) => groups(slotOf(key, group, path)));
  const rest = plain.filter((key) => !isShown(key));
  if (rest.length === 0) return [shown, ...inner];

  const summary = element("summary", {}, `More: ${rest.map((key) => labelOf(key.name)).join(", ")}`);
  const more = element("details", {}, summary, element("div", { class: "fields" }, ...fields(rest)));
  more.open = unfolded.has(group);
  more.addEventListener("toggle", () => (more.open ? unfolded.add(group) : unfolded.delete(group)));
  return [shown, more, ...inner];
}

/** @param {Slot} slot */
function field(slot) {
  if (slot.key.kind === "bands") return bandsField(slot);
  return slot.key.list && slot.key.choices ? choicesField(slot) : scalarField(slot);
}

/**
 * Shows the keys that a change of edition has left behind, so that none is dropped unseen.
 * @param {Key} kind
 * @param {Group} group
 * @param {string} path
 */
function strays(kind, group, path) {
  const known = [...(kind.keys ?? []).map((key) => key.name), ...(path ? [] : ["game", "options"])];
  return Object.keys(group).filter((name) => !known.includes(name)).map((name) => {
    const slot = slotOf({ name, kind: "text", min: 0 }, group, path);
    const label = `Remove ${labelOf(name)} ${group[name]}`;
    return labelled(slot, "", button({ id: controlId(slot.path), "aria-label": label }, `Remove ${group[name]}`, () => {
      store(slot, "");
      slot.reshaped(`${path}.name`);
    }));
  });
}

/**
 * Shows the models, weapons or attacks that a key holds, and a button to add one.
 * @param {Slot} slot
 */
function groups(slot) {
  const { key, group, path } = slot;
  /** @type {Group[]} */
  const items = [group[key.name] ?? []].flat();
  const pathOf = (/** @type {number} */ i) => (key.list ? `${path}[${i}]` : path);
  /** Stores the items, and focuses the one at an index, or else the button that adds. */
  const keep = (focus = -1) => {
    store(slot, items.length === 0 ? "" : key.list ? items : items[0]);
    slot.reshaped(focus < 0 ? path : `${pathOf(focus)}.name`);
  };
  const cards = items.map((item, i) => {
    const noun = labelOf(key.noun?.replace(/^an? /, "") ?? key.name);
    const unnamed = items.length > 1 ? `${noun} ${i + 1}` : noun;
    const head = element("div", { class: "head" }, nameControl(key, item, pathOf(i), unnamed));
    if (!key.list && item.name) head.append(element("small", {}, noun));
    head.append(...itemButtons(key, items, i, keep));
    const attributes = { class: "card", role: "group", "aria-label": String(item.name ?? unnamed), "data-path": pathOf(i) };
    return element("div", attributes, head, ...contents(key, item, pathOf(i)));
  });
  const part = element("div", { class: "groups", "data-path": key.list ? path : undefined }, ...cards);
  if (key.required) part.prepend(element("h2", { title: key.help }, labelOf(key.name)));
  if (key.list || items.length === 0) {
    part.append(button({ id: controlId(path), class: "add", "data-help": key.help }, `Add ${key.noun}`, () => {
      keep(items.push(starter(fight.scenario, key, path)) - 1);
    }));
  }
  return part;
}

/**
 * @param {Key} key
 * @param {Group[]} items
 * @param {number} i
 * @param {(focus?: number) => void} keep
 */
function itemButtons(key, items, i, keep) {
  const buttons = [];
  if (i > 0) {
    buttons.push(iconButton("up", "Move up", () => {
      items.splice(i - 1, 2, items[i], items[i - 1]);
      keep(i - 1);
    }));
  }
  if (key.list) {
    buttons.push(iconButton("copy", "Copy", () => {
      const { name, ...copy } = structuredClone(items[i]);
      items.splice(i + 1, 0, name ? { name: `${name} copy`, ...copy } : copy);
      keep(i + 1);
    }));
  }
  if (items.length > 1 || !key.required) {
    buttons.push(iconButton("remove", "Remove", () => {
      items.splice(i, 1);
      keep();
    }));
  }
  return buttons;
}

const hint = byId("hint", HTMLElement);
form.addEventListener("focusin", ({ target }) => {
  hint.textContent = /** @type {Element} */ (target).closest("[data-help]")?.getAttribute("data-help") ?? "";
});
