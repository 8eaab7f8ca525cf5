import create from "built/program.js";
import codeAddress from "built/code.bin";
import dataAddress from "built/data.bin";
import { DATA, Files, HOME } from "./files.js";

/**
 * Fetches a file of the site that was compressed by the build, so that a host need not do it.
 * @param {string} address relative to the page's script
 */
export async function fetchCompressed(address) {
  const response = await fetch(new URL(address, import.meta.url));
  if (!response.ok || !response.body) throw new Error(`${response.url}: ${response.status}`);
  const stream = response.body.pipeThrough(new DecompressionStream("gzip"));
  return new Response(stream, { headers: { "Content-Type": "application/wasm" } });
}

/** @param {string} address */
export async function fetchBytes(address) {
  return new Uint8Array(await (await fetchCompressed(address)).arrayBuffer());
}

/**
 * The data is a line of JSON that gives each file's path and size, and then their contents.
 * @param {Uint8Array} data
 * @param {Pick<Files, "write">} files
 */
export function unpack(data, files) {
  let at = data.indexOf(10) + 1;
  for (const [path, size] of JSON.parse(new TextDecoder().decode(data.subarray(0, at)))) {
    files.write(`${DATA}/${path}`, data.subarray(at, (at += size)));
  }
}

/** @type {Promise<[WebAssembly.Module, Uint8Array]> | undefined} */
let parts;

/**
 * Makes a copy of the program, with files of its own. It has not started yet.
 * @param {(line: string, stream: "out" | "err") => void} print
 * @param {Record<string, string>} [environment]
 */
export async function load(print, environment) {
  parts ??= Promise.all([
    WebAssembly.compileStreaming(fetchCompressed(codeAddress)),
    fetchBytes(dataAddress),
  ]);
  const [code, data] = await parts;
  /** @type {import("built/program.js").Program} */
  const program = await new Promise((resolve, reject) => {
    create({
      print: (line) => print(line, "out"),
      printErr: (line) => print(line, "err"),
      preRun: [({ ENV }) => Object.assign(ENV, { LUAMINO_HOME: HOME }, environment)],
      instantiateWasm(imports, receive) {
        WebAssembly.instantiate(code, imports).then(receive).catch(reject);
      },
    }).then(resolve, reject);
  });
  program.services = { random_words: () => [...crypto.getRandomValues(new Uint32Array(2))] };
  program.lock = () => true;
  const files = new Files(program.FS);
  unpack(data, files);
  return { program, files };
}
