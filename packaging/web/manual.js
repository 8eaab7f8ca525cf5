// Writes the README, the changelog and docs/ as the pages of the site's manual.
/** @import { Token, Tokens } from "marked" */
import { StreamLanguage } from "@codemirror/language";
import { lua } from "@codemirror/legacy-modes/mode/lua";
import { classHighlighter, highlightCode } from "@lezer/highlight";
import { Marked } from "marked";
import { getHeadingList, gfmHeadingId } from "marked-gfm-heading-id";
import * as fs from "node:fs";
import { posix as paths } from "node:path";
import { toFragment } from "../../web/page/shared_mod.js";
import { modsOf } from "./snippets.js";

const LUA = StreamLanguage.define(lua);

/** @param {string} text */
const escape = (text) => text.replace(/[&<>"]/g, (mark) => `&#${mark.charCodeAt(0)};`);

/**
 * Where a file of the repository is in the site. What is neither a page nor a picture is text.
 * @param {string} source
 */
function placeOf(source) {
  if (source === "README.md") return "manual/index.html";
  const place = `manual/${source.replace(/^docs\//, "").replace(/\.md$/, ".html")}`;
  return /\.(html|png|gif|jpg|svg)$/.test(place) ? place : `${place}.txt`;
}

/** @param {string} code */
function highlighted(code) {
  let html = "";
  /** @type {(text: string, classes: string) => void} */
  const put = (text, classes) => {
    html += /keyword|string|number|comment/.test(classes)
      ? `<span class="${classes}">${escape(text)}</span>`
      : escape(text);
  };
  highlightCode(code, LUA.parser.parse(code), classHighlighter, put, () => (html += "\n"));
  return html;
}

/**
 * The pages in the groups of the README's last table, and then any that it leaves out.
 * @param {string[]} sources
 */
function groupsOf(sources) {
  const tokens = new Marked().lexer(fs.readFileSync("README.md", "utf8"));
  const table = /** @type {Tokens.Table} */ (tokens.findLast(({ type }) => type === "table"));
  const left = new Set(sources.filter((source) => source !== "README.md"));
  const groups = table.rows.map(([purpose, links]) => ({
    title: purpose.text.replace(/^./, (first) => first.toUpperCase()),
    pages: links.tokens.flatMap((link) =>
      link.type === "link" && left.delete(link.href)
        ? [{ source: link.href, title: link.text }]
        : [],
    ),
  }));
  const titleOf = (/** @type {string} */ source) =>
    /^# (.*)/m.exec(fs.readFileSync(source, "utf8"))?.[1] ?? source;
  return [
    ...groups,
    { title: "More", pages: [...left].map((source) => ({ source, title: titleOf(source) })) },
  ];
}

/**
 * @param {string} source
 * @param {(place: string) => string} to gives the address of a file of the site
 * @param {Set<string>} linked gains the files of the repository that the page links to
 */
async function render(source, to, linked) {
  /** @type {Map<Token, string>} */
  const fragments = new Map();
  const marked = new Marked(gfmHeadingId(), {
    hooks: {
      async processAllTokens(tokens) {
        const blocks = /** @type {Tokens.Code[]} */ (tokens.filter(({ type }) => type === "code"));
        for (const [index, mod] of modsOf(blocks).entries()) {
          if (mod) fragments.set(blocks[index], await toFragment(mod));
        }
        return tokens;
      },
    },
    async: true,
    walkTokens(token) {
      if ((token.type !== "link" && token.type !== "image") || /^(\w+:|#)/.test(token.href)) return;
      const [path, anchor = ""] = token.href.split(/(?=#)/);
      const target = paths.join(paths.dirname(source), path).replace(/\/$/, "");
      if (fs.statSync(target).isFile()) {
        linked.add(target);
        token.href = to(placeOf(target)) + anchor;
      } else if (target.startsWith("examples")) token.href = to("playground.html#examples");
      // The site has no page for a folder.
      else Object.assign(token, { type: "text" });
    },
    renderer: {
      html: ({ text }) => (text.startsWith("<!--") ? "" : escape(text)),
      code(token) {
        const block = `<pre><code>${(token.lang === "lua" ? highlighted : escape)(token.text)}</code></pre>`;
        if (!fragments.has(token)) return block;
        const address = to("playground.html") + fragments.get(token);
        return `<div class="snippet">${block}<a href="${address}">Try it in the playground</a></div>`;
      },
    },
  });
  return { body: await marked.parse(fs.readFileSync(source, "utf8")), headings: getHeadingList() };
}

/** @param {string} site */
export async function writeManual(site) {
  const docs = fs
    .readdirSync("docs", { recursive: true, encoding: "utf8" })
    .filter((path) => path.endsWith(".md"));
  const sources = ["README.md", ...docs.sort().map((path) => `docs/${path}`), "CHANGELOG.md"];
  const groups = groupsOf(sources);
  /** @type {Set<string>} */
  const linked = new Set();
  for (const source of sources) {
    const place = placeOf(source);
    const to = (/** @type {string} */ other) => paths.relative(paths.dirname(place), other);
    const { body, headings } = await render(source, to, linked);
    const contents = groups.flatMap(({ title, pages }) => [
      `<h2>${escape(title)}</h2>`,
      ...pages.map((page) => {
        const current = page.source === source ? ' aria-current="page"' : "";
        return `<a href="${to(placeOf(page.source))}"${current}>${escape(page.title)}</a>`;
      }),
    ]);
    const sections = headings
      .filter(({ level }) => level === 2)
      .map(({ id, raw }) => `<a href="#${id}">${escape(raw)}</a>`);
    fs.mkdirSync(paths.dirname(`${site}/${place}`), { recursive: true });
    fs.writeFileSync(
      `${site}/${place}`,
      `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escape(headings[0].raw)} · The Luamino manual</title>
<link rel="icon" href="${to("icon.svg")}">
<link rel="stylesheet" href="${to("manual.css")}">
<header>
<a class="brand" href="${to(".")}/"><img src="${to("icon.svg")}" alt="">Luamino</a>
<nav><a href="${to(".")}/">Play</a><a href="${to("playground.html")}">Playground</a><a href="${to("manual/index.html")}" aria-current="true">Manual</a></nav>
</header>
<div class="page">
<main><a class="to-pages" href="#all-pages">All pages</a>
${body}</main>
<nav class="sections" aria-label="On this page">${sections.length ? "<h2>On this page</h2>" : ""}${sections.join("")}</nav>
<nav class="pages" id="all-pages" aria-label="All pages">${contents.join("\n")}</nav>
</div>
</html>
`,
    );
  }
  for (const source of linked) {
    if (!sources.includes(source)) fs.cpSync(source, `${site}/${placeOf(source)}`);
  }
}
