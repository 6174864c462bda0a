import { fileNameOf, imagesOf, mapImages } from "../../simulator/client/images";
import type { Manifest } from "../../simulator/client/manifest";
import type { ImageCell } from "../../simulator/protocol";
import type { Save } from "../../tts/save";

/** The images that this site serves. No other address is ever loaded, whatever a script names. */
export class Images {
  private readonly files: Map<string, string>;
  private readonly names: Set<string>;
  /** Maps each image's URL on this site to the address that the loaded save had. */
  private readonly originals = new Map<string, string>();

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

  /** Loads a save's images, and returns the aspect ratio of each. */
  async measure(save: Save): Promise<Record<string, number>> {
    const aspects: Record<string, number> = {};
    const load = (address: string, path: string): Promise<void> =>
      new Promise((done) => {
        const image = new Image();
        image.onload = image.onerror = (): void => {
          if (image.naturalHeight > 0) aspects[address] = image.naturalWidth / image.naturalHeight;
          done();
        };
        image.src = path;
      });
    const served = imagesOf(save.ObjectStates).map((address) => [address, this.pathOf(address)] as const);
    await Promise.all(served.flatMap(([address, path]) => (path === undefined ? [] : [load(address, path)])));
    return aspects;
  }

  /** The text of a model's file, if the site serves it. */
  async textAt(address: string): Promise<string | undefined> {
    const path = this.pathOf(address);
    const response = path === undefined ? undefined : await fetch(path);
    return response?.ok === true ? response.text() : undefined;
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
