/** @import { Keyboard } from "./keyboard.js" */

/**
 * An unseen field. While it has the focus, a phone shows its keyboard and an input method can
 * compose, and whatever arrives in it is typed into the game.
 * @param {Keyboard} keyboard
 */
export function textField(keyboard) {
  const field = document.createElement("input");
  Object.assign(field, { className: "luamino-field", autocapitalize: "off", tabIndex: -1 });
  // With nothing in the field, a phone would not report Backspace.
  const reset = () => (field.value = " ");
  function pass() {
    if (field.value === "") {
      keyboard.send("backspace", true);
      keyboard.send("backspace", false);
    }
    keyboard.type(field.value.slice(1));
    reset();
  }
  field.addEventListener(
    "input",
    (event) => /** @type {InputEvent} */ (event).isComposing || pass(),
  );
  field.addEventListener("compositionend", pass);
  field.addEventListener("focus", reset);
  return field;
}
