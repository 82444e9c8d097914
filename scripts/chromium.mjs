// Finds or installs the Chromium that the browser tests and the benchmark use.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { attempt, fail, findProgram, say, tools } from "./process.mjs";

/** @returns {string | undefined} */
export function findChromium() {
  const elsewhere = [
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    chromium.executablePath(),
  ];
  return (
    process.env.SUMSQ_CHROMIUM ??
    findProgram(["chromium", "chromium-browser", "google-chrome"]) ??
    elsewhere.find(existsSync)
  );
}

/** @returns {string} */
export function installChromium() {
  say("installing Chromium for the browser tests");
  const asRoot = process.getuid?.() === 0 ? [] : ["sudo", "--non-interactive"];
  /** @param {string[]} args @returns {boolean} */
  const apt = (...args) => attempt("env", [...asRoot, "apt-get", ...args]);
  if (findProgram(["apt-get"]) && apt("update")) {
    apt("install", "--yes", "--no-install-recommends", "chromium", "fonts-dejavu-core");
  }
  if (!findChromium()) attempt(join(tools, "playwright"), ["install", "chromium"]);
  return (
    findChromium() ?? fail("Chromium is needed: install it, or set SUMSQ_CHROMIUM to its path")
  );
}
