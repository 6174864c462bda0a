// Loads the models that this site serves.
import { type BufferGeometry, Mesh, Vector3 } from "three";
import { OBJLoader } from "three/addons/loaders/OBJLoader.js";
import { mergeGeometries } from "three/addons/utils/BufferGeometryUtils.js";

/** Returns the mesh about its own origin, one unit large each way, or nothing if the text holds none. */
export function geometryIn(text: string): BufferGeometry | undefined {
  const parts = new OBJLoader()
    .parse(text)
    .children.flatMap((child) => (child instanceof Mesh ? [(child as Mesh).geometry] : []))
    .map((part) => part.deleteAttribute("uv").deleteAttribute("color"));
  if (parts.length === 0) return undefined;
  // TTS mirrors a file's x, and three's z is the mirror of TTS's. Together that is half a turn.
  const geometry = mergeGeometries(parts).rotateY(Math.PI);
  geometry.computeBoundingBox();
  const { x, y, z } = geometry.boundingBox?.getSize(new Vector3()) ?? new Vector3();
  return x * y * z > 0 ? geometry.scale(1 / x, 1 / y, 1 / z) : undefined;
}

export class Meshes {
  private readonly loaded = new Map<string, BufferGeometry | undefined>();
  private waiting = 0;

  constructor(
    private readonly textAt: (address: string) => Promise<string | undefined>,
    private readonly arrived: () => void,
  ) {}

  get isLoading(): boolean {
    return this.waiting > 0;
  }

  /** Returns nothing until the model has loaded, and for good if it does not. */
  at(address: string): BufferGeometry | undefined {
    if (!this.loaded.has(address)) void this.load(address);
    return this.loaded.get(address);
  }

  private async load(address: string): Promise<void> {
    this.loaded.set(address, undefined);
    this.waiting += 1;
    const geometry = await this.textAt(address)
      .then((text) => geometryIn(text ?? ""))
      .catch(() => undefined);
    this.loaded.set(address, geometry);
    this.waiting -= 1;
    this.arrived();
  }
}
