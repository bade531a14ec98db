import AxeBuilder from "@axe-core/playwright";

import { OVERTAKEN, expect, test } from "./support/recreo.js";
import { SCREENS, tour } from "./support/screens.js";

const TAGS = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"];
const title = ([link]) => link.slice(0, 24);

for (const screen of SCREENS) {
  for (const [lang, width] of [["en", 1280], ["es", 360]]) {
    test(`axe finds nothing on ${title(screen)} in ${lang}, light or dark`, async ({ app, page }) => {
      await page.setViewportSize({ width, height: 800 });
      await tour(app, screen, lang, async (moment) => {
        for (const colorScheme of ["light", "dark"]) {
          await page.emulateMedia({ colorScheme });
          const { violations } = await new AxeBuilder({ page }).withTags(TAGS).setLegacyMode().analyze();
          const found = violations.flatMap(({ id, nodes }) => nodes.slice(0, 3).map(({ target, failureSummary }) => `${id}: ${target} ${failureSummary}`));
          expect.soft(found, `${moment}, ${colorScheme}`).toEqual([]);
        }
      });
    });
  }
}

/** What sticks out of the window or out of its control. Only a table may scroll, and only a name be shortened. */
function overflows() {
  const { clientWidth, scrollWidth } = document.documentElement;
  const found = scrollWidth > clientWidth ? ["the page scrolls sideways"] : [];
  for (const element of document.querySelectorAll("#app *:not(svg *, .scroller *, .unseen, .unseen *, option, legend)")) {
    const { left, right, width } = element.getBoundingClientRect();
    const holdsText = element.matches("button, a, p, dd, dt, li, h1, h2, dialog, .field");
    const isCut = holdsText && (element.scrollWidth > element.clientWidth + 1 || element.scrollHeight > element.clientHeight + 4 && !element.matches("dialog"));
    if (width > 0 && (left < -1 || right > clientWidth + 1 || isCut)) found.push(element.outerHTML.slice(0, 110));
  }
  return found.slice(0, 4);
}

// The last two are a phone on its side, and 1280×800 at 200% zoom.
const WINDOWS = [[320, 640], [360, 740], [768, 1024], [1280, 800], [740, 360], [640, 400]];

for (const screen of SCREENS) {
  test(`nothing overflows on ${title(screen)}`, async ({ app, page }) => {
    await tour(app, screen, "es", async (moment) => {
      for (const [width, height] of WINDOWS) {
        await page.setViewportSize({ width, height });
        expect.soft(await page.evaluate(overflows), `${moment}, ${width}×${height}`).toEqual([]);
      }
      await page.setViewportSize({ width: 360, height: 740 });
    });
  });
}

test.describe("by keyboard alone", () => {
  async function tabTo(page, control) {
    for (let presses = 0; presses < 60; presses++) {
      if (await control.evaluate((element) => element === document.activeElement)) return;
      await page.keyboard.press("Tab");
    }
    throw new Error("Tab never reaches it");
  }

  const press = async (page, ...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };

  test("bowling, with a correction", async ({ app, page }) => {
    await app.open("#/bowling");
    await press(page, ..."x7/9-X08", "5", "Backspace", ..."8/f6xx");
    await tabTo(page, page.getByRole("button", { name: /^Frame 9/ }));
    await press(page, "ArrowLeft", "ArrowLeft", "Enter");
    await tabTo(page, app.action("correct").first());
    await press(page, "Enter", "-", ..."x81");
    await app.shows({ reading: "X|7/|9-|X|-8|8/|-6|X|X|X||81", state: "finished" });
    await expect(page.locator("main :focus")).toHaveCount(1);
  });

  test("no key is lost on a device so slow that every render is put off", async ({ app, page }) => {
    await page.addInitScript(() => {
      const [now, later] = [Date.now, setTimeout];
      let lag = 0;
      Date.now = () => now() + (lag += 20);
      window.setTimeout = (work, delay) => later(work, delay || 60_000);
    });
    await app.open("#/bowling");
    await press(page, ..."x7/9-x08", "5", "Backspace", ..."8/");
    await press(page, "Tab");
    await app.shows({ reading: "X|7/|9-|X|-8|8/" });

    await app.open("#/roulette");
    await app.field("bet-number").focus();
    await press(page, "1", "2", "Enter", "Tab");
    await expect(app.spot("12")).toHaveAttribute("data-value", "1000");
  });

  test("snakes", async ({ app, page }) => {
    await app.open("#/snakes");
    await app.steer(2, 1);
    await app.steer(6, ...OVERTAKEN);
    await tabTo(page, app.action("roll"));
    await press(page, ...Array(OVERTAKEN.length).fill("Enter"));
    await app.shows({ result: 2 });
    await press(page, "Shift+Tab", "Shift+Tab", "Shift+Tab", "Space");
    await expect(app.action("roll")).toBeFocused();
    await app.shows({ round: 0 });
  });

  test("roulette", async ({ app, page }) => {
    await app.open("#/roulette");
    await tabTo(page, app.spot("1"));
    await press(page, "Enter", "Backspace", "ArrowRight", "ArrowDown", "Enter");
    await expect(app.spot("5-6")).toHaveAttribute("data-value", "1000");
    await app.shows({ staked: 1000 });
    await press(page, "Tab");
    await expect(page.locator("[data-bet]:focus")).toHaveCount(0);
    await tabTo(page, app.action("all-in"));
    await press(page, "Enter");
    await tabTo(page, app.action("spin"));
    await app.steer(12, 1);
    await press(page, "Enter");
    await app.shows({ state: "broke" });
    await expect(app.action("spin")).toBeFocused();
  });
});
