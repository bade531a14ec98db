// Getting from one page of a game to another.
import { MIXED, PHONE, expect, test } from "./support/recreo.js";
import { outOfSight } from "./support/sight.js";

const TABS = {
  bowling: {
    Lane: "bowling/lane",
    "Today’s spares": "bowling/daily",
    "Keep score": "bowling",
    "Big screen": "bowling/tv",
    History: "bowling/history",
    Standings: "bowling/standings",
    Import: "bowling/import",
    Odds: "bowling/odds",
  },
  snakes: { Play: "snakes", "Board editor": "snakes/editor", Odds: "snakes/odds" },
  roulette: { Play: "roulette", Odds: "roulette/odds", "Betting systems": "roulette/systems" },
};

test.use(PHONE);

for (const [game, tabs] of Object.entries(TABS)) {
  test(`every page of ${game} has the same tabs, with its own marked`, async ({ app, page }) => {
    await app.open(`#/${game}`);
    for (const label of Object.keys(tabs).reverse()) {
      await app.goTo(label);
      await expect(page.locator(".tabs [aria-current=page]")).toHaveText(label);
      const links = await page.locator(".tabs a").evaluateAll((all) => all.map((one) => [one.textContent, one.hash.slice(2).split("?")[0]]));
      expect(links).toEqual(Object.entries(tabs));
    }
  });
}

test("from the scorekeeper, the big screen opens in a window of its own", async ({ app, page, context }) => {
  await app.open("#/bowling");
  const [screen] = await Promise.all([context.waitForEvent("page"), app.press(app.tab("Big screen"))]);
  await expect(screen).toHaveURL(/#\/bowling\/tv$/);
  await expect(page).toHaveURL(/#\/bowling$/);
});

test("the header's “Bowling” leads to the lane or the scorekeeper, whichever was used last", async ({ app, page }) => {
  const bowling = page.locator(".masthead").getByRole("link", { name: "Bowling" });
  for (const [used, expected] of [["", "bowling"], ["bowling/lane", "bowling/lane"], ["bowling/history", "bowling/lane"], ["bowling", "bowling"], ["bowling/daily", "bowling/lane"]]) {
    await app.open(`#/${used}`);
    await expect(bowling).toHaveAttribute("href", `#/${expected}`);
    await app.open("#/roulette");
    await bowling.tap();
    await expect(page).toHaveURL(`${app.site.url}#/${expected}`);
  }
});

test("between the card and the text box there is only “More”, and Share once the game is over", async ({ app, page }) => {
  const controls = page.locator(".card-commands :is(a, button, summary):visible");
  await app.open("#/bowling");
  await app.bowl(10);
  await expect(controls).toHaveText(["More"]);
  await expect(app.field("line")).toBeInViewport();
  await app.paste(`Ana: ${MIXED}`);
  await expect(controls).toHaveText(["Share", "More"]);
  await app.disclose("more");
  await expect(page.locator(".tabs")).toBeInViewport({ ratio: 1 });
  await app.action("example", 300).tap();
  await app.shows({ total: 300 });
  expect(await outOfSight(page, ["[data-field=total]", "[data-frame]"])).toEqual([]);
});
