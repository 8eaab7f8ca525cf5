/** @import { Events } from "./events.js" */

/** The standard layout, in the browser's order. */
const BUTTONS = (
  "a b x y left_bumper right_bumper left_trigger right_trigger back start left_thumb right_thumb " +
  "dpad_up dpad_down dpad_left dpad_right guide"
).split(" ");
const AXES = ["left_x", "left_y", "right_x", "right_y"];

/** A stick at rest jitters by less than this. */
const JITTER = 0.02;

const POLL_MILLISECONDS = 4;

/** A browser does not tell a model's GUID, so no line of a file of mappings fits. */
const NO_GUID = "0".repeat(32);

/**
 * Gamepads send no events, so they are polled while there are any.
 * @param {Events} events
 * @param {AbortSignal} signal
 */
export function listenToGamepads(events, signal) {
  /** @type {Map<number, { button: number[], axis: number[] }>} by index */
  const known = new Map();
  let timer = 0;

  /**
   * @param {Gamepad} gamepad
   * @param {"button" | "axis"} kind
   * @param {readonly number[]} values
   * @param {number[]} before
   */
  function compare(gamepad, kind, values, before) {
    const pad = gamepad.index + 1;
    const names = gamepad.mapping !== "standard" ? [] : kind === "button" ? BUTTONS : AXES;
    // Backwards, so that of a diagonal the sideways half comes before up; see ui/input/gamepad.lua.
    for (let index = values.length - 1; index >= 0; index--) {
      const value = values[index];
      if (Math.abs(value - (before[index] ?? (kind === "axis" ? Infinity : 0))) < JITTER) continue;
      before[index] = value;
      const control = names[index];
      if (control) events.push({ type: "pad", pad, control, value }, gamepad.timestamp);
      const raw = kind === "button" ? Math.round(value) : value;
      events.push({ type: "joystick", pad, kind, index, value: raw }, gamepad.timestamp);
    }
  }

  /**
   * @param {number} index
   * @param {Gamepad} [gamepad] none if it has gone
   */
  function link(index, gamepad) {
    const about = { name: gamepad?.id, guid: NO_GUID, mapped: gamepad?.mapping === "standard" };
    events.push({ type: "pad_link", pad: index + 1, connected: Boolean(gamepad), ...about });
    if (gamepad) known.set(index, { button: [], axis: [] });
    else known.delete(index);
  }

  function poll() {
    clearTimeout(timer);
    if (signal.aborted) return;
    const gamepads = navigator.getGamepads();
    for (const index of known.keys()) if (!gamepads[index]) link(index);
    for (const gamepad of gamepads) {
      if (gamepad && !known.has(gamepad.index)) link(gamepad.index, gamepad);
      const state = gamepad && known.get(gamepad.index);
      if (!state) continue;
      const buttons = gamepad.buttons.map((button) => button.value);
      compare(gamepad, "button", buttons, state.button);
      compare(gamepad, "axis", gamepad.axes, state.axis);
    }
    if (known.size > 0) timer = setTimeout(poll, POLL_MILLISECONDS);
  }

  addEventListener("gamepadconnected", poll, { signal });
  // A page is told of each only once, which may have been before this game began.
  try {
    poll();
  } catch {
    // The page may not use gamepads, as in a frame whose owner has not allowed them.
  }
}
