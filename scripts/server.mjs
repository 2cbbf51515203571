// A static server for this computer only.

import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { Failure } from "./commands.mjs";

const USUAL_PORT = 8080;

/** @type {Record<string, string>} */
export const TYPES = {
  ".css": "text/css",
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".png": "image/png",
  ".svg": "image/svg+xml",
};

/**
 * Answers requests with the files in `folder`.
 * @param {string} folder
 * @param {string} [postscript] HTML to add to every page
 * @returns {import("node:http").RequestListener}
 */
export function files(folder, postscript = "") {
  return async (request, response) => {
    try {
      // Parsing resolves every "..", so the path stays inside the folder.
      const { pathname } = new URL(request.url ?? "/", "http://localhost");
      const path = join(folder, pathname.replace(/\/$/, "/index.html"));
      const body = await readFile(path);
      const type = TYPES[extname(path)] ?? "application/octet-stream";
      response.writeHead(200, { "content-type": type, "cache-control": "no-cache" }).write(body);
      response.end(extname(path) === ".html" ? postscript : "");
    } catch {
      response.writeHead(404, { "content-type": TYPES[".html"] }).end(`Not found${postscript}`);
    }
  };
}

/**
 * @param {import("node:http").RequestListener} answer
 * @param {number} [port] any free one by default
 * @returns {Promise<{origin: string, close: () => void}>}
 */
export async function listen(answer, port = 0) {
  const server = createServer(answer).listen(port, "127.0.0.1");
  await once(server, "listening");
  const address = /** @type {import("node:net").AddressInfo} */ (server.address());
  return {
    origin: `http://127.0.0.1:${address.port}`,
    close: () => server.close().closeAllConnections(),
  };
}

/**
 * Listens on the port that PORT names, else on the usual one or any that is free, and says where.
 * @param {import("node:http").RequestListener} answer
 */
export async function serve(answer) {
  const { PORT } = process.env;
  const { origin } = await listen(answer, Number(PORT ?? USUAL_PORT)).catch((error) => {
    if (PORT) throw new Failure(`Cannot serve on PORT=${PORT}: ${error.message}`);
    return listen(answer);
  });
  console.log(`\nHill & Stones is at ${origin}/ (Ctrl+C stops it)`);
}
