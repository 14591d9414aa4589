// Building and finding elements. Text always goes in as text.

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string | undefined>} attributes
 * @param {...(Node | string)} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function element(tag, attributes = {}, ...children) {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== undefined) made.setAttribute(name, value);
  }
  made.append(...children);
  return made;
}

/**
 * @template {HTMLElement} T
 * @param {string} id
 * @param {new () => T} type
 * @returns {T}
 */
export function byId(id, type) {
  const found = document.getElementById(id);
  if (!(found instanceof type)) throw new Error(`the page has no ${type.name} #${id}`);
  return found;
}

/**
 * @param {Record<string, string | undefined>} attributes
 * @param {Node | string} face
 * @param {() => void} pressed
 */
export function button(attributes, face, pressed) {
  const made = element("button", { type: "button", ...attributes }, face);
  made.addEventListener("click", pressed);
  return made;
}

/**
 * @param {"up" | "copy" | "remove"} name
 * @param {string} label
 * @param {() => void} pressed
 */
export function iconButton(name, label, pressed) {
  const icon = byId("icons", HTMLTemplateElement).content.querySelector(`.${name}`);
  return button({ class: `icon ${name}`, "aria-label": label, title: label }, icon?.cloneNode(true) ?? label, pressed);
}

/**
 * Shows a report, keeping open the tables that were.
 * @param {HTMLElement} into
 * @param {string} html From the server, which has escaped every name in it.
 */
export function showReport(into, html) {
  const titleOf = (/** @type {Element} */ part) => part.closest("section")?.querySelector("h2")?.textContent;
  const open = new Set([...into.querySelectorAll("details[open]")].map(titleOf));
  into.innerHTML = html;
  for (const details of into.querySelectorAll("details")) details.open = open.has(titleOf(details));
}

/**
 * @param {Blob} content
 * @param {string} title Makes the file's name.
 * @param {string} ending
 */
export function download(content, title, ending) {
  const name = title.toLowerCase().match(/[\p{L}\p{N}]+/gu)?.slice(0, 8).join("-") ?? "fight";
  const href = URL.createObjectURL(content);
  element("a", { href, download: name + ending }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
