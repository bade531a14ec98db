// The service worker: playing with no signal, and going from one release to the next.
import { execFileSync } from "node:child_process";
import { cpSync, existsSync, readdirSync } from "node:fs";
import { join } from "node:path";

import { GUTTER, bowlWith, openLane } from "./support/lane.js";
import { Recreo, expect, fixturePath, test } from "./support/recreo.js";
import { DIST, ROOT, serve } from "./support/server.js";

const loader = (folder) => readdirSync(folder).find((name) => /^physics-.*_loader/.test(name));

function secondBuild() {
  const folder = join(ROOT, "target/second-build/dist");
  expect(existsSync(folder), "tests/browser/second-build has been run").toBe(true);
  return folder;
}

test.use({ serviceWorkers: "allow" });

async function isSecondBuild(page) {
  await page.locator(".brand").click();
  await page.locator(".game-cards").waitFor();
  return (await page.locator("h1").textContent()) === "The second build";
}

/** Deploys the second build, visits the page, and waits until the new service worker has taken over. */
async function visitSecondBuild(app) {
  const [first] = await app.page.evaluate(() => caches.keys());
  app.site.folder = secondBuild();
  await app.open("#/bowling");
  await expect.poll(() => app.page.evaluate(() => caches.keys()), { timeout: 30_000 }).not.toContain(first);
  // Chromium drops the requests that are under way while one worker hands over to the next.
  await app.page.waitForFunction(() => navigator.serviceWorker.controller.state === "activated");
}

const cachedFiles = (page) =>
  page.evaluate(async () => {
    const requests = await Promise.all((await caches.keys()).map(async (name) => (await caches.open(name)).keys()));
    return requests.flat().map(({ url }) => url);
  });

async function firstVisit(page, { base, failing } = {}) {
  const app = new Recreo(page, Object.assign(await serve(base), { failing }));
  await app.open("#/bowling");
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await app.bowl(10, 7);
  return app;
}

test("the page is installable, and after one visit every page works with no network", async ({ page, complaints }) => {
  const app = await firstVisit(page);
  const browser = await page.context().newCDPSession(page);
  const { installabilityErrors } = await browser.send("Page.getInstallabilityErrors");
  expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);
  await browser.send("Network.clearBrowserCache");
  app.site.close();
  for (const name of ["", "settings", "class", "snakes", "snakes/editor", "snakes/odds", "roulette", "roulette/odds", "roulette/systems", "bowling/odds", "bowling/daily", "bowling/tv", "bowling/standings", "bowling/history", "bowling/import", "bowling"]) {
    await app.open(`index.html?from=home#/${name}`);
  }
  await app.shows({ reading: "X|7" });
  await openLane(app);
  await bowlWith(app, { shot: GUTTER });
  await app.shows({ reading: "-" });
  await app.open("#/bowling/import");
  await app.field("file").setInputFiles(fixturePath("season.xlsx"));
  await app.shows({ games: 7 });
  expect(complaints).toEqual([]);
});

const FEATURES = {
  physics: {
    lack: "rolls the ball",
    use: (app) => app.open("#/bowling/lane"),
    works: (app) => app.idle(30_000).then(() => bowlWith(app, { shot: GUTTER })).then(() => app.shows({ reading: "-" })),
  },
  files: {
    lack: "opens files",
    use: (app) => app.open("#/bowling/import").then(() => app.field("file").setInputFiles(fixturePath("season.xlsx"))),
    works: (app) => app.shows({ games: 7 }),
  },
};

for (const [name, other, ending] of [["physics", "files", "_bg.wasm"], ["files", "physics", "_loader.js"]]) {
  test(`if the ${name} worker fails to download, the rest works offline, and the next visit fetches it`, async ({ page }) => {
    const file = new RegExp(`${name}-\\w+${ending}`);
    const app = await firstVisit(page, { failing: file });
    const goOffline = async () => {
      await app.command("Network.clearBrowserCache");
      app.site.failing = /./;
    };
    await goOffline();
    await app.open("#/bowling");
    await app.shows({ reading: "X|7" });
    await FEATURES[other].use(app);
    await FEATURES[other].works(app);
    await FEATURES[name].use(app);
    await expect(app.alert).toContainText(FEATURES[name].lack);

    app.site.failing = undefined;
    await expect.poll(() => app.open("#/").then(() => cachedFiles(page))).toContainEqual(expect.stringMatching(file));
    await goOffline();
    await FEATURES[name].use(app);
    await FEATURES[name].works(app);
    app.site.close();
  });
}

