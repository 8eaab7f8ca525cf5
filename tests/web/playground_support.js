// Drives the playground's page.
import { shows } from "./support.js";

export const WIDE = { viewport: { width: 800, height: 480 } };

export async function openPlayground(site, context, fragment = "") {
  const page = await context.newPage();
  await page.goto(`${site.url}playground.html${fragment}`);
  await shows(page, "play", "running");
  return page;
}

export const editorOf = (page) => page.getByRole("textbox", { name: "Code" });

/** Puts a text in the place of all that is in the editor, as pasting does. */
export async function retype(page, text) {
  await editorOf(page).focus();
  await page.keyboard.press("Control+a");
  await page.keyboard.insertText(text);
}

/** Waits for a line of the script's output. */
export const printed = (page, line) =>
  page.getByRole("log").getByText(line, { exact: true }).first().waitFor();

export const press = (page, name) => page.getByRole("button", { name, exact: true }).click();

export async function addFile(page, name, text) {
  await press(page, "Add a file");
  await page.getByLabel("File name").fill(name);
  await page.keyboard.press("Enter");
  await page.locator('#files [aria-current="true"]', { hasText: name }).waitFor();
  await retype(page, text);
}

export async function sharedLink(page) {
  await press(page, "Share");
  const link = await page.getByRole("textbox", { name: "Link" }).inputValue();
  await press(page, "Close");
  return link;
}
