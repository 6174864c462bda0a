// What the table tells the player to move is what the rules then allow and do.
import { gameNamed } from "../../../builder/games";
import { defaultOptions } from "../../../engine/options";
import { drawingsAt } from "../../../testing/gestures";
import { tourOfGame } from "../../../testing/languages/tour";
import { stateAfter } from "../../../testing/suite/rules";
import { prompt } from "../messages/prompts";
import { SIGNS } from "../messages/things";
import { FACES, matches, PACK, powerOf } from "../rules/cards";
import { isPlayable, topOf } from "../rules/playable";

const tooling = gameNamed("macao-cards");
const { rules, presets, text } = tooling.table;
const short = (card) => FACES[card].rank + SIGNS[FACES[card].suit];

/** Reads a prompt as a player would. */
function namedBy(words, state) {
  if (words.includes("any card")) return PACK;
  const named = [...words.matchAll(/\ban? (10|[2-9JQKA♠♥♣♦])(?![a-z])/g)].map(([, word]) => word);
  const isAttack = (card) => powerOf(card, state.options) === "attack" && matches(card, topOf(state));
  return PACK.filter(
    (card) =>
      named.includes(FACES[card].rank) ||
      named.includes(SIGNS[FACES[card].suit]) ||
      (words.includes("attack card") ? isAttack(card) : words.includes(short(card))),
  );
}

test("the prompt names the cards that fit and what Accept costs, and the panel lights the legal plays", () => {
  const seen = new Set();
  const choices = [
    ...presets.map(({ options }) => options),
    { ...defaultOptions(rules), ruleSet: "traditional", sets: true },
  ];
  for (const options of choices)
    for (const players of [2, 4, 5, 8])
      for (const stop of tourOfGame(tooling, players, options, players)) {
        const { match, drafts } = stop.tableState;
        if (match?.state.phase !== "turn" || match.state.exposed !== undefined) continue;
        const { state } = match;
        const seat = state.current;
        const words = prompt(text, rules.view(state, "spectator"));
        expect([words, namedBy(words, state)]).toEqual([
          words,
          PACK.filter((card) => isPlayable(state, card)),
        ]);
        seen.add(state.inSet > 0 ? "set" : (state.pending?.kind ?? "plain"));

        const due = /to draw (\d+)/.exec(words)?.[1];
        if (due !== undefined && state.waits.every((turns) => turns === 0)) {
          const { hands } = stateAfter(rules, match, { seat, move: { move: "accept" } });
          expect(hands[seat].length - state.hands[seat].length).toBe(Number(due));
          seen.add("accept");
        }

        const cards = drawingsAt(tooling, stop)
          .flatMap(({ screenButtons }) => screenButtons)
          .filter(({ click }) => click?.intent.seat === seat && click.intent.target?.kind === "card");
        if (drafts[seat]?.card !== undefined || cards.length === 0) continue;
        const lit = cards.filter(({ fill }) => fill === 0xffe9a0).map(({ click }) => click.key);
        expect(lit).toEqual([...new Set(rules.moves(state, seat).flatMap(({ card }) => card ?? []))]);
        seen.add("panel");
      }
  expect([...seen].sort()).toEqual(["accept", "attack", "demand", "panel", "plain", "set", "suit", "wait"]);
});

test("an attack that the cards cannot pay in full is told as what it will cost", () => {
  const options = { ...defaultOptions(rules), ruleSet: "traditional" };
  const position = {
    players: [{ hand: ["5C"] }, {}],
    pile: ["KS", "2S", "2H"],
    rest: 1,
    pending: { kind: "attack", cards: 9 },
  };
  const state = tooling.scenarios.position(options).parse(position);
  expect(prompt(text, rules.view(state, 0))).toMatch(/Accept to draw 2\.$/);
});
