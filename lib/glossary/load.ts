// Downloads the glossary, which is a file of its own in each language.
import { download } from "../download.js";
import type { glossary } from "../languages/en/glossary.js";
import type { Language } from "../languages/style.js";

export type Glossary = typeof glossary;

const files: Record<Language, () => Promise<{ glossary: Glossary }>> = {
  en: () => import("../languages/en/glossary.js"),
  ru: () => import("../languages/ru/glossary.js"),
  zh: () => import("../languages/zh/glossary.js"),
};

export async function loadGlossary(language: Language): Promise<Glossary> {
  return (await download(files[language])).glossary;
}
