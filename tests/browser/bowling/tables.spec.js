// Tables on the import page: their columns, the questions about them, and the files that they come in.
import { readFileSync } from "node:fs";

import { expect, fixture, fixturePath, test } from "../support/recreo.js";
import { ods, overpacked, xlsx } from "../support/workbook.js";

const { tables, workbook } = fixture("tables.json");
const SEASON = readFileSync(fixturePath(workbook.file));
const SMALL = "Name,Score\nAna,150";

const roles = (app) => app.field("column").evaluateAll((lists) => lists.map((list) => list.value));
const answer = (app, name) => app.page.getByRole("button", { name, exact: true }).click();
const waits = (app) => expect(app.action("add")).toHaveAttribute("aria-disabled", "true");

async function showsGames(app, games) {
  await app.shows({ questions: 0, games: games.length, pins: games.reduce((sum, [, score]) => sum + score, 0), "game-name": games.map(([name]) => name) });
  if (games[0]?.[2]) await app.shows({ "game-date": games.map(([, , date]) => date) });
}

test.beforeEach(({ app }) => app.open("#/bowling/import?lang=en"));

test("every reference table gives its games, after a question only where it is marked", async ({ app, page }) => {
  for (const { text, encoding, games, asks = false, roles: expected = [] } of tables) {
    await app.upload(Buffer.from(text, encoding ? "latin1" : "utf8"));
    await expect(app.field("text")).toHaveValue(text);
    expect((await app.values("questions"))[0] !== "0", text).toBe(asks);
    if (asks) await waits(app);
    for (const [column, role] of (await roles(app)).entries()) {
      if (role === "") await app.field("column").nth(column).selectOption(expected[column]);
    }
    if (text.includes("14-Mar")) {
      const likely = page.getByRole("button", { name: "2026" });
      await ((await likely.count()) ? likely.click() : page.getByRole("combobox", { name: "Another year" }).selectOption("2026"));
    }
    if (text.includes("\n26-03-14")) await answer(app, "March 14, 2026");
    if (asks && expected.length === 0) await answer(app, "A game’s score");
    await showsGames(app, games);
    expect(await roles(app)).toEqual(expected);
  }
});

test("one button answers for a set of columns, and the roles are remembered but not the order of dates", async ({ app, page }) => {
  const table = (name) => `Date,Bowler,1,2,3,4,Pontos\n04/09/2025,${name},20,39,48,66,120`;
  await app.field("text").fill(table("Ana"));
  await expect(page.getByRole("group", { name: "What is in the columns from “1” to “4”?" })).toContainText("20 39 48 66");
  await page.getByRole("button", { name: "Running totals" }).dblclick();
  await expect(app.status("What is in “Pontos”?")).toBeVisible();
  await page.getByRole("button", { name: "Nothing to import" }).press("Enter");
  await expect(page.getByRole("group", { name: "Which day is 04/09/2025?" })).toBeFocused();
  await waits(app);
  await answer(app, "September 4, 2025");
  await showsGames(app, [["Ana", 66, "2025-09-04"]]);
  await answer(app, "April 9, 2025");
  await showsGames(app, [["Ana", 66, "2025-04-09"]]);

  await app.reload();
  await app.field("text").fill(table("Ben"));
  await app.shows({ questions: 1 });
  expect(await roles(app)).toEqual(["date", "name", "running", "running", "running", "running", "skip"]);
});

test("a settled role can be changed, and what is passed over is listed", async ({ app, page }) => {
  await app.field("text").fill("Liga\nName,G1,G2,Average\nAna,150,0,75\nTotal,150,0,");
  await app.shows({ games: 1, unread: 0 });
  await expect(page.locator(".passed-over p")).toHaveText([/Line 1: This is a title/, /Line 3: A score of 0/, /Line 4: This row is a total/]);
  await app.field("column").last().selectOption("score");
  await app.shows({ games: 2, pins: 225 });
});

test("month names come from the browser, in both languages whichever is showing", async ({ app }) => {
  await app.field("text").fill("Fecha;Puntaje\n14 de setiembre de 2025;150\n3 dic 2025;150\nAugust 5, 2025;150");
  await app.shows({ "game-date": ["2025-09-14", "2025-12-03", "2025-08-05"] });
});

test("a workbook can be chosen or dropped", async ({ app, page }) => {
  await app.field("file").setInputFiles(fixturePath(workbook.file));
  await showsGames(app, workbook.games);

  const cells = (...texts) => texts.map((text) => `<table:table-cell office:value-type="string"><text:p>${text}</text:p></table:table-cell>`).join("");
  const bytes = [...ods([cells("Jugador", "Puntaje"), cells("Iñaki", "99")].map((row) => `<table:table-row>${row}</table:table-row>`).join(""))];
  const dataTransfer = await page.evaluateHandle((bytes) => {
    const dragged = new DataTransfer();
    dragged.items.add(new File([new Uint8Array(bytes)], "liga.ods"));
    return dragged;
  }, bytes);
  await page.dispatchEvent("h1", "dragover", { dataTransfer });
  await expect(page.locator(".dragged-over")).toBeVisible();
  await page.dispatchEvent("h1", "drop", { dataTransfer });
  await showsGames(app, [["Iñaki", 99]]);
});

