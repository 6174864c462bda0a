// The canvas. It lies over the level faces, which are elements, and adds all that has height.
import { MathUtils, PerspectiveCamera, Scene, Vector2, WebGLRenderer } from "three";
import { byId } from "../dom";
import { Batches } from "./batches";
import type { Camera } from "./camera";
import { Damage } from "./damage";
import { type Look, lookOf, TO_LAMP, wantsRichLook } from "./looks";
import { partsOf, type Placed } from "./parts";

/** What the canvas shows in front of the camera, as multiples of its distance from the table. */
const RANGE = { near: 0.1, far: 4 };

export class Solids {
  private readonly scene = new Scene();
  private readonly eye = new PerspectiveCamera();
  private readonly damage = new Damage();
  private readonly renderer: WebGLRenderer;
  private readonly look: Look;
  private readonly batches: Batches;

  private constructor(
    canvas: HTMLCanvasElement,
    private readonly context: WebGL2RenderingContext,
  ) {
    this.look = lookOf(wantsRichLook(context));
    this.renderer = new WebGLRenderer({ canvas, context, alpha: true });
    this.renderer.shadowMap.enabled = this.look.isRich;
    this.batches = new Batches(this.scene, this.look.window);
    this.scene.add(this.look.lamp, this.look.lamp.target, this.look.room);
    canvas.dataset.look = this.look.isRich ? "rich" : "plain";
  }

  /** Returns nothing in a browser without WebGL. `changed` is called when WebGL is lost or comes back. */
  static start(changed: () => void): Solids | undefined {
    const canvas = byId("solids") as HTMLCanvasElement;
    const context = canvas.getContext("webgl2", {
      alpha: true,
      antialias: true,
      preserveDrawingBuffer: true,
    });
    canvas.hidden = context === null;
    if (context === null) return undefined;
    const solids = new Solids(canvas, context);
    for (const event of ["webglcontextlost", "webglcontextrestored"])
      canvas.addEventListener(event, () => {
        canvas.hidden = context.isContextLost();
        solids.damage.forget();
        changed();
      });
    return solids;
  }

  get isWorking(): boolean {
    return !this.context.isContextLost();
  }

  draw(placed: readonly Placed[], camera: Camera): void {
    const { clientWidth: width, clientHeight: height } = byId("stage");
    const ratio = this.look.isRich ? Math.min(2, devicePixelRatio) : 1;
    const { renderer } = this;
    const isSized = renderer.getSize(new Vector2()).equals(new Vector2(width, height));
    if (!isSized || renderer.getPixelRatio() !== ratio) renderer.setDrawingBufferSize(width, height, ratio);
    this.aim(camera, width, height);
    const toScreen = this.eye.projectionMatrix.clone().multiply(this.eye.matrixWorldInverse);
    const parts = placed.flatMap((each) => partsOf(each, this.look));
    // A piece outside the changed area can cast a real shadow into it.
    if (this.look.isRich) this.damage.forget();
    const repaint = this.damage.since(parts, toScreen, new Vector2(width, height));
    if (repaint === undefined) return;
    const { min, max } = repaint.area;
    renderer.setScissor(min.x, min.y, max.x - min.x, max.y - min.y);
    renderer.setScissorTest(!this.look.isRich);
    this.batches.fill(repaint.parts);
    renderer.render(this.scene, this.eye);
  }

  private aim({ view, lens }: Camera, width: number, height: number): void {
    const { eye } = this;
    const { lamp } = this.look;
    const { position, pitch, yaw, distance } = view;
    eye.position.set(position[0], position[1], -position[2]);
    lamp.target.position.copy(eye.position);
    lamp.position.copy(eye.position).addScaledVector(TO_LAMP, distance);
    const reach = { left: -distance, right: distance, top: distance, bottom: -distance, far: 2 * distance };
    Object.assign(lamp.shadow.camera, reach).updateProjectionMatrix();

    eye.rotation.set(MathUtils.degToRad(-pitch), MathUtils.degToRad(-yaw), 0, "YXZ");
    eye.translateZ(distance).updateMatrixWorld();
    const near = RANGE.near * distance;
    const [{ x, y }, scale] = [lens.centre, near / lens.focal];
    const [left, right, top, bottom] = [-x * scale, (width - x) * scale, y * scale, (y - height) * scale];
    eye.projectionMatrix.makePerspective(left, right, top, bottom, near, RANGE.far * distance);
  }
}
