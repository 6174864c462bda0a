import { decode, decodeAll, encode, MAX_NUMBER } from "./codec";
import { between, counts, flag, list, oneOf, optional, struct, text, whole } from "./schema";

const codec = struct()([
  ["numbers", list(whole, 10)],
  ["face", between(1, 6)],
  ["name", text(20)],
  ["maybe", optional(flag)],
  ["size", oneOf(["small", "large"])],
  ["owned", counts(["a", "b", "c"])],
]);
const value = {
  numbers: [0, 51, 52, 2704, MAX_NUMBER],
  face: 6,
  name: "本:=😀",
  maybe: false,
  size: "large",
  owned: { a: 0, b: 60, c: 1 },
};

test("a value comes back from ASCII letters and digits", () => {
  const stored = encode(codec, value);
  expect(stored).toMatch(/^[0-9A-Za-z]+$/);
  expect(decode(codec, stored)).toEqual(value);
});

test("the form of a number is fixed", () => {
  expect([0, 25, 26, 51, 52, 105].map((number) => encode(whole, number))).toEqual([
    "a",
    "z",
    "A",
    "Z",
    "1a",
    "2b",
  ]);
});

test("text that is cut, lengthened or has junk in it is refused", () => {
  const stored = encode(codec, value);
  for (let at = 0; at < stored.length; at++) {
    expect(decode(codec, stored.slice(0, at))).toBeUndefined();
    expect(decode(codec, `${stored.slice(0, at)} ${stored.slice(at)}`)).toBeUndefined();
  }
  expect(decode(codec, `${stored}a`)).toBeUndefined();
});

test("a number has at most eight digits, and ends in its letter", () => {
  expect(["00000001a", "000000001a", "a1", "1é", "a\n"].map((stored) => decodeAll(whole, stored))).toEqual([
    [52],
    undefined,
    undefined,
    undefined,
    undefined,
  ]);
});

test("numbers out of range are refused", () => {
  expect([decode(between(1, 6), "g"), decode(whole, "99999999a"), decode(list(flag, 2), "daaa")]).toEqual([
    undefined,
    undefined,
    undefined,
  ]);
  expect([decodeAll(flag, "aba"), decodeAll(flag, "abc"), decodeAll(flag, "")]).toEqual([
    [false, true, false],
    undefined,
    [],
  ]);
});
