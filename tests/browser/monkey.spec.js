// Clicks and types at random through every page. The seed decides the monkey's choices and the page's chance.
// MONKEY_SEED and MONKEY_STEPS make another run, or a longer one.
import { league } from "./support/league.js";
import { MIXED, expect, test } from "./support/recreo.js";

const SEED = Number(process.env.MONKEY_SEED ?? 1);
const STEPS = Number(process.env.MONKEY_STEPS ?? 60);
const STEPS_BETWEEN_RELOADS = 15;

const figures = (...names) => async (app) => Object.fromEntries(await Promise.all(names.map(async (name) => [name, await app.values(name)])));
const TABLE = figures("balance", "staked", "pocket", "won", "lost", "net", "spins", "state");

/** Each page, and what a reload must keep of it, as lists by name. A form's draft and a simulation are not saved. */
const PAGES = {
  "": async ({ page }) => ({ starts: await page.locator(".game-card a").allTextContents() }),
  settings: async ({ page }) => ({ choices: await page.locator("[type=radio], [type=checkbox]").evaluateAll((all) => all.map((one) => one.checked)) }),
  bowling: figures("total", "best", "reading", "state", "with-handicap", "team-total", "winner", "series-total", "date"),
  "bowling/lane": figures("total", "reading", "state", "standing"),
  "bowling/daily": async (app) => ({ balls: [(await app.storage())["recreo:daily-spares"]] }),
  "bowling/tv": figures("total"),
  "bowling/history": figures("games", "pins"),
  "bowling/import": async (app) => ({ cards: await app.storedEntries() }),
  "bowling/odds": figures("games", "share-below"),
  snakes: figures("position", "round", "die", "result"),
  "snakes/editor": async (app) => ({ ...(await figures("mean-moves")(app)), squares: await app.page.locator("[data-square]").evaluateAll((all) => all.map((one) => one.ariaLabel)) }),
  "snakes/odds": figures("mean-moves", "mean-rounds", "win", "tie"),
  roulette: TABLE,
  "roulette?table=american": TABLE,
  "roulette/odds": figures("edge", "reach"),
  "roulette/systems": figures("reach", "bust", "ahead", "mean-final"),
  class: figures("case", "answer"),
  "snakes?dice=choose": figures("position", "round", "die", "dice", "result"),
  "bowling/standings": figures("team", "points", "team-pins", "person", "average", "high-series"),
};

const TEXTS = ["", " ", "0", "1", "3", "7", "12", "150", "-1", "2,5", "1.000", "1e99", "9".repeat(25), "3 5 1 6", "Ana", "Ñandú 🎳", "<b>&", "=1+1", "\u202e", "X|7/|9-", `Ana: ${MIXED}\nBen: 81|X`, "Ana: 157, 143", "Ana: = 81\nBen: absent", "8:4-7,19-16", "4:2-15"];
const KEYS = ["Tab", "Enter", "Space", "Escape", "Backspace", "ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown", "x", "/", "7"];

/** A linear congruential generator of 32-bit words. Its source also runs in the page. */
function words(state) {
  return () => (state = (Math.imul(state, 1664525) + 1013904223) >>> 0);
}

/** What can be used now, by kind, so that a table's 150 spots don't crowd out its one Spin button. */
function usableByKind() {
  const within = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.querySelector("#app");
  const controls = within.querySelectorAll("button:not([aria-disabled]), summary, select, :is(textarea, input):not([type=file], [readonly]), a:not([target])");
  const kinds = Map.groupBy([...controls].filter((control) => control.checkVisibility()), (control) => control.dataset.action ?? control.dataset.field ?? (control.name || control.tagName));
  const main = [...kinds.values()].filter(([first]) => first.matches(".primary, [data-action=ball], [data-bet]"));
  return [...kinds.values(), ...main, ...main, ...main];
}

class Monkey {
  constructor(app, seed) {
    this.app = app;
    this.word = words(seed);
    this.done = [];
  }

  share() {
    return this.word() / 2 ** 32;
  }

  oneOf(items) {
    return items[Math.floor(this.share() * items.length)];
  }

