import { league } from "../support/league.js";
import { seriesOf } from "../support/saves.js";
import { tap } from "./taps.js";
import { median, onPage, repeat, report } from "./tools.js";

/** Each has about 5,000 games, all of them ball by ball. */
const HISTORIES = {
  "twelve teams of four, 35 nights": () => league({ nights: 35 }),
  "forty teams of four, 10 nights": () => league({ teams: 40, nights: 10, teamName: (index) => `Team ${index}`, bowlerName: (index) => `Bowler ${index}` }),
  "5,000 lone games": () => seriesOf(5000, 1),
};

export async function standings(bench) {
  for (const [label, history] of Object.entries(HISTORIES)) {
    const measure = async (app) => {
      await app.open("#/bowling/standings");
      const cold = await app.page.evaluate(() => window.ready);
      await app.visit("#/bowling/history");
      return [cold, await tap(app, app.page.locator('.heading a[href*="standings"]'))];
    };
    const saves = history();
    const times = await repeat(5, () => onPage(bench, { saves }, measure));
    report(`${label}: opening`, median(times.map(([cold]) => cold)), "ms", 500);
    report(`${label}: from the history`, median(times.map(([, warm]) => warm)), "ms", 500);
  }
}
