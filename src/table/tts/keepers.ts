// The address of each image, as the hidden keepers hold it. A model counts as an image here.
import type { ObjectData } from "../../tts/save";
import { isOnTheWeb } from "../addresses";
import { keeperKey, KEEPERS } from "../ui/fixed-objects";
import { type Addresses, addressOf, meshName } from "../ui/objects";
import type { Appearance } from "../ui/pieces";

export class Keepers {
  readonly addresses: Addresses = {};
  /** Only the addresses of images that TTS has not failed to load. */
  readonly usable: Addresses = {};
  /** The hash of each image, as its keepers' notes have it. */
  readonly hashes: Partial<Record<string, string>> = {};
  /** The redraw in which each address was last read. */
  private readonly readIn: Partial<Record<string, number>> = {};

  /** `moved` runs when an image has moved to the web. */
  constructor(
    private readonly objectOf: (key: string) => TtsObject | undefined,
    private readonly moved: () => void,
  ) {}

  /**
   * Notes the address of a keeper. An image's two keepers can differ, for instance in the middle of Upload
   * All. The first address that is seen then stays, unless it is local and the other is on the web.
   */
  learn(image: string, address: string | undefined): void {
    const known = this.addresses[image];
    if (address === undefined || (known !== undefined && (isOnTheWeb(known) || !isOnTheWeb(address)))) return;
    this.addresses[image] = address;
    this.usable[image] = address;
    if (known !== undefined) this.moved();
  }

  /**
   * Adds the image's hash to a respawned keeper's notes, since `upgrade` recognises an uploaded image by it.
   */
  sign(keeper: ObjectData, image: string): void {
    const hash = this.hashes[image];
    if (hash !== undefined) keeper.GMNotes = `${keeper.GMNotes ?? ""} ${hash}`;
  }

  /** A keeper of that image that is ready for use. */
  keeperOf(image: string): TtsObject | undefined {
    for (const copy of KEEPERS) {
      const keeper = this.objectOf(keeperKey(image, copy));
      if (keeper !== undefined) return keeper;
    }
    return undefined;
  }

  /** Upload All can change an address with no event, so this asks the keeper again. */
  read(image: string): string | undefined {
    const keeper = this.keeperOf(image);
    if (keeper !== undefined) this.learn(image, addressOf(keeper.getData()));
    return this.addresses[image];
  }

  /** Reads the addresses that an appearance needs, at most once in each redraw. */
  readFor(appearance: Appearance, redraw: number): void {
    if (appearance.form === "tile") this.readOnce(appearance.image, redraw);
    else if (appearance.form === "model") this.readOnce(meshName(appearance.model), redraw);
    if (appearance.form !== "card") return;
    this.readOnce(appearance.sheet.image, redraw);
    this.readOnce(appearance.sheet.back, redraw);
  }

  /** Whether an object still shows a local file, although the keepers have another address by now. */
  isOutdated({ CustomImage, CustomMesh, CustomDeck = {} }: ObjectData, appearance: Appearance): boolean {
    if (appearance.form === "tile") return this.hasMovedFrom(appearance.image, CustomImage?.ImageURL);
    if (appearance.form === "model")
      return this.hasMovedFrom(meshName(appearance.model), CustomMesh?.MeshURL);
    if (appearance.form !== "card") return false;
    for (const [, { FaceURL, BackURL }] of pairs(CustomDeck))
      if (
        this.hasMovedFrom(appearance.sheet.image, FaceURL) ||
        this.hasMovedFrom(appearance.sheet.back, BackURL)
      )
        return true;
    return false;
  }

  private hasMovedFrom(image: string, address: string | undefined): boolean {
    const current = this.addresses[image];
    return address !== current && address !== undefined && current !== undefined && !isOnTheWeb(address);
  }

  private readOnce(image: string, redraw: number): void {
    if (this.readIn[image] === redraw) return;
    this.readIn[image] = redraw;
    this.read(image);
  }
}
