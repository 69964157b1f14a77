import { createInterface } from "readline";

export async function play(target) {
  for await (const line of createInterface({ input: process.stdin })) {
    if (JSON.parse(line).type === "end") process.exit();
    console.log(JSON.stringify({ throws: [target, target, target] }));
  }
}
