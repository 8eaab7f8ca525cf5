// Prints the CPU time that some commands take natively and in Chromium. `./dev web bench` runs this.
import { spawnSync } from "node:child_process";
import { ROOT, startSite } from "./support.js";

const COMMANDS = [
  "sim zen --do left,cw,hard,right,hard,ccw,hard,hold,hard --seeds 1..3000",
  "sim zen --bot greedy --max-pieces 1500",
  "sim versus --bot beam --bot greedy --frames 3000",
];

function nativeSeconds(words) {
  const script = ["-c", 'TIMEFORMAT="%U %S"; time "$@" >/dev/null', "-", `${ROOT}build/luamino`];
  const { status, stderr } = spawnSync("bash", [...script, ...words], { encoding: "utf8" });
  if (status !== 0) throw new Error(stderr);
  const [user, system] = stderr.trim().split(/\s/).slice(-2);
  return Number(user) + Number(system);
}

const site = await startSite();
try {
  const page = await (await site.profile()).newPage();
  await page.goto(`${site.url}empty.html`);
  const session = await page.context().newCDPSession(page);
  await session.send("Performance.enable", { timeDomain: "threadTicks" });
  const threadSeconds = async () => {
    const { metrics } = await session.send("Performance.getMetrics");
    return metrics.find(({ name }) => name === "ThreadTime").value;
  };
  const browserSeconds = async (words) => {
    const before = await threadSeconds();
    await page.evaluate(async (words) => {
      const { status, err } = await (await import("./game.js")).runCommand(words);
      if (status !== 0) throw new Error(err);
    }, words);
    return (await threadSeconds()) - before;
  };
  // The browser optimises code only once it has seen it run.
  await browserSeconds(COMMANDS[1].split(" "));
  for (const command of COMMANDS) {
    const words = command.split(" ");
    const [native, browser] = [nativeSeconds(words), await browserSeconds(words)];
    const ratio = (browser / native).toFixed(2);
    console.log(
      `${native.toFixed(2)} s native, ${browser.toFixed(2)} s browser, ${ratio}: ${command}`,
    );
  }
} finally {
  await site.close();
}
