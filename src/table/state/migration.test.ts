// A stored game under a later version's data: it is the same game, or it is refused by name.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { gameNamed } from "../../builder/games";
import { buildOf, storeOf } from "../../builder/save/build-info";
import { seededChance } from "../../engine/chance";
import { decodeAll } from "../../engine/codec";
import { playedSchema } from "../../engine/match";
import { ROOT } from "../../files/project";
import { recordText } from "../../formats/records";
import { replaySavedGame } from "../../formats/replay";
import { recordIn, savedGameIn } from "../../formats/saved-game";
import { tableOnNode } from "../../testing/node-table";
import { withEdits } from "../../testing/suite/edited-game";
import { byTier } from "../../testing/suite/tier";

const fixture = (id, name) =>
  JSON.parse(readFileSync(join(ROOT, "src/games", id, "test/fixtures", name), "utf8"));

function shuffled(items, seed) {
  const copy = [...items];
  seededChance({ seed }).shuffle(copy);
  return copy.join() === items.join() ? copy.reverse() : copy;
}

function inJson(change) {
  return (text) => {
    const file = JSON.parse(text);
    return JSON.stringify(change(file) ?? file);
  };
}

/** Every key of a file, and the entries of these lists, in another order. */
function reordered(value, lists, seed, key = "") {
  if (typeof value !== "object" || value === null) return value;
  const entries = Object.entries(value).map(([name, item]) => [name, reordered(item, lists, seed + 1, name)]);
  if (!Array.isArray(value)) return Object.fromEntries(shuffled(entries, seed));
  const order = lists.includes(key) ? shuffled([...entries.keys()], seed) : [...entries.keys()];
  return order.map((index) => entries[index][1]);
}

