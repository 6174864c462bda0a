import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Resvg } from "@resvg/resvg-js";
import { objOf } from "../art/mesh";
import { box, union } from "../art/solids";
import { document, moved } from "../art/svg";
import { localAddress } from "../save/addresses";
import { overhead } from "./overhead";

const folder = mkdtempSync(join(tmpdir(), "tablewright-"));
afterAll(() => rmSync(folder, { recursive: true }));

const lying = { position: [0, 1, 0], rotation: [0, 180, 0] };
const SLAB = { ...lying, size: [8, 1, 8], top: 1, tint: { r: 0, g: 0, b: 0 } };

/** The redness of the far left, far right, near left and near right quarters of a red piece. */
async function quartersOf(file) {
  const piece = {
    ...lying,
    size: [4, 4, 4],
    top: 5,
    tint: { r: 1, g: 0, b: 0 },
    mesh: localAddress(join(folder, file)),
  };
  const svg = await overhead({ things: [SLAB, piece], buttons: [] }, () => undefined, 10);
  const { pixels } = new Resvg(document(40, 40, moved(20, 20, 10, svg)), {
    font: { loadSystemFonts: false },
  }).render();
  return [10, 30].flatMap((y) => [7, 27].map((x) => pixels[(y * 40 + x) * 4]));
}

test("a model is pictured in its own shape, with lower parts darker, and as a block if its file is gone", async () => {
  const steps = union(box(1, 2, 2), box(2, 1, 1).moved(0.5, 0, -0.5));
  writeFileSync(
    join(folder, "steps.obj"),
    await objOf(steps, { name: "steps", width: 2, height: 2, depth: 2 }),
  );
  expect(await quartersOf("steps.obj")).toEqual([255, 0, 255, 238]);
  expect(await quartersOf("gone.obj")).toEqual([255, 255, 255, 255]);
});
