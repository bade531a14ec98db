// What a player can see without scrolling.

/** What browsers leave of common phones, tablets and monitors. */
export const REAL_SCREENS = [[375, 553], [360, 640], [390, 664], [360, 740], [768, 1024], [820, 1180], [1280, 720], [1920, 1080]];

export const SNAKES_PARTS = [".players li", ".chances li", ".narration p", ".turn-controls button", ".more > summary"];

/** All but the spots. */
export const ROULETTE_PARTS = [
  ...["balance", "pocket", "net", "won", "lost"].map((name) => `[data-field=${name}]`),
  ...["chip", "undo", "all-in", "quit", "sound"].map((name) => `[data-action=${name}]`),
  ".casino .primary",
  ".recent li",
];

/** Those of the `selectors` that match nothing, and the elements that are off the screen or covered. */
export function outOfSight(page, selectors) {
  return page.evaluate((selectors) => {
    // Otherwise what lets taps through would be neither found on top, nor found covering.
    const style = Object.assign(document.createElement("style"), { textContent: `${selectors}, .result, .notice, [role=alert] { pointer-events: auto !important }` });
    document.head.append(style);
    const isHidden = (element) => {
      const { left, top, right, bottom } = element.getBoundingClientRect();
      // Bars and docks come over the top or the bottom. Only spots lie over one another's edges.
      const heights = element.matches("[data-bet]") ? [0.5] : [0.15, 0.5, 0.85];
      const isCovered = heights.some((share) => !element.contains(document.elementFromPoint((left + right) / 2, top + share * (bottom - top))));
      return left < -0.5 || top < -0.5 || right > innerWidth + 0.5 || bottom > innerHeight + 0.5 || isCovered;
    };
    const hidden = selectors.flatMap((selector) => {
      const elements = [...document.querySelectorAll(selector)];
      return elements.length === 0 ? [`no ${selector}`] : elements.filter(isHidden).map(({ outerHTML }) => outerHTML.slice(0, 100));
    });
    style.remove();
    return document.documentElement.scrollWidth > innerWidth ? ["the page scrolls sideways", ...hidden] : hidden;
  }, selectors);
}
