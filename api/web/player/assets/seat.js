// A person's seat: it feeds the player from the table's news, and lends the page to a game's controls. See docs/people.md.
(function () {
  "use strict";

  const Ringside = window.Ringside;
  const CLICK_SLACK = 6;
  const MOST_NOTES = 200;
  let createControls;
  Ringside.controls = (create) => (createControls = create);

  // sit makes the player and the controls for one feed.
  function sit(root, post) {
    const part = (name) => root.querySelector(`.seat-${name}`);
    const screen = root.querySelector(".player");
    const match = { ...JSON.parse(screen.querySelector("script").textContent).header, frames: [], live: true, art: screen.dataset.art };
    const player = new Ringside.Player(screen, match);
    const number = Number(root.dataset.seat);
    player.seat = number;
    player.control("seat").hidden = player.control("link").hidden = true;
    let ask;
    let actions = [];

    const seat = {
      number, match, viewer: player.viewer, steers: "steers" in root.dataset,
      asked: null,
      show: (frame) => match.frames.push(frame),
      say: (text) => part("status").textContent !== text && (part("status").textContent = text),
      note(text) {
        part("notes").prepend(Object.assign(document.createElement("li"), { textContent: text }));
        part("notes").children[MOST_NOTES]?.remove();
      },
      // buttons reuses the elements, so that the one with the focus keeps it.
      buttons(wanted) {
        const row = part("buttons");
        actions = Object.values(wanted);
        while (row.children.length > actions.length) row.lastChild.remove();
        Object.keys(wanted).forEach((label, i) => {
          const button = row.children[i] ?? row.appendChild(Object.assign(document.createElement("button"), { type: "button" }));
          if (button.textContent !== label) button.textContent = label;
        });
      },
      async send(reply) {
        const question = seat.asked;
        if (!question && !controls.realTime) return;
        const number = ask;
        seat.asked = null;
        const trouble = await post({ ask: number, reply });
        // The question stands until the table has shown that it has the answer.
        setTimeout(() => {
          if (ask !== number || !question || seat.asked) return;
          seat.asked = question;
          refresh();
          seat.say(`That did not arrive${trouble ? ` (${trouble})` : ""}. Try again.`);
        }, trouble ? 0 : 4000);
      },
    };
    const controls = createControls(seat);
    const needsNoAnswer = controls.needsNoAnswer ?? ((message) => message.type === "start");

    function refresh() {
      controls.update();
      root.toggleAttribute("data-asked", Boolean(seat.asked));
      if (!player.playing) player.draw();
    }

    function take(items, catchingUp) {
      const before = player.last;
      for (const item of items) {
        if (item.frame) (controls.frame ?? seat.show)(item.frame);
        if (item.message) controls.message(item.message);
        if (item.reply) controls.reply?.(item.reply);
        if (item.message || item.reply) [ask, seat.asked] = [item.ask, "ask" in item ? item.message : null];
      }
      if (seat.asked && needsNoAnswer(seat.asked)) seat.send({});
      if (catchingUp || player.index < before - 100) player.seek(player.last);
      else if (player.last > before && !player.playing) {
        player.seek(before);
        player.setPlaying(true);
      }
      refresh();
    }

    const ending = new AbortController();
    const on = (target, type, handle) => target.addEventListener(type, handle, { capture: true, passive: false, signal: ending.signal });
    for (const type of ["keydown", "keyup"]) {
      on(window, type, (event) => {
        const taken = event.target.matches("input:not([type=range]), select, textarea") || (event.key === "Enter" && event.target.matches("a, form button"));
        if (taken || event.ctrlKey || event.metaKey || event.altKey || !controls[type === "keyup" ? "release" : "key"]?.(event)) return;
        event.preventDefault();
        event.stopPropagation();
        refresh();
      });
    }
    on(window, "blur", () => controls.blur?.());
    on(part("buttons"), "click", (event) => {
      actions[[...event.currentTarget.children].indexOf(event.target)]?.();
      refresh();
    });
    let pressed;
    for (const type of ["pointerdown", "pointermove", "pointerup", "wheel", "contextmenu"]) {
      on(player.stage.element, type, (event) => {
        const point = player.stage.locate(event);
        if (!point) return;
        if (controls.pointer) {
          event.stopPropagation(); // the mouse aims, and so cannot pan
          if (type === "wheel" || type === "contextmenu") event.preventDefault();
          controls.pointer(event, point);
        } else if (type === "pointerdown") pressed = event;
        else if (type === "pointerup" && Math.hypot(event.x - pressed?.x, event.y - pressed?.y) < CLICK_SLACK) {
          controls.click?.(point);
          refresh();
        }
      });
    }
    // A picture that stands still need not be drawn again and again.
    const rest = setInterval(() => player.playing && !controls.realTime && player.index >= player.last && player.progress === 1 && player.setPlaying(false), 100);
    ending.signal.addEventListener("abort", () => {
      clearInterval(rest);
      player.setPlaying(false);
    });
    return { take, end: () => ending.abort() };
  }

  function follow(root) {
    const blank = [...root.children].map((child) => child.cloneNode(true));
    const address = root.dataset.table;
    const request = (path, body) => fetch(`${address}/${path}`, { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) });
    // Replies go one at a time, so that they keep their order.
    let line = Promise.resolve();
    const post = (body) => (line = line.then(() => request("replies", body))
      .then(async (response) => (response.ok ? "" : (await response.json()).detail))
      .catch(() => "the server is away"));
    let sitting, attempt, have;

    const events = new EventSource(`${address}/events`);
    events.addEventListener("news", (event) => {
      const news = JSON.parse(event.data);
      if (news.attempt !== attempt) {
        sitting?.end();
        root.replaceChildren(...blank.map((child) => child.cloneNode(true)));
        [sitting, attempt, have] = [sit(root, post), news.attempt, 0];
      }
      // A new connection starts from the first item again.
      const fresh = news.items.slice(have - news.from);
      sitting.take(fresh, have === 0 || fresh.length > 100);
      have += fresh.length;
    });
    function close() {
      events.close();
      if (root.dataset.after) setTimeout(() => location.assign(root.dataset.after), sitting ? 1500 : 0);
    }
    events.addEventListener("closed", close);
    events.addEventListener("error", () => {
      // The browser gives up only if it is refused, as it is once the game is over.
      if (events.readyState === EventSource.CLOSED) close();
    });
    // An open stream would resume the game that a form is about to pause.
    document.addEventListener("submit", () => events.close());
  }

  // awaitCompany loads the page again once the last seat is taken.
  function awaitCompany(notice) {
    setInterval(async () => {
      const table = await fetch(notice.dataset.inviting).then((response) => response.ok && response.json()).catch(() => null);
      if (table && table.status !== "inviting") location.reload();
    }, 1500);
  }

  document.addEventListener("DOMContentLoaded", () => {
    document.querySelectorAll(".seat").forEach(follow);
    document.querySelectorAll("[data-inviting]").forEach(awaitCompany);
  });
})();
