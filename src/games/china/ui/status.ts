// Whose turn it is and what to do.
import { at, type Status } from "tablewright";
import { HAND_SIZE } from "../data/types";
import { regionName } from "../messages/things";
import { isLastRound } from "../rules/cards";
import { stepAt } from "../rules/steps";
import type { InPlay } from "./types";

function promptOf({ view, text, drafts }: InPlay): string {
  const { status } = text;
  const { phase, region, current, players } = view;
  if (drafts[current] !== undefined) return status.fortify;
  if (phase === "first") return isLastRound(view) ? status.lastFirst : status.first;
  if (region === undefined) return status.draw({ count: HAND_SIZE - at(players, current).cardCount });
  const where = { region: regionName(text, region) };
  if (phase === "opening") return status.opening(where);
  return isLastRound(view) ? status.lastSecond(where) : status.second(where);
}

export function statusOf(publicView: InPlay): Status {
  const { view, names, winners } = publicView;
  const { status } = publicView.text;
  if (view.phase === "final") {
    const category = stepAt(view.step - 1)?.category;
    const headline = category === undefined ? status.final : status.finalStep({ category });
    return { headline, prompt: status.finalPrompt };
  }
  if (winners.length > 0) {
    const players = winners.length;
    const headline =
      players === 1 ? status.won({ name: at(names, at(winners, 0)) }) : status.shared({ players });
    return { headline, prompt: status.overPrompt };
  }
  return {
    headline: (isLastRound(view) ? status.lastTurn : status.turn)({ name: at(names, view.current) }),
    prompt: promptOf(publicView),
  };
}
