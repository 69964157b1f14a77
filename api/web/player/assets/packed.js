// Unpacks the player of a page that holds it as base64 of gzip.
document.addEventListener("DOMContentLoaded", async () => {
  "use strict";

  const packed = document.getElementById("packed");
  const bytes = Uint8Array.from(atob(packed.textContent), (letter) => letter.charCodeAt(0));
  packed.outerHTML = await new Response(new Blob([bytes]).stream().pipeThrough(new window.DecompressionStream("gzip"))).text();
  window.Ringside.mountPlayer(document.querySelector(".player"));
});
