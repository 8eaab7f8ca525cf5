// The dialogs of playground.html.
/** @import { Mod } from "../page/shared_mod.js" */
/** @import { Draft, Drafts } from "./drafts.js" */
import starts from "built/starts.json";
import { zipSync } from "fflate";
import { download } from "../page/download.js";
import { button, element } from "../page/element.js";
import { contentsOf, isFreePath, isText, nameOf, toFragment, toPlay } from "../page/shared_mod.js";
import { runCommand } from "../program/command.js";

/**
 * An element of playground.html.
 * @param {string} id
 * @returns {any}
 */
export const part = (id) => document.getElementById(id);

/**
 * One script is saved as it is, and anything more as a zip file.
 * @param {Mod} mod
 */
export function downloadMod(mod) {
  const paths = Object.keys(mod.files);
  if (paths.length === 1) return download(`${nameOf(mod)}.lua`, contentsOf(mod, mod.main));
  const zip = zipSync(Object.fromEntries(paths.map((path) => [path, contentsOf(mod, path)])));
  download(`${nameOf(mod)}.zip`, new Uint8Array(zip));
}

/**
 * The first mistake that is found without playing. The game beside the editor may still be running
 * an earlier version.
 * @param {Mod} mod
 */
async function findMistake(mod) {
  const { folder, options } = toPlay(mod);
  const words = ["check", options.words[1], "--effort", "0"];
  const { status, err } = await runCommand(words, options.files);
  if (status === 0) return undefined;
  return err.split("\n")[0].replaceAll(`${folder}/./`, "").replaceAll(`${folder}/`, "");
}

/** @param {string | undefined} mistake */
function showMistake(mistake) {
  const words = `This mod has an error, which whoever opens the link may meet too: ${mistake}`;
  part("share-mistake").textContent = mistake ? words : "";
}

/**
 * @param {Mod} mod
 * @param {string} [known] an error that the game beside the editor has met
 */
export async function share(mod, known) {
  const [field, note] = [part("link"), part("share-note")];
  showMistake(known);
  try {
    field.value = part("try-link").href = new URL(`./${await toFragment(mod)}`, location.href).href;
    note.textContent = "Copy this link. Whoever opens it is playing your mod at once.";
  } catch (problem) {
    field.value = "";
    const cause = /** @type {Error} */ (problem).message;
    note.textContent = `This mod is too large for a link. ${cause} Download it, and send the file instead.`;
  }
  field.hidden = part("try-link").hidden = !field.value;
  part("share-dialog").showModal();
  if (!field.value) return;
  field.select();
  findMistake(mod).then((found) => showMistake(found ?? known), reportError);
  navigator.clipboard?.writeText(field.value).then(
    () => (note.textContent = "The link is copied. Whoever opens it is playing your mod at once."),
    () => {},
  );
}

/**
 * Offers the drafts, the examples and the templates.
 * @param {Drafts} drafts
 * @param {(mod: Mod | Draft) => void} open
 */
export function chooseMod(drafts, open) {
  /** @type {(title: string, about: string, mod: Mod) => HTMLElement} */
  const card = (title, about, mod) => {
    const choice = button("", () => {
      part("open-dialog").close();
      open(mod);
    });
    choice.append(element("b", "", title), " ", element("span", "", about));
    return element("li", "", choice);
  };
  const own = drafts.all().map((draft) => {
    const title = /\btitle = "(.+?)"/.exec(draft.files[draft.main].split("kind =")[1] ?? "")?.[1];
    const when = new Date(draft.changed).toLocaleString([], {
      dateStyle: "medium",
      timeStyle: "short",
    });
    const item = card(title ?? nameOf(draft), `${draft.main}, ${when}`, draft);
    const remove = button("×", () => {
      if (!confirm(`Delete ${draft.main} of ${when} for good?`)) return;
      drafts.remove(draft.id);
      item.remove();
    });
    item.append(Object.assign(remove, { className: "remove", ariaLabel: "Delete" }));
    return item;
  });
  part("drafts").replaceChildren(...own);
  for (const id of ["examples", "templates"]) {
    const listed = starts.filter(({ group }) => group === id);
    part(id).replaceChildren(...listed.map(({ title, about, mod }) => card(title, about, mod)));
  }
  part("open-dialog").showModal();
}

/**
 * Asks for the name of a new file, or for what is to be done with one that the mod has.
 * @param {Mod} mod
 * @param {string | undefined} path
 * @param {(action: string, name: string) => void} act gets the value of the button that was pressed
 */
export function askAboutFile(mod, path, act) {
  const field = part("file-name");
  const others = Object.keys(mod.files).filter((other) => other !== path);
  const name = () => field.value.trim().replace(/^[^.]+$/, "$&.lua");
  const isSameSort = () =>
    path === mod.main ? /\.lua$/i.test(name()) : isText(name()) === isText(path ?? ".lua");
  field.value = path ?? "";
  field.oninput = () => {
    const rule = "Give a name that is not taken, such as scene.lua, of letters, digits, - and _.";
    field.setCustomValidity(isFreePath(name(), others) && isSameSort() ? "" : rule);
  };
  field.oninput();
  part("file-delete").hidden = !path || path === mod.main;
  part("file-play").hidden = !path?.endsWith(".lua") || path === mod.main;
  part("file-dialog").onsubmit = (/** @type {any} */ event) => act(event.submitter.value, name());
  part("file-dialog").showModal();
}
