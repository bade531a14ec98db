// With LATE_PAGE=1, the page does late what a busy machine makes it do late. A test that then fails doesn't wait enough.

/** Runs in the page, before its own scripts. */
export function installLateness() {
  const [realTimeout, realNow] = [setTimeout.bind(window), Date.now];
  addEventListener("hashchange", (event) => {
    if (!event.isTrusted) return;
    event.stopImmediatePropagation();
    realTimeout(() => dispatchEvent(new HashChangeEvent("hashchange")), 300);
  });
  // Once Yew has worked for 16 ms, it leaves its effects to a timer.
  let drift = 0;
  Date.now = () => realNow() + (drift += 17);
}
