// The desktop game in a real window, on an X server of its own, as tests/support/window.lua runs it.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { ROOT } from "./support.js";

const PATIENCE = 180000;

/** Calls `check` until it gives a true value, and returns that. */
export async function eventually(what, check) {
  for (const deadline = Date.now() + PATIENCE; Date.now() < deadline; await sleep(20)) {
    const result = await check();
    if (result) return result;
  }
  throw new Error(`gave up waiting for ${what}`);
}

/** Starts a program that ends with the test. `firstLine()` waits for the start of its output. */
export function start(t, program, words, options) {
  const child = spawn(program, words, { stdio: ["pipe", "pipe", "ignore"], ...options });
  t.after(() => child.kill());
  const firstLine = async () => (await once(createInterface(child.stdout), "line"))[0];
  return { child, firstLine };
}

/** Opens the game with its home in a folder. Its menu hosts on a free port. */
export async function openWindow(t, folder, words = []) {
  const screen = "-displayfd 1 -noreset -nolisten tcp -screen 0 800x600x24".split(" ");
  const DISPLAY = `:${await start(t, "Xvfb", screen).firstLine()}`;
  const env = { ...process.env, DISPLAY, LUAMINO_HOME: folder, LANG: "C", ALSOFT_DRIVERS: "null" };
  delete env.WAYLAND_DISPLAY;
  const program = ["tests/support/window_main.lua", ...words];
  const { child } = start(t, `${ROOT}build/tests/run-lua`, program, {
    cwd: folder,
    env,
    stdio: "inherit",
  });
  const xdotool = (...words) => execFileSync("xdotool", words, { env, encoding: "utf8" });

  /** The value of a Lua expression in the program, where `app` and `play` are in scope. */
  async function ask(expression) {
    writeFileSync(`${folder}/asking`, `local app, play = ...; return ${expression}`);
    renameSync(`${folder}/asking`, `${folder}/question.lua`);
    await eventually(expression, () => {
      if (child.exitCode !== null) throw new Error(`the game ended with ${child.exitCode}`);
      return existsSync(`${folder}/answer.json`);
    });
    const { ok, value } = JSON.parse(readFileSync(`${folder}/answer.json`, "utf8"));
    rmSync(`${folder}/answer.json`);
    if (!ok) throw new Error(value);
    return value;
  }

  await ask(`(function(hosting)
    hosting.program, hosting.PORT = [[${ROOT}build/luamino]], 0
  end)(require("host.server.hosting"))`);
  const id = xdotool("search", "--class", "luamino").split("\n")[0];
  xdotool("windowsize", id, "800", "600", "windowmove", id, "0", "0");
  return {
    ask,
    until: (expression) => eventually(expression, () => ask(expression)),
    /** Taps keys by X's names, as in "Down Return". */
    keys: (names) => xdotool("key", "--delay", "20", ...names.split(" ")),
    type: (text) => xdotool("type", "--delay", "20", text),
  };
}
