import AxeBuilder from "@axe-core/playwright";

import { expect, test } from "./support/recreo.js";
import { SCREENS, tour } from "./support/screens.js";

const TAGS = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"];

async function violations(scan) {
  const { violations } = await scan.setLegacyMode().analyze();
  return violations.flatMap(({ id, nodes }) => nodes.slice(0, 3).map(({ target, failureSummary }) => `${id}: ${target} ${failureSummary}`));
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

/** The windows to try at each size of text. 740×360 is a phone on its side, and 640×400 is 200% zoom. */
const WINDOWS = [
  [32, [[360, 740], [768, 1024], [1280, 800]]],
  [16, [[320, 640], [768, 1024], [740, 360], [640, 400], [1280, 800], [360, 740]]],
];

// In Spanish, whose words are the longer.
for (const screen of SCREENS) {
  test(`on ${screen[0].slice(0, 24)}, nothing overflows and axe finds nothing`, async ({ app, page }) => {
    test.setTimeout(45_000 + 30_000 * screen.length);
    await page.setViewportSize({ width: 360, height: 740 });
    await tour(app, screen, "es", async (moment) => {
      expect.soft(await violations(new AxeBuilder({ page }).withTags(TAGS)), moment).toEqual([]);
      // The dark theme changes only colours.
      await page.emulateMedia({ colorScheme: "dark" });
      await page.setViewportSize({ width: 1280, height: 800 });
      expect.soft(await violations(new AxeBuilder({ page }).withRules(["color-contrast", "link-in-text-block", "target-size"])), `${moment}, dark`).toEqual([]);
      await page.emulateMedia({ colorScheme: "light" });

      for (const [pixels, windows] of WINDOWS) {
        await app.command("Page.setFontSizes", { fontSizes: { standard: pixels, fixed: (pixels * 13) / 16 } });
        await expect(page.locator("html")).toHaveCSS("font-size", `${pixels}px`);
        for (const [width, height] of windows) {
          await page.setViewportSize({ width, height });
          expect.soft(await page.evaluate(overflows), `${moment}, ${width}×${height}, text of ${pixels} px`).toEqual([]);
        }
      }
    });
  });
}
