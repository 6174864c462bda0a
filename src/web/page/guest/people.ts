// The list of who is at a hosted table, and for the host the guests' link and the requests for held seats.
import type { Listed } from "../../../simulator/client/hosting";
import { byId, make, makeButton } from "../dom";
import { filledIn, words } from "../language";
import { missDoubleTap } from "../phone/double-tap";
import { colorName, withDot } from "../seat-bar";

function lineOf({ name, color, isHere, isHost }: Listed): HTMLElement {
  const facts = [colorName(color), ...(isHost ? [words().host] : []), ...(isHere ? [] : [words().away])];
  const line = make(
    "li",
    isHere ? "" : "away",
    name === "" ? words().arriving : name,
    make("small", "", facts.join(" · ")),
  );
  return withDot(line, color);
}

export function showPeople(people: readonly Listed[]): void {
  byId("present").replaceChildren(...people.map(lineOf));
}

export function showInvitation(link: string | undefined): void {
  const input = byId("invitation") as HTMLInputElement;
  byId("inviting").hidden = link === undefined;
  input.value = link ?? "";
  input.onfocus = (): void => input.select();
}

/** Asks the host about the first person who wants a held seat. */
export function showRequest(
  people: readonly Listed[],
  answer: (asker: number, color: string, isAllowed: boolean) => void,
): void {
  const { id, name = "", wants } = people.find((person) => person.wants !== undefined) ?? {};
  const offer = byId("offer");
  offer.replaceChildren();
  if (id === undefined || wants === undefined) return;
  const holder = people.find(({ color }) => color === wants)?.name ?? "";
  const give = makeButton(words().give, () => answer(id, wants, true));
  // The next request appears in the same place.
  missDoubleTap(give);
  offer.append(
    make("p", "", filledIn("seatWanted", { name, holder, color: colorName(wants) })),
    give,
    makeButton(words().deny, () => answer(id, wants, false)),
  );
}
