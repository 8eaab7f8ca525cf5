// A page in Chromium that can import the files of web/ as they are, with no build of the site.
import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

const WEB = fileURLToPath(new URL("../../web", import.meta.url));

/** Gives `use` the page, in a profile of its own, and returns what it does. */
export async function withSourcesPage(use) {
  const browser = await chromium.launch({
    executablePath: execFileSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" }).trim(),
  });
  try {
    const page = await browser.newPage();
    await page.route("**/*", (route) => {
      const { pathname } = new URL(route.request().url());
      const empty = { contentType: "text/html", body: "<!doctype html>" };
      return route.fulfill(pathname === "/" ? empty : { path: WEB + pathname });
    });
    await page.goto("https://luamino.test/");
    return await use(page);
  } finally {
    await browser.close();
  }
}
