// The data that format 1 was released with. A position in one of its saves is a position in these lists.
import { fields } from "../../../engine/characters";

/** The ids of a game's data, in the order of its files. */
export interface Ids {
  cards?: readonly string[];
  quarters?: readonly string[];
  spaces?: readonly string[];
  regions?: readonly { id: string; spaces: readonly string[] }[];
  alliances?: readonly string[];
  dealOrder?: readonly string[];
}

interface Released {
  /** The hash of the same data, as format 1 computes it and as format 2 does. */
  dataHash: number;
  dataHashNow: number;
  ids: Ids;
}

function words(...lines: string[]): string[] {
  return fields(lines.join(" "), " ");
}

const MACHI_KORO_CARDS = words(
  "sushi-bar wheat-field ranch general-store bakery cafe corn-field flower-orchard convenience-store",
  "demolition-company french-restaurant forest loan-office flower-shop pizza-joint vineyard cheese-factory",
  "hamburger-stand mackerel-boat furniture-factory mine winery family-restaurant moving-company",
  "apple-orchard soda-plant fruit-market food-warehouse members-only-club tuna-boat stadium tv-station",
  "business-center publisher renovation-company tax-office tech-startup convention-center park",
);

const MACAO_CARDS = words(
  "red-toll-office red-council-office red-market-office red-treasury-office blue-toll-office",
  "blue-council-office blue-market-office blue-treasury-office green-toll-office green-council-office",
  "green-market-office green-treasury-office black-toll-office black-council-office black-market-office",
  "black-treasury-office gray-toll-office gray-council-office gray-market-office gray-treasury-office",
  "violet-toll-office violet-council-office violet-market-office violet-treasury-office",
  "lacquerware-warehouse rice-warehouse tea-warehouse jade-warehouse silk-warehouse paper-warehouse",
  "porcelain-warehouse spice-warehouse fountain smithy statue gate tower cooperage lighthouse brickworks",
  "dye-works timber-yard charcoal-kiln quarry vineyard potters-guild sailors-guild growers-guild",
  "printers-guild silversmiths-guild weavers-guild mint customs-house bank market-hall bazaar shipyard",
  "cathedral chapel town-hall palace senate fortress cellar hospice observatory vault trading-post idler",
  "juggler herald night-watchman soldier speculator carpenter cannoneer guard captain cabin-boy sail-maker",
  "helmsman messenger diplomat envoy abbot professor baroness-1 baroness-2 baroness-3 baroness-4 baroness-5",
  "baroness-6 butcher fisherman gardener collier stonemason vintner coral-merchant indigo-merchant",
  "herb-merchant ink-merchant pewter-merchant amethyst-merchant clerk architect recruiter scribe surveyor",
  "hostess governor commander beggar harbour-master smuggler alchemist patron cartographer steward",
  "missionary",
);

const MACAO_QUARTERS = words(
  "q01 q02 q03 q04 q05 q06 q07 q08 q09 q10 q11 q12 q13 q14 q15 q16 q17 q18 q19 q20 q21 q22 q23 q24 q25 q26",
  "q27 q28 q29 q30",
);

const CHINA_REGIONS = [
  { id: "yan", spaces: words("yan1 yan2 yan3 yan4 yan5") },
  { id: "zhao", spaces: words("zhao1 zhao2 zhao3 zhao4 zhao5 zhao6") },
  { id: "wei", spaces: words("wei1 wei2 wei3 wei4 wei5 wei6 wei7") },
  { id: "qin", spaces: words("qin1 qin2 qin3 qin4 qin5") },
  { id: "qi", spaces: words("qi1 qi2 qi3 qi4") },
  { id: "han", spaces: words("han1 han2 han3 han4 han5 han6") },
  { id: "lu", spaces: words("lu1 lu2 lu3 lu4 lu5") },
  { id: "shu", spaces: words("shu1 shu2 shu3 shu4 shu5") },
  { id: "chu", spaces: words("chu1 chu2 chu3 chu4 chu5 chu6 chu7 chu8") },
];

const CHINA_BONUS_SPACES = words(
  "A-yan1 A-yan3 A-yan5 A-zhao1 A-zhao3 A-zhao4 A-zhao6 A-wei1 A-wei3 A-wei6 A-wei7 A-qin1 A-qin3 A-qin5",
  "A-qi1 A-qi3 A-qi4 A-han3 A-han5 A-han6 A-lu1 A-lu3 A-lu4 A-lu5 A-shu1 A-shu4 A-shu5 A-chu1 A-chu2 A-chu4",
  "A-chu5 A-chu8 B-yan1 B-yan3 B-yan5 B-zhao1 B-zhao3 B-zhao6 B-wei1 B-wei3 B-wei6 B-wei7 B-qin1 B-qin3",
  "B-qin5 B-qi3 B-qi4 B-han3 B-han5 B-han6 B-lu1 B-lu3 B-lu4 B-lu5 B-shu1 B-shu4 B-shu5 B-chu2 B-chu4",
  "B-chu5 B-chu8",
);

export const RELEASED: Partial<Record<string, Released>> = {
  "machi-koro": {
    dataHash: 73061999,
    dataHashNow: 185637423,
    ids: { cards: MACHI_KORO_CARDS, dealOrder: MACHI_KORO_CARDS },
  },
  chinatown: { dataHash: 116496125, dataHashNow: 109770341, ids: {} },
  china: {
    dataHash: 197796304,
    dataHashNow: 53821299,
    ids: {
      regions: CHINA_REGIONS,
      spaces: CHINA_REGIONS.flatMap(({ spaces }) => spaces),
      alliances: words("1 2 3 4 5 6 7 8 9 10 11 12 13 14 15"),
      dealOrder: CHINA_REGIONS.map(({ id }) => id).concat(CHINA_BONUS_SPACES),
    },
  },
  macao: {
    dataHash: 90332897,
    dataHashNow: 146187972,
    ids: {
      cards: MACAO_CARDS,
      quarters: MACAO_QUARTERS,
      spaces: words(
        "anchorage genova marseille barcelona lisboa london antwerpen amsterdam hamburg s01 s02 s03 s04 s05 s06",
        "s07 s08 s09 s10 s11 s12 s13 s14 s15 s16 s17 s18 s19 s20 s21 s22",
      ),
      dealOrder: MACAO_CARDS.concat(MACAO_QUARTERS),
    },
  },
  "macao-cards": { dataHash: 125744033, dataHashNow: 125744033, ids: {} },
};

/** The fields of China's and Macao's data files that hold the ids. */
interface Data {
  regions?: { id: string; spaces: string[] }[];
  spaces?: { id: string }[];
  alliances?: { number: number }[];
  cardSet?: { cards: { id: string }[] };
  board?: { quarters: { id: string }[]; spaces: { id: string }[] };
}

/** The ids of the data that a game has now. */
export function idsIn(data: Data | undefined, dealOrder: readonly string[] | undefined): Ids {
  const ids = (items: { id: string }[] | undefined): string[] | undefined => items?.map(({ id }) => id);
  return {
    cards: ids(data?.cardSet?.cards) ?? dealOrder,
    quarters: ids(data?.board?.quarters),
    spaces: ids(data?.board?.spaces ?? data?.spaces),
    regions: data?.regions,
    alliances: data?.alliances?.map(({ number }) => `${number}`),
    dealOrder,
  };
}
