// The words that are drawn into images. None of them is in the script.
import { businesses, money } from "./en-things";

export const faceWords = {
  title: "Chinatown",
  place: "New York, 1965",
  businesses,
  money,
  district: (number: number): string => `District ${number}`,
  income: { title: "Yearly income", tiles: "Tiles", incomplete: "Partial", complete: "Complete" },
};

export type FaceWords = typeof faceWords;
