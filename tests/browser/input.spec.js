// A held key or a double tap acts once, and sound starts as iOS needs.
import { openLane } from "./support/lane.js";
import { PHONE, expect, test } from "./support/recreo.js";

test.describe("a key that is held down", () => {
  /** Every `down` after the first is a repeat. Each has time to act before the next. */
  async function hold(app, key) {
    for (let times = 0; times < 6; times++) {
      await app.page.keyboard.down(key);
      await app.idle();
    }
    await app.page.keyboard.up(key);
  }

  test("spins once, and places one chip", async ({ app }) => {
    await app.open("#/roulette");
    await app.field("bet-number").fill("7");
    await hold(app, "Enter");
    await app.spot("8").focus();
    await hold(app, "Enter");
    await app.shows({ staked: 2000 });
    await app.action("spin").focus();
    await hold(app, "Enter");
    await app.shows({ spins: 1 });
    await hold(app, "Space");
    await app.shows({ spins: 2 });
  });

  test("rolls once, and doesn't answer the question that it raises", async ({ app }) => {
    await app.open("#/snakes");
    await app.action("roll").focus();
    await hold(app, "Enter");
    await app.shows({ step: 1 });
    await app.disclose("more");
    await app.action("restart").focus();
    await hold(app, "Enter");
    await expect(app.action("confirm")).toBeVisible();
  });

  test("throws once", async ({ app }) => {
    await openLane(app);
    await app.action("throw").focus();
    await hold(app, "Enter");
    expect((await app.storedEntries()).flat(2)).toEqual([expect.stringMatching(/^[^,]+$/)]);
  });

  test("scores one ball, and takes back one", async ({ app }) => {
    await app.open("#/bowling");
    for (const key of ["x", "x", "4", "Backspace"]) await hold(app, key);
    await app.shows({ reading: "X|X" });
  });
});

test.describe("on an iPhone, where every tap has a detail of 1", () => {
  test.use(PHONE);

  test.beforeEach(({ page }) =>
    page.addInitScript(() => {
      const { get } = Object.getOwnPropertyDescriptor(UIEvent.prototype, "detail");
      Object.defineProperty(UIEvent.prototype, "detail", { get() { return Math.min(1, get.call(this)); } });
    }),
  );

  /** The taps carry their own times, so a busy machine doesn't change the gap. The second lands a little aside. */
  async function tapTwice(app, control, gapMs = 200) {
    await control.scrollIntoViewIfNeeded();
    const { x, y, width, height } = await control.boundingBox();
    app.tapTime = Math.max(Date.now(), (app.tapTime ?? 0) + 1000);
    for (const aside of [0, 6]) {
      const [point, timestamp] = [{ x: x + width / 2 + aside, y: y + height / 2 }, app.tapTime / 1000];
      await app.command("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [point], timestamp });
      await app.command("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [], timestamp: timestamp + 0.02 });
      await app.drawFrames();
      app.tapTime += gapMs;
    }
  }

  test("a double tap rolls once, and two taps with a pause roll twice", async ({ app }) => {
    await app.open("#/snakes");
    await tapTwice(app, app.action("roll"));
    await app.shows({ step: 1 });
    await tapTwice(app, app.action("roll"), 450);
    await app.shows({ step: 3 });
  });

  test("two quick chips count twice, and a double tap on Spin doesn't spin again", async ({ app }) => {
    await app.open("#/roulette");
    await tapTwice(app, app.spot("7"));
    await app.shows({ staked: 2000 });
    await tapTwice(app, app.action("spin"));
    await app.shows({ spins: 1 });
    await tapTwice(app, app.action("respin"));
    await app.shows({ spins: 2 });
  });

  test("two quick strikes count twice", async ({ app }) => {
    await app.open("#/bowling");
    await tapTwice(app, app.action("ball", 10));
    await app.shows({ reading: "X|X" });
  });
});

test.describe("where sound and speech start only inside a tap's handler", () => {
  /** Stands in for iOS. `leave` is a visit to another app. `voices` are those of the device. */
  function installSilentPhone(voices) {
    const isInTap = () => ["click", "change", "touchend", "mouseup", "keydown"].includes(window.event?.type);
    const phone = (window.phone = { canPlay: false, canSpeak: false, tones: 0, spoken: [] });
    Object.defineProperty(BaseAudioContext.prototype, "state", { get: () => (phone.canPlay ? "running" : "interrupted") });
    AudioContext.prototype.resume = async () => void (phone.canPlay ||= isInTap());
    OscillatorNode.prototype.start = () => (phone.tones += phone.canPlay ? 1 : 0);
    OscillatorNode.prototype.stop = () => {};
    window.SpeechSynthesisUtterance = class {
      constructor(text) {
        this.text = text;
      }
    };
    speechSynthesis.getVoices = () => voices;
    speechSynthesis.speak = ({ text, lang, voice }) => {
      phone.canSpeak ||= isInTap();
      if (phone.canSpeak && text) phone.spoken.push(voice?.name ?? `the default for ${lang}`);
    };
    phone.leave = () => {
      Object.assign(phone, { canPlay: false, canSpeak: false, tones: 0, spoken: [] });
      document.dispatchEvent(new Event("visibilitychange"));
    };
  }
  const voice = (name, lang, isDefault, localService = true) => ({ name, lang, default: isDefault, localService });
  const heard = (page) => page.evaluate(() => [window.phone.tones > 0, window.phone.spoken]);

  test("a new visitor hears the first roll, and the next one after leaving the page", async ({ app, page }) => {
    await page.addInitScript(installSilentPhone, [voice("Bubbles", "en-US", false), voice("Sam", "en-US", true)]);
    await app.open("#/settings");
    await page.getByLabel("Read each move aloud").check();
    await app.open("#/snakes");
    for (let visit = 0; visit < 2; visit++) {
      await app.click("roll");
      await expect.poll(() => heard(page)).toEqual([true, ["Sam"]]);
      await page.evaluate(() => window.phone.leave());
    }
    await app.click("sound");
    await app.reload();
    await app.click("roll");
    await expect.poll(() => heard(page)).toEqual([false, ["Sam"]]);
  });

  for (const [device, voices, expected] of [
    ["every voice is marked as the default", [voice("Bubbles", "en-GB", true), voice("Sam", "en-US", true)], "the default for en-US"],
    ["the default is on a server", [voice("Cloud", "en-US", true, false), voice("Dan", "en-GB", false)], "Dan"],
  ]) {
    test(`where ${device}, the voice is ${expected}`, async ({ app, page }) => {
      await page.addInitScript(installSilentPhone, voices);
      await app.open("#/snakes");
      await app.disclose("more");
      await page.getByLabel("Read each move aloud").check();
      expect((await heard(page))[1]).toEqual([expected]);
    });
  }
});
