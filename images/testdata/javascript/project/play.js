import { target } from "aim";
import { play } from "./lib/wire.js";

await play(target);
