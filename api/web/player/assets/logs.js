// The logs beside the picture. They are whole from the start and only their mark moves, so no speed loses text.
(function () {
  "use strict";

  const LINE = 20; // px, as in player.css

  // headedLines gives the lines of each turn in a text that heads them "=== Turn 5 ===", as a custom game's does.
  function headedLines(text) {
    const turns = [];
    text.trimEnd().split("\n").forEach((line, i) => {
      if (line === `=== Turn ${turns.length} ===`) turns.push({ first: i, count: 0 });
      if (turns.length) turns[turns.length - 1].count++;
    });
    return turns;
  }

  function followText(pane) {
    let headed;
    return (turn, told) => {
      const lines = told ?? (headed = headed ?? headedLines(pane.textContent))[turn];
      if (!lines) return;
      pane.style.setProperty("--first", lines.first);
      pane.style.setProperty("--count", lines.count);
      pane.scrollTop = (lines.first + lines.count / 2) * LINE - pane.clientHeight / 2;
    };
  }

  function followSeat(pane) {
    const pieces = [...pane.querySelectorAll("[data-turn]")];
    const turns = pieces.map((piece) => Number(piece.dataset.turn));
    let marked;
    return (turn) => {
      marked?.classList.remove("now");
      const later = turns.findIndex((t) => t > turn);
      marked = pieces[(later < 0 ? pieces.length : later) - 1];
      marked?.classList.add("now");
      pane.scrollTop = marked ? marked.offsetTop - pane.clientHeight / 3 : 0;
    };
  }

  // logs wires the tabs, and returns a function that moves the open log to a turn.
  window.Ringside.logs = (root) => {
    const tabs = [...root.querySelectorAll(".player-tabs button")];
    const panes = [...root.querySelectorAll(".player-log")];
    const followers = panes.map((pane) => ("seat" in pane.dataset ? followSeat : followText)(pane));
    let open = panes.findIndex((pane) => !pane.hidden);
    let last = [0];
    const follow = (...position) => {
      last = position;
      followers[open]?.(...position);
    };
    tabs.forEach((tab, chosen) => tab.addEventListener("click", () => {
      open = chosen;
      tabs.forEach((other, i) => {
        other.setAttribute("aria-pressed", i === open);
        panes[i].hidden = i !== open;
      });
      follow(...last);
    }));
    return follow;
  };
})();
