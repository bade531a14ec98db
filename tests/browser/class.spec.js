import { readFileSync } from "node:fs";

import { asFiles, bowlingOutput } from "./support/class.js";
import { PHONE, expect, fixturePath, test } from "./support/recreo.js";
import { outOfSight } from "./support/sight.js";
import { xlsx } from "./support/workbook.js";

const pinned = (exercise) => readFileSync(fixturePath(`cases/${exercise}.txt`), "utf8");
const linesOf = (text) => text.trimEnd().split("\n");
const CASES = linesOf(pinned("bowling"));
const [RIGHT, NO_BONUS] = [bowlingOutput(CASES), bowlingOutput(CASES, { hasBonus: false })];

async function choose(app, files, field = "file") {
  await app.field(field).setInputFiles(asFiles(files));
  await app.idle();
}
const row = (app, student) => app.page.locator(".students > li").filter({ has: app.page.locator(`[data-field=student][data-value="${student}"]`) });

test("home and each odds page lead to it, and the form changes the cases and the link", async ({ app, page }) => {
  for (const [from, exercise] of [["", "bowling"], ["bowling/odds", "bowling"], ["snakes/odds", "snakes"], ["roulette/odds", "roulette"], ["roulette/systems", "roulette"]]) {
    await app.open(`#/${from}`);
    await app.follow(app.link("Teaching programming?"));
    await expect(app.main).toHaveAttribute("data-page", "class");
    await app.shows({ case: linesOf(pinned(exercise)) });
  }
  await page.getByRole("radio", { name: "Snakes and ladders" }).check();
  await page.getByLabel("Everyone arrives").check();
  await expect(page.getByText("the last one arrives")).toBeVisible();
  await app.field("cases").fill("500");
  await app.click("new-seed");
  await expect(page).toHaveURL(/exercise=snakes&seed=\d{6}&cases=500&ending=all$/);
  const cases = await app.values("case");
  expect(new Set(cases).size).toBe(500);
  await app.reload();
  await app.shows({ case: cases });
});

