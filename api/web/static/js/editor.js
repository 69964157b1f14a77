// The workshop: the editor, its draft in this browser, and "Try it" by way of the REST API.
(function () {
  "use strict";

  const form = document.getElementById("workshop");
  if (!form) return;
  const fields = form.elements;
  const outcome = document.getElementById("outcome");
  const tryButton = document.getElementById("try");
  const saved = document.getElementById("saved");
  const KEPT = ["code", "name", "language"];

  const editor = CodeMirror.fromTextArea(fields.code, {
    lineNumbers: true, indentUnit: 4, matchBrackets: true, autoCloseBrackets: true, styleActiveLine: true,
    screenReaderLabel: "Your robot's source. Press Escape to leave the editor, or Shift and Escape to leave it backwards.",
    extraKeys: {
      "Tab": (cm) => cm.execCommand(cm.somethingSelected() ? "indentMore" : "insertSoftTab"),
      "Shift-Tab": "indentLess",
      "Esc": () => fields.file.focus(), "Shift-Esc": () => fields.name.focus(),
      "Ctrl-/": "toggleComment", "Cmd-/": "toggleComment",
      "Ctrl-Enter": () => tryButton.click(), "Cmd-Enter": () => tryButton.click(),
    },
  });
  const setMode = () => editor.setOption("mode", CodeMirror.modeOfFile(fields.language.selectedOptions[0]?.dataset.extension ?? ""));

  // Storage can be full or forbidden; the editor then says that the draft is not safe.
  function withStorage(use) {
    try {
      return use(window.localStorage, form.dataset.draft);
    } catch (error) {
      saved.textContent = `This browser cannot keep your draft (${error.name}).`;
      return null;
    }
  }

  function saveDraft() {
    editor.save();
    saved.textContent = "Draft saved in this browser.";
    withStorage((storage, key) => storage.setItem(key, JSON.stringify(Object.fromEntries(KEPT.map((name) => [name, fields[name].value])))));
  }

  function restoreDraft() {
    const draft = withStorage((storage, key) => JSON.parse(storage.getItem(key)));
    if (!draft || "sent" in form.dataset || KEPT.every((name) => fields[name].value === draft[name])) return;
    for (const name of KEPT) fields[name].value = draft[name];
    editor.setValue(draft.code);
    editor.clearHistory();
    saved.textContent = "Your draft is back.";
    document.getElementById("discard").hidden = false;
  }

  async function fetchOK(url, options) {
    const response = await fetch(url, options);
    // A redirect leads to the sign-in page, which must not pass for a sample.
    if (response.redirected) throw new Error("You are signed out. Sign in from another tab, and try again.");
    if (response.ok) return response;
    const problem = response.headers.get("Content-Type")?.includes("json") ? await response.json() : {};
    throw new Error(problem.detail ?? `The server answered ${response.status}.`);
  }
  const api = async (path, options) => (await fetchOK(`/api/v1/${path}`, options)).json();

  async function until(path, done) {
    for (let wait = 100; ; wait = Math.min(1500, wait * 1.3)) {
      const value = await api(path);
      if (await done(value)) return value;
      await new Promise((resolve) => setTimeout(resolve, wait));
    }
  }

  function say(kind, text) {
    const notice = Object.assign(document.createElement("div"), { className: `notice ${kind}` });
    notice.append(Object.assign(document.createElement("strong"), { textContent: text }));
    outcome.replaceChildren(notice);
  }

  let unmark = [];
  function clearMarks() {
    unmark.forEach((undo) => undo());
    unmark = [];
  }

  // markLines shows in the editor each line that the log beside it complains of.
  function markLines() {
    const marks = fields.file.value ? [] : [...outcome.querySelectorAll("[data-line]")];
    for (const mark of marks) {
      const line = editor.getLineHandle(mark.dataset.line - 1);
      if (!line || line.bgClass?.includes("failing")) continue;
      editor.addLineClass(line, "background", "failing");
      const widget = editor.addLineWidget(line, Object.assign(document.createElement("div"), { className: "complaint", textContent: mark.dataset.says }));
      unmark.push(() => {
        widget.clear();
        editor.removeLineClass(line, "background", "failing");
      });
    }
    if (marks.length) editor.scrollIntoView({ line: Math.min(marks[0].dataset.line - 1, editor.lastLine()), ch: 0 }, 120);
  }

  async function show(url) {
    outcome.innerHTML = await (await fetchOK(url)).text(); // the server's own markup
    outcome.querySelectorAll(".player").forEach(window.Ringside.mountPlayer);
    markLines();
  }

  async function tryIt() {
    // A browser refuses to read a file that was saved after it was chosen.
    await fields.file.files[0]?.slice(0, 1).arrayBuffer().catch(() => {
      throw new Error("The file has changed since you chose it. Choose it again.");
    });
    const body = new FormData();
    body.set("arena", form.dataset.arena);
    body.set("name", fields.name.value.trim() || "Draft");
    body.set("source", fields.file.files[0] ?? editor.getValue());
    if (!fields.file.value) body.set("language", fields.language.value);
    say("running", "Building… A language's first build on a server takes a few minutes.");
    const { id } = await api("drafts", { method: "POST", body });
    const draft = await until(`robots/${id}`, (robot) => robot.status !== "pending");
    if (draft.status === "rejected") return show(`/drafts/${id}`);

    say("running", "Built. The match plays as soon as a worker is free…");
    const robots = [id, ...Array(Number(form.dataset.seats) - 1).fill(Number(fields.opponent.value) || id)];
    const series = await api("series", { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify({ robots, games: 1 }) });
    const itsMatch = async () => (await api(`matches?series=${series.id}`)).items[0];
    const { status, reason } = await until(`series/${series.id}`, async (run) => run.status !== "running" || (await itsMatch())?.status === "parked");
    const match = await itsMatch();
    if (!match) throw new Error(`The match was ${status}: ${reason ?? "try again"}.`);
    return show(`/drafts/${id}?match=${match.id}`);
  }

  tryButton.hidden = false;
  tryButton.addEventListener("click", async () => {
    tryButton.disabled = true;
    clearMarks();
    outcome.scrollIntoView({ block: "nearest" });
    await tryIt().catch((error) => say("bad", error.message));
    tryButton.disabled = false;
  });

  // The language on each side of a loaded sample, by the editor's generation, for undo and redo.
  const languageAt = new Map();
  const noteLanguage = () => languageAt.set(editor.changeGeneration(true), fields.language.value);
  editor.on("change", (_, { origin }) => {
    const language = languageAt.get(editor.changeGeneration());
    if (!language || (origin !== "undo" && origin !== "redo")) return;
    fields.language.value = language;
    setMode();
  });

  for (const link of form.querySelectorAll("[data-starter]")) {
    link.addEventListener("click", async (event) => {
      event.preventDefault();
      try {
        const code = await (await fetchOK(link.dataset.starter)).text();
        noteLanguage();
        editor.setValue(code);
        fields.language.value = link.dataset.language;
        noteLanguage();
        setMode();
        saved.textContent = "Sample loaded. Undo brings your own code back.";
      } catch (error) {
        say("bad", error.message);
      }
    });
  }

  document.getElementById("discard").addEventListener("click", () => {
    if (!window.confirm("Discard your draft? This cannot be undone.")) return;
    withStorage((storage, key) => storage.removeItem(key));
    location.reload();
  });

  restoreDraft();
  setMode();
  markLines();
  // A sample replaces the saved draft only once it is edited.
  editor.on("changes", (_, [{ origin }]) => origin === "setValue" || saveDraft());
  editor.on("change", clearMarks);
  fields.name.addEventListener("input", saveDraft);
  fields.language.addEventListener("change", () => {
    setMode();
    saveDraft();
  });
})();
