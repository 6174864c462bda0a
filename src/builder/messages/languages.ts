/**
 * Each language's native name. To add a language, add it here and put `CODE.ts` in every `messages` folder.
 */
export const LANGUAGE_NAMES = {
  en: "English",
  de: "Deutsch",
  fr: "Français",
  es: "Español",
  ja: "日本語",
};

export type Language = keyof typeof LANGUAGE_NAMES;

export const LANGUAGES = Object.keys(LANGUAGE_NAMES) as Language[];

/** Every other catalogue is checked against this one. */
export const ENGLISH: Language = "en";

export const TRANSLATIONS = LANGUAGES.filter((language) => language !== ENGLISH);

/** Also accepts a locale, such as de-AT or ja_JP. */
export function findLanguage(code: string): Language | undefined {
  const [, base] = /^([a-z]+)(?:[-_][a-z0-9]+)?$/.exec(code.trim().toLowerCase()) ?? [];
  return LANGUAGES.find((language) => language === base);
}

/** Returns the language of a source file if it is a message catalogue. */
export function languageOfFile(path: string): Language | undefined {
  return LANGUAGES.find((language) => path.endsWith(`/messages/${language}.ts`));
}
