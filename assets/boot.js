// The screen that shows before the app runs, or if it fails. The root's data-state picks its message.
{
  const root = document.documentElement;
  const messages = /** @type {HTMLElement} */ (document.querySelector("#boot .messages"));
  const templates = Array.from(document.querySelectorAll("template"));

  /** @param {readonly string[]} tags Languages such as `es-MX`, the most wanted first. */
  const showMessages = (tags) => {
    const offered = tags.map((tag) => templates.find(({ lang }) => lang === tag.split("-")[0].toLowerCase()));
    const template = offered.find(Boolean) ?? templates[0];
    root.lang = template.lang;
    messages.replaceChildren(template.content.cloneNode(true));
  };
  const linked = new URLSearchParams(location.hash.split("?")[1]).getAll("lang");
  showMessages([...linked, ...navigator.languages]);

  /** @param {"failed" | "crashed"} state */
  const giveUp = (state) => {
    // The app may have changed the language since.
    showMessages([root.lang]);
    root.dataset.state = state;
    messages.querySelector(`.when-${state}`)?.setAttribute("role", "alert");
  };

  /** @param {unknown} error */
  const report = (error) => {
    if (root.dataset.state === "loading") {
      giveUp("failed");
    } else if (error instanceof WebAssembly.RuntimeError) {
      giveUp("crashed");
    }
  };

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
