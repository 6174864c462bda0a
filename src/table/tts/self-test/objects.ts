// Checks of TTS's objects: their sizes, and what the table's calls do to them.
import { range } from "../../../engine/lists";
import type { TableTypes } from "../../ui/controls";
import { meshName, rotationOf } from "../../ui/objects";
import type { Appearance, Piece } from "../../ui/pieces";
import { CARD_DEPTH, modelAppearance, PAPER, scenery, tileAppearance } from "../../ui/widgets";
import { type Bench, type Check, measured } from "./check";
import { nextFrame, waitFor } from "./probes";

const BLOCK: Appearance = { id: "block", form: "block", width: 2, height: 0.5, depth: 3, tint: PAPER };
export const UNIT_BLOCK: Appearance = {
  id: "unit",
  form: "block",
  width: 1,
  height: 1,
  depth: 1,
  tint: PAPER,
};
const DIE: Appearance = { id: "die", form: "die", size: 0.8, tint: PAPER };
/** No game has this many sheets, so the key cannot clash. */
const SHEET_KEY = 99;
/** A taller model is shrunk to this, so that it stays inside the slab. */
const MODEL_HEIGHT = 0.8;
const LABEL = "Aé× ►本";

/** An image in the shape of a card keeps that shape when it is cut into four. */
export function spawnCard<T extends TableTypes>(
  { sample, probes, addressOf }: Bench<T>,
  changes?: Partial<Piece>,
): TtsObject | undefined {
  const image = sample.card?.image;
  if (image === undefined) return undefined;
  const sheet = { key: SHEET_KEY, image, back: image, columns: 2, rows: 2 };
  const appearance: Appearance = { id: "card", form: "card", sheet, slot: 0, scale: 1 };
  return probes.spawn(appearance, { [image]: addressOf(image) }, changes).object;
}

export function labelled(label: string): TtsButton {
  const position = { x: 0, y: 0, z: 0 };
  return {
    click_function: "tablewrightLabel",
    label,
    position,
    width: 0,
    height: 0,
    font_size: 100,
    font_color: PAPER,
  };
}

export function objectChecks(): Check[] {
  return [
    {
      name: "spawning",
      run: ({ probes }) => {
        const { object, ready, frames } = probes.spawn(BLOCK);
        const notes = object.getGMNotes();
        const ok = ready === object && !object.spawning && getObjects().includes(object);
        return { ok: ok && notes !== "" && notes === object.getData().GMNotes, seen: `${frames}` };
      },
    },
    {
      name: "block",
      run: ({ probes }) => {
        const { x, y, z } = probes.spawn(BLOCK).object.getBoundsNormalized().size;
        return measured([x, y, z], [2, 0.5, 3]);
      },
    },
    {
      name: "tile",
      run: ({ sample: { wide }, probes, addressOf }) => {
        if (wide === undefined) return undefined;
        const address = addressOf(wide.image);
        const { object } = probes.spawn(tileAppearance(wide.image, 4 * wide.aspect, 4), {
          [wide.image]: address,
        });
        const { x, z } = object.getBoundsNormalized().size;
        const { ok, seen } = measured([x, z], [4 * wide.aspect, 4]);
        return { ok: ok === true && object.getData().CustomImage?.ImageURL === address, seen };
      },
    },
    {
      name: "model",
      run: ({ game: { models }, probes, addressOf }) => {
        const model = models[0];
        if (model === undefined) return undefined;
        const address = addressOf(meshName(model));
        // With no address, TTS would open its import dialog.
        if (address === undefined) return { ok: false };
        const scale = Math.min(1, MODEL_HEIGHT / model.height);
        const { object } = probes.spawn(modelAppearance(model, PAPER, scale), { [meshName(model)]: address });
        const { x, y, z } = object.getBoundsNormalized().size;
        const { ok, seen } = measured(
          [x / scale, y / scale, z / scale],
          [model.width, model.height, model.depth],
        );
        return { ok: ok === true && object.getData().CustomMesh?.MeshURL === address, seen };
      },
    },
    {
      name: "card",
      run: (bench) => {
        const size = spawnCard(bench)?.getBoundsNormalized().size;
        const { card } = bench.sample;
        if (size === undefined || card === undefined) return undefined;
        return measured([size.x, size.z], [card.aspect * CARD_DEPTH, CARD_DEPTH]);
      },
    },
    {
      name: "die",
      run: ({ probes }) => measured([probes.spawn(DIE).object.getBoundsNormalized().size.x], [0.8]),
    },
    {
      name: "faces",
      run: ({ probes }) => {
        const { object } = probes.spawn(DIE);
        const faces: string[] = [];
        for (const index of range(6)) {
          object.setRotation(rotationOf({ ...scenery("", DIE, { x: 0, z: 0 }, 0), face: index + 1 }));
          nextFrame();
          faces.push(tostring(object.getRotationValue()));
        }
        return { ok: faces.join("") === "123456", seen: faces.join(" ") };
      },
    },
    {
      name: "facing",
      run: ({ probes }) => {
        const { x, z } = probes.spawn(UNIT_BLOCK).object.positionToWorld({ x: 1, y: 0, z: 2 });
        return measured([x, z], [-1, -2]);
      },
    },
    {
      name: "gliding",
      run: ({ probes }) => {
        const { object } = probes.spawn(BLOCK);
        const { y } = object.getPosition();
        object.setPositionSmooth({ x: 4, y, z: 0 }, false, true);
        waitFor(1);
        const arrived = object.getPosition().x;
        object.setPositionSmooth({ x: -4, y, z: 0 }, false, true);
        nextFrame();
        object.setPosition({ x: 2, y, z: 0 });
        waitFor(1);
        return measured([arrived, object.getPosition().x], [4, 2]);
      },
    },
    {
      name: "merging",
      run: (bench) => {
        const [lower, upper] = [spawnCard(bench), spawnCard(bench)] as const;
        if (lower === undefined || upper === undefined) return undefined;
        upper.setHiddenFrom(["Grey", "Black"]);
        waitFor(0.5);
        return { ok: !lower.isDestroyed() && !upper.isDestroyed() };
      },
    },
    {
      name: "buttons",
      run: ({ probes }) => {
        const { object } = probes.spawn(UNIT_BLOCK);
        object.createButton(labelled("a"));
        object.createButton(labelled("b"));
        object.editButton({ ...labelled(LABEL), index: 1 });
        const labels = (object.getButtons() ?? []).map(({ label }) => label).join(",");
        object.clearButtons();
        return { ok: labels === `a,${LABEL}` && (object.getButtons() ?? []).length === 0 };
      },
    },
    {
      name: "destroying",
      run: ({ probes }) => {
        const { object } = probes.spawn(BLOCK);
        object.destruct();
        nextFrame();
        nextFrame();
        return { ok: object.isDestroyed() && !getObjects().includes(object) };
      },
    },
  ];
}