/** Changes the quoted words of the list that follows `start` in a source file. */
const inList = (start, change) => (text) =>
  text.replace(new RegExp(`(?<=${start}\\[)[^\\]]*`), (list) => change(list.match(/"[^"]+"/g)).join());
const replacing = (old, fresh) => (text) => text.replace(old, fresh);
const renaming = (id) => (text) => text.replaceAll(`"${id}"`, `"${id}x"`);
const pick = (items, seed) => items[seed % items.length];
const inserted = (items, item, seed) => items.toSpliced(seed % (items.length + 1), 0, item);

const WORDS = '{ name: "Extra", values: [{ label: "No", tooltip: "" }, { label: "Yes", tooltip: "" }] }';
const option = (id, file, seed) => ({
  [`games/${id}/rules/${file}.ts`]: replacing(
    /(?<=export const OPTIONS[^=]*= \[)/,
    `{ key: "extra${seed}", values: [false, true] },`,
  ),
  [`games/${id}/messages/en.ts`]: replacing(/^ {2}options: \{/m, `$& extra${seed}: ${WORDS},`),
});
const features = (id) => ({
  [`games/${id}/game.ts`]: (text) =>
    `${text.replace("export default", "const game =")}
    const reactionWindow = { seconds: 1, isDue: () => false, refusal: () => undefined };
    export default { ...game, features: { ...game.features, rematchSeries: {}, reactionWindow } };`,
});
const MK_CARDS = "games/machi-koro/data/cards.json";
const BUSINESSES = "games/chinatown/rules/data.ts";
const [CHINA, MACAO_CARDS, MACAO_BOARD] = ["china/data/board", "macao/data/cards", "macao/data/board"].map(
  (file) => `games/${file}.json`,
);
const idsOf = (id) => gameNamed(id).table.rules.dealOrder;

// Each returns the edits for a seed. With `names`, the game may be refused, but the error must contain it.
// `newRules` marks a change to a list that the rules depend on. A record then needs a new `rulesVersion`.
const CHANGES = {
  "machi-koro": {
    "a new card": (seed) => ({
      edits: {
        [MK_CARDS]: inJson((file) => ({
          ...file,
          cards: inserted(file.cards, { ...file.cards[2], id: "kiosk" }, seed),
        })),
      },
    }),
    "cards in another order": (seed) => ({
      edits: { [MK_CARDS]: inJson((file) => ({ ...file, cards: shuffled(file.cards, seed) })) },
      newRules: true,
    }),
    "a card fewer": (seed) => {
      const id = pick(["ranch", "cafe", "mine", "forest", "winery", "publisher"], seed);
      const without = (file) => ({ ...file, cards: file.cards.filter((card) => card.id !== id) });
      return { edits: { [MK_CARDS]: inJson(without) }, names: id };
    },
    "a new option and new features": (seed) => ({
      edits: { ...option("machi-koro", "options", seed), ...features("machi-koro") },
    }),
  },
  chinatown: {
    "businesses in another order": (seed) => ({
      edits: { [BUSINESSES]: inList("BUSINESSES = ", (ids) => shuffled(ids, seed)) },
      newRules: true,
    }),
    "a new business": (seed) => ({
      edits: {
        [BUSINESSES]: (text) =>
          inList("BUSINESSES = ", (ids) => inserted(ids, '"tailor"', seed))(text).replace(
            "photo: 3",
            "tailor: 3, $&",
          ),
      },
      names: "tailor",
      newRules: true,
    }),
    "a business fewer": (seed) => {
      const id = pick(["photo", "florist", "laundry", "factory"], seed);
      const without = (ids) => ids.filter((each) => each !== `"${id}"`);
      return { edits: { [BUSINESSES]: inList("BUSINESSES = ", without) }, names: id, newRules: true };
    },
    "a new option and new features": (seed) => ({
      edits: { ...option("chinatown", "state", seed), ...features("chinatown") },
    }),
  },
  china: {
    "the board in another order": (seed) => {
      const lists = ["regions", "spaces", "alliances", "roads", ...idsOf("china")];
      return { edits: { [CHINA]: inJson((board) => reordered(board, lists, seed)) }, isSameData: true };
    },
    "a card more in the deck": (seed) => {
      const colour = pick(["red", "green"], seed);
      const edits = { [CHINA]: inJson(({ cards }) => void (cards[colour] += 1)) };
      return { edits, names: `the ${colour} cards`, isRefused: true, newRules: true };
    },
    "one space in place of another": (seed) => {
      const id = pick(["yan2", "wei1", "qin5", "chu8"], seed);
      return { edits: { [CHINA]: renaming(id) }, names: id };
    },
    "a new option and new features": (seed) => ({
      edits: { ...option("china", "state", seed), ...features("china") },
    }),
  },
  macao: {
    "the cards and the board in another order": (seed) => ({
      edits: {
        [MACAO_CARDS]: inJson((cards) => reordered(cards, ["cards"], seed)),
        [MACAO_BOARD]: inJson(({ city, sea, ...board }) => ({
          ...reordered({ city, sea }, ["quarters", "adjacent", "spaces", "routes"], seed),
          ...board,
        })),
      },
      isSameData: true,
    }),
    "one card in place of another": (seed) => {
      const id = pick(idsOf("macao").slice(0, 120), seed);
      return { edits: { [MACAO_CARDS]: renaming(id) }, names: id, isRefused: true };
    },
    "one quarter in place of another": (seed) => {
      const id = pick(idsOf("macao").slice(120), seed);
      return { edits: { [MACAO_BOARD]: renaming(id) }, names: id };
    },
    "a new option and new features": (seed) => ({
      edits: { ...option("macao", "state", seed), ...features("macao") },
    }),
  },
  "macao-cards": {
    "moves in another order, a new option, and no rematch series": (seed) => ({
      edits: {
        "games/macao-cards/rules/index.ts": replacing(
          "moves: MOVES",
          `moves: [${shuffled([0, 1, 2, 3, 4, 5], seed)}].map((index) => MOVES[index])`,
        ),
        "games/macao-cards/game.ts": replacing(/rematchSeries: .*/, ""),
        ...option("macao-cards", "state", seed),
      },
    }),
    "a rank fewer": (seed) => {
      const rank = pick(["2", "3", "Q", "A"], seed);
      const without = (ranks) => ranks.filter((each) => each !== `"${rank}"`);
      const edits = { "games/macao-cards/rules/cards.ts": inList("export const RANKS = ", without) };
      return { edits, names: `${rank}S`, isRefused: true, newRules: true };
    },
  },
};

/** What a later version may add to a game without changing it: counts of 0, and options at their defaults. */
const plain = (value) =>
  JSON.parse(
    JSON.stringify(value, (key, item) => (item === 0 || key.startsWith("extra") ? undefined : item)),
  );

/** Returns the contents of a saved game in a form that does not depend on the order of the data. */
function contentsOf({ tooling, tableState: { match, log, history, ...rest } }) {
  const { tiles, ...state } = match.state;
  const quarters = tooling.dataForLua?.board?.quarters;
  return plain({
    ...rest,
    state: { ...state, tiles: quarters && Object.fromEntries(quarters.map(({ id }, at) => [id, tiles[at]])) },
    streams: match.streams,
    history: history.map(({ moves }) => moves),
    log: decodeAll(playedSchema(tooling.table.rules), log.moves),
  });
}

describe.each(Object.entries(CHANGES))("%s", (id, changes) => {
  const tooling = gameNamed(id);

  test.each(Object.entries(changes))("%s", (_name, changeFor) => {
    const property = fc.property(fc.nat(), fc.integer({ min: 5, max: 60 }), (seed, moves) => {
      const { edits, names, isRefused, isSameData, newRules } = changeFor(seed);
      const { store } = tableOnNode(tooling, { seed, moves });
      const saves = [
        fixture(id, "save-1.json"),
        fixture(id, "save-2.json"),
        { LuaScriptState: store.text() },
      ];
      const before = saves.map((save) => savedGameIn(save, "save"));
      const records = before.map((saved) => JSON.parse(recordText(tooling, recordIn(saved, "save"))));
      records.push(fixture(id, "record-1.json"));

      withEdits(edits, (later) => {
        /** Returns undefined if the save is refused with an error that contains `names`. */
        const opened = (open) => {
          try {
            return open();
          } catch (error) {
            if (names === undefined) throw error;
            expect(error.message).toContain(names);
            return undefined;
          }
        };
        saves.forEach((save, index) => {
          const after = opened(() => later.savedGameIn(save, "save"));
          if (isRefused) expect(after).toBeUndefined();
          if (after === undefined) return;
          expect(contentsOf(later.savedGameIn({ LuaScriptState: after.text }, "save"))).toEqual(
            contentsOf(before[index]),
          );
          if (names !== undefined || newRules) return;
          const { fault, log, notes } = later.replaySavedGame(after, "save");
          // The map numbers its spaces and quarters in the order of the file.
          const unnumbered = (lines) => lines.map((line) => line.replace(/(quarter|on \w+) \d+/g, "$1"));
          expect([fault, unnumbered(log)]).toEqual([
            undefined,
            unnumbered(replaySavedGame(before[index], "save").log),
          ]);
          if (isSameData) expect(notes).toEqual([]);
        });
        for (const record of newRules ? [] : records) {
          const replayed = opened(() => later.replayRecord(...later.recordFrom(record, "record")));
          expect(replayed?.fault).toBeUndefined();
        }
      });
    });
    fc.assert(property, { seed: 20, numRuns: byTier(1, 2), endOnFailure: true });
  });
});

test("a game that is saved during China's final scoring ends the same with the regions in another order", () => {
  const tooling = gameNamed("china");
  const scoring = ({ state }) => state.step > 0 && state.step < 8;
  const table = tableOnNode(tooling, { seed: 2, players: 5, until: scoring });
  expect(scoring(table.store.tableState.match)).toBe(true);
  const LuaScriptState = table.store.text();
  const ended = ({ tooling: { table: game }, tableState: { match } }) => {
    while (match.state.phase !== "over") game.rules.apply(match.state, 0, { move: "score" });
    return match.state.players.map(({ points }) => points);
  };
  const points = ended(savedGameIn({ LuaScriptState }, "save"));
  withEdits({ [CHINA]: inJson((board) => void board.regions.reverse()) }, (later) =>
    expect(ended(later.savedGameIn({ LuaScriptState }, "save"))).toEqual(points),
  );
});

test("a game of format 1 that was saved with other data is refused with the cure, and never misread", () => {
  const save = fixture("macao", "save-1.json");
  const LuaScriptState = save.LuaScriptState.replace(/(?<=:log=b)\d/, "2");
  expect(() => savedGameIn({ LuaScriptState }, "save")).toThrow("other data files; put those back");
});

test("an option's value that is gone is named", () => {
  const tooling = gameNamed("machi-koro");
  const { tableState } = tableOnNode(tooling, { options: { market: "ten-piles" } }).store;
  const LuaScriptState = storeOf(tooling, tableState).text();
  const edits = {
    "games/machi-koro/rules/options.ts": replacing('"ten-piles", ', ""),
    "games/machi-koro/ui/lobby.ts": replacing('market: "ten-piles", ', ""),
    "games/machi-koro/messages/en.ts": replacing(/(?<=market: \{[^[]*\[\s*\{[^}]*\},)\s*\{[^}]*\},/, ""),
  };
  withEdits(edits, (later) =>
    expect(() => later.savedGameIn({ LuaScriptState }, "save")).toThrow(/no longer has: ten-piles$/),
  );
});

test("format 1 knows today's data as its own", () => {
  for (const id of Object.keys(CHANGES)) {
    const { dataHash, format1 } = buildOf(gameNamed(id));
    expect(format1.map(({ dataHashNow }) => dataHashNow)).toContain(dataHash);
  }
});
