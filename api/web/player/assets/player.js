// The replay player. It owns time and the controls; a game's viewer only draws. See docs/web.md.
(function () {
  "use strict";

  const Ringside = window.Ringside;
  const calm = window.matchMedia("(prefers-reduced-motion: reduce)");
  const MAX_SOUND_SPEED = 4;

  const textOf = (frame) => [frame, frame?.text].find((text) => typeof text === "string") ?? JSON.stringify(frame, null, 2);
  let createViewer = (stage) => {
    const text = stage.element.appendChild(document.createElement("pre"));
    return { draw: (state) => (text.textContent = textOf(state)) };
  };
  Ringside.viewer = (create) => (createViewer = create);

  // states gives the state at a frame: the frame itself, or the changes since the nearest keyframe.
  function states(viewer, frames) {
    if (!viewer.apply) return (index) => frames[index];
    let at = -1;
    let state;
    return (index) => {
      if (index === at) return state;
      let from = index;
      while (from > 0 && from !== at + 1 && !viewer.isKey(frames[from])) from--;
      for (; from <= index; from++) state = viewer.apply(state, frames[from]);
      at = index;
      return state;
    };
  }

  class Player {
    constructor(root, match) {
      this.root = root;
      this.match = match;
      this.index = 0;
      this.progress = 1; // through the frame's animation, 0 to 1
      this.speed = 1;
      this.seat = null;
      this.playing = false;
      this.audio = null;
      this.stage = Ringside.stage(root.querySelector(".player-stage"), () => this.draw());
      this.viewer = createViewer(this.stage, match);
      this.drawings = new Map(); // by turn
      this.showsDrawings = true;
      this.stateAt = states(this.viewer, match.frames);
      this.followLogs = Ringside.logs(root);
      this.listen();
      this.control("seat").hidden = !this.viewer.seatViews;
      this.control("sound").hidden = !this.viewer.sound;
      if (this.viewer.drawings) root.querySelectorAll("script[data-drawings]").forEach((script) => this.loadDrawings(script));
      root.classList.add("ready");
    }

    get last() { return this.match.frames.length - 1; }
    control(name) { return this.root.querySelector(`[data-do="${name}"]`); }
    turnOf(index) { return this.viewer.turn?.(this.match.frames[index], index) ?? index; }

    listen() {
      const step = (by) => this.seek(this.index + by);
      const clicks = {
        toggle: () => this.setPlaying(!this.playing),
        back: () => step(-1),
        forward: () => step(1),
        sound: () => this.toggleSound(),
        drawings: () => this.toggleDrawings(),
        link: () => this.copyLink(),
      };
      for (const [name, action] of Object.entries(clicks)) this.control(name).addEventListener("click", action);
      this.control("scrub").addEventListener("input", (event) => this.seek(Number(event.target.value)));
      this.control("speed").addEventListener("change", (event) => (this.speed = Number(event.target.value)));
      this.control("seat").addEventListener("change", (event) => {
        this.seat = event.target.value === "" ? null : Number(event.target.value);
        this.draw();
      });
      const keys = {
        " ": clicks.toggle, k: clicks.toggle, m: clicks.sound, d: clicks.drawings, ArrowLeft: clicks.back, ArrowRight: clicks.forward,
        j: () => step(-10), l: () => step(10), Home: () => this.seek(0), End: () => this.seek(this.last),
      };
      this.root.addEventListener("keydown", (event) => {
        const taken = event.target.matches("select, .player-log") || (event.key === " " && event.target.matches("button"));
        if (taken || event.ctrlKey || event.metaKey || event.altKey || !keys[event.key]) return;
        event.preventDefault();
        keys[event.key]();
      });
    }

    seek(index) {
      this.setPlaying(false);
      this.index = Math.max(0, Math.min(this.last, index));
      this.progress = 1;
      this.draw();
    }

    seekTurn(turn) {
      const index = this.match.frames.findIndex((_, i) => this.turnOf(i) >= turn);
      this.seek(index < 0 ? this.last : index);
    }

    setPlaying(playing) {
      this.playing = playing;
      this.control("toggle").setAttribute("aria-pressed", playing);
      cancelAnimationFrame(this.request);
      if (!playing) return;
      if (this.index >= this.last && !this.match.live) this.index = 0;
      if (this.index === 0) this.progress = 0;
      let before;
      const tick = (now) => {
        // A tab that was hidden goes on from where it was.
        this.advance(Math.min(now - (before ?? now), 250));
        before = now;
        if (this.playing && this.root.isConnected) this.request = requestAnimationFrame(tick);
      };
      this.request = requestAnimationFrame(tick);
    }

    advance(ms) {
      if (this.last < 0) return;
      const catchUp = this.match.live ? Math.max(1, (this.last - this.index) / 3) : 1;
      const time = this.index + this.progress + ms * this.speed * catchUp / (this.viewer.frameMS ?? 250);
      const index = Math.min(this.last, Math.floor(time));
      if (this.audio && index !== this.index && this.speed * catchUp <= MAX_SOUND_SPEED) {
        this.viewer.sound(this.stateAt(index), { audio: this.audio, index, speed: this.speed });
      }
      this.index = index;
      this.progress = Math.min(1, time - index);
      if (time >= this.last + 1 && !this.match.live) this.setPlaying(false);
      this.draw();
    }

    draw() {
      const { index, seat, last } = this;
      const state = last < 0 ? null : this.stateAt(index);
      const ended = !this.match.live && index >= last && this.progress === 1;
      const drawings = (state && this.showsDrawings && this.drawings.get(this.turnOf(index))) || [];
      this.viewer.draw(state, { index, seat, ended, drawings, progress: calm.matches ? 1 : this.progress });
      if (this.shown === `${index}/${last}`) return;
      this.shown = `${index}/${last}`;
      const turn = last < 0 ? 0 : this.turnOf(index);
      const position = last < 0 ? (this.match.live ? "Waiting for the next turn" : "No turns") : `Turn ${turn} of ${this.turnOf(last)}`;
      Object.assign(this.control("scrub"), { max: Math.max(0, last), value: index, ariaValueText: position });
      this.root.querySelector(".player-position").textContent = position;
      this.root.dataset.turn = turn;
      this.followLogs(turn, this.viewer.textLines?.(state, index));
    }

    // A drawing that does not load leaves the replay as it is.
    async loadDrawings(script) {
      const address = script.dataset.drawings;
      const fetched = address && (await fetch(address).then((response) => response.json()).catch(() => ({})));
      for (const drawing of (address ? fetched.items : JSON.parse(script.textContent)) ?? []) {
        this.drawings.set(drawing.turn, [...(this.drawings.get(drawing.turn) ?? []), drawing]);
      }
      this.control("drawings").hidden = this.drawings.size === 0;
      this.draw();
    }

    toggleDrawings() {
      this.showsDrawings = !this.showsDrawings;
      this.control("drawings").setAttribute("aria-pressed", this.showsDrawings);
      this.draw();
    }

    toggleSound() {
      this.audio?.close();
      this.audio = this.audio || !this.viewer.sound ? null : new AudioContext();
      this.control("sound").setAttribute("aria-pressed", Boolean(this.audio));
    }

    async copyLink() {
      this.setPlaying(false);
      const link = new URL(this.root.dataset.page || location.href, location.href);
      link.hash = `turn=${this.root.dataset.turn}`;
      const here = link.pathname === location.pathname;
      if (here) history.replaceState(null, "", link);
      // The clipboard is closed to a site on plain HTTP.
      const copied = await navigator.clipboard?.writeText(link.href).then(() => true, () => false);
      const position = this.root.querySelector(".player-position");
      if (copied) position.textContent = "Link copied";
      else if (here) position.textContent = "The link is in the address bar";
      else window.open(link);
    }
  }

  Ringside.Player = Player;

  async function load(root) {
    if (!root.dataset.src) return JSON.parse(root.querySelector("script").textContent);
    const response = await fetch(root.dataset.src);
    if (!response.ok) throw new Error(`the server answered ${response.status}`);
    return response.json();
  }

  // watch feeds a running match to the player. The page replaces the player once the match has ended.
  function watch(player, url) {
    const events = new EventSource(url);
    const { frames } = player.match;
    events.addEventListener("open", () => {
      frames.length = 0; // what happened while the connection was down is not sent again
      player.index = 0;
    });
    events.addEventListener("frame", (event) => {
      const frame = JSON.parse(event.data);
      if (frames.length > 0 || (player.viewer.isKey?.(frame) ?? true)) frames.push(frame);
    });
    events.addEventListener("end", () => events.close());
  }

  Ringside.mountPlayer = async (root) => {
    let match;
    try {
      const { header, frames, result, live } = await load(root);
      match = { ...header, frames: frames ?? [], result, live };
    } catch (error) {
      const message = document.createElement("p");
      message.textContent = `The replay did not load: ${error.message}. Reload the page to try again.`;
      root.querySelector(".player-stage").replaceChildren(message);
      return;
    }
    match.art = root.dataset.art;
    const player = new Player(root, match);
    const followLink = () => {
      const turn = /^#turn=(\d+)$/.exec(location.hash)?.[1];
      if (turn) player.seekTurn(Number(turn));
      return Boolean(turn);
    };
    window.addEventListener("hashchange", followLink);
    if (match.live) watch(player, match.live);
    if (match.live || !followLink()) player.setPlaying(Boolean(match.live) || (!calm.matches && player.last >= 0));
    player.draw();
  };

  document.addEventListener("DOMContentLoaded", () => document.querySelectorAll(".player:not(.seat .player)").forEach(Ringside.mountPlayer));
})();
