// The texts in a game's data files. Translations are keyed by the English text, so a reworded card cannot
// keep an outdated translation.

const FIELDS = ["name", "text"];

export function translatedData(data: unknown, translate: (english: string) => string): unknown {
  if (typeof data !== "object" || data === null) return data;
  if (Array.isArray(data)) return data.map((item) => translatedData(item, translate));
  return Object.fromEntries(
    Object.entries(data).map(([key, value]) => [
      key,
      FIELDS.includes(key) && typeof value === "string" ? translate(value) : translatedData(value, translate),
    ]),
  );
}

export function wordsInData(data: unknown): string[] {
  const found = new Set<string>();
  translatedData(data, (english) => {
    found.add(english);
    return english;
  });
  return [...found];
}
