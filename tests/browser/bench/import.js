import { MIXED } from "../support/recreo.js";
import { xlsx } from "../support/workbook.js";
import { median, onPage, repeat, report } from "./tools.js";

const PINS = [10, 7, 3, 9, 0, 10, 0, 8, 8, 2, 0, 6, 10, 10, 10, 8, 1];
const CELLS = "10,,7,3,9,0,10,,0,8,8,2,0,6,10,,10,,10,8,1";
const BALL_HEADINGS = Array.from({ length: 21 }, (_, ball) => `f${Math.min(10, (ball >> 1) + 1)}b${ball < 20 ? (ball % 2) + 1 : 3}`);

const lines = (count, line) => Array.from({ length: count }, (_, index) => line(index)).join("\n");
const dated = (index) => `${new Date(Date.UTC(2020, 0, 1 + (index >> 3))).toISOString().slice(0, 10)},Lucía ${index % 8}`;

const asWorkbook = (text) => xlsx({ Season: text.split("\n").map((line) => line.split(",").map((cell) => (/^\d+$/.test(cell) ? Number(cell) : cell))) });
const FINAL_SCORES = `Date,Bowler,G1,G2\n${lines(2500, (index) => `${dated(index)},157,143`)}`;
const BALL_A_COLUMN = `Date,Bowler,${BALL_HEADINGS}\n${lines(5000, (index) => `${dated(index)},${CELLS}`)}`;

/** 5,000 games, in matches of four bowlers and two games. */
const season = (score) => `Date,Name,Team,Match,G1,G2\n${lines(2500, (index) => `${dated(index)},${"AB"[index % 2]},${index >> 2},157,${score}`)}`;

const FILES = {
  "5,000 games, as marks with totals": lines(5000, (index) => `Student ${index}: ${MIXED} = ${160 + (index % 10)}`),
  "5,000 games, as a CSV with marks": `Date,Bowler,Marks,Score\n${lines(5000, (index) => `${dated(index)},${MIXED},167`)}`,
  "5,000 final scores": FINAL_SCORES,
  "5,000 final scores, as a workbook": asWorkbook(FINAL_SCORES),
  "5,000 games, a ball a column": BALL_A_COLUMN,
  "5,000 games, a ball a column, as a workbook": asWorkbook(BALL_A_COLUMN),
  "5,000 games, a frame a column": `Date,Bowler,1,2,3,4,5,6,7,8,9,10\n${lines(5000, (index) => `${dated(index)},${MIXED.replace("||", "").split("|")}`)}`,
  "5,000 games, a ball a line": lines(5000, (index) => PINS.map((pins) => `B${index} ${pins}`).join("\n")),
  "refusing 250,000 games": "147\n".repeat(250_000),
  "refusing 240,000 scores on one line": `Ana: ${"147,".repeat(240_000)}`,
  "refusing 500,000 unreadable lines": "?\n".repeat(500_000),
};

/** Milliseconds from the next `event` to the frame after the one that changes the page's figures or alerts. */
function watch(event) {
  const shown = () => [...document.querySelectorAll("dd, [role=alert], .notice, [data-field=game-name]")].map((it) => it.textContent).join();
  window.watched = new Promise((resolve) => {
    const measure = async () => {
      const [start, before] = [performance.now(), shown()];
      while (shown() === before) await new Promise(requestAnimationFrame);
      resolve((await window.afterPaint()) - start);
    };
    addEventListener(event, measure, { once: true, capture: true });
  });
}

async function timed(app, event, act) {
  await app.page.evaluate(watch, event);
  await act();
  return app.page.evaluate(() => window.watched);
}

export async function importing(bench) {
  for (const [label, content] of Object.entries(FILES)) {
    const runs = await repeat(5, () =>
      onPage(bench, {}, async (app) => {
        await app.open("#/bowling/import");
        const read = await timed(app, "change", () => app.upload(content));
        const isTable = (await app.field("column").count()) > 0;
        const changed = isTable && (await timed(app, "change", () => app.field("column").nth(1).selectOption("team")));
        if (isTable) await app.field("column").nth(1).selectOption("name");
        return { read, changed, added: label.includes("CSV") && (await timed(app, "click", () => app.click("add"))) };
      }),
    );
    report(label, median(runs.map(({ read }) => read)), "ms", label.includes("workbook") ? 2000 : 1000);
    if (runs[0].changed) report("changing a role there", median(runs.map(({ changed }) => changed)), "ms", 300);
    if (runs[0].added) report("adding those to the history", median(runs.map(({ added }) => added)), "ms");
  }
  const readAgain = async (app) => {
    await app.open("#/bowling/import");
    await app.upload(season(143));
    await app.click("add");
    await app.action("undo").waitFor();
    await app.open("#/bowling/import");
    const read = await timed(app, "change", () => app.upload(season(144)));
    await app.shows({ questions: 1 });
    return read;
  };
  report("5,000 games of matches that the history has with other scores", median(await repeat(5, () => onPage(bench, {}, readAgain))), "ms", 1000);
}
