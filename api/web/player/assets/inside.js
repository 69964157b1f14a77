// Runs a custom game's viewer inside its sandboxed frame.
(function () {
  "use strict";

  const tell = (message) => window.parent.postMessage(message, "*");
  let create;
  let viewer;
  let latest;
  window.Ringside.viewer = (given) => (create = given);

  // A viewer's mistake is shown in place of its picture, where its author will see it.
  function guarded(action) {
    try {
      action();
    } catch (error) {
      viewer = null;
      document.body.replaceChildren(Object.assign(document.createElement("pre"), { textContent: `The game's viewer failed: ${error}` }));
    }
  }

  const draw = () => guarded(() => latest.view && viewer?.draw(latest.state, latest.view));

  function start({ code, match }) {
    new Function(code)();
    if (!create) throw new Error("viewer.js does not call Ringside.viewer");
    const stage = window.Ringside.stage(document.body, draw);
    const canvas = (options) => {
      tell({ shape: options.width / options.height });
      return stage.canvas(options);
    };
    viewer = create({ ...stage, canvas }, match);
    tell({ frameMS: viewer.frameMS });
  }

  window.addEventListener("message", ({ source, data }) => {
    if (source !== window.parent) return;
    latest = data;
    if (data.code) guarded(() => start(data));
    draw();
  });
})();
