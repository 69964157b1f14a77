Ringside.viewer((stage, match) => {
  const COLOURS = { X: "#e5484d", O: "#f5c542", ".": "#101828" };
  let begin;
  return {
    frameMS: 400,
    draw(frame) {
      if (!frame) return;
      const rows = frame.text.split("\n");
      const width = rows[0].length;
      begin = begin ?? stage.canvas({ width: width * 100, height: rows.length * 100 + 60 });
      const { context } = begin();
      context.fillStyle = "#24408e";
      context.fillRect(0, 0, width * 100, rows.length * 100 + 60);
      rows.forEach((row, y) => [...row].forEach((disc, x) => {
        context.fillStyle = COLOURS[disc];
        context.beginPath();
        context.arc(x * 100 + 50, y * 100 + 110, 40, 0, 2 * Math.PI);
        context.fill();
      }));
      context.font = "bold 28px sans-serif";
      match.seats.forEach((name, seat) => {
        context.fillStyle = COLOURS["XO"[seat]];
        context.textAlign = seat ? "right" : "left";
        context.fillText(name, seat ? width * 100 - 12 : 12, 40, width * 45);
      });
    },
  };
});
