// What every page gains from script: live regions, the theme switch, local times, confirmations and copying.
(function () {
  "use strict";

  const SLOWEST_POLL = 15000;
  const DOUBLE_CLICK = 1000;

  function localTimes(root) {
    for (const time of root.querySelectorAll("time[datetime]")) time.title = new Date(time.dateTime).toLocaleString();
  }

  // A region keeps the markup that the server sent, since script may change the element itself.
  const sent = new WeakMap();
  const regions = () => [...document.querySelectorAll("[data-live]")];

  const purpose = (element) => element.href ?? element.getAttribute("formaction") ?? element.className;

  function replace(region, fresh) {
    const focused = document.activeElement;
    if (sent.get(region) === fresh.outerHTML) return false;
    if (region.contains(focused) && focused.matches("select, textarea, input:not([type=range])")) return true;
    const hadFocus = region.contains(focused);
    const offsets = [...region.querySelectorAll(".scroll")].map((box) => [box.scrollLeft, box.scrollTop]);
    sent.set(fresh, fresh.outerHTML);
    region.replaceWith(fresh);
    fresh.querySelectorAll(".scroll").forEach((box, i) => box.scrollTo(...offsets[i] ?? [0, 0]));
    if (hadFocus) [...fresh.querySelectorAll(focused.tagName)].find((twin) => purpose(twin) === purpose(focused))?.focus({ preventScroll: true });
    fresh.querySelectorAll(".player").forEach((player) => window.Ringside.mountPlayer(player));
    localTimes(fresh);
    return true;
  }

  // refresh fetches the page again and swaps the regions that changed. It slows down while nothing does.
  async function refresh(wait) {
    let changed = false;
    refreshed = Date.now();
    news = false;
    try {
      const response = document.hidden ? null : await fetch(document.body.dataset.url);
      if (response?.redirected) location.replace(response.url);
      else if (response?.ok) {
        const page = new DOMParser().parseFromString(await response.text(), "text/html");
        document.body.dataset.poll = page.body.dataset.poll;
        for (const region of regions()) {
          const fresh = page.getElementById(region.id);
          if (fresh && replace(region, fresh)) changed = true;
        }
      }
    } catch (error) {
      if (!(error instanceof TypeError)) throw error; // else the server is away, and the next poll tries again
    }
    schedule(changed ? 0 : wait * 1.2);
  }

  let timer;
  let refreshed = 0;
  let news = false;
  function schedule(slowed) {
    const base = Number(document.body.dataset.poll);
    const wait = Math.min(SLOWEST_POLL, Math.max(base, slowed));
    clearTimeout(timer);
    if (base > 0) timer = news ? setTimeout(refresh, Math.max(0, refreshed + base - Date.now()), 0) : setTimeout(refresh, wait, wait);
  }

  // listen cuts a slowed poll short when the server has news. A hidden tab gives its connection back.
  let stream;
  function listen() {
    const address = document.querySelector("[data-events]")?.dataset.events;
    stream?.close();
    if (!address || document.hidden) return;
    stream = new EventSource(address);
    stream.addEventListener("change", () => {
      news = true;
      schedule(0);
    });
  }

  function switchTheme() {
    const root = document.documentElement;
    const dark = root.dataset.theme ? root.dataset.theme === "dark" : window.matchMedia("(prefers-color-scheme: dark)").matches;
    root.dataset.theme = dark ? "light" : "dark";
    document.cookie = `theme=${root.dataset.theme}; path=/; max-age=31536000; samesite=lax`;
  }

  async function copy(button) {
    const field = document.getElementById(button.dataset.copy);
    field.select();
    // The clipboard is closed to a site on plain HTTP.
    const copied = await navigator.clipboard?.writeText(field.value).then(() => true, () => false);
    button.textContent = copied || document.execCommand("copy") ? "Copied" : "Selected";
  }

  document.addEventListener("click", (event) => {
    const button = event.target.closest("button");
    if (button?.matches(".theme")) switchTheme();
    if (button?.dataset.copy) copy(button);
    if (button?.dataset.confirm && !window.confirm(button.dataset.confirm)) event.preventDefault();
  });
  // A double click sends a form once.
  let lastSent = -Infinity;
  document.addEventListener("submit", (event) => {
    if (event.timeStamp - lastSent < DOUBLE_CLICK) event.preventDefault();
    else lastSent = event.timeStamp;
  });
  document.addEventListener("visibilitychange", () => schedule(0));
  document.addEventListener("visibilitychange", listen);

  for (const region of regions()) sent.set(region, region.outerHTML);
  for (const tab of document.querySelectorAll(".tabs [aria-current]")) tab.parentElement.scrollLeft = tab.offsetLeft - window.innerWidth / 3;
  for (const zone of document.querySelectorAll("input[name=time_zone]")) if (!zone.value) zone.value = Intl.DateTimeFormat().resolvedOptions().timeZone;
  localTimes(document);
  schedule(0);
  listen();
})();
