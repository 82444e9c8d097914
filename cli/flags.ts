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
      help: "Write the exercise to a SCORM 1.2 package.",
    },
  ],
  [
    "moodle",
    { ...ofBank, value: "FILE.xml", help: "Write the exercise to a Moodle question bank." },
  ],
  [
    "qti",
    { ...ofBank, value: "FILE.zip", help: "Write the exercise to a QTI package for Canvas." },
  ],
  [
    "lesson",
    {
      yieldsTo: ["link"],
      help: "Print a self-contained HTML page that opens the calculator with this data and these options.",
    },
  ],
  [
    "link",
    {
      value: "URL",
      help: "Print a link that opens this data and these options on the sumsq site hosted at URL.",
    },
  ],
  ["help", { help: "Print this help." }],
  ["version", { help: "Print the version number." }],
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

sumsq fits a linear regression model to the table in FILE. If no FILE is given,
it reads the table from standard input.

${helpOn(undefined)}

The format of the data is detected automatically. These options override it:

${helpOn("reading")}

These options run a simulation:

${helpOn("simulation")}

These options create an exercise for students:

${helpOn("exercise")}

The exit status is 0 on success, 1 if the input was refused, and 2 if the
command line is invalid.`;