test("a workbook with several filled sheets asks which, here and on the card, and its words stay text", async ({ app, page }) => {
  const name = "<img src=x>=1+1";
  const book = xlsx({ Spring: [["Name", "Score"], ["Ana", 150]], Blank: [], "<b>Fall": [["Name", "Score", "<i>x"], [name, 160, "y"]] });
  await app.field("text").fill(SMALL);
  await app.upload(book);
  await expect(app.action("answer")).toHaveText(["Spring", "<b>Fall"]);
  await app.shows({ questions: 1 });
  await waits(app);
  await answer(app, "<b>Fall");
  await showsGames(app, [[name, 160]]);
  await expect(page.locator(".own-table th").last()).toHaveText("<i>x");
  await answer(app, "Spring");
  await showsGames(app, [["Ana", 150]]);

  await app.open("#/bowling");
  await app.upload(book);
  await answer(app, "Spring");
  await app.shows({ total: 150 });
});

test("the card sends a table with a question to the import page", async ({ app }) => {
  await app.open("#/bowling");
  await app.field("line").fill("Bowler,Scratch,HDCP Total\nAna,152,183");
  await app.follow(app.action("import"));
  await expect(app.status("What is in “HDCP Total”?")).toBeVisible();
});

test("a bad file is refused with its reason, and the page stays as it was", async ({ app }) => {
  await app.field("text").fill(SMALL);
  for (const [content, reason] of [
    [SEASON.subarray(0, 2000), "is damaged"],
    [readFileSync(fixturePath("locked.xlsx")), "locked with a password"],
    [readFileSync(fixturePath("../../assets/icon-192.png")), "not text, nor a spreadsheet"],
    ["", "nothing in this file"],
    [xlsx({ Season: [["Name", "Score"], ["Bo", 99], '<row r="1048576"><c r="XFD1048576"><v>1</v></c></row>'] }), "Cell XFD1048576"],
    [overpacked(4_000_000_000), "50 MB once unpacked"],
    [overpacked(1000), "is damaged"],
    [Buffer.alloc(10_000_001, "7"), "up to 10 MB"],
    [`Name,Score\n${"Bo,99\n".repeat(6000)}`, "over 5,000 games"],
  ]) {
    await app.upload(content);
    await expect(app.alert).toContainText(reason);
    await app.idle();
    await expect(app.field("text")).toHaveValue(SMALL);
    await showsGames(app, [["Ana", 150]]);
  }
  await app.upload(SEASON);
  await showsGames(app, workbook.games);
  await expect(app.alert).toHaveCount(0);
});

test("an .ods file with a cell in its far corner is refused, and the next file is read", async ({ app }) => {
  const far = '<table:table-cell table:number-columns-repeated="16382"/><table:table-cell office:value-type="float" office:value="1"/>';
  const first = '<table:table-row><table:table-cell office:value-type="float" office:value="1"/></table:table-row>';
  await app.upload(ods(`${first}<table:table-row table:number-rows-repeated="1048570"><table:table-cell/></table:table-row><table:table-row>${far}</table:table-row>`));
  await expect(app.alert).toContainText("This file is too large");
  await app.upload(SEASON);
  await showsGames(app, workbook.games);
});

test("a worker that dies on a file is reported, the page stays as it was, and the next file is read", async ({ app, context, complaints }) => {
  const body = 'postMessage("null"); onmessage = () => { throw new Error("out of memory"); };';
  await context.route("**/files-*_loader.js", (route) => route.fulfill({ contentType: "text/javascript", body }), { times: 1 });
  await app.field("text").fill(SMALL);
  await app.upload(SEASON);
  await expect(app.alert).toContainText("This file could not be read");
  await showsGames(app, [["Ana", 150]]);
  await app.upload(SEASON);
  await showsGames(app, workbook.games);
  complaints.splice(0, Infinity, ...complaints.filter((complaint) => !complaint.includes("out of memory")));
});

test("the worker is fetched for the first file, and one that fails to load or takes over 10 s is given up", async ({ app, page, context, complaints }) => {
  const held = [];
  await context.route("**/files-*", (route) => held.push(route));
  await page.clock.install();
  await app.reload();
  await app.field("text").fill(SMALL);
  expect(held).toEqual([]);
  await app.upload(SEASON);
  await expect(app.main).toHaveAttribute("aria-busy", "true");
  await waits(app);
  await page.clock.fastForward(10_000);
  await expect(app.alert).toContainText("not read within 10 seconds");
  await app.idle();

  await context.route("**/files-*", (route) => route.abort());
  await app.upload(SEASON);
  await expect(app.alert).toContainText("could not be loaded");
  await showsGames(app, [["Ana", 150]]);
  complaints.length = 0;
});
