import type * as tablewright from "tablewright";
import { type Infer, record, type TableOf } from "tablewright";
import type { Recap } from "../../machi-koro-common/ui/recap";
import type { MachiKoro2 } from "../rules";
import { CardCounts, CardName } from "../rules/state";

/** The card that the roller will give in a swap. */
export const Draft = record(["give", CardName]);
export type Draft = Infer<typeof Draft>;

export const Arrangement = record(["cells", CardCounts]);
export type Arrangement = Infer<typeof Arrangement>;

export type UiTypes = { draft: Draft; arrangement: Arrangement; recap: Recap };
export type MachiKoro2Table = TableOf<MachiKoro2, UiTypes>;

export type Ui = tablewright.Ui<MachiKoro2Table>;
export type LobbyUi = tablewright.LobbyUi<MachiKoro2Table>;
export type PublicView = tablewright.PublicView<MachiKoro2Table>;
export type InPlay = tablewright.InPlay<MachiKoro2Table>;
export type GestureResult = tablewright.GestureResult<MachiKoro2Table>;
