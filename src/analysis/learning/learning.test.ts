import { botNamed } from "../../builder/bot-games";
import { gameNamed } from "../../builder/games";
import { seededChance } from "../../engine/chance";
import { range } from "../../engine/lists";
import { pickerOf, scoresOf } from "../../engine/network";
import { defaultOptions } from "../../engine/options";
import { winsIn } from "../grid";
import { learn } from "./learn";
import { networkSource } from "./network-source";
import { chanceOf, Trainer } from "./trainer";

const NEW = { rows: {}, bias: [], output: [] };

test("a score adds the position and the change, drops negative sums, and ignores unknown inputs", () => {
  const network = {
    rows: {
      a: [
        [1, -1],
        [10, 0],
      ],
    },
    bias: [0, 1],
    output: [2, 100],
  };
  const changes = [
    [],
    [["a", [0, 0.5]]],
    [["a", [-2]]],
    [
      ["b", [7]],
      ["a", [0, 0, 7]],
    ],
  ];
  expect(scoresOf(network, [["a", [2]]], changes)).toEqual([4, 14, 100, 4]);
  expect(pickerOf(network)([["a", [2]]], changes)).toBe(2);
});

test("the trainer learns what no straight line can", () => {
  const trainer = new Trainer(NEW, seededChance({ seed: 1 }));
  const corners = [
    [0, 0],
    [0, 1],
    [1, 0],
    [1, 1],
  ].map((values) => [["xy", values]]);
  const targets = [0.2, 0.8, 0.8, 0.2];
  const examples = corners.map((inputs, index) => ({ ...trainer.exampleOf(inputs), target: targets[index] }));
  range(600).forEach(() => trainer.learn(examples, 0.01));
  expect(scoresOf(trainer.network, [], corners).map((score) => Number(chanceOf(score).toFixed(1)))).toEqual(
    targets,
  );
});

describe("learning Machi Koro's base game from nothing", () => {
  const game = gameNamed("machi-koro");
  const games = [{ players: 2, options: { sets: "basic" } }];
  const tooling = { ...game, plans: undefined, learning: { ...game.learning, network: () => NEW, games } };
  const trained = (count) => [...learn(tooling, [botNamed(game, "easy")], count, 1)].at(-1).network;

  test("it comes to beat the Easy bot", () => {
    const pick = pickerOf(trained(1200));
    const cell = { players: 2, options: { ...defaultOptions(game.table.rules), sets: "basic" } };
    const bot = (turn) => game.learning.advise(turn, pick).move;
    expect(winsIn(game, cell, { bot, rival: botNamed(game, "easy"), games: 100, seed: 1 })).toBeGreaterThan(
      65,
    );
  });

  test("the same seed gives the same file, which holds the network to three decimals", () => {
    const [network, again] = [trained(5), trained(5)];
    const source = networkSource(network);
    expect(networkSource(again)).toBe(source);
    const read = new Function(source.slice(source.indexOf("return"), source.lastIndexOf("}")))();
    expect(read.rows["base mine"][3]).toEqual(
      network.rows["base mine"][3].map((weight) => expect.closeTo(weight, 3)),
    );
    expect(Object.keys(read.rows)).toEqual(Object.keys(network.rows));
  });
});
