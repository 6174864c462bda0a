// Runs before anything is installed, so it is plain JavaScript with no dependency.
const { spawnSync } = require("node:child_process");
const { existsSync, readFileSync } = require("node:fs");
const { join } = require("node:path");

const root = join(__dirname, "..");
const manifest = (folder) => JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
const { dependencies, devDependencies } = manifest(root);

const missing = Object.entries({ ...dependencies, ...devDependencies }).some(([name, version]) => {
  const folder = join(root, "node_modules", name);
  return !existsSync(join(folder, "package.json")) || manifest(folder).version !== version;
});

if (missing) {
  console.error("Installing dependencies...");
  // npm names its own script here, which starts it on Windows too, with no shell.
  const npm = [process.env.npm_execpath, "ci", "--include=dev"];
  process.exitCode = spawnSync(process.execPath, npm, { cwd: root, stdio: ["ignore", 2, 2] }).status ?? 1;
}
