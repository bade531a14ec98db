import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";

import { bowlingOutput } from "../support/class.js";
import { longestHold } from "./simulation.js";
import { median, memoryOf, onPage, repeat, report } from "./tools.js";

const labelled = (answers, label) => answers.map((answer, index) => `${label(index + 1, answer.split(" "))}\r\n`).join("");
/** One case in seven is wrong, starting at another for each student. */
const withSlips = (answers, student) => answers.map((answer, index) => ((index + student) % 7 ? answer : `${answer}9`));

/** For each: the exercise, and a student's file from the cases and their answers. */
const CLASSES = {
  "bowling, bare scores": ["bowling", (cases, _, student) => bowlingOutput(cases, { hasBonus: student % 2 })],
  "snakes, as UTF-16": [
    "snakes",
    (_, answers, student) => Buffer.from(`\ufeff${labelled(withSlips(answers, student), (number, [winner, rounds]) => `Game ${number}: player ${winner} wins in ${rounds}`)}`, "utf16le"),
  ],
  "roulette, as Spanish sentences in Windows-1252": [
    "roulette",
    (_, answers, student) => Buffer.from(labelled(withSlips(answers, student), (number, [won, lost, left]) => `Apuesta ${number}: ganó $${won}, perdió $${lost} y le quedan $${left}`), "latin1"),
  ],
};

/** Milliseconds from the choice of files to the frame that shows their marks. */
function watch() {
  window.watched = new Promise((resolve) => {
    const measure = async () => {
      const start = performance.now();
      while (!document.querySelector(".marks")) await new Promise(requestAnimationFrame);
      resolve((await window.afterPaint()) - start);
    };
    addEventListener("change", measure, { once: true, capture: true });
  });
}

/** The heartbeat that finds a hold slows the page, so a run measures either that or the time. */
const markClass = (bench, exercise, fileOf, measure) =>
  onPage(bench, { viewport: { width: 1280, height: 720 } }, async (app) => {
    await app.open(`#/class?exercise=${exercise}&cases=500`);
    const [cases, answers] = [await app.values("case"), await app.values("answer")];
    const folder = await mkdtemp(join(tmpdir(), "recreo-"));
    const paths = Array.from({ length: 200 }, (_, student) => join(folder, `student ${student}.txt`));
    await Promise.all(paths.map((path, student) => writeFile(path, fileOf(cases, answers, student))));
    await app.page.evaluate(watch);
    const result = await measure(app, () => app.field("file").setInputFiles(paths).then(() => app.page.evaluate(() => window.watched)));
    if ((await app.values("right")).filter(Boolean).length !== paths.length) throw new Error("not every file was marked");
    await rm(folder, { recursive: true });
    return result;
  });

export async function marking(bench) {
  for (const [label, [exercise, fileOf]] of Object.entries(CLASSES)) {
    report(label, median(await repeat(5, () => markClass(bench, exercise, fileOf, (_, mark) => mark()))), "ms", 2000);
    report("  its longest hold", median(await repeat(3, () => markClass(bench, exercise, fileOf, longestHold))), "ms", 200);
  }
  const atLimit = (_, answers) => labelled(answers, (_, [score]) => `${"1 ".repeat(990)}${score}`);
  const [time, memory] = await markClass(bench, "bowling", atLimit, async (app, mark) => [await mark(), await memoryOf(app)]);
  report("200 files of 1 MB, all numbers", time, "ms");
  report("  the page's wasm memory", memory / 1000, "MB");
  report("  its longest hold", await markClass(bench, "bowling", atLimit, longestHold), "ms", 200);
}
