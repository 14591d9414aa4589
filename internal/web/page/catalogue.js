// The games' keys and examples, and what the examples say of how keys are used.

/** @import {Example, Game, Group, Key} from "./types.js" */

/** @type {{games: Game[], examples: Example[]}} */
export const { games, examples } = await (await fetch("/api/games")).json();

/** @param {string} game */
export function examplesOf(game) {
  return examples.filter((example) => example.scenario.game === game);
}

/**
 * Returns the keys of a scenario's game and edition.
 * @param {Group} scenario
 */
export function keysOf(scenario) {
  const { forms } = games.find((game) => game.name === scenario.game) ?? games[0];
  return (forms.find((form) => form.edition === String(scenario.edition)) ?? forms[forms.length - 1]).root;
}

/**
 * Returns the groups that examples have at a path, whatever its indexes.
 * @param {Example[]} some
 * @param {string} path
 * @returns {Group[]}
 */
function precedents(some, path) {
  let groups = some.map((example) => example.scenario);
  for (const step of path.match(/[a-z_]+/g) ?? []) groups = groups.flatMap((group) => group[step] ?? []);
  return groups;
}

/**
 * Returns the names of the keys that are worth showing even while unset.
 * @param {Group} scenario
 * @param {string} path Of a group.
 */
export function usualKeys(scenario, path) {
  const groups = precedents(examplesOf(scenario.game), path);
  const names = new Set(groups.flatMap(Object.keys));
  return [...names].filter((name) => 3 * groups.filter((group) => name in group).length >= groups.length);
}

/**
 * Returns a new model or weapon with enough in it to fight: the plain figures
 * of the first such in the examples of its edition.
 * @param {Group} scenario
 * @param {Key} key
 * @param {string} path
 * @returns {Group}
 */
export function starter(scenario, key, path) {
  const otherSide = path.startsWith("attacker") ? path.replace("attacker", "defender") : path.replace("defender", "attacker");
  const alike = examplesOf(scenario.game).filter((example) => String(example.scenario.edition) === String(scenario.edition));
  const [first = {}] = [...precedents(alike, path), ...precedents(alike, otherSide)];
  const plain = (key.keys ?? []).filter((own) => !own.list && own.kind !== "group" && own.kind !== "text" && own.name in first);
  return Object.fromEntries(plain.filter((own) => own.required || !own.default).map((own) => [own.name, first[own.name]]));
}
