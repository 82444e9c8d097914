// Runs the main journey in any browser: `node tests/engines/run.mjs firefox-esr --headless`.
import { spawn } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join, normalize } from "node:path";
import { text } from "node:stream/consumers";

const page = `<!doctype html><meta charset="utf-8">
<iframe src="index.html#lang=en" width="1200" height="700"></iframe>
<script src="sumsq-element.js"></script>
<sumsq-calculator>x,y\n1,3\n2,5\n3,7</sumsq-calculator>
<script type="module">${readFileSync(join(import.meta.dirname, "journey.js"))}</script>`;
const types = { ".html": "text/html", ".js": "text/javascript" };

const server = createServer(async (request, response) => {
  const { url, method } = request;
  if (method === "POST") {
    const message = await text(request);
    response.end();
    if (url === "/passed") return console.log(`ok: ${message}`);
    return finish(message);
  }
  if (url === "/") return response.writeHead(200, { "content-type": "text/html" }).end(page);
  const file = join(import.meta.dirname, "../../dist/site", normalize(url));
  if (!extname(file) || !existsSync(file)) return response.writeHead(404).end();
  response.writeHead(200, { "content-type": types[extname(file)] ?? "application/octet-stream" });
  response.end(readFileSync(file));
});
await new Promise((listening) => server.listen(0, "127.0.0.1", listening));

const [program, ...options] = process.argv.slice(2);
const browser = spawn(program, [...options, `http://127.0.0.1:${server.address().port}/`], {
  stdio: "ignore",
  detached: true,
});
setTimeout(() => finish("no answer from the browser"), 180_000);

function finish(failure) {
  console.log(failure ? `failed: ${failure}` : "passed");
  process.kill(-browser.pid);
  process.exit(failure ? 1 : 0);
}
