// What Safari and older browsers do otherwise. Each test has Chromium stand in for one of them.
import { MIXED, expect, test } from "./support/recreo.js";

test.describe("a browser that can't run the page is told what it needs", () => {
  const NEEDS = /Safari 16\.5.*Chrome 112.*Firefox 121/;

  test("without WebAssembly", async ({ page, site }) => {
    await page.addInitScript(() => delete window.WebAssembly);
    await page.goto(site.url, { waitUntil: "networkidle" });
    await expect(page.getByRole("alert")).toHaveText(NEEDS);
    await expect(page.getByText("connection")).toBeHidden();
  });

  test("without an instruction that the wasm uses", async ({ page, site }) => {
    const withUnknownInstruction = Buffer.from("0061736d01000000" + "010401600000" + "03020100" + "0a05010300ff0b", "hex");
    await page.route("**/*.wasm", (route) => route.fulfill({ contentType: "application/wasm", body: withUnknownInstruction }));
    await page.goto(`${site.url}#/?lang=es`);
    await expect(page.getByRole("alert")).toHaveText(NEEDS);
    await expect(page.getByRole("alert")).toContainText("navegador");
  });

  test("without CSS nesting, though it may still make a backup", async ({ app, page }) => {
    await page.addInitScript(() => (CSS.supports = (feature) => !feature.includes("&")));
    await app.open("#/settings");
    await expect(app.alert).toHaveText(NEEDS);
    expect(JSON.parse(await app.download(page.getByRole("button", { name: "Download a backup" }))).version).toBe(2);
  });
});

test("a browser that gives its language as C, as WebKit does on a bare Linux, writes CSV with commas", async ({ app, page }) => {
  await page.addInitScript(() => Object.defineProperties(navigator, { language: { value: "C" }, languages: { value: ["C"] } }));
  await app.open("#/bowling");
  await app.paste(`Ana: ${MIXED}`);
  await app.visit("#/bowling/history");
  expect(await app.download(app.action("csv").first())).toContain(",167,167");
});

test("no nested style starts with an element's name, which Safari 16 and Chrome 119 would drop", async ({ app, page }) => {
  await app.open("#/");
  const sheets = await page.locator("style").allTextContents();
  const nested = sheets.flatMap((sheet) => {
    const open = [];
    return [...sheet.replace(/\/\*.*?\*\//gs, "").matchAll(/([^{};]*)([{}])/g)].flatMap(([, start, brace]) => {
      const isInRule = open.some((outer) => !outer.startsWith("@"));
      if (brace === "{") open.push(start.trim());
      else open.pop();
      return brace === "{" && isInRule ? [start.trim()] : [];
    });
  });
  expect(nested.length).toBeGreaterThan(100);
  expect(nested.filter((selector) => /^[a-z]/i.test(selector))).toEqual([]);
});

for (const colorScheme of ["light", "dark"]) {
  test(`a dialog dims the ${colorScheme} page where its backdrop inherits nothing`, async ({ app, page }) => {
    await page.emulateMedia({ colorScheme });
    await app.open("#/snakes");
    await page.addStyleTag({ content: "@layer old { ::backdrop { --backdrop: initial } }" });
    await app.click("new-game");
    const colour = await page.getByRole("dialog").evaluate((dialog) => getComputedStyle(dialog, "::backdrop").backgroundColor);
    expect(Number(/^rgba\(.*, ([\d.]+)\)$/.exec(colour)[1])).toBeGreaterThan(0.5);
  });
}

test("a print keeps its colours where only the prefixed property is known", async ({ app, page, site }) => {
  await page.route(site.url, async (route) => {
    const body = (await (await route.fetch()).text()).replaceAll(/(?<!-)print-color-adjust/g, "unknown");
    await route.fulfill({ contentType: "text/html", body });
  });
  await app.open("#/snakes");
  await page.emulateMedia({ media: "print" });
  await expect(page.locator(".garden")).toHaveCSS("-webkit-print-color-adjust", "exact");
});

