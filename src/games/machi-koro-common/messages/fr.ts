// What both Machi Koro tables say, in French. Model-translated.
import type { Translation } from "tablewright";
import type { common as english } from "./en";

export const COINS = "{coins, plural, one {# pièce} other {# pièces}}";
export const MONEY = `{on}${COINS}{off}`;

export const common: Translation<typeof english> = {
  numbers: "{lowest, number}–{highest, number}",
  rules: {
    bank: `La banque vous verse ${MONEY}.`,
    roller: `Le joueur actif vous verse ${MONEY}.`,
    perType: `La banque vous verse ${MONEY} par {type} de votre ville.`,
    stadium: `Chaque rival vous verse ${MONEY}.`,
    tax: "Tout rival à {coins, number} pièces ou plus vous en verse {on}la moitié{off}, arrondie par défaut.",
    park: "Tous {on}partagent leurs pièces{off} à parts égales. La banque complète.",
  },
  tooltips: {
    rule: "Sur {numbers}, {colour, select, blue {au tour de chacun} green {à votre tour} red {au tour d’un rival} purple {à votre tour} other {}} : {rule}",
    typeAndCost: "C’est une {type}. Coût : {cost, number}.",
    chance: "Probabilité : {one, number} % avec un dé, {two, number} % avec deux.",
    depends: "Ce qu’elle rapporterait à {name} dépend du choix.",
    wouldCost: `En ce moment, elle ferait perdre ${COINS} à {name}.`,
    wouldPay: `En ce moment, elle rapporterait ${COINS} à {name}.`,
    wouldPayBetween: `En ce moment, elle rapporterait entre {least, number} et ${COINS} à {name}.`,
    copies: "{copies, number} exemplaires.",
  },
  deckCount: "{count, plural, one {# carte} other {# cartes}}",
  coin: { name: "Pièce", tooltip: "La fortune est à droite, et le numéro du joueur en dessous." },
  die: {
    name: "Dé",
    tooltip: "Il indique {face, number}.",
    choice: "Lancez ensemble autant de dés que vous voulez en jouer.",
  },
  roller: "► {name}",
  captions: { roll: "Lancer : {total, number}", lastRoll: "Dernier : {total, number}" },
  options: {
    turnOrder: {
      name: "Ordre du tour",
      values: [
        {
          label: "Ordre d’arrivée",
          tooltip: "Les joueurs jouent dans l’ordre où ils ont appuyé sur Rejoindre.",
        },
        { label: "Au hasard", tooltip: "Règle maison : l’ordre est tiré au sort au début de la partie." },
      ],
    },
  },
  buttons: {
    oneDie: { label: "1 dé", tooltip: "Lancez un dé." },
    twoDice: { label: "2 dés", tooltip: "Lancez deux dés." },
    pass: {
      label: "Passer",
      tooltip: "N’achetez rien à ce tour.",
      withAirport: `N’achetez rien, et gagnez ${COINS} grâce à l’Aéroport.`,
    },
    buy: `Achetez « {card} » pour ${COINS}.`,
    pick: {
      giveAway: "Cédez votre carte « {card} ».",
      take: "Prenez « {card} » à {name} contre votre carte « {own} ».",
    },
  },

  headlines: { turn: "À {name} de jouer (joueur {number, number})", won: "{name} gagne !" },
  prompts: {
    rollEither: "Appuyez sur « 1 dé » ou « 2 dés » pour lancer.",
    pass: `Rien à acheter avec ${COINS}. Appuyez sur Passer.`,
  },
  picks: {
    toGive: "Choisissez une de vos cartes à céder.",
    theirCard: "Choisissez la carte d’un rival à prendre contre « {card} ».",
  },
  byHand: {
    dragToBuy: "Pour acheter une carte, déposez-la sur votre propre plateau.",
    staysOnBoard: "Cette carte reste chez {name}, sur son plateau.",
  },

  ledger: {
    lastRound: "Les tours précédents",
    noTurns: "Personne n’a encore fini son tour.",
    entry: "{subject} : {entry}",
    titleOfRoll: "Paiements pour le {total, number}",
    nothing: "Aucune pièce n’a changé de mains.",
    more: "et {count, plural, one {# autre} other {# autres}} dans la discussion",
    gets: "{name} gagne {coins, number}",
    paysBank: "{name} verse {coins, number}",
    pays: "{name} verse {coins, number} à {owner}",
    passed: "{name} a passé",
    withRoll: "{deed} (lancer : {total, number})",
    choosing: "Un choix reste à faire.",
    cannotPay: "{name} n’a rien",
  },
  ending: {
    noEarner: "Aucune carte n’a rapporté.",
    earner: "{card} {coins, number}",
    best: "En tête : {earners}",
    chartTitle: "Les lancers de cette partie",
    chartKey: "Barres : obtenus. Traits : attendus.",
    shortStanding: `{place, number}. {name} : {built, plural, one {# bâti} other {# bâtis}}, ${COINS}`,
  },
  log: {
    turn: "C’est à {player} de jouer.",
    rolled: "{player} obtient {faces}.",
    noCardActs: "Aucune carte n’agit sur le {total, number}.",
    earned: `{card} : {player} reçoit ${COINS} de la banque.`,
    paid: `{card} : {other} verse ${COINS} à {player}.`,
    paidPart: `{card} : {other} verse ${COINS} à {player}, au lieu de {owed, number}.`,
    paidNothing: "{card} : {other} n’a aucune pièce à verser à {player}.",
    yieldedNothing: "{card} : rien pour {player} cette fois.",
    shared: `{source} : toutes les pièces sont réparties, et chacun a maintenant ${COINS}.`,
    gave: "{source} : {player} donne « {card} » à {other}.",
    traded: "{source} : {player} échange « {give} » contre « {take} » avec {other}.",
    bought: `{player} achète « {card} » pour ${COINS}.`,
    passed: "{player} passe.",
  },
  refused: {
    notAnOpponent: "Choisissez un autre joueur.",
    notInMarket: "La carte « {card} » n’est pas au marché.",
    cannotAfford:
      "« {card} » coûte {cost, plural, one {# pièce} other {# pièces}} ; vous en avez {coins, number}.",
  },
  moves: {
    roll: "{dice, plural, =1 {Lancer un dé} =2 {Lancer deux dés} other {Lancer trois dés}}",
    pass: "Passer",
    buy: "Acheter « {card} »",
    give: "Donner « {card} »",
    trade: "Échanger « {give} » contre « {take} »",
    aimed: "{move} ({name})",
  },
  reasons: {
    income:
      "Cela rapporte environ {whole, number},{tenths, number} {whole, plural, one {pièce} other {pièces}} de plus par tour de table.",
    wins: "Cela vous fait gagner la partie.",
    nearer: "Aucune carte ne vous rapprocherait autant de la victoire.",
    saving: "Rien de ce que vous pouvez payer ne serait rentabilisé à temps.",
    airport: "Les {coins, number} pièces de l’Aéroport vous rapprochent plus de la victoire que tout achat.",
    betterRoll: "En moyenne, c’est ce qui vous place le mieux face aux autres.",
  },

  coins: COINS,

  average: "moy. {sign}{whole, number},{tenths, number}",

  howToSit: "Pour jouer ici, appuyez sur Rejoindre.",
  lessons: {
    roll: "Les cartes portant le numéro obtenu rapportent, et leur couleur dit au tour de qui. La bande de votre plateau montre ce que chaque numéro vous donnerait.",
  },

  news: {
    since: "Depuis votre dernier tour, <and>{changes}</and>.",
    bought: "{name} a acheté « {card} »",
    built: "{name} a bâti « {card} »",
    received: "{name} a reçu « {card} »",
    gained: `vous avez gagné ${COINS}`,
    lost: `vous avez perdu ${COINS}`,
  },

  strip:
    "Ce que chaque total rapporte ou coûte à ce joueur au lancer du joueur actif.\nGris : rien, ou un total que ses dés ne peuvent pas faire.\nNoir ou avec ? : un choix ou d’autres dés peuvent encore le changer.",
  aid: {
    name: "Comment jouer",
  },
  printed: {
    about: {
      credit:
        "Minivilles (Machi Koro) est un jeu de Masao Suganuma. Cette table n’est pas officielle, et ses illustrations et ses textes lui sont propres.",
    },
    shortTitle: "Minivilles",
    ribbons: {
      blue: "Au tour de chacun",
      green: "À votre tour",
      red: "Au tour d’un rival",
      purple: "À votre tour",
    },
    aid: {
      steps: ["Lancer", "Cartes paient", "Un achat"],
      colours: {
        blue: "Tout lancer : la banque paie",
        green: "Votre lancer : la banque paie",
        red: "Lancer d’un rival : il vous paie",
        purple: "Votre lancer : les rivaux paient",
      },
    },
    colours: { blue: "Bleu", green: "Vert", red: "Rouge", purple: "Violet" },
    notebook: {
      titles: {
        rules: "Règles",
        table: "Cette table",
        cards: "Cartes",
      },
      landmarks: "[b]Monuments[/b]",
      establishments: "[b]Établissements[/b]",
      card: "[b]{card}[/b] ({numbers}, {colour}, {type}, coût {cost, number}) : {rule}",
    },
  },
};

/** The cards that both games have, by their English names. */
export const commonNames = {
  "Sushi Bar": "Sushi bar",
  "Wheat Field": "Champs de blé",
  Vineyard: "Vignoble",
  Bakery: "Boulangerie",
  Cafe: "Café",
  "Convenience Store": "Supérette",
  Forest: "Forêt",
  "Flower Shop": "Fleuriste",
  "Business Center": "Centre d’affaires",
  "Corn Field": "Champ de maïs",
  Stadium: "Stade",
  "Hamburger Stand": "Moonster burger",
  "Furniture Factory": "Fabrique de meubles",
  Winery: "Cave à vin",
  "Family Restaurant": "Restaurant",
  "Apple Orchard": "Verger",
  "Food Warehouse": "Halle de marché",
  Mine: "Mine",
};
