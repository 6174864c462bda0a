// A scene has a backdrop, a main subject (the hero) and a smaller prop. These are the usual ways to set them.
import { icon, outlined, repeat, type Svg } from "tablewright/art";
import type { Colour } from "../data/types";
import { type Block, factory, type FactoryStyle, offices, shop, type ShopStyle, sign } from "./buildings";
import { fence, mineEntrance } from "./drawings";
import { meadow, plaza, SCENE, shadow, street, tree } from "./grounds";
import { FAMILIES, type Family } from "./palette";

export type Scene = (family: Family) => Svg;

export const hero = (name: string, size = 210, x = 200, base = 296): Svg =>
  shadow(x, base - 2, size * 0.8) + outlined(icon(name, x, base - size * 0.46, size));
export const prop = (name: string, x = 372, size = 104, base = 308): Svg =>
  shadow(x, base - 2, size * 0.8) + outlined(icon(name, x, base - size * 0.45, size));
export const rowOf = (name: string, count: number, y: number, size: number): Svg =>
  repeat(count, (index) =>
    icon(name, (SCENE.width * (index + 0.5)) / count, y + ((index * 7) % 3) * 4, size),
  );
export const school = (size: number): Svg =>
  repeat(3, (index) => outlined(icon("fish", 76 + index * 146, 292 - (index % 2) * 4, size)));

export const shopScene = (heroName: string, propName: string, style: ShopStyle): Scene => {
  return (family) =>
    street(family) + tree(30, 290, 84) + tree(404, 292, 96) + shop(heroName, propName, style);
};
export const factoryScene = (heroName: string, propName: string, style: FactoryStyle): Scene => {
  return (family) => street(family) + tree(26, 290, 78) + factory(heroName, propName, style);
};
export const officeScene = (
  heroName: string,
  propName: string,
  [x, y]: [number, number],
  blocks: Block[],
): Scene => {
  return (family) =>
    street(family) +
    tree(26, 290, 78) +
    offices(family.dark, blocks) +
    sign(heroName, x, y, 58, family.dark) +
    prop(propName, 384, 96);
};
export const plazaScene = (heroName: string, propName: string, size = 236): Scene => {
  return (family) =>
    plaza(family) + tree(40, 272, 90) + hero(heroName, size, 206, 284) + prop(propName, 378, 100);
};
export const mineScene = (left: string, right: string): Scene => {
  return (family) =>
    meadow(family) + mineEntrance(200, 268) + prop(left, 76, 128, 318) + prop(right, 346, 140, 318);
};
export const block = (
  left: number,
  width: number,
  height: number,
  wall: string,
  windows: Block["windows"],
  roof?: Block["roof"],
): Block => {
  return { left, width, height, wall, windows, roof };
};

/** The scene of a card that a mod has added. */
export function usualScene(colour: Colour, heroName: string, propName: string): Scene {
  if (colour === "blue")
    return (family) => meadow(family) + fence(244, SCENE.width) + hero(heroName) + prop(propName);
  if (colour === "purple")
    return officeScene(heroName, propName, [196, 92], [block(84, 224, 138, "#E9DFF6", "grid", "gable")]);
  const trim = FAMILIES[colour];
  return shopScene(heroName, propName, {
    wall: "#FFF1D6",
    roof: "gable",
    trim: trim.dark,
    awning: trim.main,
    width: 250,
    height: 100,
  });
}
