// The dice in the tray, and the total under it.
import {
  type Appearance,
  firstFitting,
  GOLD,
  lying,
  MIST,
  most,
  type Named,
  type Point,
  range,
  rgb,
  type Ui,
} from "tablewright";
import type { Edition, TownTable } from "./edition";
import { TRAY_FLOOR } from "./fittings";
import { layoutOf } from "./layout";
import { rollsIn } from "./recap";

const WHITE = rgb(0xffffff);
const DIE: Appearance = { id: "die", form: "die", size: 2.3, tint: WHITE };
/** Three dice must be smaller to fit the tray. */
const SMALL_DIE: Appearance = { id: "small-die", form: "die", size: 1.8, tint: WHITE };

/** Dice of one kind lie side by side around `middle`. @noSelf */
export interface Throw {
  key: string;
  appearance: Appearance;
  grip: "loose" | "fixed";
  middle: Point;
  pitch: number;
  named: (face: number) => Named;
}

/** The die at `leftOut` is not drawn, and the others stay where they lie. */
export function drawDice<T extends TownTable>(
  ui: Ui<T>,
  faces: readonly number[],
  thrown: Throw,
  leftOut?: number,
): void {
  const { key, appearance, grip, middle, pitch, named } = thrown;
  const toss = rollsIn(ui.recap);
  faces.forEach((face, index) => {
    if (index === leftOut) return;
    const point = { x: middle.x + (index - (faces.length - 1) / 2) * pitch, z: middle.z };
    // Each die is turned by an angle that changes with every toss, so that it looks thrown.
    const turn = ((toss * 7 + index * 11) % 29) - 14;
    ui.piece({
      ...lying(`${key}.${index}`, appearance, point, named(face), undefined, TRAY_FLOOR),
      grip,
      face,
      turn,
      toss,
    });
  });
}

/** Draws the roller's dice `up` from the tray's middle. */
export function drawRoll<T extends TownTable>(
  edition: Edition<T>,
  ui: Ui<T>,
  up = -0.6,
  leftOut?: number,
): void {
  const { recap, text, view } = ui;
  const { phase, total } = view.turn;
  const { tray, caption } = layoutOf(ui).station;
  // A player who may roll several dice needs them all to throw, also after a roll of one.
  const choices = phase === "roll" ? most(edition.diceOf(view)) : 1;
  const faces = choices > 1 ? range(choices).map((index) => recap.dice[index] ?? 1) : recap.dice;
  const areThree = faces.length > 2;
  const thrown: Throw = {
    key: "die",
    appearance: areThree ? SMALL_DIE : DIE,
    grip: "loose",
    middle: { x: tray.x - (areThree ? 0.1 : 0.45), z: tray.z + up },
    pitch: areThree ? 2.3 : 3.2,
    named: (face) => ({
      name: text.die.name,
      tooltip: choices > 1 ? text.die.choice : text.die.tooltip({ face }),
    }),
  };
  drawDice(ui, faces, thrown, choices > 1 ? undefined : leftOut);
  const shown = { total: Math.max(total, recap.total) };
  if (shown.total === 0) return;
  if (phase !== "roll") ui.label(caption, text.captions.roll(shown), 1.3, GOLD);
  else
    ui.label(
      caption,
      firstFitting(caption, 0.86, text.captions.lastRoll(shown), `${shown.total}`),
      0.86,
      MIST,
    );
}
