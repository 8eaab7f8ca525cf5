/**
 * Whether the browser is older than those that docs/play/browser.md names. In each of them,
 * `toWellFormed` came last of all that the page uses.
 */
export const isTooOld = !globalThis.WebAssembly || !"".toWellFormed;
