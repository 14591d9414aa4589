// The shapes of what the server sends. This file holds no code.

/**
 * One key of a scenario, as the loader describes it.
 * @typedef {object} Key
 * @property {string} name
 * @property {string} kind
 * @property {string} [help]
 * @property {boolean} [list]
 * @property {boolean} [required]
 * @property {number} min
 * @property {number} [max]
 * @property {string} [default]
 * @property {boolean} [optional]
 * @property {string} [endless]
 * @property {Choice[]} [choices]
 * @property {string} [rival]
 * @property {string} [noun]
 * @property {Key[]} [keys]
 */

/** @typedef {{name: string, example?: string, help?: string}} Choice */
/** @typedef {{name: string, title: string, forms: {edition: string, root: Key}[]}} Game */

/**
 * A scenario or a part of one, as JSON. The keys say what shape each value has.
 * @typedef {Record<string, any>} Group
 */

/** @typedef {{name: string, scenario: Group}} Example */
/** @typedef {{source?: string, line?: number, column?: number, path?: string, cause: string, remedy?: string}} Fault */

/**
 * A tab of the results.
 * @typedef {object} View
 * @property {(signal: AbortSignal) => Promise<void>} refresh Throws a Refusal where the input is at fault.
 * @property {() => Promise<Blob>} report The view as an HTML file.
 */

/**
 * Where a field's value lives, and whom to tell of a change.
 * @typedef {object} Slot
 * @property {Key} key
 * @property {Group} group
 * @property {string} path As a fault names it: attacker[0].weapons[1].ap
 * @property {() => void} edited
 * @property {(focus: string) => void} reshaped Draws the form anew, and focuses the control at a path.
 */

export {};
