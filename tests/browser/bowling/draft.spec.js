// The text box is a draft: the card on screen follows it, and the history waits until it is applied.
import { MIXED, NINES, expect, test } from "../support/recreo.js";

async function rubOut(app, characters) {
  await app.field("line").press("ControlOrMeta+End");
  for (let count = 0; count < characters; count++) await app.page.keyboard.press("Backspace");
}

async function listed(app) {
  await app.goTo("History");
  await app.field("pins").waitFor();
  return app.page.locator(".scores").allInnerTexts().then((cards) => cards.map((card) => card.replace(/\s+/g, " ").trim()));
}

test.beforeEach(async ({ app }) => {
  await app.open("#/bowling");
  await app.paste(`Ana: ${MIXED}`);
});

test("rubbing out a finished game and typing another keeps both", async ({ app, page }) => {
  const stored = await app.storedSeries();
  await rubOut(app, `Ana: ${MIXED}`.length);
  await page.keyboard.type(`Ben: ${NINES}`);
  await app.shows({ total: 90 });
  expect(await app.storedSeries()).toEqual(stored);
  expect(await listed(app)).toEqual(["Ben 90", "Ana 167"]);
});

for (const [answer, cards] of [["confirm", ["Ana 90"]], ["keep-both", ["Ana 90", "Ana 167"]], ["cancel", ["Ana 167"]]]) {
  test(`a draft that changes three frames outlasts a reload and waits for the answer “${answer}”`, async ({ app, page }) => {
    const stored = await app.storedSeries();
    await rubOut(app, MIXED.length);
    await page.keyboard.type(NINES);
    await app.reload();
    await app.shows({ total: 90 });
    await app.click("next-game");
    await expect(app.alert).toContainText("First answer the question");
    expect(await app.storedSeries()).toEqual(stored);
    await app.click(answer);
    expect(await listed(app)).toEqual(cards);
  });
}

test("a line pasted at the end of another is refused as two lines, and a ball puts the card's own text back", async ({ app }) => {
  await app.paste("Yuri: 72|5");
  await app.append("Ana: X|X");
  await expect(app.alert).toContainText("Two lines have run together");
  await app.bowl(1);
  await expect(app.field("line")).toHaveValue("Yuri: 72|51");
});

test("a line that can't be read is in no link and no shared text", async ({ app }) => {
  await app.paste("Ana: X|72\nBen: X|7?");
  await expect(app.alert).toContainText("Line 2");
  await app.click("share");
  await expect(app.field("text")).toHaveValue(/^# [\d-]+\nAna: X\|72 = 28$/);
  await expect(app.field("share-link")).not.toHaveValue(/Ben/);
});

test("numbers that could be frames or final scores are frames, and the other reading is one tap away", async ({ app }) => {
  await app.paste("Bo: 90, 81, 72");
  await app.shows({ reading: "9-|81|72" });
  await app.click("as-scores");
  await app.shows({ total: 72, "series-total": 243 });
  expect(await listed(app)).toEqual(["Bo 90", "Bo 81", "Bo 72", "Ana 167"]);
});
