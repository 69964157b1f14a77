// The drawing surface that the player lends to a game's viewer.
(function () {
  "use strict";

  const MAX_ZOOM = 200;
  const locators = new WeakMap();

  // enableZoom lets the wheel, a drag, a pinch and the keys + - 0 move the camera.
  function enableZoom(canvas, camera, redraw) {
    const pointers = new Map();
    const place = (event) => {
      const box = canvas.getBoundingClientRect();
      return { x: (event.clientX - box.left) / box.width, y: (event.clientY - box.top) / box.height };
    };
    function move(from, to, factor) {
      const zoom = Math.min(MAX_ZOOM, Math.max(1, camera.zoom * factor));
      for (const axis of ["x", "y"]) {
        const grabbed = camera[axis] + from[axis] / camera.zoom;
        camera[axis] = Math.min(1 - 1 / zoom, Math.max(0, grabbed - to[axis] / zoom));
      }
      camera.zoom = zoom;
      redraw();
    }
    canvas.className = "zoomable";
    canvas.tabIndex = 0;
    canvas.addEventListener("wheel", (event) => {
      if (camera.zoom === 1 && event.deltaY > 0) return; // all is in view, so the page scrolls on
      event.preventDefault();
      move(place(event), place(event), Math.exp(-event.deltaY / 400));
    }, { passive: false });
    canvas.addEventListener("keydown", (event) => {
      const factor = { "+": 1.5, "=": 1.5, "-": 1 / 1.5, "0": 0 }[event.key];
      const middle = { x: 0.5, y: 0.5 };
      if (factor !== undefined) move(middle, middle, factor);
    });
    canvas.addEventListener("pointerdown", (event) => {
      canvas.setPointerCapture(event.pointerId);
      pointers.set(event.pointerId, place(event));
    });
    canvas.addEventListener("lostpointercapture", (event) => pointers.delete(event.pointerId));
    canvas.addEventListener("pointermove", (event) => {
      const from = pointers.get(event.pointerId);
      if (!from) return;
      const to = place(event);
      const other = [...pointers.values()].find((point) => point !== from);
      const reach = (point) => Math.hypot(point.x - other.x, point.y - other.y) || 1;
      pointers.set(event.pointerId, to);
      if (other) move(other, other, reach(to) / reach(from));
      else move(from, to, 1);
    });
  }

  window.Ringside = window.Ringside || {};
  window.Ringside.stage = (element, redraw) => ({
    element,
    redraw,
    // locate gives the point under a mouse event in the units of the canvas that it hit, if any.
    locate: (event) => locators.get(event.target)?.(event),
    // canvas adds a canvas with its own units, and returns a function that clears it for a new picture.
    canvas({ width, height, zoom = false }) {
      const canvas = document.createElement("canvas");
      const context = canvas.getContext("2d");
      const camera = { x: 0, y: 0, zoom: 1 };
      canvas.style.aspectRatio = `${width} / ${height}`;
      canvas.style.maxWidth = `max(20rem, ${75 * width / height}vh)`; // the controls stay in sight
      canvas.setAttribute("role", "img");
      canvas.setAttribute("aria-label", "The match, drawn");
      element.append(canvas);
      locators.set(canvas, ({ offsetX, offsetY }) => ({
        x: (camera.x + offsetX / canvas.clientWidth / camera.zoom) * width,
        y: (camera.y + offsetY / canvas.clientHeight / camera.zoom) * height,
      }));
      new ResizeObserver(redraw).observe(canvas);
      if (zoom) enableZoom(canvas, camera, redraw);
      return () => {
        const pixels = Math.max(1, Math.round(canvas.clientWidth * window.devicePixelRatio));
        if (canvas.width !== pixels || canvas.height !== Math.round(pixels * height / width)) {
          canvas.width = pixels;
          canvas.height = Math.round(pixels * height / width);
        }
        const scale = pixels / width * camera.zoom;
        const visible = { x: camera.x * width, y: camera.y * height, width: width / camera.zoom, height: height / camera.zoom };
        context.setTransform(scale, 0, 0, scale, -visible.x * scale, -visible.y * scale);
        context.clearRect(0, 0, width, height);
        return { context, visible, scale };
      };
    },
  });
})();
