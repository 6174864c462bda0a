// Gathers the copies of each shape, so that a table of hundreds of pieces takes a few calls to draw.
import { type BufferGeometry, Color, InstancedMesh, type Material, type Matrix4, type Scene } from "three";

const WHITE = new Color();

export interface Part {
  geometry: BufferGeometry;
  material: Material;
  matrix: Matrix4;
  color?: Color;
  castsShadow?: boolean;
}

export class Batches {
  private readonly meshes = new Map<string, InstancedMesh>();

  /** The parts in the `first` material are drawn before all others. */
  constructor(
    private readonly scene: Scene,
    private readonly first: Material,
  ) {}

  /** Replaces all that the scene shows. */
  fill(parts: readonly Part[]): void {
    for (const mesh of this.meshes.values()) [mesh.count, mesh.visible] = [0, false];
    for (const part of parts) {
      const mesh = this.meshFor(part, parts.length);
      mesh.setMatrixAt(mesh.count, part.matrix);
      mesh.setColorAt(mesh.count, part.color ?? WHITE);
      mesh.count += 1;
      mesh.visible = mesh.instanceMatrix.needsUpdate = true;
      if (mesh.instanceColor !== null) mesh.instanceColor.needsUpdate = true;
    }
  }

  private meshFor({ geometry, material, castsShadow = false }: Part, most: number): InstancedMesh {
    const key = [geometry.uuid, material.uuid, castsShadow].join();
    const old = this.meshes.get(key);
    if (old !== undefined && old.instanceMatrix.count >= most) return old;
    old?.removeFromParent().dispose();
    const mesh = new InstancedMesh(geometry, material, 2 * most);
    mesh.count = 0;
    mesh.frustumCulled = false;
    mesh.castShadow = castsShadow;
    mesh.receiveShadow = true;
    mesh.renderOrder = material === this.first ? -1 : 0;
    this.scene.add(mesh);
    this.meshes.set(key, mesh);
    return mesh;
  }
}
