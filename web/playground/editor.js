import { acceptCompletion, autocompletion } from "@codemirror/autocomplete";
import { indentWithTab } from "@codemirror/commands";
import { StreamLanguage, syntaxHighlighting } from "@codemirror/language";
import { lua } from "@codemirror/legacy-modes/mode/lua";
import { setDiagnostics } from "@codemirror/lint";
import { EditorState } from "@codemirror/state";
import { EditorView, keymap } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import { basicSetup } from "codemirror";
import { complete } from "./completion.js";

/** @typedef {{ line: number, message: string, severity: "error" | "warning" }} Mark */

/** Shows one file at a time, and keeps the cursor and the undo history of each. */
export class Editor {
  /** @type {Map<string, EditorState>} */
  #states = new Map();
  #key = "";

  /**
   * @param {HTMLElement} parent
   * @param {(text: string) => void} typed
   */
  constructor(parent, typed) {
    this.view = new EditorView({ parent });
    this.extensions = [
      basicSetup,
      keymap.of([{ key: "Tab", run: acceptCompletion }, indentWithTab]),
      StreamLanguage.define(lua),
      syntaxHighlighting(classHighlighter),
      autocompletion({ override: [complete], icons: false }),
      EditorView.darkTheme.of(true),
      EditorView.lineWrapping,
      EditorView.contentAttributes.of({ "aria-label": "Code" }),
      EditorView.updateListener.of((update) => {
        if (update.docChanged) typed(update.state.doc.toString());
      }),
    ];
  }

  /**
   * @param {string} key names the file
   * @param {string} text
   * @param {boolean} isReadOnly
   */
  show(key, text, isReadOnly) {
    this.#states.set(this.#key, this.view.state);
    const kept = this.#states.get(key);
    const extensions = [this.extensions, EditorState.readOnly.of(isReadOnly)];
    const state =
      kept?.doc.toString() === text ? kept : EditorState.create({ doc: text, extensions });
    if (state !== this.view.state) this.view.setState(state);
    this.#key = key;
  }

  /** @param {number} number */
  #line(number) {
    const { doc } = this.view.state;
    return doc.line(Math.max(1, Math.min(number, doc.lines)));
  }

  /** @param {Mark[]} marks */
  mark(marks) {
    const diagnostics = marks.map(({ line, message, severity }) => {
      const { from, to, text } = this.#line(line);
      return { from: from + Math.max(0, text.search(/\S/)), to, message, severity };
    });
    this.view.dispatch(setDiagnostics(this.view.state, diagnostics));
  }

  /** @param {number} line */
  goTo(line) {
    this.view.dispatch({ selection: { anchor: this.#line(line).to }, scrollIntoView: true });
    this.view.focus();
  }
}
