/** @import { Game } from "../game.js" */
import { button, element } from "./element.js";
import { say } from "./text.js";

/**
 * The buttons in the corner, for what a desktop does through its files and its window.
 * @param {Game} game
 * @param {HTMLElement} field see input/text_field.js
 */
export function toolbar(game, field) {
  const picker = Object.assign(element("input", ""), { type: "file", hidden: true });
  picker.addEventListener("change", () => {
    for (const file of picker.files ?? []) game.open(file);
    picker.value = "";
  });

  const list = element("div", "luamino-list");
  list.hidden = true;

  /**
   * @param {string} label
   * @param {() => void} action
   */
  function item(label, action) {
    return button(label, () => {
      list.hidden = true;
      game.view.area.focus();
      action();
    });
  }

  function toggleList() {
    const licences = new URL("licences.txt", import.meta.url);
    list.replaceChildren(
      item(say("open"), () => picker.click()),
      item(say("export_saves"), () => game.request("export_saves")),
      item(say("import_saves"), () => picker.click()),
      ...(document.fullscreenEnabled
        ? [item(say("full_screen"), () => game.toggleFullScreen())]
        : []),
      item(say("type_text"), () => field.focus()),
      item(say("touch_controls"), () => game.view.area.classList.toggle("luamino-has-touch")),
      ...(game.options.links ?? []).map(({ label, href }) => item(label(), () => open(href))),
      item(say("licences"), () => open(licences)),
    );
    list.hidden = !list.hidden;
    if (list.hidden) game.view.area.focus();
  }

  const back = item("", () => {
    game.keyboard.send("escape", true);
    game.keyboard.send("escape", false);
  });
  Object.assign(back, { className: "luamino-back", ariaLabel: say("back") });
  const more = Object.assign(button("⋯", toggleList), { ariaLabel: say("more") });
  const pinned = (game.options.links ?? [])
    .filter(({ isPinned }) => isPinned)
    .map(({ label, href }) =>
      Object.assign(
        item(label(), () => open(href)),
        { className: "luamino-pinned" },
      ),
    );
  const bar = element("div", "luamino-toolbar", ...pinned, back, more, list, picker);
  bar.addEventListener("keydown", (event) => {
    event.stopPropagation();
    if (event.key === "Escape") toggleList();
  });
  game.view.canvas.addEventListener("pointerdown", () => (list.hidden = true));
  return bar;
}
