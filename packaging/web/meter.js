// Makes a linked program interrupt itself now and then; see src/platform/os/web/meter.h.
import { execFileSync } from "node:child_process";
import { readFileSync, rmSync, writeFileSync } from "node:fs";

const TURNS = 20000;

/** Copying 2^5 bytes counts as a turn, or a loop that copies megabytes would hardly be polled. */
const BYTES_A_TURN_LOG = 5;

/** A function that calls no other may use so many bytes below the stack pointer. */
const RED_ZONE = 128;

const FEATURES = (
  "exception-handling simd bulk-memory sign-ext mutable-globals nontrapping-float-to-int " +
  "multivalue reference-types"
)
  .split(" ")
  .map((name) => `--enable-${name}`);

/** @param {string} amount */
const spend = (amount) => `(global.set $turns (i32.sub (global.get $turns) ${amount}))`;

const EACH_TURN = `${spend("(i32.const 1)")}
  (if (i32.lt_s (global.get $turns) (i32.const 0)) (then (call $poll)))`;

/** @param {string} verb */
const bulk = (verb) => `
  (func $metered.${verb} (param i32 i32 i32)
    ${spend(`(i32.shr_u (local.get 2) (i32.const ${BYTES_A_TURN_LOG}))`)}
    (memory.${verb} (local.get 0) (local.get 1) (local.get 2)))`;

/**
 * @param {string} text
 * @param {RegExp} pattern
 */
function find(text, pattern) {
  const found = pattern.exec(text)?.[1];
  if (!found) throw new Error(`the program has no ${pattern}`);
  return found;
}

/** @param {string} text a module as wasm-dis prints it, with an instruction to a line */
function addMeter(text) {
  const poll = find(text, /^ \(export "lm_meter_poll" \(func (\S+)\)\)/m);
  // The linker makes the stack pointer the first global.
  const stack = find(text, /^ \(global (\S+) \(mut i32\)/m);
  /** @param {string} verb */
  const moveStack = (verb) =>
    `(global.set ${stack} (i32.${verb} (global.get ${stack}) (i32.const ${RED_ZONE})))`;
  return text
    .replace(
      /^( +)\(memory\.(copy|fill)$/gm,
      (_, indent, verb) => `${indent}(call $metered.${verb}`,
    )
    .replace(/^ \(memory /m, (rest) => ` (global $turns (mut i32) (i32.const 0))\n${rest}`)
    .replace(/^ +\(loop\b.*$/gm, (line) => `${line} ${EACH_TURN}`)
    .replace(
      /\)\s*$/,
      () => `${bulk("copy")} ${bulk("fill")}
        (func $poll (global.set $turns (i32.const ${TURNS}))
          ${moveStack("sub")} (call ${poll}) ${moveStack("add")}))`,
    );
}

/**
 * @param {string} from a .wasm file
 * @param {string} to another
 */
export function meter(from, to) {
  const root = execFileSync("em-config", ["BINARYEN_ROOT"], { encoding: "utf8" }).trim();
  const text = `${to}.wat`;
  execFileSync(`${root}/bin/wasm-dis`, [...FEATURES, from, "-o", text]);
  writeFileSync(text, addMeter(readFileSync(text, "latin1")), "latin1");
  execFileSync(`${root}/bin/wasm-as`, [...FEATURES, text, "-o", to]);
  rmSync(text);
}
