import type { Business } from "../rules/data";

export const NIGHT = "#1F1626";
export const DUSK = "#33233F";
export const LACQUER = "#A82323";
export const BRASS = "#D9A93F";
export const LAMP = "#FFD24A";
export const STONE = "#E8DCC3";

interface ShopArt {
  icon: string;
  ground: string;
}

/** Neighbours in a rack get different backgrounds, and the icons tell them apart without colour. */
export const SHOP_ART: Record<Business, ShopArt> = {
  photo: { icon: "camera", ground: "#FFE29A" },
  "tea-house": { icon: "teapot", ground: "#B5E3A8" },
  seafood: { icon: "lobster", ground: "#BFE9F2" },
  jewellery: { icon: "gem-stone", ground: "#40305F" },
  "tropical-fish": { icon: "tropical-fish", ground: "#137C99" },
  florist: { icon: "tulip", ground: "#FFE0EC" },
  "take-out": { icon: "takeout-box", ground: "#E8742F" },
  laundry: { icon: "t-shirt", ground: "#F7F7FF" },
  "dim-sum": { icon: "dumpling", ground: "#8F2430" },
  antiques: { icon: "amphora", ground: "#1E5A4A" },
  factory: { icon: "factory", ground: "#C9CCD6" },
  restaurant: { icon: "steaming-bowl", ground: "#24202B" },
};
