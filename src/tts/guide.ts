// What our tables tell the browser table about one colour, through a global function of their script.

export const GUIDE_FUNCTION = "tablewrightGuide";

/** A button is named by its click function. */
export interface Guide {
  /** The colours of the people whom the game waits for. */
  awaited: string[];
  /** The buttons of this colour's decision. */
  choices: string[];
  /** The buttons that any player can use at this stage, such as the lots of a trade. */
  pieces: string[];
  /** Undo, Hint, Menu, and the buttons that only tell this colour something. */
  tools: string[];
}
