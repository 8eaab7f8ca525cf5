// Completes the API's names. What a value is, is judged by the name that the manual gives it.
/** @import { CompletionContext } from "@codemirror/autocomplete" */
import names from "built/names.json";

const HEADINGS = new Map(
  Object.entries({
    game: ["Game"],
    board: ["Board"],
    piece: ["Piece"],
    held: ["Piece"],
    clear: ["Clear"],
    lock: ["Lock"],
    canvas: ["Canvas"],
    random: ["Random"],
    settings: ["LiveSettings"],
    luamino: ["luamino"],
    scene: ["Scene"],
    bitboard: ["Bitboard"],
  }),
);

const MODE = ["ModeSettings", "ModeHooks"];

/** The headings that list the fields of each kind of definition. */
const KINDS = new Map(
  Object.entries({
    mode: ["Mode", ...MODE],
    modifier: ["Modifier", ...MODE],
    pieces: ["Pieces", "ModeHooks"],
    rotation: ["Rotation", "ModeHooks"],
    scoring: ["Scoring", "ModeHooks"],
    randomizer: ["Randomizer"],
    match: ["Match"],
    bot: ["Bot"],
    theme: ["Theme"],
    scene: ["SceneDefinition"],
    music: ["Music"],
  }),
);

/** @param {string[]} [headings] */
const under = (headings = []) => headings.flatMap((heading) => names[heading]);

/** @param {CompletionContext} context */
export function complete({ state, pos, explicit }) {
  const line = state.doc.lineAt(pos);
  const before = line.text.slice(Math.max(0, pos - line.from - 200), pos - line.from);
  if (before.includes("--") || before.split('"').length % 2 === 0) return null;
  const [, owner, mark, word] = /(?:(\w+)([.:]))?(\w*)$/.exec(before) ?? [];
  const found = { from: pos - word.length, validFor: /^\w*$/ };
  if (owner) {
    const isWanted = (/** @type {{ type?: string }} */ { type }) =>
      (type === "method") === (mark === ":");
    return { ...found, options: under(HEADINGS.get(owner)).filter(isWanted) };
  }
  // The definition's own fields are indented once.
  if (!/^( {1,2}|\t)\w*$/.test(before) || !(explicit || word) || word === "end") return null;
  const kind = /\bkind\s*=\s*["'](\w+)/.exec(state.doc.toString())?.[1] ?? "";
  return { ...found, options: under(["Definition", ...(KINDS.get(kind) ?? [])]) };
}
