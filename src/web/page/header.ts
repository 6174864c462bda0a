// Keeps the header on one line for as long as it can, whatever the language and the number of seats.
import { byId } from "./dom";
import { isCompact } from "./phone/layout";

const SAVINGS = ["tight", "tighter", "wrapped"];

export function fitHeader(): void {
  const header = byId("header");
  header.classList.remove(...SAVINGS);
  if (isCompact()) return;
  for (const saving of SAVINGS) if (header.scrollWidth > header.clientWidth) header.classList.add(saving);
}
