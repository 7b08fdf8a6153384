// Packs dist/ with the Node that runs this script, so that a GM on this platform needs nothing installed.
import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join, relative } from "node:path";
import { fileURLToPath } from "node:url";
import { zipSync } from "fflate";

const root = fileURLToPath(new URL("..", import.meta.url));
const require = createRequire(import.meta.url);

const SHELL_SCRIPT = `#!/bin/sh
program="$(dirname "$(readlink -f "$0")")/program"
[ $# -eq 0 ] && set -- serve --open
exec "$program/node" "$program/dist/cli/main.js" "$@"
`;

// Explorer runs a file inside a zip without its neighbours, and closes a window as soon as its program ends.
const BATCH_FILE = `@echo off
if not exist "%~dp0program\\node.exe" echo Extract the whole zip first, then try again. & pause & exit /b 2
if "%~1"=="" goto serve
"%~dp0program\\node.exe" "%~dp0program\\dist\\cli\\main.js" %*
exit /b %errorlevel%
:serve
"%~dp0program\\node.exe" "%~dp0program\\dist\\cli\\main.js" serve --open || pause
`.replaceAll("\n", "\r\n");

const PLATFORMS = {
  linux: {
    name: "linux",
    launcher: "Spellwright",
    script: SHELL_SCRIPT,
    hint: "If it opens as text, right-click it and choose Run as a Program.",
  },
  darwin: {
    name: "macos",
    launcher: "Spellwright.command",
    script: SHELL_SCRIPT,
    hint: "It is not signed, so the first time, allow it in System Settings, under Privacy & Security.",
  },
  win32: {
    name: "windows",
    launcher: "Spellwright.cmd",
    script: BATCH_FILE,
    hint: "It is not signed, so the first time, Windows may ask whether to run it.",
  },
};

const readMe = ({ launcher, hint }) => `Double-click ${launcher}. Your browser opens the GM's page.
${hint}

On that page you let the players' phones in, and stop the server when you have finished.
If a window of text opens too, leave it open while you play.

Your campaigns are not in this folder. To update, stop the server and replace the folder.

In a terminal, ${launcher} takes any spellwright command, such as --help.

The licences are in the folder "program": LICENSE and NOTICE are Spellwright's, and NODE-LICENSE is that of Node.js.
`;

/** A build from a package manager may need that manager's libraries, which the GM does not have. */
function checkNodeStandsAlone() {
  const settings = Object.entries(process.config.variables);
  if (settings.some(([name, value]) => name.startsWith("node_shared") && String(value) === "true")) {
    throw new Error(`${process.execPath} needs shared libraries. Build the download with a Node from nodejs.org.`);
  }
}

/** Where Node's Windows zip, its other archives and NodeSource's packages keep it. */
function nodeLicence() {
  const places = ["LICENSE", "../LICENSE", "../share/doc/nodejs/LICENSE"];
  const found = places.map((place) => join(dirname(process.execPath), place)).find(existsSync);
  if (!found) throw new Error(`${process.execPath} has no LICENSE. Build the download with a Node from nodejs.org.`);
  return found;
}

/** The folders of the packages that loading libsql takes here, which leaves out other platforms' binaries. */
function sqlitePackages() {
  require("libsql");
  const modules = new Set([require.cache[require.resolve("libsql")]]);
  for (const { children } of modules) for (const child of children) modules.add(child);
  const folderOf = ({ filename }) => /^.*node_modules[/\\](?:@[^/\\]+[/\\])?[^/\\]+/.exec(filename)[0];
  return [...new Set([...modules].map(folderOf))].map((folder) => relative(root, folder));
}

const filesIn = (folder) =>
  readdirSync(join(root, folder), { recursive: true })
    .map((name) => join(folder, name))
    .filter((path) => statSync(join(root, path)).isFile());

/** A zip keeps a file's Unix mode in the high half of its attributes, if it says that it was made on Unix (3). */
const entry = (bytes, mode = 0o644) => [Buffer.from(bytes), { os: 3, attrs: (0o100000 | mode) * 2 ** 16 }];

/** Leaves one zip in `folder`, and resolves to its path. dist/ must have been built. */
export async function buildDownload(folder) {
  const platform = PLATFORMS[process.platform];
  if (!platform) throw new Error(`There is no launcher for ${process.platform}.`);
  checkNodeStandsAlone();
  const copied = ["LICENSE", "NOTICE", ...["dist/cli", "dist/web", ...sqlitePackages()].flatMap(filesIn)];
  const program = {
    [process.platform === "win32" ? "node.exe" : "node"]: entry(readFileSync(process.execPath), 0o755),
    "NODE-LICENSE": entry(readFileSync(nodeLicence())),
    ...Object.fromEntries(copied.map((path) => [path.replaceAll("\\", "/"), entry(readFileSync(join(root, path)))])),
  };
  const files = [
    [platform.launcher, entry(platform.script, 0o755)],
    ["Read me.txt", entry(readMe(platform))],
    ...Object.entries(program).map(([path, file]) => [`program/${path}`, file]),
  ];
  const archive = join(
    folder,
    `spellwright-${require("../package.json").version}-${platform.name}-${process.arch}.zip`,
  );
  mkdirSync(folder, { recursive: true });
  writeFileSync(archive, zipSync(Object.fromEntries(files.map(([path, file]) => [`Spellwright/${path}`, file]))));
  return archive;
}