test("a cache that another site deletes is filled again at the next visit", async ({ page }) => {
  const app = await firstVisit(page);
  const cached = async () => (await cachedFiles(page)).length;
  const files = await cached();
  await page.evaluate(async () => caches.delete((await caches.keys())[0]));
  expect(await cached()).toBe(0);
  await app.reload();
  await expect.poll(cached).toBe(files);
  await app.command("Network.clearBrowserCache");
  app.site.close();
  await openLane(app);
  await bowlWith(app, { shot: GUTTER });
  await app.shows({ reading: "-" });
});

test("a page that was opened before a deployment arrived keeps its own files", async ({ page }) => {
  const app = await firstVisit(page);
  await visitSecondBuild(app);
  app.site.close();
  // A page that was still loading would ask for these only now.
  const isServed = (names) => Promise.all(names.map((name) => fetch(name, { cache: "no-store" }).then(({ ok }) => ok, () => false)));
  expect(await page.evaluate(isServed, readdirSync(DIST).filter((name) => name.startsWith("recreo-")))).toEqual([true, true]);
  const logged = [];
  page.on("console", (message) => logged.push(message.text()));
  const throwsWith = async (folder, reading) => {
    await bowlWith(app, { shot: GUTTER });
    await app.shows({ reading });
    expect(page.workers().map((worker) => worker.url())).toEqual([app.site.url + loader(folder)]);
  };
  expect(loader(app.site.folder)).not.toBe(loader(DIST));
  await app.goTo("Lane");
  await app.idle(30_000);
  await throwsWith(DIST, "-");
  await page.evaluate(() => (location.hash = "#/bowling/import"));
  await app.upload("Ana: 150");
  await app.shows({ games: 1 });
  expect(logged).toEqual([]);
  await openLane(app);
  await throwsWith(app.site.folder, "--");
  expect(logged).toEqual(["The second worker"]);
});

test("a new deployment arrives whole by the second visit, with the saves intact", async ({ page, complaints }) => {
  const app = await firstVisit(page);
  const cacheNames = () => page.evaluate(() => caches.keys());
  expect(await cacheNames()).toEqual([expect.stringMatching(/^recreo:/)]);
  await page.evaluate(() => caches.open("neighbour"));

  await visitSecondBuild(app);
  expect(await isSecondBuild(page)).toBe(false);
  app.site.close();
  await app.open("#/bowling");
  await app.shows({ reading: "X|7" });
  expect(await isSecondBuild(page)).toBe(true);
  expect([await cacheNames(), complaints]).toEqual([["neighbour", expect.stringMatching(/^recreo:/)], []]);
});

test("at a development server's address, the next build shows at once, and the last one works offline", async ({ page }) => {
  const app = await firstVisit(page, { base: "/" });
  await visitSecondBuild(app);
  expect(await isSecondBuild(page)).toBe(true);
  app.site.close();
  await app.open("#/bowling");
  await app.shows({ reading: "X|7" });
  expect(await isSecondBuild(page)).toBe(true);
});

test("a debug build removes a release's worker and cache, and reloads its tab", async ({ page }, info) => {
  const app = await firstVisit(page);
  app.site.folder = info.outputPath("debug");
  cpSync(secondBuild(), app.site.folder, { recursive: true });
  const env = { ...process.env, TRUNK_PROFILE: "debug", TRUNK_STAGING_DIR: app.site.folder, TRUNK_SOURCE_DIR: ROOT };
  execFileSync("cargo", ["run", "--quiet", "--no-default-features", "--bin", "stamp-worker"], { cwd: ROOT, env });
  await page.reload({ waitUntil: "commit" });
  await expect(page.locator(`[name=physics][content="${loader(app.site.folder)}"]`)).toBeAttached({ timeout: 30_000 });
  await app.shows({ reading: "X|7" });
  expect(await page.evaluate(() => caches.keys())).toEqual([]);
  app.site.close();
});
