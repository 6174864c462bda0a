// A swap or a gift is made by clicking the cards themselves.
import type { CardId } from "../../machi-koro-common/data/types";
import type { CityCard, Click, Resident } from "../../machi-koro-common/ui/edition";
import { nameOf } from "../messages";
import { describeCard } from "../messages/cards";
import type { Move } from "../rules";
import { CARD } from "../rules/cards";
import type { City } from "../rules/state";
import type { Draft, LobbyUi, MachiKoro2Table, PublicView, Ui } from "./types";

/** The roller's unfinished swap. */
export function draftOf({ view, drafts }: Pick<PublicView, "view" | "drafts">): Draft | undefined {
  return view === undefined ? undefined : drafts[view.turn.roller];
}

export function isPicking({ view }: PublicView): boolean {
  return view?.turn.phase === "trade" || view?.turn.phase === "give";
}

function clickOn(
  ui: Ui,
  { seat: owner, info }: Resident<City>,
  id: CardId,
): Click<MachiKoro2Table> | undefined {
  const { roller: seat, phase } = ui.view.turn;
  const { pick } = ui.text.buttons;
  const draft = draftOf(ui);
  const [key, card] = [`pick_${id}`, nameOf(id, ui)];
  if ((draft === undefined) !== (owner === seat)) return undefined;
  if (draft !== undefined) {
    const move: Move = { move: "trade", give: draft.give, take: id, target: owner };
    return {
      key,
      intent: { kind: "move", seat, move },
      tooltip: pick.take({ name: info.name, card, own: nameOf(draft.give, ui) }),
    };
  }
  const tooltip = pick.giveAway({ card });
  return phase === "give"
    ? { key, intent: { kind: "move", seat, move: { move: "give", card: id } }, tooltip }
    : { key, intent: { kind: "step", seat, draft: { give: id } }, tooltip };
}

export function cityCard(ui: LobbyUi, resident: Resident<City>, id: CardId): CityCard<MachiKoro2Table> {
  const { text } = ui;
  const copies = resident.city.cards[id];
  const description = describeCard(text, CARD[id]);
  return {
    named: {
      name: nameOf(id, ui),
      tooltip: copies > 1 ? `${description}\n${text.tooltips.copies({ copies })}` : description,
    },
    mark: copies > 1 ? `×${copies}` : undefined,
    click: isPicking(ui) && ui.isInPlay() ? clickOn(ui, resident, id) : undefined,
  };
}
