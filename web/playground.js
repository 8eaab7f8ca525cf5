// The playground's page: a mod in an editor, beside a game of it.
/** @import { Mod } from "./page/shared_mod.js" */
/** @import { Draft } from "./playground/drafts.js" */
/** @import { Trouble } from "./playground/preview.js" */
import starts from "built/starts.json";
import { button, element } from "./page/element.js";
import { fromFragment, hasMod, isText, LIMITS, NEWER } from "./page/shared_mod.js";
import { askAboutFile, chooseMod, downloadMod, part, share } from "./playground/dialogs.js";
import { Drafts } from "./playground/drafts.js";
import { Editor } from "./playground/editor.js";
import { Preview } from "./playground/preview.js";

/** The pause in typing, in milliseconds, after which the game takes up a change. */
const PAUSE = 400;
const MOST_LINES = 200;
const DRAFT = "#draft=";

/** @type {Draft} */
let draft;
/** The file in the editor. */
let path = "";
/** @type {Trouble[]} */
let troubles = [];
let timer = 0;

const editor = new Editor(part("editor"), (text) => {
  draft.files[path] = text;
  save();
  clearTimeout(timer);
  timer = setTimeout(() => preview.update(draft), PAUSE);
});

const preview = new Preview(part("game"), showTroubles, print);

const drafts = new Drafts((id) => {
  const theirs = id === draft.id && drafts.get(id);
  if (!theirs) return;
  const layout = (/** @type {Mod} */ mod) => String([mod.main, Object.keys(mod.files)]);
  const isRearranged = layout(theirs) !== layout(draft);
  draft = theirs;
  showFile(path);
  if (isRearranged) restart();
  else preview.update(draft);
});

/** @param {string} message none takes it away */
function notify(message) {
  part("notice").textContent = message;
}

function save() {
  const failed =
    "This browser cannot store your work, so it will be gone when you close the page. Download it to keep it.";
  notify(drafts.save(draft) ? "" : failed);
  if (location.hash !== DRAFT + draft.id) history.replaceState(null, "", DRAFT + draft.id);
}

/** @param {string} line */
function print(line) {
  const output = part("output");
  output.append(element("div", "", line));
  if (output.childElementCount > MOST_LINES) output.firstChild.remove();
}

/** @param {Trouble[]} latest */
function showTroubles(latest) {
  troubles = latest;
  const rows = troubles.map(({ message, file = "", line = 1, severity }) => {
    const row = button(message, () => {
      if (!Object.hasOwn(draft.files, file)) return;
      showFile(file);
      editor.goTo(line);
    });
    return Object.assign(row, { className: severity });
  });
  part("troubles").replaceChildren(...rows);
  const here = troubles.filter(({ file }) => file === path);
  editor.mark(here.map((trouble) => ({ ...trouble, line: trouble.line ?? 1 })));
}

/** @param {string} wanted */
function showFile(wanted) {
  path = Object.hasOwn(draft.files, wanted) ? wanted : draft.main;
  const text = isText(path)
    ? draft.files[path]
    : "-- This file is not text, so it cannot be edited here.";
  editor.show(`${draft.id}/${path}`, text, !isText(path));
  const tabs = Object.keys(draft.files).map((name) => {
    const tab = button(name, () => {
      showFile(name);
      editor.view.focus();
    });
    return Object.assign(tab, {
      className: name === draft.main ? "main" : "",
      ariaCurrent: String(name === path),
    });
  });
  part("files").replaceChildren(...tabs);
  part("add-file").disabled = tabs.length >= LIMITS.files;
  showTroubles(troubles);
}

/** A game that starts while nothing has the focus takes it. Any other starts paused. */
function leaveKeysToGame() {
  /** @type {HTMLElement | null} */ (document.activeElement)?.blur();
}

function restart() {
  clearTimeout(timer);
  part("output").replaceChildren();
  preview.start(draft);
}

/** @param {Mod | Draft} mod */
function open(mod) {
  draft = "id" in mod ? mod : Drafts.from(mod);
  troubles = [];
  showFile(draft.main);
  restart();
}

/**
 * Opens a mod as a new entry in the tab's history, so that Back returns to the one before.
 * @param {Mod | Draft} mod
 */
function visit(mod) {
  const title = starts.find((start) => start.mod === mod)?.title ?? "";
  history.pushState(null, "", "id" in mod ? DRAFT + mod.id : `#start=${encodeURIComponent(title)}`);
  open(mod);
  leaveKeysToGame();
}

/** Opens what the address names, or else the latest draft, or else the template of a mode. */
async function followAddress() {
  const { hash } = location;
  const fields = new URLSearchParams(hash.slice(1));
  const start = (/** @type {string | null} */ wanted) =>
    starts.find(({ title }) => title === wanted)?.mod;
  let named = drafts.get(fields.get("draft") ?? "") ?? start(fields.get("start"));
  notify(drafts.isNewer(fields.get("draft") ?? "") ? `The draft cannot be opened. ${NEWER}` : "");
  try {
    if (hasMod(hash)) named = await fromFragment(hash);
  } catch (problem) {
    notify(`The link's mod cannot be opened. ${/** @type {Error} */ (problem).message}`);
  }
  open(named ?? drafts.all()[0] ?? start("Mode"));
  if (hash === "#examples") chooseMod(drafts, visit);
}

/** @param {string} [old] none for a new file */
function changeFile(old) {
  askAboutFile(draft, old, (action, name) => {
    if (action === "cancel" || (action === "name" && name === old)) return;
    if (action === "delete" && !confirm(`Delete ${old} for good?`)) return;
    const text = old === undefined ? "" : draft.files[old];
    if (old !== undefined && name !== old) delete draft.files[old];
    if (action === "delete") delete draft.files[old ?? ""];
    else draft.files[name] = text;
    if (action === "play" || draft.main === old) draft.main = name;
    save();
    showFile(name);
    restart();
    setTimeout(() => editor.view.focus());
  });
}

part("open").onclick = () => chooseMod(drafts, visit);
part("share").onclick = () =>
  share(draft, troubles.find(({ severity }) => severity === "error")?.message);
part("download").onclick = () => downloadMod(draft);
part("add-file").onclick = () => changeFile();
part("change-file").onclick = () => changeFile(path);
part("restart").onclick = () => {
  restart();
  leaveKeysToGame();
};

addEventListener(
  "keydown",
  (event) => {
    if (!(event.ctrlKey || event.metaKey) || document.querySelector("dialog[open]")) return;
    const isPlaying = part("game").contains(document.activeElement);
    if (event.key !== "Enter" && (event.key !== "s" || isPlaying)) return;
    event.preventDefault();
    event.stopPropagation();
    preview.update(draft);
    if (event.key === "s") return;
    if (isPlaying) editor.view.focus();
    else preview.focus();
  },
  { capture: true },
);
addEventListener("hashchange", followAddress);
addEventListener("beforeunload", (event) => drafts.unstored.size > 0 && event.preventDefault());
followAddress();
