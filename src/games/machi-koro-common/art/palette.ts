import type { Colour } from "../data/types";

export { INK, PAPER, WHITE } from "tablewright/art";

export const GLASS = "#9ED8F7";
export const LAMP = "#FFDF85";

export type FamilyName = Colour | "landmark" | "unbuilt";

export interface Family {
  name: FamilyName;
  main: string;
  dark: string;
  sky: [top: string, bottom: string];
}

export const FAMILIES: Record<FamilyName, Family> = {
  blue: { name: "blue", main: "#1B6FB5", dark: "#0F4577", sky: ["#8FD3F7", "#E4F6FF"] },
  green: { name: "green", main: "#26803F", dark: "#16522A", sky: ["#A8E3C0", "#F3FBE2"] },
  red: { name: "red", main: "#C8372F", dark: "#80201E", sky: ["#FFB199", "#FFF0D4"] },
  purple: { name: "purple", main: "#6B3FA3", dark: "#40236B", sky: ["#8D74D6", "#FBD0E4"] },
  landmark: { name: "landmark", main: "#A85F00", dark: "#6B3B00", sky: ["#FFC94D", "#FFF4CF"] },
  unbuilt: { name: "unbuilt", main: "#6A6678", dark: "#403D4C", sky: ["#C9C9CF", "#F1F1F3"] },
};

/** The emoji that stands for each type of card that both games have. */
export const COMMON_TYPES = {
  wheat: "seedling",
  gear: "gear",
  cup: "fork-and-knife",
  shop: "shopping-bags",
  tower: "crown",
};
