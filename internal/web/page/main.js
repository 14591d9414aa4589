// Starts the page, and runs its header: the examples, the link and the saved report.

import { Refusal, understand } from "./api.js";
import { takeDrops } from "./army.js";
import { examples, examplesOf, games } from "./catalogue.js";
import { byId, download, element } from "./dom.js";
import { sentenceOf } from "./faults.js";
import { changes, edited, fight, replace, sampling, seed, stat, title, trials } from "./fight.js";
import { drawForm } from "./form.js";
import { fromFragment, toFragment } from "./link.js";
import { currentReport, showView } from "./views.js";
import { type } from "./yaml.js";

/** @import {Example} from "./types.js" */

const firstExample = "glorfindel";

const gameMenu = byId("game", HTMLSelectElement);
const exampleMenu = byId("example", HTMLSelectElement);
const notice = byId("notice", HTMLElement);

gameMenu.append(...games.map((game) => element("option", { value: game.name }, game.title)));

changes.addEventListener("replaced", () => {
  const { game, name } = fight.scenario;
  const own = examplesOf(game);
  gameMenu.value = game;
  exampleMenu.replaceChildren(
    element("option", { value: "", hidden: "" }, "Your own fight"),
    ...own.map((example) => element("option", { value: example.name }, example.scenario.name)),
  );
  exampleMenu.value = own.find((example) => example.scenario.name === name)?.name ?? "";
  drawForm();
});

/**
 * Opens an example as a new step of the history, so that Back undoes it.
 * @param {Example | undefined} example
 */
function pick(example) {
  if (!example) return;
  history.pushState(null, "", location.href);
  stat.value = notice.textContent = "";
  replace(example.scenario);
  edited();
}

gameMenu.addEventListener("change", () => pick(examplesOf(gameMenu.value)[0]));
exampleMenu.addEventListener("change", () => pick(examples.find((example) => example.name === exampleMenu.value)));

/** Lets a slow update of the address see that a later change has overtaken it. */
let addressChanges = 0;

/** Puts the fight in the address, where a reload or a bookmark finds it. */
async function updateAddress() {
  const mine = ++addressChanges;
  const fragment = await toFragment({ scenario: fight.scenario, stat: stat.value, ...sampling() });
  if (mine === addressChanges) history.replaceState(null, "", fragment);
  document.title = `${title()} · fightsim`;
}

async function openAddress() {
  const shared = await fromFragment(location.hash);
  if (!shared) return showView("odds");
  stat.value = shared.stat ?? "";
  seed.value = shared.seed ?? seed.defaultValue;
  if ([...trials.options].some((option) => option.value === shared.trials)) trials.value = String(shared.trials);
  try {
    replace((await understand(JSON.stringify(shared.scenario))).scenario);
    showView("odds");
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    type(JSON.stringify(shared.scenario, null, 2)); // where it can be mended
    showView("yaml");
  }
}

/**
 * Does something, and tells in the header how it went.
 * @param {() => Promise<string | void>} work
 */
async function telling(work) {
  try {
    notice.textContent = (await work()) ?? "";
    notice.className = "";
    return true;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    notice.textContent = sentenceOf(error.faults[0]);
    notice.className = "refused";
    return false;
  }
}

async function followAddress() {
  addressChanges++;
  if (!(await telling(openAddress))) showView("odds");
}

byId("share", HTMLButtonElement).addEventListener("click", () => telling(async () => {
  await understand(JSON.stringify(fight.scenario));
  await updateAddress();
  try {
    await navigator.clipboard.writeText(location.href);
    return "The link is copied.";
  } catch {
    return "The address bar holds the link."; // only localhost and HTTPS have a clipboard
  }
}));

byId("save", HTMLButtonElement).addEventListener("click", () => telling(async () => {
  const { name, file } = await currentReport();
  download(file, name === "army" ? name : title(), ".html");
}));

changes.addEventListener("answered", updateAddress);
changes.addEventListener("edited", () => (notice.textContent = ""));
addEventListener("popstate", followAddress);
takeDrops(() => showView("army"));

replace((examples.find((example) => example.name === firstExample) ?? examples[0]).scenario);
await followAddress();
