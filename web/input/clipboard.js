/** How long after Ctrl+V its text is still what the game is asking for, in milliseconds. */
const FRESH = 2000;

/**
 * The services by which the game uses the clipboard. Ctrl+V brings the text along. For any other
 * way to paste, the browser has to be asked, and may ask the player.
 * @param {HTMLElement} area
 * @param {AbortSignal} signal
 * @param {() => void} onRefusal
 */
export function clipboardServices(area, signal, onRefusal) {
  /** @type {{ text: string, at: number } | undefined} */
  let pasted;
  let isReading = false;

  /** @param {string} text */
  function receive(text) {
    pasted = { text: text.toWellFormed(), at: performance.now() };
  }

  /** @param {ClipboardEvent} event */
  function onPaste(event) {
    if (!area.contains(document.activeElement)) return;
    receive(event.clipboardData?.getData("text/plain") ?? "");
  }
  document.addEventListener("paste", onPaste, { signal });

  async function ask() {
    isReading = true;
    try {
      receive(await navigator.clipboard.readText());
    } catch {
      onRefusal();
      receive("");
    }
    isReading = false;
  }

  return {
    /** Gives nothing while the text is still to come. */
    read_clipboard() {
      const text = pasted && performance.now() - pasted.at < FRESH ? pasted.text : undefined;
      pasted = undefined;
      if (text === undefined && !isReading) ask();
      return text;
    },
    /** @param {string} text */
    set_clipboard(text) {
      (navigator.clipboard?.writeText(text) ?? Promise.reject()).catch(onRefusal);
    },
  };
}
