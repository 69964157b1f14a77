// Colours the source on a robot's page, one line to an element so that each can be linked to and marked.
(function () {
  "use strict";

  const MAX_LINES = 5000; // past this, plain text keeps the page quick

  const MODES = {
    c: "text/x-csrc", h: "text/x-c++src", cc: "text/x-c++src", cpp: "text/x-c++src", cxx: "text/x-c++src", hpp: "text/x-c++src",
    go: "go", java: "text/x-java", js: "javascript", mjs: "javascript", py: "python", rs: "rust",
  };
  CodeMirror.modeOfFile = (name) => MODES[name.split(".").pop().toLowerCase()] ?? "text/plain";

  for (const listing of document.querySelectorAll(".listing")) {
    const lines = [...listing.children];
    if (lines.length > MAX_LINES) continue;
    const text = lines.map((line) => line.textContent).join("\n");
    lines.forEach((line) => line.replaceChildren());
    let at = 0;
    CodeMirror.runMode(text, CodeMirror.modeOfFile(listing.dataset.file), (token, style) => {
      if (token === "\n") {
        at++;
        return;
      }
      const span = Object.assign(document.createElement("span"), { textContent: token });
      if (style) span.className = style.replace(/\S+/g, "cm-$&");
      lines[at]?.append(span);
    });
  }
})();
