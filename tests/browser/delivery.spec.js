// Getting the page to the user: the first screen, and failures.
import { cpSync } from "node:fs";

import { GUTTER, bowlWith, openLane } from "./support/lane.js";
import { Recreo, expect, test } from "./support/recreo.js";
import { DIST, serve } from "./support/server.js";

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

test("only the lane fetches its worker, and it is drawn and busy until that comes, or is late", async ({ app, page, context }) => {
  const held = [];
  await context.route("**/physics*", (route) => held.push(route));
  for (const name of ["", "bowling", "bowling/history"]) await app.open(`#/${name}`);
  expect(held).toEqual([]);
  await page.clock.install();
  await app.open("#/bowling/lane");
  await expect(app.status("Setting up the pins")).toBeVisible();
  await expect(app.main).toHaveAttribute("aria-busy", "true");
  await expect(app.action("throw")).toHaveAttribute("aria-disabled", "true");
  await expect(page.locator(".scene")).toBeVisible();
  await page.clock.fastForward(9500);
  await expect(app.alert).toContainText("rolls the ball could not be downloaded");
  await app.idle();
});

for (const file of ["_loader.js", ".js", "_bg.wasm"]) {
  test(`if the worker's ${file} fails to load, the lane says so and tries again`, async ({ page }, info) => {
    const app = new Recreo(page, await serve());
    app.site.folder = info.outputPath("broken");
    cpSync(DIST, app.site.folder, { recursive: true, filter: (path) => !new RegExp(`physics-[0-9a-f]+${file}$`).test(path) });
    await openLane(app);
    await expect(app.alert).toContainText("rolls the ball could not be downloaded");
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
