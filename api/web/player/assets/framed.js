// Stands in for a viewer that is not trusted, and passes the match on to the frame in which that runs.
window.Ringside.framed = (code, place) => window.Ringside.viewer((stage, match) => {
  "use strict";

  const frame = document.createElement("iframe");
  frame.setAttribute("sandbox", "allow-scripts");
  Object.assign(frame, place, { title: "The match, drawn" });
  let latest = null;
  let loaded = false;
  const tell = (message) => frame.contentWindow?.postMessage(message, "*"); // the frame has no origin to name
  const viewer = {
    draw(state, view) {
      latest = { state, view };
      if (loaded) tell(latest);
    },
  };
  frame.addEventListener("load", () => {
    loaded = true;
    tell({ code, match, ...latest });
  }, { once: true });

  // All that comes back is two numbers.
  const within = (value, least, most) => Math.min(most, Math.max(least, Number(value) || least));
  window.addEventListener("message", ({ source, data }) => {
    if (source !== frame.contentWindow || !data) return;
    if (data.frameMS) viewer.frameMS = within(data.frameMS, 1, 10000);
    if (data.shape) {
      const shape = within(data.shape, 0.2, 20);
      frame.style.aspectRatio = shape;
      frame.style.maxWidth = `max(20rem, ${75 * shape}vh)`; // the controls stay in sight
    }
  });
  stage.element.append(frame);
  return viewer;
});
