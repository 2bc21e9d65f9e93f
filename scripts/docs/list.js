// Prints the commands of the pages that are named: for each, seven fields that end with a NUL.
import { readFileSync, statSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import process from "node:process";
import { commands } from "./markdown.js";

/** Programs that are no file, or that this machine may lack. */
const PROGRAMS = /^(cd|export|source|adb|sdkmanager|keytool|rustup|sudo|brew|perf|probe-rs|(qemu|wasm)-.*|\.\/.*)$/;
const notCommands = readFileSync(new URL("not-commands.txt", import.meta.url), "utf8").split("\n");

function isExecutable(path) {
  const file = statSync(path, { throwIfNoEntry: false });
  return Boolean(file?.isFile() && file.mode & 0o111);
}

/** Whether it starts with a script of ours, or with a program and an argument. */
function isCommand(text, page) {
  const [program, argument] = text.replace(/^\(?(\w+=\S* )*/, "").split(" ");
  if (notCommands.includes(text) || !/^[\w.-]{2,}(\/[\w-]+)*$/.test(program)) return false;
  if (/^(scripts|\.ci)\/[\w-]+$/.test(program) || [".", dirname(page)].some((folder) => isExecutable(join(folder, program)))) return true;
  const isInstalled = process.env.PATH.split(delimiter).some((folder) => isExecutable(join(folder, program)));
  return Boolean(argument) && argument !== "=" && (isInstalled || PROGRAMS.test(program));
}

for (const page of process.argv.slice(2)) {
  for (const command of commands(readFileSync(page, "utf8"), (text) => isCommand(text, page))) {
    const { line, text, comment, excuse, continues, output } = command;
    process.stdout.write([page, line, text, comment, excuse, continues, output, ""].join("\0"));
  }
}
