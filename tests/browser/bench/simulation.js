import { median, memoryOf, onPage, repeat, report } from "./tools.js";

/** Under `exact`, the goal takes 499.98 moves on average from its worst square. The limit is 500. */
const SLOWEST_BOARD = "10:81-3,82-3,87-28,88-18,89-10,93-22,96-5,97-4";

/** The default game, as plainly as JavaScript can play it. */
function plainLoop(games) {
  const ends = Array.from({ length: 70 }, (_, square) => square);
  for (const square of [4, 9, 29, 34, 46]) ends[square] += 3;
  for (const square of [8, 19, 38, 50, 60]) ends[square] -= 3;
  const start = performance.now();
  let rounds = 0;
  let firstWins = 0;
  for (let game = 0; game < games; game++) {
    let first = 0;
    let second = 0;
    while (first < 64 && second < 64) {
      first = ends[first + 1 + Math.floor(Math.random() * 6)];
      second = ends[second + 1 + Math.floor(Math.random() * 6)];
      rounds++;
    }
    if (first > second) firstWins++;
  }
  return { time: performance.now() - start, rounds, firstWins };
}

/** From the click until the page is no longer busy. */
async function timeRun(app) {
  await app.page.evaluate(() => {
    window.finished = new Promise((resolve) => {
      const main = document.querySelector("main");
      const time = ({ timeStamp }) =>
        new MutationObserver(() => main.ariaBusy || resolve(performance.now() - timeStamp)).observe(main, { attributeFilter: ["aria-busy"] });
      addEventListener("click", time, { once: true, capture: true });
    });
  });
  await app.click("simulate");
  return app.page.evaluate(() => window.finished);
}

/** The longest that a heartbeat had to wait during `work`. That includes layout and painting. */
export async function longestHold({ page }, work) {
  await page.evaluate(() => {
    let last = performance.now();
    window.longest = 0;
    const { port1, port2 } = (window.heartbeat = new MessageChannel());
    port1.onmessage = () => {
      window.longest = Math.max(window.longest, performance.now() - last);
      last = performance.now();
      port2.postMessage(null);
    };
    port2.postMessage(null);
  });
  await work();
  await page.waitForTimeout(200);
  return page.evaluate(() => (window.heartbeat.port1.close(), window.longest));
}

export async function simulation(bench) {
  await onPage(bench, { viewport: { width: 1280, height: 800 } }, async (app) => {
    await app.open("#/snakes/odds?runs=1000000");
    const runs = await repeat(7, async () => ({ page: await timeRun(app), plain: (await app.page.evaluate(plainLoop, 1e6)).time }));
    const [page, plain] = ["page", "plain"].map((kind) => median(runs.map((run) => run[kind])));
    report("a million games on the page", page, "ms");
    report("a million games in plain JavaScript", plain, "ms");
    report("their ratio", page / plain, "×", 0.5);
    report("the first run after loading, against the same", runs[0].page / plain, "×");
    const before = await memoryOf(app);
    await app.field("runs").fill("10000000");
    await timeRun(app);
    report("memory gained from one to ten million games", (await memoryOf(app)) - before, "kB");
  });

  const links = {
    "bowling": "bowling/odds?",
    "the slowest board": `snakes/odds?board=${SLOWEST_BOARD}&ending=exact&players=2`,
    "four players, ending all": "snakes/odds?ending=all&players=4",
    "the longest sittings": "roulette/odds?table=fair&bet=7&stake=20",
  };
  for (const [label, link] of Object.entries(links)) {
    const holds = await repeat(5, () =>
      onPage(bench, { viewport: { width: 1280, height: 800 } }, async (app) => {
        await app.open("#/");
        await app.page.waitForTimeout(500);
        const exact = await longestHold(app, () => app.page.evaluate((hash) => (location.hash = hash), `#/${link}&runs=10000000`));
        if (label === "bowling") return { exact };
        await app.action("simulate").focus();
        const running = () => app.page.keyboard.press("Enter").then(() => app.page.waitForTimeout(1000));
        return { exact, simulated: await longestHold(app, running) };
      }),
    );
    report(`longest hold, opening the odds: ${label}`, median(holds.map(({ exact }) => exact)), "ms");
    if (label !== "bowling") report(`longest hold, simulating: ${label}`, median(holds.map(({ simulated }) => simulated)), "ms");
  }
}
