/** @import { Events } from "./events.js" */
import { modifiers } from "./events.js";

const BUTTONS = ["left", "middle", "right"];

/** In CSS pixels: a notch of the wheel, and how far a finger moves before it is no tap. */
const NOTCH = 100;
const SLOP = 10;

/** How far a finger moves for a notch, so that a list about keeps up with it. */
const FINGER_NOTCH = 45;

/**
 * The mouse, and fingers on the canvas. A tap clicks, a drag up or down scrolls, and a drag that
 * starts sideways holds the button down, as for a slider.
 * @param {HTMLCanvasElement} canvas
 * @param {Events} events
 */
export function listenToPointer(canvas, events) {
  /** @type {{ start: PointerEvent, lastY: number, does?: "scroll" | "drag" } | undefined} */
  let finger;

  /** @param {PointerEvent} event */
  function place(event) {
    const box = canvas.getBoundingClientRect();
    return {
      x: ((event.clientX - box.left) * canvas.width) / box.width,
      y: ((event.clientY - box.top) * canvas.height) / box.height,
    };
  }

  /** @param {PointerEvent} event */
  function move(event) {
    events.push({ type: "pointer", ...place(event) }, event.timeStamp);
  }

  /**
   * @param {PointerEvent} event
   * @param {boolean} down
   */
  function press(event, down) {
    const button = event.pointerType === "touch" ? "left" : BUTTONS[event.button];
    if (button) events.push({ type: "button", button, down, ...place(event), ...modifiers(event) });
  }

  /** @param {PointerEvent} event */
  function moveFinger(event) {
    if (finger?.start.pointerId !== event.pointerId) return;
    const across = Math.abs(event.clientX - finger.start.clientX);
    const along = Math.abs(event.clientY - finger.start.clientY);
    if (!finger.does && Math.max(across, along) > SLOP) {
      finger.does = across > along ? "drag" : "scroll";
      if (finger.does === "drag") press(finger.start, true);
    }
    if (finger.does === "drag") move(event);
    if (finger.does !== "scroll") return;
    events.push({ type: "scroll", amount: (event.clientY - finger.lastY) / FINGER_NOTCH });
    finger.lastY = event.clientY;
  }

  /** @param {PointerEvent} event */
  function lift(event) {
    if (event.pointerType !== "touch") return press(event, false);
    if (finger?.start.pointerId !== event.pointerId) return;
    const isTap = !finger.does && event.type === "pointerup";
    if (isTap) press(finger.start, true);
    if (isTap || finger.does === "drag") press(isTap ? finger.start : event, false);
    finger = undefined;
  }

  canvas.addEventListener("pointerdown", (event) => {
    canvas.setPointerCapture(event.pointerId);
    if (event.pointerType !== "touch") return press(event, true);
    finger ??= { start: event, lastY: event.clientY };
    move(finger.start);
  });
  canvas.addEventListener("pointermove", (event) => {
    if (event.pointerType === "touch") return moveFinger(event);
    move(event);
    // A second button is reported as a move.
    if (event.button >= 0) press(event, (event.buttons & [1, 4, 2][event.button]) !== 0);
  });
  canvas.addEventListener("pointerup", lift);
  canvas.addEventListener("pointercancel", lift);
  canvas.addEventListener("contextmenu", (event) => event.preventDefault());
  canvas.addEventListener("wheel", (event) => {
    if (event.ctrlKey) return;
    event.preventDefault();
    const notch = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? NOTCH : 3;
    events.push({ type: "scroll", amount: -event.deltaY / notch });
  });
}