  async step() {
    const { page } = this.app;
    const kinds = await page.evaluateHandle(usableByKind);
    const control = await kinds.evaluateHandle((kinds, shares) => shares.reduce((from, share) => from[Math.floor(share * from.length)], kinds), [this.share(), this.share()]);
    const [type, markup] = await control.evaluate((control) => [control.type, control.outerHTML.slice(0, 90)]);
    if (this.share() < 0.1) {
      await page.keyboard.press(this.note(this.oneOf(KEYS)));
    } else if (["text", "textarea"].includes(type)) {
      this.note(markup);
      await control.fill(this.note(this.oneOf(TEXTS)));
      if (this.share() < 0.5) await page.keyboard.press(this.note("Enter"));
    } else if (["range", "select-one"].includes(type)) {
      this.note(markup);
      await control.press(this.note(this.oneOf(["Home", "End", "ArrowUp", "ArrowDown"])));
    } else {
      this.note(markup);
      // A real click on whatever is there, even if the control is covered or has just gone.
      const { x, y, width, height } = await control.evaluate((control) => {
        control.scrollIntoView({ block: "center" });
        return control.getBoundingClientRect().toJSON();
      });
      await page.mouse.click(x + width / 2, y + height / 2, { clickCount: this.share() < 0.1 ? 2 : 1 });
    }
  }

  note(what) {
    this.done.push(what);
    return what;
  }
}

/** Counts the changes of address that the browser has yet to tell the page of. */
function countUntoldVisits() {
  window.untoldVisits = 0;
  navigation.addEventListener("navigate", (event) => (window.untoldVisits += Number(event.hashChange)));
  addEventListener("hashchange", () => (window.untoldVisits -= 1));
}

/** The page is neither crashed nor stuck. */
async function settles(app) {
  await app.page.waitForFunction(() => window.untoldVisits === 0);
  await app.drawFrames(1);
  // A simulation of small stakes can rightly take minutes. It must then stop when asked.
  const stop = app.page.locator("[data-action=simulate] + [data-action=stop]:not([aria-disabled])");
  if (await stop.count()) await app.idle(5_000).catch(() => app.action("stop").press("Enter"));
  await app.idle(30_000);
  await expect(app.page.locator("html")).toHaveAttribute("data-state", "running");
}

/** It returns how many values it compared. */
async function keepsOverReload(app, read) {
  // A dialog holds back the computer, a child who counts holds back a move, and a replay shows an earlier roll.
  while (await app.page.getByRole("dialog").count()) await app.page.keyboard.press("Escape");
  await settles(app);
  while (await app.page.locator("button[data-square]").count() && !app.page.url().includes("editor")) await app.click("roll");
  if (await app.field("step").isVisible()) await app.field("step").press("End");
  await settles(app);
  // A refused field hides the odds, and a reload drops it.
  const before = Object.entries(await read(app)).filter(([, values]) => values.length > 0 || !/odds|systems/.test(app.page.url()));
  await app.reload();
  await settles(app);
  expect(await read(app)).toMatchObject(Object.fromEntries(before));
  return before.flatMap(([, values]) => values).length;
}

for (const [index, [start, read]] of Object.entries(PAGES).entries()) {
  test(`a monkey on #/${start} breaks nothing`, async ({ app, page, context, complaints }, info) => {
    test.setTimeout(60_000 + STEPS * 1000);
    const seed = SEED * 1000 + index;
    await context.addInitScript(`{
      const word = (${words})(${seed} + history.length);
      crypto.getRandomValues = (array) => (new Uint8Array(array.buffer, array.byteOffset, array.byteLength).forEach((_, at, bytes) => (bytes[at] = word() >>> 24)), array);
      window.print = () => {};
    }`);
    await context.addInitScript(countUntoldVisits);
    await page.setViewportSize((SEED + index) % 2 ? { width: 1280, height: 720 } : { width: 390, height: 664 });
    await app.open("#/bowling");
    await app.paste(`Ana: ${MIXED}\nBen: X|9`);
    if (start === "bowling/standings") await app.store(league({ teams: 4, nights: 3 }));
    await app.open(`#/${start}`);
    const monkey = new Monkey(app, seed);
    const isAtStart = () => new URL(page.url()).hash.split("?")[0] === `#/${start.split("?")[0]}`;
    try {
      let compared = await keepsOverReload(app, read);
      for (let step = 1; step <= STEPS; step++) {
        await settles(app);
        await monkey.step();
        await settles(app);
        expect(complaints).toEqual([]);
        if (!isAtStart()) await page.goBack();
        if (!isAtStart()) await app.open(`#/${start}`);
        if (step % STEPS_BETWEEN_RELOADS === 0) compared += await keepsOverReload(app, read);
      }
      expect(compared).toBeGreaterThan(0);
    } catch (error) {
      await info.attach("last steps", { body: monkey.done.slice(-8).join("\n") });
      throw error;
    }
  });
}
