// Words for sharing a lesson, and for a shared lesson that cannot be opened.
export const enShare = {
  title: "Share",
  introduction:
    "Students will see your current data and model, with your notation and language settings.",
  panels: "Students see",
  model: "Model",
  editable: "Students can change the data",
  preview: "Preview",
  aboutPreview: "Try the lesson as a student would. Changes made here are not shared.",
  fixedData: "This lesson's data cannot be changed.",
  link: "Link",
  frame: "Frame, for Canvas or Moodle",
  frameTitle: (formula: string) => `Regression calculator: ${formula}`,
  element: "Element, for your own HTML",
  file: "Save as one file",
  aboutFile: "The file contains the whole lesson and works offline.",
  noFile:
    "The file could not be created. Check your connection, and check that sumsq.html is hosted beside this page.",
  notHosted:
    "This page is stored on your computer, so a link to it would not work for other people. Share the file instead.",
  longLink: (length: number) =>
    `This link has ${length.toLocaleString("en")} characters, and some editors and chat apps cut off long links. It is safer to share the file.`,
  noLink: "This lesson is too large for a link. Share the file instead.",
  restart: "Start again",
  faults: (megabytes: number) => ({
    damaged:
      "This link is cut off or damaged, so its lesson cannot be opened. Copy the whole link, or ask its author for the lesson as a file.",
    tooLarge: `The lesson in this link is larger than ${megabytes} MB. Ask its author for the lesson as a file.`,
    newer: "This link was made by a newer version of sumsq than this one.",
  }),
  badSetting: (cause: string) => `This lesson cannot be opened: ${cause}.`,
  openPlain: "Open the calculator without the lesson",
};
