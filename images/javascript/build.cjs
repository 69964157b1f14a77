// Checks a robot's syntax, without running any of it, and writes its command.
"use strict";

const { spawnSync } = require("child_process");
const fs = require("fs");
const path = require("path");
const vm = require("vm");

const { KIT, OUT, GAME, MAIN } = process.env;
const sdk = path.join(KIT, "sdk", GAME);
const sdkFiles = fs.existsSync(sdk) ? fs.readdirSync(sdk) : [];

function refuse(reason) {
  console.error(reason);
  process.exit(1);
}

const read = (file) => fs.readFileSync(file, "utf8");

function ownScripts(folder) {
  return fs.readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    const file = path.join(folder, entry.name);
    if (entry.isDirectory()) return entry.name === "node_modules" ? [] : ownScripts(file);
    return /\.[cm]?js$/.test(file) ? [file] : [];
  });
}

function readPackage() {
  try {
    return fs.existsSync("package.json") ? JSON.parse(read("package.json")) : {};
  } catch (error) {
    return refuse(`package.json: ${error.message}`);
  }
}

function findMain(scripts, packageMain) {
  if (MAIN) return scripts.includes(MAIN) ? MAIN : refuse(`ringside.toml names ${MAIN} as main, but there is no such script.`);
  if (typeof packageMain === "string" && scripts.includes(path.normalize(packageMain))) return path.normalize(packageMain);
  const depth = (file) => file.split(path.sep).length;
  const stem = (file) => path.parse(file).name;
  const named = (file) => Array.from(read(file).matchAll(/["'`]\.{0,2}\/([^"'`\n]+)/g), (found) => stem(found[1]));
  const loaded = new Set(scripts.flatMap((file) => named(file).filter((name) => name !== stem(file))));
  let found = [...scripts].sort((a, b) => depth(a) - depth(b));
  for (const prefer of [
    (file) => !sdkFiles.includes(file) && !/test|\.config\./.test(file),
    (file, _, all) => depth(file) === depth(all[0]),
    (file) => /^(main|index|robot|bot)$/i.test(stem(file)),
    (file) => !loaded.has(stem(file)),
  ]) {
    const preferred = found.length > 1 ? found.filter(prefer) : found;
    if (preferred.length > 0) found = preferred;
  }
  if (found.length === 1) return found[0];
  return refuse(`The robot could start from ${found.join(", ") || "no script"}. Name one in ringside.toml: main = "FILE"`);
}

/** Returns whether a script is CommonJS or a module, and refuses one that is neither. */
function kindOf(file) {
  const code = read(file).replace(/^#!/, "//");
  const isModule = file.endsWith(".mjs") || /^\s*(import\s*[\w{*"']|export\s)/m.test(code);
  try {
    if (isModule) new vm.SourceTextModule(code);
    else vm.compileFunction(code, [], { filename: file });
    return isModule ? "module" : "commonjs";
  } catch (error) {
    if (!isModule) return refuse(error.stack.replace(/\n\s+at .*/g, ""));
    // Only Node itself tells the line of an error in a module.
    const { stderr } = spawnSync(process.execPath, ["--check", "--input-type=module"], { input: code, encoding: "utf8" });
    return refuse(stderr.replace("[stdin]", file).replace(/\n\s+at [^]*/, ""));
  }
}

const settings = readPackage();
const scripts = ownScripts(".");
const kinds = new Map(scripts.map((file) => [file, kindOf(file)]));
const main = findMain(scripts, settings.main);
fs.cpSync(".", OUT, { recursive: true });

// The SDK is CommonJS. As a package of its own, it loads beside modules too.
const home = path.join(OUT, path.dirname(main));
const isModules = settings.type === "module";
for (const name of sdkFiles) {
  const code = read(path.join(sdk, name));
  const asPackage = path.join(OUT, "node_modules", path.parse(name).name);
  if (!fs.existsSync(asPackage)) {
    fs.mkdirSync(asPackage, { recursive: true });
    fs.writeFileSync(path.join(asPackage, "index.js"), code);
  }
  const beside = path.join(home, name);
  if (!fs.existsSync(beside) || read(beside) === code) {
    const quoted = JSON.stringify(path.parse(name).name);
    fs.writeFileSync(beside, isModules ? `export * from ${quoted};\nexport { default } from ${quoted};\n` : `module.exports = require(${quoted});\n`);
  }
}

const flags = ["--max-old-space-size={memory_mb}", "--max-semi-space-size=4", "--single-threaded-gc", "--v8-pool-size=1"];
if (kinds.get(main) === "module") flags.push("--no-warnings");
fs.writeFileSync(path.join(OUT, ".command"), ["node", ...flags, `{robot}/${main}`, ""].join("\n"));
