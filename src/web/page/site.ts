// What the page fetches from the site that serves it.
import { folderOf, type Listing, type Manifest } from "../../simulator/client/manifest";
import type { Save } from "../../tts/save";

export async function fetched<T>(path: string): Promise<T> {
  if (location.protocol === "file:")
    throw new Error("A browser cannot run this page from a folder. Put the folder on a web server.");
  const response = await fetch(path).catch(() => {
    throw new Error(
      `${path} could not be loaded: the server does not answer. Check that it runs, and reload this page.`,
    );
  });
  // Our own server says why a table could not be built.
  if (response.status === 500) throw new Error((await response.text()).slice(0, 500));
  if (!response.ok) throw new Error(`${path} could not be loaded: the server answers ${response.status}.`);
  return (await response.json()) as T;
}

export function servedSave({ language, languages }: Manifest, { id }: Listing): Promise<Save> {
  return fetched<Save>(`${folderOf(language, languages)}saves/${id}.json`);
}
