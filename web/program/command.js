import { load } from "./load.js";

/**
 * Runs a command that opens no window, such as `check` or `sim`, in a copy of the program that has
 * no saves. The page stands still until the command ends.
 * @param {string[]} words what would follow `luamino` on a command line
 * @param {Record<string, Uint8Array | string>} [given] files by their absolute paths
 */
export async function runCommand(words, given = {}) {
  const printed = { out: "", err: "" };
  const { program, files } = await load((line, stream) => (printed[stream] += line + "\n"));
  for (const [path, contents] of Object.entries(given)) files.write(path, contents);
  const status = program.callMain([...words]) || -1 - program._lm_step();
  return { status, ...printed, files };
}
