// The names of lots, tiles and deals, and of what shops earn.
import type { Seat } from "tablewright";
import type { Business } from "../rules/data";
import type { Lot } from "../rules/map";
import type { Asset, Board, Transfer } from "../rules/packed";
import type { Group } from "../rules/state";
import { type GameText, money } from "./money";

function numbers(say: GameText, lots: readonly Lot[]): string {
  return say.join.commas(lots.map((lot) => `${lot}`));
}

export function lotList(say: GameText, lots: readonly Lot[]): string {
  const lot = lots[0];
  if (lot === undefined) return say.things.noLot;
  return lots.length === 1 ? say.things.lot({ lot }) : say.things.lots({ numbers: numbers(say, lots) });
}

/** A lot is named with its shop, which comes from the board or from the event that names the lot. */
function thing(say: GameText, asset: Asset & { shop?: Business }, board?: Board): string {
  const forms = say.things;
  if (asset.kind === "cash") return money(say, asset.amount);
  if (asset.kind === "tile")
    return forms.tiles({ count: asset.count, business: say.businesses[asset.business] });
  const shop = asset.shop ?? board?.shops[asset.lot];
  return shop === undefined
    ? forms.lot(asset)
    : forms.shop({ lot: asset.lot, business: say.businesses[shop] });
}

export function things(say: GameText, assets: readonly Asset[], board?: Board): string[] {
  return assets.map((asset) => thing(say, asset, board));
}

/** "Ann gives Bo lot 18 and $10k; Bo gives Ann 2 Dim Sum". */
export function deal(
  say: GameText,
  transfers: readonly Transfer[],
  names: readonly string[],
  board?: Board,
): string {
  const gifts: { from: Seat; to: Seat; assets: Asset[] }[] = [];
  const byPair: Partial<Record<number, Asset[]>> = {};
  for (const transfer of transfers) {
    const { from, to } = transfer;
    const assets = (byPair[from * names.length + to] ??= []);
    if (assets.length === 0) gifts.push({ from, to, assets });
    assets.push(transfer);
  }
  let text = "";
  for (const { from, to, assets } of gifts) {
    const gift = say.deal.gift({
      from: names[from] ?? "",
      to: names[to] ?? "",
      things: things(say, assets, board),
    });
    text = text === "" ? gift : say.deal.both({ first: text, second: gift });
  }
  return text;
}

/** One item for each business, such as "Tea House (3+1) $60k" for a group of three tiles and one of one. */
export function breakdown(say: GameText, groups: readonly Group[]): string[] {
  const totals: { business: Business; sizes: string; income: number }[] = [];
  const byBusiness: Partial<Record<Business, (typeof totals)[number]>> = {};
  for (const { business, lots, income } of groups) {
    const total = byBusiness[business];
    if (total === undefined) {
      const first = { business, sizes: `${lots.length}`, income };
      byBusiness[business] = first;
      totals.push(first);
    } else {
      total.sizes += `+${lots.length}`;
      total.income += income;
    }
  }
  return totals.map(({ business, sizes, income }) => {
    const values = { business: say.businesses[business], sizes, amount: money(say, income) };
    return sizes === "1" ? say.earnings.oneTile(values) : say.earnings.groups(values);
  });
}
