import type { Positions } from "../../../engine/rules-runner";
import { stateCodec } from "./stored";
import type { Macao, State } from "./types";

/** A scenario's position is made into a whole state as it is read. */
export const positions: Positions<Macao, State> = { codec: stateCodec, load: (state) => state };
