export const messages = {
  title: "Noughts and Crosses",
  table: { status: { prompt: "Click a free square." } },
  moves: { mark: "Mark row {row, number}, column {column, number}" },
  log: { marked: "{player} marks row {row, number}, column {column, number}." },
  refused: { taken: "That square is taken." },
  plays: "Plays {mark}",
  printed: { rules: "Take turns to mark a square. Three in a line win." },
} as const;
