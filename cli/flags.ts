// The command's flags and its help text, both derived from the library's table of options.
import { forCommand } from "../lib/index.js";

const ofBank = {
  needs: ["practice"],
  yieldsTo: ["lesson", "link", "scorm", "format"],
  section: "exercise",
} as const;

/**
 * The flags that only the command has. They choose the kind of output or its destination, so they
 * are not options of the library or of a lesson.
 */
const ownFlags: [string, forCommand.Flag][] = [
  [
    "scorm",
    {
      value: "FILE.zip",
      needs: ["practice"],
      yieldsTo: ["lesson", "link"],
      section: "exercise",
      help: "Write it as a SCORM 1.2 package instead",
    },
  ],
  ["moodle", { ...ofBank, value: "FILE.xml", help: "Write a Moodle question bank instead" }],
  ["qti", { ...ofBank, value: "FILE.zip", help: "Write a Canvas quiz instead" }],
  [
    "lesson",
    { yieldsTo: ["link"], help: "Print one HTML file with the page and this lesson in it" },
  ],
  ["link", { value: "URL", help: "Print a link to this lesson on the site hosted at URL" }],
  ["help", { help: "Print this help" }],
  ["version", { help: "Print the version" }],
];

export const flags: [string, forCommand.Flag][] = [...forCommand.flags, ...ownFlags];

const helpColumn = 23;
const helpLine = /\S.{0,56}(?=\s|$)/g;

function helpOn(section: forCommand.Flag["section"]): string {
  const indent = `\n${" ".repeat(helpColumn)}`;
  return flags
    .filter(([, flag]) => flag.section === section)
    .map(([name, { value = "", help = "" }]) => {
      const head = `  --${name} ${value}`;
      const start = head.length < helpColumn ? head.padEnd(helpColumn) : head + indent;
      return start + help.match(helpLine)?.join(indent);
    })
    .join("\n");
}

export const usage = (): string => `Usage: sumsq [FILE] [options]

Fits a linear model to the table in FILE, or on standard input.

${helpOn(undefined)}

How the data is read is worked out from it. To override:

${helpOn("reading")}

To simulate:

${helpOn("simulation")}

To set an exercise:

${helpOn("exercise")}

Exit status: 0 a result, 1 the input was refused, 2 wrong usage.`;
