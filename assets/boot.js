// The first screen, and the last resort. The root's data-state says which of its messages shows.
{
  const root = document.documentElement;
  const asked = /[?&]lang=(es|en)/.exec(location.hash)?.[1];
  const preferred = navigator.languages.map((tag) => tag.slice(0, 2)).find((code) => ["es", "en"].includes(code));
  root.lang = asked ?? preferred ?? "en";
  root.classList.add("scripted");

  /** @param {"failed" | "crashed"} state */
  const giveUp = (state) => {
    root.dataset.state = state;
    document.querySelector(`#boot .when-${state}`)?.setAttribute("role", "alert");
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
