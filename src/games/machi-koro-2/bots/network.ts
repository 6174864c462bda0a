import type { Network } from "tablewright";

export function network(): Network {
  return { bias: [], output: [], rows: {} };
}
