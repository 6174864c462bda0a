/** Why the strong bot makes a move, for a hint. */
export type Reason =
  /** `coins` is how much the purchase raises the city's expected income per round. */
  | { key: "income"; coins: number }
  | { key: "wins" }
  | { key: "nearer" }
  | { key: "saving" }
  | { key: "airport"; coins: number }
  | { key: "betterRoll" };