test("the inputs and answers are downloaded and copied as plain lines, but not while a field is refused", async ({ app, page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await app.open("#/class");
  await app.shows({ answer: linesOf(RIGHT) });
  for (const [kind, content] of [["cases", pinned("bowling")], ["answers", RIGHT]]) {
    expect(await app.download(app.action(`download-${kind}`))).toBe(content);
    await app.click(`copy-${kind}`);
    await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toBe(content);
  }
  await app.field("cases").fill("9");
  await expect(app.alert).toContainText(/^Cases: .*10 to 500/);
  await expect(app.action("download-cases")).toBeDisabled();
});

test("a case opens its game in another tab, with the same result", async ({ app, page, context }) => {
  for (const [link, fields] of [["exercise=bowling", ["total"]], ["exercise=snakes", ["result", "round"]], ["exercise=snakes&ending=all", ["result", "round"]]]) {
    await app.open(`#/class?${link}`);
    const answer = (await app.values("answer"))[2];
    const [tab] = await Promise.all([context.waitForEvent("page"), page.locator(".all-cases a").nth(2).click()]);
    const read = () => Promise.all(fields.map((name) => tab.locator(`[data-field=${name}]`).getAttribute("data-value")));
    await expect.poll(async () => (await read()).join(" ").replace("tie", "0")).toBe(answer);
    await tab.close();
  }
});

test("a pasted output is marked as it is typed, and its mistake is shown on the shortest case", async ({ app, page }) => {
  await app.open("#/class");
  await app.field("output").fill(linesOf(RIGHT).map((score, index) => `Caso ${index + 1}: ${score}.0`).join("\r\n"));
  await app.shows({ student: [""], right: 20, mistake: [""] });
  await app.field("output").fill(NO_BONUS);
  await app.shows({ right: 1, mistake: "no-bonus" });
  await expect(page.locator(".diagnosis")).toHaveText(/only adds up the pins.*X\|\|XX\s*Printed 120\s*Answer 300$/);
  await expect(page.locator(".wrong-cases li")).toHaveCount(19);
  await app.field("output").fill(RIGHT.replace("300", "9".repeat(5000)));
  await app.shows({ right: 19, mistake: [""] });
  await app.field("output").fill("300 0\n189");
  await app.shows({ right: [""], mistake: [""] });
  await expect(row(app, "")).toContainText("Numbers: 3 found, 20 expected. Lines with numbers: 2 found, 20 expected.");
  await app.field("output").fill("again\n".repeat(200_000));
  await expect(row(app, "")).toContainText("over the limit of 1 MB");
  await expect(app.field("output")).toHaveValue("");
  await app.click("clear");
  await app.shows({ student: [] });
});

test("a class's files are marked in order of name, whatever is among them, and none is stored", async ({ app, page }) => {
  await app.open("#/class");
  await choose(app, [
    ["zoe.txt", Buffer.from(`\ufeff${RIGHT.replaceAll("\n", "\r\n")}`, "utf16le")],
    ["photo.png", Buffer.from([0x89, 0x50, 0x4e, 0x47, 13, 10, 26, 10, 0, 0, 0, 13])],
    ["Ángel.out", Buffer.from(linesOf(NO_BONUS).map((score) => `Puntuación: ${score}`).join("\n"), "latin1")],
    ["loop.txt", RIGHT.padEnd(1_000_001)],
    ["empty.txt", ""],
    ["book.xlsx", xlsx({ Sheet: linesOf(RIGHT).map((score) => [Number(score)]) })],
    ["full.txt", RIGHT.padEnd(1_000_000)],
    ["zoe.txt", RIGHT.replace("300", "299")],
  ]);
  await app.shows({
    student: ["Ángel", "book", "empty", "full", "loop", "photo", "zoe", "zoe"],
    right: [1, "", "", 20, "", "", 20, 19],
    mistake: ["no-bonus", ...Array(7).fill("")],
  });
  for (const [student, reason] of [["book", "not a text file"], ["empty", "nothing in this file"], ["loop", "1 MB"], ["photo", "not a text file"]]) {
    await expect(row(app, student)).toContainText(reason);
  }
  await expect(app.status("2 of 4 programs have every case right. 4 outputs could not be marked.")).toBeVisible();
  await expect(page.locator(".hardest li").first()).toHaveText(/^#1.*2 of 4 wrong$/);
  expect(await app.storage()).toEqual({});
  await app.reload();
  await app.shows({ student: [] });
});

test("files are added, replaced, dropped, and marked again when the cases change", async ({ app, page }) => {
  await app.open("#/class?seed=2");
  await choose(app, [["b.txt", RIGHT]]);
  await app.shows({ right: 2 });
  await choose(app, [["a.txt", NO_BONUS]], "more-files");
  await app.field("seed").fill("1");
  await app.shows({ student: ["a", "b"], right: [1, 20] });
  await expect(app.field("seed")).toBeInViewport();
  await app.click("language");
  await expect(row(app, "a")).toContainText("Sin bonos");
  await app.click("language");

  await choose(app, Array.from({ length: 199 }, (_, index) => [`${index}.txt`, RIGHT]), "more-files");
  await expect(app.alert).toContainText("201 files, and a class can have 200");
  await app.shows({ student: ["a", "b"] });
  await choose(app, Array.from({ length: 200 }, (_, index) => [`${index}.txt`, RIGHT]));
  await app.shows({ student: [...Array(200).keys()], right: Array(200).fill(20) });
  await expect(app.alert).toHaveCount(0);

  await choose(app, [["c.txt", RIGHT]]);
  await page.evaluate(async (content) => {
    // The second drop comes while the first is being read.
    for (const names of [["d.txt", "e.txt"], ["f.txt"]]) {
      const dataTransfer = new DataTransfer();
      for (const name of names) dataTransfer.items.add(new File([content], name));
      document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
      while (!document.querySelector("main[aria-busy]")) await new Promise((resolve) => setTimeout(resolve));
    }
  }, RIGHT);
  await app.shows({ student: ["c", "d", "e", "f"] });
});

test("if the reader of files can't be loaded, each file says so, and the next choice tries again", async ({ app, page, complaints }) => {
  await app.open("#/class");
  await page.evaluate(() => {
    const meta = document.querySelector("meta[name=files]");
    [window.script, meta.content] = [meta.content, "missing.js"];
  });
  await choose(app, [["a.txt", RIGHT], ["b.txt", RIGHT]]);
  await expect(page.locator(".students > li")).toHaveText([/could not be loaded/, /could not be loaded/]);
  complaints.length = 0;
  await page.evaluate(() => (document.querySelector("meta[name=files]").content = window.script));
  await choose(app, [["a.txt", RIGHT], ["b.txt", RIGHT]]);
  await app.shows({ right: [20, 20] });
});

test("a file that stops the reader is not marked, and the others are", async ({ app, context, complaints }) => {
  const body = 'postMessage("null"); onmessage = () => { throw new Error("out of memory"); };';
  await context.route("**/files-*_loader.js", (route) => route.fulfill({ contentType: "text/javascript", body }), { times: 1 });
  await app.open("#/class");
  await choose(app, [["a.txt", RIGHT], ["b.txt", NO_BONUS], ["c.txt", RIGHT]]);
  await app.shows({ right: ["", 1, 20] });
  await expect(row(app, "a")).toContainText("could not be read");
  complaints.splice(0, Infinity, ...complaints.filter((complaint) => !complaint.includes("out of memory")));
});

test("a file's name stays text on the page and in the CSV, which has every wrong answer", async ({ app, page }) => {
  await app.open("#/class");
  await choose(app, [["=1+1.txt", NO_BONUS], ["<img src=x>.txt", RIGHT], ["Pérez, A.txt", "300"]]);
  await expect(app.field("student")).toHaveText(["<img src=x>", "=1+1", "Pérez, A"]);
  await expect(page.locator("main img")).toHaveCount(0);
  const [header, ...rows] = (await app.download(app.action("csv"))).trimEnd().split("\r\n");
  expect(header).toContain(`Student,Right,Cases,Mistake,Remark,Case 1 (1 of 2 wrong): ${CASES[0]} → 300,Case 2 (0 of 2 wrong)`);
  const wrong = linesOf(NO_BONUS).map((score, index) => (score === linesOf(RIGHT)[index] ? "" : score));
  expect(rows).toEqual([
    `<img src=x>,20,20,,${",".repeat(20)}`,
    `'=1+1,1,20,no-bonus,"The program only adds up the pins, and gives strikes and spares no bonus.",${wrong}`,
    expect.stringMatching(/^"Pérez, A",,20,,"Not marked\. Numbers: 1 found/),
  ]);
});

test("the example class is labelled, has each mistake, and gives way to real outputs", async ({ app, page }) => {
  await app.open("#/class?exercise=roulette");
  await app.click("example");
  await expect(app.status("This class is an example")).toBeVisible();
  await app.shows({ mistake: ["", "stake-in-gain", "swapped-gains", "one-number", "wraps", ""] });
  await page.getByRole("radio", { name: "Snakes and ladders" }).check();
  await app.shows({ mistake: ["", "other-ending", "no-jumps", "snakes-climb", "past-goal", "no-tie", ""] });
  await choose(app, [["ana.txt", "1"]]);
  await app.shows({ student: "ana" });
  await expect(app.status("example")).toHaveCount(0);
});

test("the link for students marks, and shows no answer anywhere", async ({ app, page }) => {
  await app.open("#/class");
  await app.click("share");
  await app.open(new URL(await app.field("share-link").inputValue()).hash);
  await choose(app, [["mine.txt", NO_BONUS]]);
  await app.shows({ case: CASES, answer: [], right: 1, mistake: "no-bonus" });
  await expect(page.locator("main :is(.case-list a, [data-action=download-answers], [data-action=example])")).toHaveCount(0);
  // The scores of the first and third cases.
  for (const shown of [await app.main.innerText(), await app.download(app.action("csv"))]) expect(shown).not.toMatch(/\b(300|189)\b/);
  await choose(app, [["mine.txt", RIGHT]]);
  await expect(app.status("All 20 cases are right.")).toBeVisible();

  await app.open("#/class?cases=5&answers=hidden");
  await expect(app.alert).toContainText("cases=5");
  await app.shows({ answer: [] });
});

test("the handout prints alone and with no answers, and so do the marks", async ({ app, page }) => {
  await app.open("#/class");
  await app.click("example");
  await app.idle();
  await page.evaluate(() => (window.print = () => {}));
  const printed = async (action) => {
    await page.emulateMedia({ media: "screen" });
    await page.evaluate(() => dispatchEvent(new Event("afterprint")));
    if (action) await app.click(action);
    await page.emulateMedia({ media: "print" });
    return Promise.all([".statement", ".all-cases", ".students", "main button"].map(async (part) => (await page.locator(`${part}:visible`).count()) > 0));
  };
  expect(await printed("print-handout")).toEqual([true, false, false, false]);
  await expect(page.locator("p.on-paper")).toContainText("answers=hidden");
  expect(await printed("print-marks")).toEqual([false, false, true, false]);
  expect(await printed()).toEqual([true, true, true, false]);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("the marks come into view", async ({ app, page }) => {
    await app.open("#/class?lang=es");
    await app.field("output").fill(RIGHT);
    await expect.poll(() => outOfSight(page, [".verdict", "textarea"])).toEqual([]);
    await app.reload();
    await app.action("example").tap();
    await app.idle();
    await expect.poll(() => outOfSight(page, [".verdict", ".students > :first-child"])).toEqual([]);
  });
});
