// Each stage at its most crowded, in mid-game and at the end, on every real screen.
import { GUTTER, bowlWith, laneSave, openLane, spareDays, strikes } from "./support/lane.js";
import { MIXED, cardLink, expect, test } from "./support/recreo.js";
import { longName, longSnakes } from "./support/saves.js";
import { REAL_SCREENS, ROULETTE_PARTS, SNAKES_PARTS, outOfSight } from "./support/sight.js";

const FOUR = [1, 2, 3, 4].map(longName);
const field = (name) => `[data-field=${name}]`;
const action = (name) => `[data-action=${name}]`;

const CARD = [".summary", field("total"), ".in-view [data-frame]", ".team-totals", ".prompt .message"];
const LANE = [field("certain"), ".slider", action("throw")];
const ENDING = [".result h2", ".result button"];

const roulette = (table) => async (app, holds) => {
  await app.open(`#/roulette?table=${table}`);
  for (const bet of ["1", "2-3", "5"]) await app.spot(bet).click();
  await app.spin(5, table);
  await app.shows({ spins: 1 });
  await holds("after a spin", () => [...ROULETTE_PARTS, "[data-bet]", ".gains > *"]);
  await app.click("quit");
  await holds("at the end", () => ENDING);
};

const STAGES = {
  async scorecard(app, holds) {
    const terms = { team1: longName(5), team2: longName(5), team3: longName(6), team4: longName(6), handicap1: 120, handicap3: 27 };
    await app.open(cardLink(FOUR.map((name, index) => `${name}: ${index < 3 ? MIXED : MIXED.slice(0, -2)}`), terms));
    await app.bowl(8);
    await holds("in mid-game", () => [...CARD, action("ball")]);
    await app.bowl(1);
    await holds("at the end", () => [...CARD, action("next-game")]);
  },

  async lane(app, holds) {
    await openLane(app, laneSave(...FOUR.map((name, index) => ({ name, balls: strikes(index < 3 ? 12 : 9) }))));
    await bowlWith(app, { shot: GUTTER });
    await holds("in mid-game", () => [...LANE, ".up .score-frames", ".flick-area", ".call"]);
    await bowlWith(app, { shot: GUTTER });
    await holds("at the end", () => [...LANE, ...ENDING]);
  },

  async "day's spares"(app, holds) {
    await app.store(spareDays(9));
    await app.open("#/bowling/daily?date=2026-03-14");
    await holds("in mid-game", () => [field("made"), ".daily-scores li", ".flick-area", ".call", action("throw")]);
    await bowlWith(app, { shot: GUTTER });
    await holds("at the end", () => [field("made"), ...ENDING]);
  },

  async snakes(app, holds) {
    await app.store(longSnakes(9));
    await app.open("#/snakes");
    await app.disclose("more");
    await app.page.locator("[name=chances]").check();
    await holds("in mid-game", () => [...SNAKES_PARTS, ".garden"]);
    await app.open("#/snakes?dice=choose&players=4&rolls=3516&pending=16");
    await app.disclose("replay");
    await holds("before a pick, from a link", () => [...SNAKES_PARTS, ".garden", field("step")]);
    await app.open("#/snakes?dice=choose&board=4:3-12&ending=first&players=4&rolls=63523143162164");
    await holds("after a game of picks", () => [".players li", field("best-picks"), ...ENDING]);
    await app.open(`#/snakes?players=4&board=4:1-16&rolls=1111&${FOUR.map((name, seat) => `name${seat + 1}=${name}`).join("&")}`);
    await app.shows({ result: "tie" });
    await holds("after a tie of four, from a link", () => [".players li", ...ENDING]);
  },

  "twelve numbers": roulette("house"),
  "European table": roulette("european"),
  "American table": roulette("american"),
};

for (const locale of ["en-US", "es-MX"]) {
  test.describe(locale, () => {
    test.use({ locale });

    for (const [name, play] of Object.entries(STAGES)) {
      test(`${name}: nothing that play needs is covered or off the screen`, async ({ app, page }) => {
        await app.open("#/");
        await play(app, async (moment, neededAt) => {
          for (const [width, height] of REAL_SCREENS) {
            await page.setViewportSize({ width, height });
            await page.evaluate(() => scrollTo(0, 0));
            expect.soft(await outOfSight(page, neededAt(width)), `${moment}, ${width}×${height}`).toEqual([]);
          }
        });
      });
    }
  });
}
