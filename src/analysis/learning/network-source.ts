import type { Network } from "../../engine/network";

const DECIMALS = 3;

function rowText(weights: readonly number[]): string {
  return `[${weights.map((weight) => Number(weight.toFixed(DECIMALS)) + 0).join(", ")}]`;
}

/** The text of a game's bots/network.ts. */
export function networkSource({ rows, bias, output }: Network): string {
  const groups = Object.entries(rows).flatMap(([name, group = []]) => [
    `      ${JSON.stringify(name)}: [`,
    ...group.map((row) => `        ${rowText(row)},`),
    "      ],",
  ]);
  return [
    "// The weights of the strong bot's network. `tablewright tune` writes this file.",
    'import type { Network } from "tablewright";',
    "",
    "// prettier-ignore",
    "export function network(): Network {",
    "  return {",
    `    bias: ${rowText(bias)},`,
    `    output: ${rowText(output)},`,
    "    rows: {",
    ...groups,
    "    },",
    "  };",
    "}",
    "",
  ].join("\n");
}
