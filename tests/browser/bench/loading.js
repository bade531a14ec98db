import { median, onPage, repeat, report } from "./tools.js";

/** 9 Mbit/s. */
const BYTES_A_SECOND = 9e6 / 8;

export async function weight(bench) {
  bench.site.sent.length = 0;
  await onPage(bench, { serviceWorkers: "allow" }, async (app) => {
    await app.open("#/");
    await app.page.waitForFunction(() => navigator.serviceWorker.controller);
    for (const game of ["bowling", "snakes", "roulette"]) {
      await app.open(`#/${game}`);
      await app.open(`#/${game}/odds`);
    }
  });
  for (const [name, bytes] of bench.site.sent) report(name, bytes / 1000, "kB");
  const workerOf = (name) => name.match(/^(physics|files)-/)?.[1];
  const kilobytes = (worker) => bench.site.sent.filter(([name]) => workerOf(name) === worker).reduce((sum, [, bytes]) => sum + bytes, 0) / 1000;
  report("a first visit, gzipped, less the workers", kilobytes(undefined), "kB", 1100);
  report("the lane's worker, gzipped", kilobytes("physics"), "kB", 500);
  report("the worker that opens files, gzipped", kilobytes("files"), "kB");
}

export async function loading(bench) {
  for (const name of ["", "bowling", "bowling/lane", "snakes", "roulette"]) {
    const runs = await repeat(5, () =>
      onPage(bench, { slowdown: 4 }, async ({ page, site }, devtools) => {
        await devtools.send("Network.enable");
        await devtools.send("Network.emulateNetworkConditions", { offline: false, latency: 150, downloadThroughput: BYTES_A_SECOND, uploadThroughput: BYTES_A_SECOND });
        await page.goto(`${site.url}#/${name}`);
        return page.evaluate(async () => {
          const ready = await window.ready;
          await new Promise((resolve) => setTimeout(resolve, 300));
          const shifts = new PerformanceObserver(() => {});
          shifts.observe({ type: "layout-shift", buffered: true });
          const shift = shifts.takeRecords().reduce((sum, { value }) => sum + value, 0);
          return { ready, shift, first: performance.getEntriesByName("first-contentful-paint")[0].startTime };
        });
      }),
    );
    report(`#/${name}: first screen`, median(runs.map(({ first }) => first)), "ms");
    report(`#/${name}: ready to play`, median(runs.map(({ ready }) => ready)), "ms", 2500);
    report(`#/${name}: layout shift`, Math.max(...runs.map(({ shift }) => shift)), "");
  }
}
