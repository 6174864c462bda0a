const MODEL_KEYS = ["MeshURL", "ColliderURL", "DiffuseURL", "NormalURL"];
const IMAGE_KEYS = new Set([
  "FaceURL",
  "BackURL",
  "ImageURL",
  "ImageSecondaryURL",
  "TableURL",
  "URL",
  ...MODEL_KEYS,
]);

/** A copy of a save with the address of every image and mesh passed through `change`, as TTS's Upload All does. */
export function mapImages<T>(save: T, change: (url: string) => string): T {
  const text = JSON.stringify(save, (key, value: unknown) =>
    IMAGE_KEYS.has(key) && typeof value === "string" && value !== "" ? change(value) : value,
  );
  return JSON.parse(text) as T;
}

/** Every address of an image or a mesh that a save names, once each. */
export function imagesOf(save: object): string[] {
  const urls = new Set<string>();
  mapImages(save, (url) => {
    urls.add(url);
    return url;
  });
  return [...urls];
}

/** The last part of a web address or of a path from any system. A path may hold `?`, `#` and `%` as they are. */
export function fileNameOf(address: string): string {
  const last = (path: string): string => path.split(/[\\/]/).at(-1) ?? "";
  const name = last(/^https?:/i.test(address) ? address.replace(/[?#].*$/s, "") : address);
  try {
    return last(decodeURIComponent(name));
  } catch {
    return name;
  }
}
