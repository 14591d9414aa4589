// Calls to the server. docs/web.md describes them.

/** @import {Fault} from "./types.js" */

/** A Refusal says what the user must mend. */
export class Refusal extends Error {
  /** @param {Fault[]} faults */
  constructor(faults) {
    super(faults[0].cause);
    this.faults = faults;
  }
}

/**
 * @typedef {object} Call
 * @property {string} route
 * @property {Record<string, string | string[]>} parameters Empty ones are left out.
 * @property {string | FormData} body
 */

/**
 * @param {Call} call
 * @param {string} format
 * @param {AbortSignal} [signal]
 */
async function post({ route, parameters, body }, format, signal) {
  const query = new URLSearchParams({ format });
  for (const [name, values] of Object.entries(parameters)) {
    for (const value of [values].flat()) {
      if (value.trim()) query.append(name, value);
    }
  }
  let response;
  try {
    response = await fetch(`/api/${route}?${query}`, { method: "POST", body, signal });
  } catch {
    signal?.throwIfAborted();
    throw new Refusal([{ cause: "the server does not answer", remedy: "see that sim serve is still running" }]);
  }
  if (response.ok) return response;
  const told = await response.json().catch(() => ({}));
  throw new Refusal(told.errors ?? [{ cause: `the server answered ${response.status} ${response.statusText}` }]);
}

/**
 * Asks for an answer to show in the page.
 * @param {Call} call
 * @param {AbortSignal} [signal]
 * @returns {Promise<Record<string, any>>}
 */
export async function ask(call, signal) {
  const answer = await (await post(call, "page", signal)).json();
  signal?.throwIfAborted();
  if (answer.errors) throw new Refusal(answer.errors);
  return answer;
}

/**
 * Asks for an answer as an HTML file.
 * @param {Call} call
 */
export async function askForFile(call) {
  return (await post(call, "html")).blob();
}

/**
 * Has the text of a scenario checked and put in its usual form.
 * @param {string} body
 * @param {AbortSignal} [signal]
 */
export function understand(body, signal) {
  return ask({ route: "scenario", parameters: {}, body }, signal);
}
