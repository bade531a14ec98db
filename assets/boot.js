// The screen that shows before the app runs, or if it fails. The root's data-state picks its message.
// It keeps to ES2017, so that a browser too old for the app can still be told so.
{
  const root = document.documentElement;
  const messages = /** @type {HTMLElement} */ (document.querySelector("#boot .messages"));
  const templates = Array.from(document.querySelectorAll("template"));

  /** @param {readonly string[]} tags Languages such as `es-MX`, the most wanted first. */
  const showMessages = (tags) => {
    const offered = tags.map((tag) => templates.find(({ lang }) => lang === tag.split("-")[0].toLowerCase()));
    const template = offered.find(Boolean) || templates[0];
    root.lang = template.lang;
    messages.innerHTML = template.innerHTML;
  };

  /** @returns {string[]} The language of the settings, if storage holds them and can be read. */
  const savedLanguage = () => {
    try {
      return [String(JSON.parse(localStorage["recreo:settings"]).data.lang)];
    } catch (_) {
      return [];
    }
  };

  /** @param {"unsupported" | "failed" | "crashed"} state */
  const giveUp = (state) => {
    // The app may have changed the language since.
    showMessages([root.lang]);
    root.dataset.state = state;
    messages.querySelectorAll(`.when-${state}`).forEach((message) => message.setAttribute("role", "alert"));
  };

  /** @param {unknown} error */
  const report = (error) => {
    if (root.dataset.state === "loading") {
      giveUp(error instanceof WebAssembly.CompileError ? "unsupported" : "failed");
    } else if (root.dataset.state !== "unsupported" && error instanceof WebAssembly.RuntimeError) {
      giveUp("crashed");
    }
  };

  const linked = new URLSearchParams(location.hash.split("?")[1]).getAll("lang");
  showMessages([...linked, ...savedLanguage(), ...navigator.languages]);

  // Nesting and :has are the newest CSS that the page needs. Without them the app may still run, and
  // give its user a backup, so the message then stays above it.
  const isOutdated = !["selector(&)", "selector(:has(a))"].every((feature) => CSS.supports(feature));
  root.classList.toggle("outdated", isOutdated);
  if (isOutdated || !window.WebAssembly) giveUp("unsupported");

  // Capturing, because a script that fails to load tells only its own element.
  addEventListener(
    "error",
    (event) => {
      if (!(event.target instanceof HTMLLinkElement)) report(event.error);
    },
    true,
  );
  addEventListener("unhandledrejection", (event) => report(event.reason));
  addEventListener("click", ({ target }) => {
    if (target instanceof Element && target.closest("[data-action=reload]")) location.reload();
  });
}