test("a wake lock that is refused after a reload is asked for again on a tap, once", async ({ app, page }) => {
  await page.addInitScript(() => {
    let isJustTapped = false;
    addEventListener("pointerup", () => (isJustTapped = true), true);
    window.locks = { asked: 0, held: 0 };
    navigator.wakeLock.request = async () => {
      window.locks.asked += 1;
      if (!isJustTapped) throw new DOMException("No tap", "NotAllowedError");
      window.locks.held += 1;
      return { released: false, release: async () => (window.locks.held -= 1) };
    };
  });
  const locks = () => page.evaluate(() => window.locks);
  await app.open("#/bowling");
  await app.bowl(10);
  await app.reload();
  await expect.poll(locks).toEqual({ asked: 1, held: 0 });
  await app.bowl(7, 2, 10);
  await expect.poll(locks).toEqual({ asked: 2, held: 1 });
});

const IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X)";
const MAC = "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7)";

for (const [device, userAgent, standalone, maxTouchPoints, advice] of [
  ["a tab of an iPhone", IPHONE, false, 5, "Add to Home Screen"],
  ["a tab of an iPad", `${MAC} Version/18.0`, false, 5, "Add to Home Screen"],
  ["the home screen of an iPhone", IPHONE, true, 5],
  ["a tab of a Mac", `${MAC} Version/18.0`, false, 0, "Add to Dock"],
  ["a tab of a Mac with Safari 16", `${MAC} Version/16.6`, undefined, 0, "Add to Dock"],
  ["the Dock of a Mac", `${MAC} Version/18.0`, true, 0],
  ["Chrome on a Mac", `${MAC} Chrome/140.0 Safari/537.36`, undefined, 0],
  ["an Android phone", "Mozilla/5.0 (Linux; Android 15) Version/4.0", undefined, 5],
]) {
  test(`the warning that Safari may erase the history is ${advice ? "" : "not "}given on ${device}`, async ({ app, page }) => {
    await page.addInitScript((facts) => {
      for (const [name, value] of Object.entries(facts)) Object.defineProperty(navigator, name, { value });
    }, { userAgent, standalone, maxTouchPoints });
    await app.open("#/bowling");
    await app.field("line").fill(`Ana: ${MIXED}`);
    await app.open("#/bowling/history");
    await app.shows({ games: 1 });
    await expect(page.getByText("Safari may erase")).toHaveText(advice ? [new RegExp(advice)] : []);
  });
}

test.describe("where a tap on Done doesn't leave the field", () => {
  test.beforeEach(async ({ app, page }) => {
    await page.addInitScript(() => {
      for (const name of ["change", "blur", "focusout"]) {
        addEventListener(name, (event) => event.target.type === "text" && event.stopImmediatePropagation(), true);
      }
    });
    await app.open("#/bowling");
    await app.field("line").fill("Ana: 9-\nBen: 81");
    await app.click("bowlers");
  });

  test("names, averages and a newcomer are kept", async ({ app, page }) => {
    await page.locator("[name=handicap]").check();
    await app.field("name").first().fill("Anita");
    await app.field("basis").fill("200");
    await app.field("average").last().fill("150");
    await app.field("new-bowler").fill("Cleo");
    await app.click("close");
    await expect(page.getByRole("dialog")).toHaveCount(0);
    await app.reload();
    await expect(app.field("line")).toHaveValue(/^Anita: \|9-\nBen: \|81\nCleo/);
    // 90% of 200 − 150 is 45.
    await app.shows({ "with-handicap": [9, 9 + 45, 0] });
  });

  test("a text that is refused keeps the dialog open, and says why", async ({ app, page }) => {
    await page.locator("[name=handicap]").check();
    await app.field("average").first().fill("1500");
    await app.click("close");
    await expect(app.alert).toContainText("0 to 300");
    await page.locator("[name=handicap]").uncheck();
    await app.click("close");
    await expect(page.getByRole("dialog")).toHaveCount(0);
    await app.click("bowlers");
    await expect(page.locator("[name=handicap]")).not.toBeChecked();
  });
});
