// A static server like GitHub Pages: a site under a sub-folder, gzipped, on a free loopback port.
import { createHash } from "node:crypto";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";

export const ROOT = fileURLToPath(new URL("../../..", import.meta.url));
export const DIST = join(ROOT, "dist");
const TYPES = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".wasm": "application/wasm",
  ".svg": "image/svg+xml",
  ".png": "image/png",
  ".webmanifest": "application/manifest+json",
};

/**
 * Setting `site.folder` deploys another build. A file whose name matches `site.failing` can't be had.
 * `site.sent` lists each file sent, with its gzipped size.
 */
export async function serve(base = "/some-repo/") {
  const site = { folder: DIST, sent: [] };
  const packed = new Map();
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url, "http://localhost");
    const name = pathname.slice(base.length) || "index.html";
    if (site.failing?.test(name)) return response.writeHead(503).end();
    try {
      if (!pathname.startsWith(base)) throw new Error("outside the site");
      const path = join(site.folder, name);
      if (!packed.has(path)) packed.set(path, gzipSync(await readFile(path)));
      const etag = `"${createHash("sha1").update(packed.get(path)).digest("hex")}"`;
      if (request.headers["if-none-match"] === etag) return response.writeHead(304, { etag }).end();
      site.sent.push([name, packed.get(path).length]);
      response.writeHead(200, {
        "content-type": TYPES[extname(name)],
        "content-encoding": "gzip",
        etag,
        "cache-control": "max-age=600",
      });
      response.end(packed.get(path));
    } catch {
      response.writeHead(404).end();
    }
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  site.url = `http://127.0.0.1:${server.address().port}${base}`;
  site.close = () => {
    server.closeAllConnections();
    server.close();
  };
  return site;
}
