// Course hosts as they really behave, in one small server.
import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join, normalize } from "node:path";
import { test as base } from "@playwright/test";

// Like most course platforms, it has no type for .wasm and sends no CORS header.
const types = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".svg": "image/svg+xml",
  ".txt": "text/plain",
};

export const policies = {
  site: "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; worker-src blob:; connect-src 'self'; img-src 'self' data:",
  file: "default-src 'none'; script-src 'unsafe-inline' 'wasm-unsafe-eval'; worker-src blob:; img-src data:",
  element:
    "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; worker-src blob:; img-src data:",
};

export const test = base.extend({
  host: async ({ page }, use) => {
    const pages = new Map();
    const host = { policy: undefined, served: [] };
    const server = createServer(({ url }, response) => {
      const path = normalize(url.split("?")[0]);
      const file = join("dist/site", path.replace("/files/sumsq/", "").replace(/^$/, "index.html"));
      const body =
        pages.get(path) ?? (extname(file) && existsSync(file) ? readFileSync(file) : undefined);
      if (body === undefined) return response.writeHead(404).end();
      host.served.push(body);
      const type = pages.has(path)
        ? "text/html"
        : (types[extname(file)] ?? "application/octet-stream");
      response.writeHead(200, {
        "content-type": type,
        ...(host.policy && { "content-security-policy": host.policy }),
      });
      response.end(body);
    });
    await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
    const origin = `http://127.0.0.1:${server.address().port}`;
    host.site = `${origin}/files/sumsq/`;
    host.put = (path, html) => pages.set(path, html);
    /** Opens a course page with this body. */
    host.open = (html) => {
      pages.set(
        "/week-3",
        `<!doctype html><html lang="en"><meta charset="utf-8"><title>Week 3</title>${html}`,
      );
      return page.goto(`${origin}/week-3`);
    };

    const faults = [];
    page.on("pageerror", (error) => faults.push(error.message));
    page.on(
      "console",
      (message) => /Content Security Policy/.test(message.text()) && faults.push(message.text()),
    );
    page.on(
      "request",
      (request) =>
        /^http/.test(request.url()) &&
        !request.url().startsWith(origin) &&
        faults.push(request.url()),
    );
    await use(host);
    server.close();
    base.expect(faults).toEqual([]);
  },
});
