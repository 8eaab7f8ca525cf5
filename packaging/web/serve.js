// usage: node serve.js [PORT]
// Serves build-web/site to this machine alone, as plainly as any file host would.
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname } from "node:path";
import { fileURLToPath } from "node:url";

export const SITE = fileURLToPath(new URL("../../build-web/site", import.meta.url));

const TYPES = new Map([
  [".html", "text/html"],
  [".js", "text/javascript"],
  [".css", "text/css"],
  [".svg", "image/svg+xml"],
  [".png", "image/png"],
  [".gif", "image/gif"],
  [".txt", "text/plain"],
]);

/**
 * @param {number} port 0 for any
 * @param {(path: string) => Promise<Uint8Array | string>} read rejects if there is no such file
 * @returns {Promise<import("node:http").Server>}
 */
export function serve(port, read) {
  const server = createServer(async (request, response) => {
    // Parsing takes out every "..", and no name in the site needs decoding.
    const path = new URL(`http://localhost${request.url}`).pathname.replace(/\/$/, "/index.html");
    const body = await read(path).catch(() => undefined);
    const type = TYPES.get(extname(path)) ?? "application/octet-stream";
    response.writeHead(body === undefined ? 404 : 200, { "Content-Type": type }).end(body);
  });
  return new Promise((resolve) => server.listen(port, "127.0.0.1", () => resolve(server)));
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const port = Number(process.argv[2] ?? 8000);
  await serve(port, (path) => readFile(SITE + path));
  console.log(`The game is at http://localhost:${port}/`);
}
