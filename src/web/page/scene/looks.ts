// Lights and materials: rich where there is a GPU, and plain where every pixel costs the processor.
import {
  CustomBlending,
  DirectionalLight,
  DoubleSide,
  HemisphereLight,
  type Light,
  type Material,
  MaxEquation,
  MeshBasicMaterial,
  MeshLambertMaterial,
  MeshPhongMaterial,
  NoBlending,
  ShadowMaterial,
  Vector3,
} from "three";

/** The lamp hangs to the left of the near edge, so that the faces that a player sees are lit. */
export const TO_LAMP = new Vector3(-0.6, 1, 0.3).normalize();
const SHADOW = 0.36;

export interface Look {
  isRich: boolean;
  lamp: DirectionalLight;
  room: Light;
  solid: Material;
  /** A level face is an element under the canvas. This hides what is behind it, and lets it show through. */
  window: Material;
  /** The plain look has no shadow map, and draws a flattened copy of each piece instead. */
  flatShadow: Material | undefined;
}

/** `?look=rich` or `?look=plain` overrides what the page finds. */
export function wantsRichLook(context: WebGL2RenderingContext): boolean {
  const asked = new URLSearchParams(location.search).get("look");
  if (asked !== null) return asked === "rich";
  const name = context.getExtension("WEBGL_debug_renderer_info")?.UNMASKED_RENDERER_WEBGL ?? context.RENDERER;
  return !/swiftshader|llvmpipe|softpipe|software|basic render/i.test(String(context.getParameter(name)));
}

export function lookOf(isRich: boolean): Look {
  // Together they light a level face to its own tint, which is how its element shows it.
  const lamp = new DirectionalLight(0xfff6e8, 0.8 * Math.PI);
  const room = new HemisphereLight(0xffffff, 0x6b5a4a, 0.34 * Math.PI);
  lamp.position.copy(TO_LAMP);
  if (!isRich) {
    // Where shadows overlap the darker one counts, so that they join into one.
    const joining = { transparent: true, blending: CustomBlending, blendEquation: MaxEquation } as const;
    const flat = { color: 0, opacity: SHADOW, depthWrite: false, side: DoubleSide, forceSinglePass: true };
    return {
      isRich,
      lamp,
      room,
      solid: new MeshLambertMaterial(),
      window: new MeshBasicMaterial({ colorWrite: false }),
      flatShadow: new MeshBasicMaterial({ ...joining, ...flat }),
    };
  }
  lamp.castShadow = true;
  lamp.shadow.mapSize.setScalar(4096);
  lamp.shadow.radius = 4;
  lamp.shadow.normalBias = 0.05;
  return {
    isRich,
    lamp,
    room,
    solid: new MeshPhongMaterial({ specular: 0x2a2a2a, shininess: 40 }),
    window: new ShadowMaterial({ opacity: SHADOW, transparent: false, blending: NoBlending }),
    flatShadow: undefined,
  };
}
