import { everything, history, longName, seriesOf } from "../support/saves.js";
import { median, onPage, percentile, repeat, report } from "./tools.js";

/** From the click's own time stamp to the end of the next frame. */
export async function tap({ page }, control) {
  await page.evaluate(() => {
    window.painted = new Promise((resolve) => {
      const time = async ({ timeStamp }) => resolve((await window.afterPaint()) - timeStamp);
      addEventListener("click", time, { once: true, capture: true });
    });
  });
  await control.click();
  const time = await page.evaluate(() => window.painted);
  await page.waitForTimeout(150);
  return time;
}

/** One turn of each game. The tap that follows a roll or a spin skips its animation. */
const TURNS = {
  bowling: async (app) => [await tap(app, app.action("ball", 0))],
  snakes: async (app) => [await tap(app, app.action("roll")), await tap(app, app.page.locator(".players"))],
  roulette: async (app) => [await tap(app, app.spot("7-8")), await tap(app, app.action("spin")), await tap(app, app.field("balance"))],
};

/** The time of each tap in twelve turns, on each of some cold pages. */
export async function series(bench, options, open, turn, pages = 5) {
  const play = async (app) => {
    await open(app);
    return repeat(12, (index) => turn(app, index));
  };
  return (await repeat(pages, () => onPage(bench, options, play))).flat(2);
}

/** The median of five measures of each case. They take turns, so that a slow spell of the machine falls on all. */
async function inTurns(measure, ...cases) {
  const rounds = await repeat(5, () => repeat(cases.length, (index) => measure(cases[index])));
  return cases.map((_, index) => median(rounds.map((round) => round[index])));
}

/** What the browser, the machine and the measuring cost with no page to speak of. */
export async function bareButton(bench, pages) {
  const open = ({ page }) => page.goto("data:text/html,<button onclick='this.textContent++'>0</button>");
  return series(bench, { slowdown: 4 }, open, async (app) => [await tap(app, app.page.locator("button"))], pages);
}

const HOUSE_BETS = ["7-8", "1", "2-3", "12", "5", "6-10"];
const EUROPEAN_BETS = ["17", "red", "0-2", "16-17-19-20", "dozen1", "4-5-6"];

const bet = (bets) => async (app, turn) => {
  const spot = app.spot(bets[turn % bets.length]);
  await spot.evaluate((spot) => spot.scrollIntoView({ block: "center" }));
  await app.page.waitForTimeout(150);
  return [await tap(app, spot)];
};

/** Each kind of tap: its page, one turn, and its budget against a bare button. */
const MOVES = {
  "a key of the keypad": ["bowling", TURNS.bowling, 4],
  "a roll": ["snakes", async (app) => (await TURNS.snakes(app)).slice(0, 1), 4],
  "a bet on the house table": ["roulette", bet(HOUSE_BETS), 4],
  "a bet on the European table": ["roulette?table=european", bet(EUROPEAN_BETS), 5],
  "a spin": ["roulette", async (app) => (await TURNS.roulette(app)).slice(1, 2)],
};

export async function taps(bench) {
  for (const [label, [name, turn, budget]] of Object.entries(MOVES)) {
    // The two take turns, so that a slow spell of the machine falls on both.
    const rounds = await repeat(5, async () => [await bareButton(bench, 1), await series(bench, { slowdown: 4 }, (app) => app.open(`#/${name}`), turn, 1)]);
    const [bare, times] = [0, 1].map((side) => rounds.flatMap((round) => round[side]));
    report(`${label}, CPU 4× slower: median`, median(times), "ms");
    report(`${label}: against a bare button's ${median(bare).toFixed(1)} ms`, median(times) / median(bare), "×", budget);
    report(`${label}: 95% of ${times.length} are within`, percentile(times, 0.95), "ms", 200);
  }
}

/** Taps and openings with a long history. */
export async function limits(bench) {
  const ballWith = (games) =>
    onPage(bench, { slowdown: 4, saves: history(games) }, async (app) => {
      await app.open("#/bowling");
      await app.paste(`${longName(0)}:\n${longName(1)}:`);
      await app.click("bowlers");
      await app.page.locator("[name=handicap]").check();
      await app.click("close");
      return median((await repeat(25, () => TURNS.bowling(app))).flat());
    });
  const [few, many] = await inTurns(ballWith, 200, 5000);
  report("a ball with 200 games in the history, handicap on", few, "ms");
  report("a ball with 5,000", many, "ms");
  report("their ratio", many / few, "×", 1.5);

  const ballAfter = (length) =>
    onPage(bench, { slowdown: 4, saves: seriesOf(5000, length) }, async (app) => {
      await app.open("#/bowling");
      await app.shows({ "series-total": 167 * (length - 1) });
      return median((await repeat(18, () => TURNS.bowling(app))).flat());
    });
  const [early, late] = await inTurns(ballAfter, 2, 100);
  report("a ball in game 100 of a series, against one in game 2", late / early, "×");

  const upgrade = (app) => app.open("#/bowling").then(() => app.page.evaluate(() => window.ready));
  report("the first opening after an update, with 5,000 games", median(await repeat(3, () => onPage(bench, { saves: history(5000) }, upgrade))), "ms");

  // The pages are timed on what the upgrade has stored.
  const saves = await onPage(bench, { saves: everything() }, (app) => app.open("#/").then(() => app.storage()));
  for (const name of ["", "settings", "bowling/lane", "bowling/tv", "bowling/import", "bowling/history", ...Object.keys(TURNS)]) {
    const openings = [];
    const open = async (app) => {
      await app.open(`#/${name}`);
      openings.push(await app.page.evaluate(() => window.ready));
    };
    const times = await series(bench, { saves }, open, TURNS[name] ?? (() => []));
    report(`#/${name}, at the limits: median opening`, median(openings), "ms", 500);
    report(`#/${name}, at the limits: slowest opening`, Math.max(...openings), "ms");
    if (name in TURNS) report(`${name}, at the limits: 95% of taps are within`, percentile(times, 0.95), "ms");
  }
}
