import AxeBuilder from "@axe-core/playwright";

import { expect, test } from "./support/recreo.js";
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

for (const screen of SCREENS) {
  test(`nothing overflows on ${title(screen)} with text twice as large`, async ({ app, page }) => {
    await app.command("Page.setFontSizes", { fontSizes: { standard: 32, fixed: 26 } });
    await tour(app, screen, "es", async (moment) => {
      await expect(page.locator("html")).toHaveCSS("font-size", "32px");
      for (const [width, height] of [[360, 740], [768, 1024], [1280, 800]]) {
        await page.setViewportSize({ width, height });
        expect.soft(await page.evaluate(overflows), `${moment}, ${width}×${height}`).toEqual([]);
      }
    });
  });
}
