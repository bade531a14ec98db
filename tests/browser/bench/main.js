// Prints the figures of docs/performance.md, each beside its budget if it has one. Arguments choose sections.
import { cpus } from "node:os";

import { chromium } from "@playwright/test";

import { serve } from "../support/server.js";
import { backups } from "./backups.js";
import { marking } from "./class.js";
import { importing } from "./import.js";
import { lane } from "./lane.js";
import { loading, weight } from "./loading.js";
import { roulette, systems } from "./roulette.js";
import { simulation } from "./simulation.js";
import { snakes } from "./snakes.js";
import { standings } from "./standings.js";
import { limits, taps } from "./taps.js";

const SECTIONS = { weight, loading, taps, limits, standings, lane, snakes, roulette, systems, simulation, import: importing, marking, backups };
const site = await serve();
const browser = await chromium.launch({ executablePath: process.env.RECREO_CHROMIUM || undefined });
console.log(`Chromium ${browser.version()}, ${cpus().length} × ${cpus()[0].model}`);

const chosen = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(SECTIONS);
for (const name of chosen) {
  console.log(`\n${name}`);
  await SECTIONS[name]({ browser, site });
}
await browser.close();
site.close();
