// What both Machi Koro tables say, in German. Model-translated.
import type { Translation } from "tablewright";
import type { common as english } from "./en";

export const COINS = "{coins, plural, one {# Münze} other {# Münzen}}";
export const MONEY = `{on}${COINS}{off}`;

export const common: Translation<typeof english> = {
  numbers: "{lowest, number}–{highest, number}",
  rules: {
    bank: `Die Bank zahlt dir ${MONEY}.`,
    roller: `Wer würfelt, zahlt dir ${MONEY}.`,
    perType: `Die Bank zahlt dir ${MONEY} pro {type} in deiner Stadt.`,
    stadium: `Alle anderen zahlen dir je ${MONEY}.`,
    tax: "Alle anderen mit mindestens {coins, number} Münzen zahlen dir {on}die Hälfte{off}, abgerundet.",
    park: "Die Münzen aller werden {on}gleich verteilt{off}. Die Bank rundet auf.",
  },
  tooltips: {
    rule: "Bei {numbers} {colour, select, blue {in jedem Zug} green {in deinem Zug} red {im Zug der anderen} purple {in deinem Zug} other {}}: {rule}",
    typeAndCost: "{type}, Kosten: {cost, number}.",
    chance: "Chance: {one, number} % mit einem Würfel, {two, number} % mit zweien.",
    depends: "Was die Karte {name} brächte, hängt von der Wahl ab.",
    wouldCost: `Jetzt würde {name} damit ${COINS} verlieren.`,
    wouldPay: `Jetzt bekäme {name} damit ${COINS}.`,
    wouldPayBetween: `Jetzt bekäme {name} damit {least, number} bis ${COINS}.`,
    copies: "{copies, number} Exemplare.",
  },
  deckCount: "{count, plural, one {# Karte} other {# Karten}}",
  coin: { name: "Münze", tooltip: "Rechts steht der Kassenstand, darunter die Spielernummer." },
  die: {
    name: "Würfel",
    tooltip: "Er zeigt eine {face, number}.",
    choice: "Wirf so viele Würfel zusammen, wie du würfeln willst.",
  },
  roller: "» {name} «",
  captions: { roll: "Wurf: {total, number}", lastRoll: "Zuletzt: {total, number}" },
  options: {
    turnOrder: {
      name: "Reihenfolge",
      values: [
        {
          label: "Nach Beitritt",
          tooltip: "Gespielt wird in der Reihenfolge, in der „Mitspielen“ gedrückt wurde.",
        },
        { label: "Zufällig", tooltip: "Hausregel: Die Reihenfolge wird zu Beginn ausgelost." },
      ],
    },
  },
  buttons: {
    oneDie: { label: "1 Würfel", tooltip: "Würfle mit einem Würfel." },
    twoDice: { label: "2 Würfel", tooltip: "Würfle mit zwei Würfeln." },
    pass: {
      label: "Passen",
      tooltip: "Kaufe in diesem Zug nichts.",
      withAirport: `Kaufe nichts und erhalte ${COINS} durch den Flughafen.`,
    },
    buy: `Kaufe „{card}“ für ${COINS}.`,
    pick: {
      giveAway: "Gib „{card}“ ab.",
      take: "Nimm „{card}“ von {name} im Tausch gegen „{own}“.",
    },
  },

  headlines: { turn: "{name} ist am Zug (Spieler {number, number})", won: "{name} gewinnt!" },
  prompts: {
    rollEither: "Drücke „1 Würfel“ oder „2 Würfel“.",
    pass: `Für ${COINS} gibt es nichts zu kaufen. Drücke „Passen“.`,
  },
  picks: {
    toGive: "Wähle, welche deiner Karten du abgibst.",
    theirCard: "Wähle eine fremde Karte im Tausch gegen „{card}“.",
  },
  byHand: {
    dragToBuy: "Um eine Karte zu kaufen, lege sie auf dein eigenes Tableau.",
    staysOnBoard: "Diese Karte bleibt auf dem Tableau von {name}.",
  },

  ledger: {
    lastRound: "Die letzten Züge",
    noTurns: "Noch ist kein Zug beendet.",
    entry: "{subject}: {entry}",
    titleOfRoll: "Zahlungen bei der {total, number}",
    nothing: "Es sind keine Münzen geflossen.",
    more: "und {count, number} weitere im Chat",
    gets: "{name} erhält {coins, number}",
    paysBank: "{name} zahlt {coins, number}",
    pays: "{name} zahlt {coins, number} an {owner}",
    passed: "{name} passte",
    withRoll: "{deed} (Wurf: {total, number})",
    choosing: "Eine Entscheidung steht noch aus.",
    cannotPay: "{name} hat nichts",
  },
  ending: {
    noEarner: "Keine Karte hat etwas eingebracht.",
    earner: "{card} {coins, number}",
    best: "Beste Karten: {earners}",
    chartTitle: "Die Würfe dieser Partie",
    chartKey: "Balken: gewürfelt. Linien: zu erwarten.",
    shortStanding: `{place, number}. {name}: {built, number} gebaut, ${COINS}`,
  },
  log: {
    turn: "{player} ist am Zug.",
    rolled: "{player} würfelt {faces}.",
    noCardActs: "Bei der {total, number} wirkt keine Karte.",
    earned: `{card}: {player} erhält ${COINS} von der Bank.`,
    paid: `{card}: {other} zahlt ${COINS} an {player}.`,
    paidPart: `{card}: {other} zahlt ${COINS} statt {owed, number} an {player}.`,
    paidNothing: "{card}: {other} hat keine Münzen für {player}.",
    yieldedNothing: "{card}: {player} geht diesmal leer aus.",
    shared: `{source}: Die Münzen werden verteilt, alle haben jetzt ${COINS}.`,
    gave: "{source}: {player} gibt „{card}“ an {other}.",
    traded: "{source}: {player} tauscht „{give}“ gegen „{take}“ von {other}.",
    bought: `{player} kauft „{card}“ für ${COINS}.`,
    passed: "{player} passt.",
  },
  refused: {
    notAnOpponent: "Wähle eine andere Person.",
    notInMarket: "„{card}“ liegt nicht im Markt.",
    cannotAfford: "„{card}“ kostet {cost, number}, du hast {coins, number}.",
  },
  moves: {
    roll: "{dice, plural, =1 {Einen Würfel werfen} =2 {Zwei Würfel werfen} other {Drei Würfel werfen}}",
    pass: "Passen",
    buy: "{card} kaufen",
    give: "{card} abgeben",
    trade: "{give} gegen {take} tauschen",
    aimed: "{move} ({name})",
  },
  reasons: {
    income: "Das bringt pro Runde etwa {whole, number},{tenths, number} Münzen mehr.",
    wins: "Damit gewinnst du.",
    nearer: "Keine Karte brächte dich dem Sieg so viel näher.",
    saving: "Nichts, was du dir leisten kannst, würde sich rechtzeitig lohnen.",
    airport: "Die {coins, number} Münzen des Flughafens bringen dich dem Sieg näher als jeder Kauf.",
    betterRoll: "So stehst du im Schnitt gegenüber den anderen am besten da.",
  },

  coins: COINS,

  average: "Ø {sign}{whole, number},{tenths, number}",

  howToSit: "Zum Mitspielen drücke unten links.",
  lessons: {
    roll: "Karten mit der gewürfelten Zahl zahlen, und ihre Farbe sagt, bei wessen Wurf. Die Leiste auf deinem Tableau zeigt, was dir jede Zahl brächte.",
  },

  news: {
    since: "Seit deinem letzten Zug: <and>{changes}</and>.",
    bought: "{name} kaufte „{card}“",
    built: "{name} baute „{card}“",
    received: "{name} erhielt „{card}“",
    gained: `du hast ${COINS} mehr`,
    lost: `du hast ${COINS} weniger`,
  },

  strip:
    "Was jede Summe diesem Spieler beim Wurf der Person am Zug bringt oder ihn kostet.\nGrau: nichts, oder eine Summe, die ihre Würfel nicht erreichen.\nSchwarz oder mit ?: Eine Entscheidung oder weitere Würfel können es noch ändern.",
  aid: {
    name: "So wird gespielt",
  },
  printed: {
    about: {
      credit:
        "Machi Koro stammt von Masao Suganuma. Dieser Tisch ist inoffiziell und hat eigene Grafiken und Texte.",
    },
    shortTitle: "Machi Koro",
    ribbons: {
      blue: "In jedem Zug",
      green: "In deinem Zug",
      red: "Im Zug der anderen",
      purple: "In deinem Zug",
    },
    aid: {
      steps: ["Würfeln", "Karten zahlen", "Einmal kaufen"],
      colours: {
        blue: "Jeder Wurf: Die Bank zahlt dir",
        green: "Dein Wurf: Die Bank zahlt dir",
        red: "Fremder Wurf: Werfer zahlt dir",
        purple: "Dein Wurf: Nimm von den anderen",
      },
    },
    colours: { blue: "Blau", green: "Grün", red: "Rot", purple: "Lila" },
    notebook: {
      titles: { rules: "Regeln", table: "Dieser Tisch", cards: "Karten" },
      landmarks: "[b]Großprojekte[/b]",
      establishments: "[b]Unternehmen[/b]",
      card: "[b]{card}[/b] ({numbers}, {colour}, {type}, Kosten {cost, number}): {rule}",
    },
  },
};

/** The cards that both games have, by their English names. */
export const commonNames = {
  "Sushi Bar": "Sushi-Bar",
  "Wheat Field": "Weizenfeld",
  Vineyard: "Weinberg",
  Bakery: "Bäckerei",
  Cafe: "Café",
  "Convenience Store": "Mini-Markt",
  Forest: "Wald",
  "Flower Shop": "Blumenladen",
  "Business Center": "Bürohaus",
  "Corn Field": "Maisfeld",
  Stadium: "Stadion",
  "Hamburger Stand": "Burger-Imbiss",
  "Furniture Factory": "Möbelfabrik",
  Winery: "Weingut",
  "Family Restaurant": "Familien-Restaurant",
  "Apple Orchard": "Apfelplantage",
  "Food Warehouse": "Lebensmittel-Lager",
  Mine: "Bergwerk",
};
