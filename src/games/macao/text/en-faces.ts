// The words that are drawn into images. None of them is in the script.
import { TYPE_NAMES } from "./en-things";

export const faceWords = {
  title: "Macao",
  tribute: "Tribute",
  types: TYPE_NAMES,
  phases: { cards: "Card phase", dice: "Dice phase", actions: "", end: "Game end" },
  active: "Active",
  tableau: "Tableau",
  cargo: "Cargo",
};

export type FaceWords = typeof faceWords;
