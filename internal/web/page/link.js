// Links that hold a whole fight. Their format is promised: see docs/web.md.

import { Refusal } from "./api.js";

/** @import {Group} from "./types.js" */
/** @typedef {{scenario: Group, stat?: string, trials?: string, seed?: string}} Shared */

const version = "v1";
const mostBytes = 4 << 20;

/**
 * @param {Shared} shared
 * @returns {Promise<string>} The part of an address from its #.
 */
export async function toFragment(shared) {
  const packed = new Blob([JSON.stringify(shared)]).stream().pipeThrough(new CompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(packed).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return `#${version}=${base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}`;
}

/**
 * @param {string} fragment
 * @returns {Promise<Shared | undefined>} Nothing, if the fragment is not a link's.
 */
export async function fromFragment(fragment) {
  const [, itsVersion, text] = fragment.match(/^#(v\d+)=(.*)$/) ?? [];
  if (!itsVersion) return undefined;
  if (itsVersion !== version) {
    throw new Refusal([{ cause: `this link has format ${itsVersion}, and this page reads ${version}`, remedy: "use a newer sim" }]);
  }
  try {
    const shared = JSON.parse(await unpack(text));
    if (shared.scenario instanceof Object) return shared;
  } catch {
    // Whatever went wrong, the remedy is the same.
  }
  throw new Refusal([{ cause: "this link is damaged or too long, so its fight is not shown", remedy: "see that all of it was copied" }]);
}

/** @param {string} text */
function unpack(text) {
  const bytes = Uint8Array.from(atob(text.replaceAll("-", "+").replaceAll("_", "/")), (letter) => letter.charCodeAt(0));
  let size = 0;
  const bounded = new TransformStream({
    transform(chunk, out) {
      size += chunk.length;
      if (size > mostBytes) throw new RangeError("too long");
      out.enqueue(chunk);
    },
  });
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate")).pipeThrough(bounded)).text();
}
