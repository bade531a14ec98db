// Plays each game, and uses every other page, in Firefox and in WebKit, through plain WebDriver. See scripts/smoke.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

import { ROOT, serve } from "./support/server.js";

const BROWSERS = {
  firefox: { driver: "geckodriver", capabilities: { "moz:firefoxOptions": { args: ["-headless"] } } },
  webkit: { driver: process.platform === "darwin" ? "safaridriver" : "WebKitWebDriver", capabilities: {} },
};
const PICTURES = join(ROOT, "tests/browser/test-results/smoke");
/** Notes the name of a download, in place of making it. */
const KEEP_DOWNLOADS = "HTMLAnchorElement.prototype.click = function () { document.body.dataset.saved = this.download; }";

async function freePort() {
  const server = createServer();
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  const { port } = server.address();
  await new Promise((resolve) => server.close(resolve));
  return port;
}

/** Tries `step` until it stops throwing, for up to half a minute. */
async function eventually(step) {
  for (let tries = 0; tries < 300; tries++) {
    try {
      return await step();
    } catch {
      await sleep(100);
    }
  }
  return step();
}

async function play(name, send, site) {
  const find = async (value) => `/element/${Object.values(await eventually(() => send("/element", { using: "css selector", value })))[0]}`;
  const click = async (selector) => send(`${await find(selector)}/click`, {});
  const act = (action) => click(`[data-action="${action}"]`);
  const shows = (field, value) => find(`[data-field="${field}"][data-value${value === undefined ? "" : `="${value}"`}]`);
  const open = async (page) => {
    await send("/url", { url: "about:blank" });
    await send("/url", { url: `${site.url}#/${page}` });
  };
  const photograph = async (game) => writeFileSync(join(PICTURES, `${name}-${game}.png`), await send("/screenshot"), "base64");

  const type = async (field, text) => send(`${await find(`[data-field="${field}"]`)}/value`, { text });

  await send("/window/rect", { width: 1280, height: 900 });
  await open("");
  await find("html:not(.outdated) .game-card");
  await photograph("home");
  await click('.game-card [href="#/bowling?start=names"]');
  await find('[data-field="name"]:focus');
  await type("name", "Cy\uE007");
  await find('[data-field="new-bowler"]:focus');
  await act("close");
  for (const pins of [10, 7, 3, 9, 0, 10, 0, 8, 8, 2, 0, 6, 10, 10, 10, 8, 1]) await click(`[data-action="ball"][data-value="${pins}"]`);
  await open("bowling");
  await shows("total", 167);
  await photograph("bowling");
  await send("/execute/sync", { script: KEEP_DOWNLOADS, args: [] });
  await act("share");
  await act("picture");
  await find('[data-saved$=".png"]');
  await photograph("share");
  await act("close");
  await click(".more > summary");
  await photograph("more");
  await click('.tabs [href*="odds"]');
  await shows("games", 1164733232308);
  await click('.tabs [href*="tv"]');
  await shows("total", 167);
  await photograph("tv");
  await open("bowling/import");
  await type("text", "Ana: 157, 143");
  await shows("pins", 300);
  await photograph("import");
  await act("add");
  await open("bowling/history");
  await shows("games", 3);
  await photograph("history");
  await open("bowling/import");
  await type("text", "Team,Bowler,Game 1,Game 2\uE007Owls,Eva,150,160\uE007Foxes,Leo,150,140");
  await shows("pins", 600);
  await act("add");
  await open("bowling/standings");
  await shows("points", 2.5);
  await click("summary");
  await photograph("standings");
  await send("/execute/sync", { script: KEEP_DOWNLOADS, args: [] });
  await act("share");
  await act("picture");
  await find('[data-saved^="standings"]');
  await act("close");
  await click('[data-field="person"]');
  await find('[data-action="rename"]');
  await photograph("person");
  await open("bowling/import");
  await type("file", join(ROOT, "tests/fixtures/season.xlsx"));
  await shows("games", 7);
  await photograph("workbook");
  await open("bowling/odds?score=299");
  await shows("games-above", 1);

  await open("bowling/lane");
  await find('[data-action="throw"]:not([aria-disabled])');
  await photograph("lane");
  await act("throw");
  await find('main[aria-busy="true"]');
  await photograph("throw");
  await find('[data-action="throw"]:not([aria-disabled])');
  const reading = async () => send(`${await find('[data-field="reading"]')}/attribute/data-value`);
  const first = await reading();
  assert.match(first, /^[X(1-9]/);
  const origin = await send("/element", { using: "css selector", value: ".flick-area" });
  const moves = [0, -100, -200, -300].map((y) => ({ type: "pointerMove", origin, x: 0, y, duration: 30 }));
  const stroke = [moves[0], { type: "pointerDown", button: 0 }, ...moves.slice(1), { type: "pointerUp", button: 0 }];
  await send("/actions", { actions: [{ type: "pointer", id: "mouse", actions: stroke }] });
  await eventually(async () => assert.notEqual(await reading(), first));
  await open("bowling/lane?start=rival");
  await find('[data-action="throw"]:not([aria-disabled])');
  await act("throw");
  await act("confirm");
  await find('.score-line + .score-line [data-field="total"]');
  await photograph("rival");
  await open("bowling/daily?date=2026-03-14");
  const faced = await send(`${await shows("standing")}/attribute/data-value`);
  await find('[data-action="throw"]:not([aria-disabled])');
  await act("throw");
  await find(`[data-field="standing"][data-value]:not([data-value="${faced}"])`);
  await photograph("daily");

  await open("snakes");
  await act("roll");
  await shows("round", 1);
  await photograph("snakes");
  await open("settings");
  await click('label:last-of-type > [name="speed"]');
  await open("snakes");
  await click(".more > summary");
  await act("play-out");
  await shows("result");
  await photograph("ending");
  await open("snakes?dice=choose&rolls=35&pending=16");
  await shows("dice", "1-6");
  await photograph("dice");
  await click('[data-action="pick"][data-value="6"]');
  await act("confirm");
  await shows("position", 6);
  await open("snakes/editor");
  for (const square of [2, 23]) await click(`[data-square="${square}"]`);
  await find(".beam");
  await photograph("editor");
  await act("play-board");
  await act("confirm");
  await shows("round", 0);
  await find(".play-stage .beam");

  await open("roulette");
  await click('[data-bet="7-8"]');
  await shows("staked", 1000);
  await act("spin");
  await shows("spins", 1);
  await act("repeat");
  await photograph("roulette");
  await act("quit");
  await shows("state", "quit");

  await open("roulette?table=american");
  await click('[data-bet="0-00-2"]');
  await act("confirm");
  await shows("staked", 1000);
  await photograph("casino");
  await act("spin");
  await shows("spins", 1);
  for (const [shape, width, height] of [["upright", 450, 690], ["side", 740, 450]]) {
    await send("/window/rect", { width, height });
    await click('[data-bet="31-32-34-35"]');
    await find('[data-bet="31-32-34-35"][data-value="1000"]');
    await photograph(`casino-${shape}`);
    await act("clear");
  }
  await send("/window/rect", { width: 1280, height: 900 });

  await open("roulette/systems?table=american&stake=1&start=63&target=64");
  // (20/38)⁶
  await find('[data-field="bust"][data-value^="0.021255"]');
  await open("roulette/systems?bet=dozen1:2,dozen2:2,0:1&stake=500&spins=60&steps=1-3-2-6");
  await find('[data-field="reach"][data-value^="0.1063098"]');
  await photograph("systems");
  await open("roulette/odds?table=fair&bet=7&runs=1000");
  await act("simulate");
  await shows("sim-runs", 1000);

  await open("snakes/odds?seed=2026&runs=1000");
  await act("simulate");
  await shows("sim-mean-rounds", 17.586);

  await open("class");
  await act("example");
  await find('[data-field="mistake"][data-value="no-last-bonus"]');
  await photograph("class");
  const drop = `const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File(["300\\n".repeat(20)], "ana.txt"));
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));`;
  await send("/execute/sync", { script: drop, args: [] });
  await shows("student", "ana");
  await shows("right", 1);
}

async function smoke(name, site) {
  const port = await freePort();
  const driver = spawn(BROWSERS[name].driver, [`--port=${port}`], { stdio: "ignore" });
  const headers = { "content-type": "application/json" };
  const request = async (path, body, method = body ? "POST" : "GET") => {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, headers, body: JSON.stringify(body) });
    const { value } = await response.json();
    assert.ok(response.ok, `${path} ${JSON.stringify(body)}: ${value?.message}`);
    return value;
  };
  try {
    await eventually(() => request("/status"));
    const { sessionId, capabilities } = await request("/session", { capabilities: { alwaysMatch: BROWSERS[name].capabilities } });
    const send = (path, ...rest) => request(`/session/${sessionId}${path}`, ...rest);
    try {
      await play(name, send, site);
    } finally {
      writeFileSync(join(PICTURES, `${name}-last.png`), await send("/screenshot"), "base64");
      await send("", undefined, "DELETE");
    }
    console.log(`${capabilities.browserName} ${capabilities.browserVersion}: every page works`);
  } finally {
    driver.kill();
  }
}

mkdirSync(PICTURES, { recursive: true });
const site = await serve();
try {
  for (const name of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(BROWSERS)) await smoke(name, site);
} finally {
  site.close();
}
