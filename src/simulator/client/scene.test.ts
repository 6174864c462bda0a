import fc from "fast-check";
import { changesBetween, EMPTY_SCENE, partsOf, SceneCopy } from "./scene";

const thing = fc.record({ guid: fc.constantFrom("", "1", "2", "a"), top: fc.nat(2) });
const scene = fc
  .record({
    things: fc.array(thing, { maxLength: 6 }),
    dialog: fc.constantFrom(undefined, { text: "Sure?" }),
  })
  .map((some) => ({ ...EMPTY_SCENE, ...some }));
const sorted = ({ things, ...rest }) => ({
  ...rest,
  things: things.map((each) => JSON.stringify(each)).sort(),
});

test("a copy that gets only the changes has each scene, and the same scene again is no change", () => {
  fc.assert(
    fc.property(fc.array(scene, { minLength: 1 }), (scenes) => {
      const copy = new SceneCopy();
      let before = new Map();
      for (const each of scenes) {
        const changes = changesBetween(before, partsOf(each)) ?? { set: {}, removed: [] };
        expect(sorted(copy.apply(JSON.parse(JSON.stringify(changes))))).toEqual(sorted(each));
        before = partsOf(each);
        expect(changesBetween(before, partsOf(structuredClone(each)))).toBeUndefined();
      }
    }),
    { seed: 1 },
  );
});
