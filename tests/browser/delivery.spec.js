// Getting the page to the user: the first screen, failures, and working with no signal.
import { execFileSync } from "node:child_process";
import { appendFileSync, cpSync, readFileSync, readdirSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";

import { GUTTER, bowlWith, openLane } from "./support/lane.js";
import { Recreo, expect, test } from "./support/recreo.js";
import { DIST, ROOT, serve } from "./support/server.js";

test("a first screen shows before the wasm arrives", async ({ page, site }) => {
  const requested = new Promise((resolve) => page.route("**/*.wasm", resolve));
  await page.goto(site.url, { waitUntil: "commit" });
  await expect(page.getByText("Setting out")).toBeVisible();
  await expect(page.locator("main[data-page]")).toHaveCount(0);
  await (await requested).continue();
  await expect(page.locator("main[data-page]")).toBeVisible();
  await expect(page.getByText("Setting out")).toBeHidden();
});

for (const file of ["wasm", "js"]) {
  test(`if the ${file} fails to load, a message says so and offers a reload`, async ({ page, site }) => {
    await page.route(`**/recreo*.${file}`, (route) => route.abort());
    await page.goto(`${site.url}#/?lang=es`);
    await expect(page.getByRole("alert")).toContainText("No se pudieron cargar", { useInnerText: true });
    await page.unrouteAll();
    await page.getByRole("button", { name: "Recargar" }).click();
    await expect(page.locator("main[data-page]")).toBeVisible();
  });
}

test("only the lane fetches its worker, and it is drawn and busy until that comes", async ({ app, page, context }) => {
  const held = [];
  await context.route("**/physics*", (route) => held.push(route));
  for (const name of ["", "bowling", "bowling/history"]) await app.open(`#/${name}`);
  expect(held).toEqual([]);
  await app.open("#/bowling/lane");
  await expect(app.status("Setting up the pins")).toBeVisible();
  await expect(app.main).toHaveAttribute("aria-busy", "true");
  await expect(app.action("throw")).toHaveAttribute("aria-disabled", "true");
  await expect(page.locator(".scene")).toBeVisible();
});

for (const file of ["_loader.js", ".js", "_bg.wasm"]) {
  test(`if the worker's ${file} fails to load, the lane says so and tries again`, async ({ page }, info) => {
    const app = new Recreo(page, await serve());
    app.site.folder = info.outputPath("broken");
    cpSync(DIST, app.site.folder, { recursive: true, filter: (path) => !new RegExp(`physics-[0-9a-f]+${file}$`).test(path) });
    await openLane(app);
    await expect(app.alert).toContainText("The lane could not be loaded");
    await app.click("retry");
    await expect(app.action("reload-page")).toBeVisible();
    app.site.folder = DIST;
    await app.click("retry");
    await bowlWith(app, { shot: GUTTER });
    await app.shows({ reading: "-" });
    app.site.close();
  });
}

test.describe("with scripts off", () => {
  test.use({ javaScriptEnabled: false });

  test("a message says so", async ({ page, site }) => {
    await page.goto(site.url);
    await expect(page.locator("noscript p").first()).toBeVisible();
  });
});

test("after a panic, a message and a reload bring the game back", async ({ app, page, complaints }) => {
  await app.open("#/snakes?rolls=35");
  await app.steer(6, 2);
  await app.click("roll", "language");
  await page.evaluate(() => {
    crypto.getRandomValues = () => {
      throw new Error("no entropy");
    };
  });
  await app.click("roll");
  await expect(app.alert).toContainText("Algo salió mal");
  expect(complaints.splice(0).join()).toContain("panicked");
  await app.click("reload");
  await app.shows({ position: [5, 5] });
});

/** The release with a new title, other file names and another worker, stamped as Trunk would have it. */
function secondBuild(folder, profile = "release") {
  cpSync(DIST, folder, { recursive: true });
  rmSync(join(folder, "sw.js"));
  const renamed = (text) => text.replace(/recreo-[0-9a-f]+/g, "recreo-second").replace(/physics-[0-9a-f]+/g, "physics");
  for (const name of readdirSync(folder)) renameSync(join(folder, name), join(folder, renamed(name)));
  appendFileSync(join(folder, "physics.js"), "\n// Another build.");
  const page = renamed(readFileSync(join(folder, "index.html"), "utf8"));
  writeFileSync(join(folder, "index.html"), page.replace("<title>", '<meta name="second-build"><title>'));
  const env = { ...process.env, TRUNK_PROFILE: profile, TRUNK_STAGING_DIR: folder, TRUNK_SOURCE_DIR: ROOT };
  execFileSync("sh", [join(ROOT, "scripts/stamp-worker")], { env });
  return folder;
}

test.describe("with the service worker", () => {
  test.use({ serviceWorkers: "allow" });

  async function firstVisit(page, base) {
    const app = new Recreo(page, await serve(base));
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
    for (const name of ["", "settings", "snakes", "snakes/editor", "snakes/odds", "roulette", "roulette/odds", "bowling/odds", "bowling/history", "bowling/import", "bowling"]) {
      await app.open(`index.html?from=home#/${name}`);
    }
    await app.shows({ reading: "X|7" });
    await openLane(app);
    await bowlWith(app, { shot: GUTTER });
    await app.shows({ reading: "-" });
    expect(complaints).toEqual([]);
  });

  test("a page that was opened before a deployment arrived keeps its own worker", async ({ page }, info) => {
    const app = await firstVisit(page);
    const [first] = await page.evaluate(() => caches.keys());
    app.site.folder = secondBuild(info.outputPath("second"));
    await app.open("#/bowling");
    await expect.poll(() => page.evaluate(() => caches.keys()), { timeout: 30_000 }).not.toContain(first);
    app.site.close();
    const loader = (folder) => readdirSync(folder).find((name) => name.endsWith("_loader.js"));
    const throwsWith = async (folder, reading) => {
      await bowlWith(app, { shot: GUTTER });
      await app.shows({ reading });
      expect(page.workers().map((worker) => worker.url())).toEqual([app.site.url + loader(folder)]);
    };
    expect(loader(app.site.folder)).not.toBe(loader(DIST));
    await page.getByRole("link", { name: "Bowl on the lane" }).click();
    await throwsWith(DIST, "-");
    await openLane(app);
    await throwsWith(app.site.folder, "--");
  });

  test("a new deployment arrives whole by the second visit, with the saves intact", async ({ page, complaints }, info) => {
    const app = await firstVisit(page);
    const cacheNames = () => page.evaluate(() => caches.keys());
    const parts = () =>
      page.evaluate(() => [
        document.querySelector("[name=second-build]") !== null,
        ...[".js", ".wasm"].map((ending) => performance.getEntriesByType("resource").find(({ name }) => name.endsWith(ending)).name.includes("second")),
      ]);
    const [first] = await cacheNames();
    expect(first).toMatch(/^recreo:/);
    await page.evaluate(() => caches.open("neighbour"));

    app.site.folder = secondBuild(info.outputPath("second"));
    await app.open("#/bowling");
    expect(await parts()).toEqual([false, false, false]);
    await expect.poll(cacheNames, { timeout: 30_000 }).not.toContain(first);
    app.site.close();
    await app.open("#/bowling");
    expect(await parts()).toEqual([true, true, true]);
    await app.shows({ reading: "X|7" });
    expect([await cacheNames(), complaints]).toEqual([["neighbour", expect.stringMatching(/^recreo:/)], []]);
  });

  test("at a development server's address, the next build shows at once, and the last one works offline", async ({ page }, info) => {
    const app = await firstVisit(page, "/");
    app.site.folder = secondBuild(info.outputPath("second"));
    await app.open("#/bowling");
    await expect(page.locator("[name=second-build]")).toBeAttached();
    app.site.close();
    await app.open("#/bowling");
    await app.shows({ reading: "X|7" });
  });

  test("a debug build removes a release's worker and cache, and reloads its tab", async ({ page }, info) => {
    const app = await firstVisit(page);
    app.site.folder = secondBuild(info.outputPath("second"), "debug");
    await page.reload({ waitUntil: "commit" });
    await expect(page.locator("[name=second-build]")).toBeAttached({ timeout: 30_000 });
    await app.shows({ reading: "X|7" });
    expect(await page.evaluate(() => caches.keys())).toEqual([]);
    app.site.close();
  });
});
