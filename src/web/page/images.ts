import { fileNameOf, mapImages } from "../../simulator/client/images";
import type { Manifest } from "../../simulator/client/manifest";
import { boundsOfMesh } from "../../simulator/client/meshes";
import type { ImageCell } from "../../simulator/protocol";
import type { Save } from "../../tts/save";
import type { Measures } from "./messages";

/** The images and models that this site serves. No other address is ever loaded, whatever a script names. */
export class Images {
  private readonly files: Map<string, string>;
  private readonly names: Set<string>;
  /** Maps each image's URL on this site to the address that the loaded save had. */
  private readonly originals = new Map<string, string>();
  private readonly models = new Map<string, string>();

  constructor({ images }: Manifest) {
    this.files = new Map(Object.entries(images));
    this.names = new Set(this.files.values());
  }

  /** A save from another computer names the same files in another folder. */
  private pathOf(address: string): string | undefined {
    const file = this.files.get(address) ?? fileNameOf(address);
    return this.names.has(file) ? `images/${encodeURIComponent(file)}` : undefined;
  }

  /**
   * Replaces a save's image addresses with this site's URLs, which work for everyone on the page, even
   * guests.
   */
  served(save: Save): Save {
    this.originals.clear();
    return mapImages(save, (address) => {
      const path = this.pathOf(address);
      if (path === undefined) return address;
      const { href } = new URL(path, location.href);
      // An address relative to the page is useless in TTS, so it is not restored.
      if (!address.startsWith("images/")) this.originals.set(href, address);
      return href;
    });
  }

  restored(save: Save): Save {
    return mapImages(save, (address) => this.originals.get(address) ?? address);
  }

  /** Loads these images and models, and measures each. */
  async measure(addresses: readonly string[]): Promise<Measures> {
    const measures: Measures = { aspects: {}, meshes: {} };
    const loadImage = (address: string, path: string): Promise<void> =>
      new Promise((done) => {
        const image = new Image();
        image.onload = image.onerror = (): void => {
          if (image.naturalHeight > 0) measures.aspects[address] = image.naturalWidth / image.naturalHeight;
          done();
        };
        image.src = path;
      });
    const loadModel = async (address: string, path: string): Promise<void> => {
      const text = await fetch(path)
        .then((response) => response.text())
        .catch(() => "");
      const bounds = boundsOfMesh(text);
      if (bounds === undefined) return;
      measures.meshes[address] = bounds;
      this.models.set(address, text);
    };
    await Promise.all(
      addresses.flatMap((address) => {
        const path = this.pathOf(address);
        return path === undefined ? [] : [(/\.obj$/i.test(path) ? loadModel : loadImage)(address, path)];
      }),
    );
    return measures;
  }

  /** The text of a model's file, if it has loaded. */
  modelAt(address: string): string | undefined {
    return this.models.get(address);
  }

  /** Returns false if there is no such image. */
  paint({ style }: HTMLElement, cell: ImageCell | undefined): boolean {
    const path = cell === undefined ? undefined : this.pathOf(cell.url);
    style.backgroundImage = path === undefined ? "" : `url("${path}")`;
    if (cell === undefined || path === undefined) return false;
    const { columns, rows, index } = cell;
    const along = (place: number, count: number): string => `${count > 1 ? (100 * place) / (count - 1) : 0}%`;
    style.backgroundSize = `${columns * 100}% ${rows * 100}%`;
    style.backgroundPosition = `${along(index % columns, columns)} ${along(Math.floor(index / columns), rows)}`;
    return true;
  }
}
