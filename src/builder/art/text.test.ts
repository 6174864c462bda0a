import { text } from "./text";

const BOX = { x: 0, y: 0, width: 200, height: 60 };
const STYLE = { size: 30, minSize: 20, color: "#000", weight: 700 };

test("text becomes outlines", async () => {
  expect(await text("12–14 駅", BOX, STYLE)).toContain("<path");
});

test("a missing glyph and an overflow both fail", async () => {
  await expect(text("한", BOX, STYLE)).rejects.toThrow("no glyph");
  await expect(text("Far too many words for so small a box", BOX, STYLE)).rejects.toThrow("does not fit");
  await expect(text("Donaudampfschifffahrtsgesellschaft", BOX, STYLE)).rejects.toThrow("does not fit");
});
