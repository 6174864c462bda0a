// Everything that this table says, in German. Model-translated.
// "Tableau" is a player's whole board in the shared texts, so its five card places are the "Reserve".
import type { Translation } from "tablewright";
import type { messages as english } from "./en";

const COLOUR =
  "{colour, select, red {Rot} blue {Blau} green {Grün} black {Schwarz} gray {Grau} violet {Violett} other {}}";
const GOOD =
  "{good, select, lacquerware {Lackwaren} rice {Reis} tea {Tee} jade {Jade} silk {Seide} paper {Papier} porcelain {Porzellan} spices {Gewürze} other {}}";
const CUBES = "{count, plural, one {# Stein} other {# Steine}}";
const SPACES = "{spaces, plural, one {# Feld} other {# Felder}}";
const STEPS = "{steps, plural, one {# Schritt} other {# Schritte}}";
const GOLD = "{gold, plural, one {# Goldmünze} other {# Goldmünzen}}";
const PRESTIGE = "{prestige, plural, one {# Prestigepunkt} other {# Prestigepunkte}}";
const MARKERS = "{count, plural, one {einen Strafmarker} other {# Strafmarker}}";

export const messages: Translation<typeof english> = {
  table: {
    buttons: { setup: { tooltip: "Spiele an diesem Tableau mit." } },
    lobby: { started: "{title} beginnt, mit <and>{names}</and>. Die Mauer bestimmt die Reihenfolge." },
    undo: {
      tooFarBack:
        "Keine deiner Aktionen lässt sich zurücknehmen. Vor einen Wurf oder die neuen Karten einer Runde geht es nicht zurück.",
    },
  },

  title: "Macao",
  hues: { red: "Rot", blue: "Blau", green: "Grün", black: "Schwarz", gray: "Grau", violet: "Violett" },
  tiles: {
    lacquerware: "Lackwaren",
    rice: "Reis",
    tea: "Tee",
    jade: "Jade",
    silk: "Seide",
    paper: "Papier",
    porcelain: "Porzellan",
    spices: "Gewürze",
    joker: "Joker",
  },
  types: { office: "Amt", building: "Bauwerk", person: "Person" },

  amounts: {
    noCubes: "0 Steine",
    heap: `{count, number}× ${COLOUR}`,
    cubes: CUBES,
    outOf: `${CUBES} aus {cubes}`,
    among: `${CUBES}, darunter {cubes}`,
    gold: "{count, plural, one {# Goldmünze} other {# Goldmünzen}}",
    prestige: "{count, plural, one {# Prestigepunkt} other {# Prestigepunkte}}",
    shipSteps: "{count, plural, one {# Schiffsschritt} other {# Schiffsschritte}}",
    wallSteps: "{count, plural, one {# Mauerschritt} other {# Mauerschritte}}",
  },

  dice: {
    chosen: "{heap} auf Feld {slot, number}",
    withBonus: "{heap} ({bonus, number} per Karte) auf Feld {slot, number}",
    rolled: `${COLOUR} {value, number}`,
    capped: `${COLOUR} {value, number} (statt {rolled, number})`,
  },

  options: {
    diceOrder: {
      name: "Würfelwahl",
      values: [
        { label: "Nach Mauer", tooltip: "Nacheinander. Wer auf der Mauer vorn liegt, beginnt." },
        {
          label: "Gleichzeitig",
          tooltip: "Das geht schneller. Die Regel erlaubt es, wenn alle einverstanden sind.",
        },
        { label: "Reihum", tooltip: "Nacheinander. Spieler 1 beginnt." },
      ],
    },
  },

  buttons: {
    start: {
      label: "Start",
      tooltip: "Spieler 1 startet die Partie. Die erste Mauerreihenfolge wird ausgelost.",
    },
    take: "Lege diese Karte in deine Reserve. Sie wirkt erst, wenn du sie aktivierst.",
    decline: { label: "Verzicht", tooltip: "Nimm in dieser Runde keine Karte." },
    discard: "Lege „{card}“ auf den Ablagestapel.",
    choose: "Klicke, um ihn zu wählen. Dein Tableau zeigt, was er dir brächte.",
    die: { tooltip: `Wähle ${COLOUR} für ${CUBES} auf Feld {slot, number}, oder lege den Würfel zurück.` },
    adjust: { label: "Ändern", tooltip: "Werte einen deiner gewählten Würfel höher oder niedriger." },
    colour: { tooltip: `Wähle ${COLOUR}.` },
    gold: "Wähle 3 Goldmünzen.",
    confirm: { label: "OK", tooltip: "Behalte, was deine Windrose zeigt." },
    finish: { label: "OK", tooltip: "Beende die Auswahl so, wie es die Statuszeile vorschlägt." },
    stepOn: "Klicke, um auf den Ertrag dieser Karte zu verzichten, bis du wieder klickst.",
    stepOff: "Du verzichtest auf den Ertrag dieser Karte. Klicke, um ihn wieder zu nehmen.",
    sail: {
      toPort: `Segle ${SPACES} nach {port}, für ${CUBES}.`,
      toSea: `Segle ${SPACES} aufs offene Meer, für ${CUBES}.`,
    },
    wall: {
      tooltip:
        "Klicke, um auf der Mauer vorzurücken. Sie bestimmt die Reihenfolge und entscheidet Gleichstände.",
      label: "Mauer",
    },
    tribute: { label: "Tribut" },
    deliver: { label: "Liefern" },
    joker: {
      label: "Joker",
    },
    pass: {
      label: "Passen",
      tooltip: "Beende deinen Zug. Übrige Aktionssteine und Schiffsschritte verfallen.",
    },
  },

  status: {
    automatic: {
      reveal: { headline: "Eine neue Runde", prompt: "Der Tisch legt die Karten aus." },
      roll: { headline: "Die Würfel", prompt: "Der Tisch würfelt." },
      scoring: {
        headline: "Schlusswertung",
        prompt: "Der Tisch wertet alle, und der Chat erklärt die Punkte.",
      },
    },
    turns: {
      draft: "{name} nimmt eine Karte",
      overflow: "{name} legt eine Karte ab",
      openingCubes: "{name} wählt Aktionssteine",
      dice: "{name} wählt Würfel",
      actions: "{name} ist am Zug",
    },
    allChoose: "Alle wählen Würfel",
    won: "{name} gewinnt!",
    overPrompt: "Die Wertung steht links. „Revanche“ startet eine neue Partie.",
  },

  prompts: {
    draft: "{name}, klicke rechts auf eine Karte.",
    draftOrNone: "{name}, klicke rechts auf eine Karte, oder verzichte auf deinem Tableau.",
    overflow: "{name}, es passen nur 5 Karten. Klicke eine deiner sechs an, um sie abzuwerfen.",
    start: `{name}, wähle an deinem Tableau eine Farbe für ${CUBES} auf Feld {count, number} deiner Windrose.`,
    dice: "{name}, wähle zwei Würfel, rechts oder an deinem Tableau.",
    secondDie: "{name}, das bringt {dice}. Wähle einen zweiten Würfel.",
    preview: "{name}, das bringt {dice}. Dein Vorrat wird: {supply}. Drücke „OK“.",
    emptySupply: "{name}, dein Vorrat wäre leer, und das bringt einen Strafmarker (-3).",
    stillChoosing: "<and>{names}</and>: Bitte zwei Würfel wählen und am eigenen Tableau „OK“ drücken.",
    actions: "{name}, du hast <and>{amounts}</and>. Klicke an, was leuchtet, oder passe.",
    actionsInPort:
      "{name}, du hast <and>{amounts}</and> und kannst hier liefern. Klicke an, was leuchtet, oder passe.",
    spent: "{name}, es bleibt nichts zu tun. Drücke „Passen“.",
    pay: `{name}: {move}, für ${CUBES}. Wähle {count, number} an deinem Tableau oder „OK“ für {cubes}.`,
    payRest: `{name}: {move}, für ${CUBES}. Wähle noch {left, number} an deinem Tableau oder „OK“ für {cubes}.`,
    keep: `{name}, wähle ${CUBES} für die nächste Runde oder „OK“ für {cubes}.`,
    gain: "{name}: {move}. Wähle die Farbe, die du erhältst, oder „OK“ für {cubes}.",
    joker: "{name}, wähle für den Joker an deinem Tableau eine Farbe oder Gold. „OK“ nimmt Gold.",
    jokerTimes:
      "{name}, wähle für den Joker an deinem Tableau {count, number}-mal eine Farbe oder Gold. „OK“ nimmt Gold.",
  },

  warnings: {
    leftOver: `Was in deiner Reserve bleibt, bringt ${MARKERS} ({count, plural, one {-3} other {je -3}}).`,
    fullNow: "Deine Reserve ist voll: Du musst dann eine Karte ablegen und erhältst einen Strafmarker (-3).",
    fullNext:
      "Deine Reserve ist voll: Nächste Runde musst du eine Karte ablegen und erhältst einen Strafmarker (-3).",
    emptySupply: "Dein Vorrat wäre leer, und das bringt einen Strafmarker (-3).",
    rescues: {
      choose: "Ein Würfel mit einer 1 verhindert das.",
      adjust: "Änderst du einen Würfel auf 1, verhinderst du das.",
      none: "In dieser Runde verhindert das kein Würfel.",
    },
    undone: "Das kannst du noch tun: {move}.",
    lastTurn: "Dies ist dein letzter Zug, und was du übrig hast, kann noch Prestige bringen.",
  },

  ask: {
    anyway: "Trotzdem: {move}",
    dieFirst: "Wähle erst einen Würfel und ändere ihn dann.",
    noAdjustment: "In dieser Runde kann ein Würfel nur als 1 zählen.",
    whichDie: "Welchen Würfel änderst du?",
    countAs: `${COLOUR} als {value, number} werten`,
    asRolled: "Keinen",
    howFar: "Wie weit rückst du auf der Mauer vor?",
    steps:
      "{steps, plural, one {# Schritt} other {# Schritte}} für {count, plural, one {# Stein} other {# Steine}}",
  },

  drop: {
    onSpace: "Setze das Schiff auf einen Hafen oder ein Meeresfeld.",
    towardYou: "Um die Karte zu nehmen, klicke sie an oder ziehe sie zu deinem Tableau.",
  },

  round: {
    opening: "Die Eröffnung",
    title: "Runde {round, number} von 12",
    tribute: "Tribut: {gold, number} Gold für {prestige, number} Prestige",
    order: "Mauerreihenfolge: {names}",
    limit: "Runde {round, number}: über {limit, number} zählt als 1",
  },

  piles: {
    offices: "Kommende Ämter, zwei je Runde",
    discards: "Ablage: {count, plural, one {# Karte} other {# Karten}}. Ein Klick zählt sie auf.",
    discarded: "In der Ablage: <and>{cards}</and>.",
  },

  sheet: { play: "Im Spiel", punish: "Strafe", cards: "Karten", city: "Stadt" },

  pieces: {
    card: `{type}. Kostet {cost}.\n{text}\nIn der Auslage erhöht die Karte den Tribut um ${GOLD} und ${PRESTIGE}.`,
    jokerUse: "Bringt 1 beliebigen Aktionsstein oder 3 Goldmünzen.",
    goodUse: "Gefragt in {port}.",
    quarter: "Stadtviertel {number, number} kostet {cost}.\n{tile}: {use}",
    owned: "Stadtviertel {number, number} von {name}",
    anchorage: "Der Ankerplatz von Macao.",
    sea: "Das offene Meer.",
    port: `{port} nimmt ${GOOD} ab, für {first, number}, dann {second, number}, dann {third, plural, one {# Prestigepunkt} other {# Prestigepunkte}}.`,
    ship: {
      name: "Schiff von {name}",
      tooltip: "Klicke auf ein Feld oder einen Hafen, oder ziehe das Schiff dorthin.",
    },
    delivered: "{tile} von {name}",
    wallDisc: {
      name: "{name} auf der Mauer",
      tooltip: "Feld {space, number}, an {place} Stelle der Mauerreihenfolge.",
    },
    prestigeDisc: "{name}: {count, plural, one {# Prestigepunkt} other {# Prestigepunkte}}",
    tribute: { name: "Tribut", tooltip: `Für ${GOLD} gibt es ${PRESTIGE}.` },
    heap: "Verfügbar in Runde {round, number}.",
    die: {
      name: "{colour, select, red {Roter} blue {Blauer} green {Grüner} black {Schwarzer} gray {Grauer} violet {Violetter} other {}} Würfel",
      capped: "Er zeigte eine {rolled, number} und zählt als 1.",
    },
    rose: {
      name: "Windrose",
      tooltip: "Sie dreht sich einmal je Runde. Die Steine, die ihr Pfeil erreicht, werden zum Vorrat.",
    },
  },

  moves: {
    decline: "Keine Karte nehmen",
    startCubes: "Die ersten Aktionssteine nehmen",
    deliver: "Liefern",
    payTribute: "Tribut zahlen",
    useJoker: "Einen Joker einlösen",
    pass: "Passen",
    reveal: "Die Karten aufdecken",
    roll: "Würfeln",
    score: "Werten",
    takeCard: "„{card}“ nehmen",
    discardCard: "„{card}“ ablegen",
    activate: "„{card}“ aktivieren",
    useCard: "„{card}“ nutzen",
    chooseDice: "<and>{colours}</and> wählen",
    takeQuarter: "Stadtviertel {number, number} nehmen",
    advanceWall: `${STEPS} auf der Mauer vorrücken`,
    sailToPort: "Nach {port} segeln",
    sailToSea: "Aufs offene Meer segeln",
  },

  advice: {
    startCubes: "Zum Start {first} auf Feld 1 und {second} auf Feld 2 legen",
    joker: "Einen Joker gegen {gain} tauschen",
    keep: "Passen und {cubes} behalten",
    raised: `{move} und ${COLOUR} um {by, number} erhöhen`,
    lowered: `{move} und ${COLOUR} um {by, number} senken`,
    paying: "{move} und dafür {cubes} zahlen",
    gaining: "{move} und <and>{hues}</and> wählen",
    trading: "{move}, {cubes} zahlen und <and>{hues}</and> wählen",
    draft: "Diese Karte verspricht am meisten für das, was deine Windrose wohl bezahlen kann.",
    dice: "Das hilft deinen Karten und den nächsten Runden am meisten.",
    nothingLeft: "Sonst lohnt sich nichts mehr.",
    enoughFor: "Danach reicht es noch für: {moves}.",
    betweenMoves: "; ",
    litSpace: "Segle zum leuchtenden Feld",
  },

  terms: {
    activate: "{card} aktivieren, für {cost}.",
    bonus: "{card} bringt dazu {gain}.",
    forPlayer: "{cost} (für {name})",
    nextDelivery: "Das nächste Plättchen brächte {name} {prestige, number} Prestige.",
    deliver: "Liefere hier ein Plättchen, für {prestige, number} Prestige.",
    noDelivery: "Zum Liefern muss dein Schiff in dem Hafen sein, der eine deiner Waren nimmt.",
    tribute: "Zahle {gold, number} Gold für {prestige, number} Prestige.",
    joker:
      "Gib einen Joker ab, für {count, plural, one {# Stein} other {# Steine}} beliebiger Farbe oder {gold, number} Gold.",
  },

  news: { marked: "Neu, blau umrandet: <and>{things}</and>.", quarter: "Viertel {number, number}" },

  design: {
    map: "Der Plan ist unser Entwurf, nicht der gedruckte.",
    cards: "{share, select, most {Die meisten} some {Einige} other {}} Karten sind unser Entwurf.",
  },

  presets: {
    firstGame: {
      label: "Erste Partie",
      summary: "Würfel wählt man reihum,\nwie in der Anleitung.",
      tooltip: "Das Spiel, wie es erschienen ist.",
    },
    quick: {
      label: "Schnell",
      summary: "Alle wählen ihre Würfel\ngleichzeitig.",
      tooltip: "Die Anleitung erlaubt es, wenn niemand widerspricht.",
    },
  },

  lessons: {
    draft:
      "Eine Karte wartet auf deinem Tableau, bis du die Steine an ihrem Kopf in einer Runde bezahlst. Nur fünf können warten.",
    rose: "Steine warten an einer Zahl deiner Windrose und kommen nach so vielen Runden zu dir. Wähle Farben, die deine Karte kostet.",
    dice: "Eine 1 bringt sofort einen Stein. Eine 4 bringt vier, aber drei Runden später. Eine Runde ohne Stein kostet 3 Prestige.",
    actions:
      "Gib deine Steine jetzt aus, sonst verfallen sie. Leuchtende Karten und Viertel kannst du bezahlen, und eine Zahl auf See ist der Preis der Fahrt dorthin.",
  },

  log: {
    revealed: `Runde {round, number} von 12. Der Tribut: ${GOLD} für ${PRESTIGE}.`,
    dropped: "Abgelegt: <and>{cards}</and>.",
    tookCard: "{player} nimmt „{card}“.",
    discarded: "{player} legt „{card}“ ab.",
    declined: "{player} nimmt keine Karte.",
    rolled: "Die Würfel: {rolls}.",
    put: "{player} legt {dice}.",
    rosesTurned: "Die Windrosen drehen sich.",
    punished: `{player} erhält ${MARKERS} für {cause, select, overflow {die überfüllte Reserve} emptySupply {den leeren Vorrat} endTableau {das, was in der Reserve übrig ist} other {}}.`,
    triggered: "{player} erhält durch „{card}“ {gain}.",
    activated: "{player} aktiviert „{card}“ für {cubes}.",
    tookGood: `{player} nimmt Stadtviertel {number, number} für {cubes} und lädt ${GOOD}.`,
    tookJoker: "{player} nimmt Stadtviertel {number, number} für {cubes} und erhält den Joker.",
    advanced: "{player} rückt für {cubes} auf Mauerfeld {space, number} vor.",
    toPort: `{how, select, paid {{player} segelt ${SPACES} nach {port} und zahlt {cubes}.} free {{player} segelt mit Schiffsschritten ${SPACES} nach {port}.} other {}}`,
    toSea: `{how, select, paid {{player} segelt ${SPACES} aufs offene Meer und zahlt {cubes}.} free {{player} segelt mit Schiffsschritten ${SPACES} aufs offene Meer.} other {}}`,
    delivered: `{player} liefert ${GOOD} nach {port} und erhält ${PRESTIGE}.`,
    paidTribute: `{player} zahlt ${GOLD} Tribut und erhält ${PRESTIGE}.`,
    usedJoker: "{player} tauscht einen Joker gegen {gain}.",
    usedCard: "{player} nutzt „{card}“ und erhält {gain}.",
    traded: "{player} nutzt „{card}“, zahlt {paid} und erhält {gain}.",
    passed: "{player} passt.",
    passedLosing: `{player} passt und verliert ${CUBES}.`,
    passedKeeping: "{player} passt und behält {cubes}.",
    passedBoth: `{player} passt, behält {cubes} und verliert ${CUBES}.`,
    scored:
      "{player} erreicht {total, plural, one {# Prestigepunkt} other {# Prestigepunkte}}: <and>{parts}</and>.",
    won: "{other} gewinnt mit {prestige, plural, one {# Prestigepunkt} other {# Prestigepunkten}}!",
    wonTie:
      "{other} liegt auf der Mauer vor {second} und gewinnt daher mit {prestige, plural, one {# Prestigepunkt} other {# Prestigepunkten}}!",
  },
  scoreParts: {
    play: "{points, number} im Spiel",
    punish: `-{points, number} für ${MARKERS}`,
    cards: "{points, number} für Karten ({cards})",
    card: "{card} {points, number}",
    city: "{points, number} für eine Gruppe aus {count, plural, one {# Stadtviertel} other {# Stadtvierteln}}",
  },

  refused: {
    over: "Die Partie ist zu Ende.",
    hasChosen: "Du hast deine Würfel schon gewählt.",
    notInRow: "Diese Karte liegt nicht in der Auslage.",
    mustTake: "Du musst eine Karte nehmen.",
    notOnTableau: "Diese Karte liegt nicht in deiner Reserve.",
    twoColours: "Wähle zwei Farben: eine für Feld 1 und eine für Feld 2.",
    twoDice: "Wähle zwei verschiedene Würfel.",
    badAdjustment: "So kannst du einen Würfel nicht ändern.",
    quarterTaken: "Dieses Stadtviertel gehört schon jemandem.",
    noSteps: "Deine Scheibe zieht auf der Mauer nur vorwärts.",
    wallEnd: "Deine Scheibe ist am Ende der Mauer.",
    alreadyThere: "Dein Schiff ist schon dort.",
    notInPort: "Dein Schiff liegt in keinem Hafen. Klicke auf einen Hafen, um dorthin zu segeln.",
    noJoker: "Du hast keinen Joker. Sie liegen auf den dunklen Stadtvierteln.",
    notUsable: "Das ist keine deiner aktiven Karten, die sich nutzen lassen.",
    badForgo: "Du kannst nur auf die Mauerschritte deiner eigenen aktiven Karten verzichten.",
    notNow:
      "{phase, select, openingDraft {Nicht jetzt: Die ersten Karten werden genommen.} openingCubes {Nicht jetzt: Die ersten Aktionssteine werden gewählt.} reveal {Nicht jetzt: Gleich kommen die Karten der nächsten Runde.} draft {Nicht jetzt: Es werden Karten genommen.} overflow {Nicht jetzt: Erst muss eine Karte aus einer vollen Reserve abgelegt werden.} roll {Nicht jetzt: Es wird gewürfelt.} dice {Nicht jetzt: Es werden Würfel gewählt.} actions {Nicht jetzt: Die Aktionsphase läuft.} scoring {Nicht jetzt: Die Schlusswertung läuft.} over {Nicht jetzt: Die Partie ist zu Ende.} other {}}",
    notYourTurn: "{player} ist am Zug.",
    noCargo: `Dieser Hafen nimmt ${GOOD} ab, und davon hast du nichts an Bord.`,
    limit:
      "Du kannst nur {limit, plural, one {einmal} other {#-mal}} pro Zug {action, select, takeQuarter {ein Stadtviertel nehmen} advanceWall {auf der Mauer vorrücken} payTribute {Tribut zahlen} other {}}.",
    cannotAfford:
      "Das kostet {price}. Du hast {supply}, dir {short, plural, one {fehlt also # Stein} other {fehlen also # Steine}}.",
    wrongPayment: "Das kostet {price}, aus deinem Vorrat.",
    lacksGold:
      "Das kostet {cost, plural, one {# Goldmünze} other {# Goldmünzen}}, und du hast {gold, number}.",
    choiceCount: "Dafür musst du {count, plural, one {einmal} other {#-mal}} wählen.",
    keepNone: "Du kannst keine Aktionssteine behalten.",
    keepAtMost: `Du kannst bis zu ${CUBES} aus deinem Vorrat behalten.`,
    usedUp: "„{card}“ ist für diesen Zug verbraucht.",
    unmet:
      "„{card}“ wirkt nur, wenn {condition, select, firstOnWall {du auf der Mauer ganz vorn liegst} lastOnWall {du auf der Mauer ganz hinten liegst} shipInPort {dein Schiff in einem europäischen Hafen liegt} other {}}.",
  },

  printed: {
    about: {
      pitch:
        "Wähle deine Würfel Runden im Voraus, drehe die Windrose und gib ihre Aktionssteine für Karten, Stadtviertel und Fahrten nach Europa aus.",
      credit:
        "Macao ist ein Spiel von Stefan Feld. Dieser Tisch ist inoffiziell und hat eigene Grafiken und Texte.",
    },

    faces: {
      tribute: "Tribut",
      phases: { cards: "Kartenphase", dice: "Würfelphase", end: "Spielende" },
      active: "Aktiv",
      tableau: "Reserve",
      cargo: "Ladung",
    },

    notebook: {
      titles: {
        rules: "Regeln",
        table: "Dieser Tisch",
        ports: "Häfen",
        office: "Ämter",
        building: "Bauwerke",
        person: "Personen",
      },
      design: {
        heading: "[b]Spielplan und Karten sind nicht die gedruckten[/b]",
        rules: "Die Regeln folgen der gedruckten Anleitung.",
        map: "Der Spielplan ist unser eigener Entwurf: Stadtviertel und Seewege sind nicht die des gedruckten Plans.",
        allCards: "Bei allen {all, number} Karten stammen Name, Kosten oder Wirkung von uns.",
        someCards: "Bei {count, number} der {all, number} Karten stammen Name, Kosten oder Wirkung von uns.",
        remedy:
          "Wer das gedruckte Spiel besitzt, kann beides in den Dateien des Tablewright-Projekts berichtigen.",
      },
      limit: "{limit, number} in Runde {round, number}",
      rules: `[b]Das Ziel[/b]
Habe nach 12 Runden die meisten Prestigepunkte. Bei Gleichstand gewinnt, wer in der Mauerreihenfolge weiter vorn liegt.

[b]Mauerreihenfolge[/b]
Vorn liegt die Scheibe, die auf der Mauer am weitesten gekommen ist, in einem Stapel die oberste.

[b]Die Eröffnung[/b]
Alle beginnen mit 5 Goldmünzen und nehmen in umgekehrter Mauerreihenfolge je eine Karte. Dann legen alle 1 Aktionsstein auf Feld 1 ihrer Windrose und 2 Steine einer Farbe auf Feld 2.

[b]Eine Runde: 1. Karten[/b]
Die Auslage besteht aus den 2 Ämtern der Runde und 4 Karten vom Stapel. Ihre gelben Zahlen ergeben zusammen den Preis des Tributs, die roten seinen Lohn. Zu dritt wird dann die letzte Karte abgelegt, zu zweit die letzten beiden. In Mauerreihenfolge müssen alle eine Karte in ihre Reserve nehmen, also auf die fünf Kartenplätze ihres Tableaus. Wer dort eine sechste Karte hat, legt eine beliebige ab und erhält einen Strafmarker.

[b]2. Würfel[/b]
Alle sechs werden geworfen, und alle wählen zwei davon. Mehrere dürfen denselben wählen. Ein Würfel bringt so viele Aktionssteine seiner Farbe, wie er Augen zeigt, auf das Feld mit dieser Zahl. Ein Würfel über der Grenze der Runde zählt als 1; die Grenze ist <and>{limits}</and>. Dann dreht sich jede Windrose: Feld 1 wird zum Vorrat. Ein leerer Vorrat bringt einen Strafmarker.

[b]3. Aktionen[/b]
In Mauerreihenfolge führen alle diese Aktionen in beliebiger Folge aus und passen dann. Übrige Steine verfallen.
- Aktiviere eine Karte deiner Reserve, indem du ihre Kosten zahlst. Sie wirkt sofort und bis zum Spielende.
- Nutze eine aktive Karte, wie es ihr Text erlaubt.
- Einmal: Nimm ein beliebiges freies Stadtviertel und zahle seine Kosten. Seine Ware kommt auf dein Schiff, wo immer es ist; einen Joker behältst du.
- Einmal: Rücke auf der Mauer vor, für 1 Stein und 2 weitere je zusätzlichem Schritt. Du landest oben auf einem Stapel, auf dem letzten Feld aber darunter.
- Segle, für 1 beliebigen Stein je Feld. Schiffsschritte aus Karten werden zuerst verbraucht.
- Liefere eine Ware in dem Hafen ab, der sie abnimmt, und erhalte die Punkte des besten freien Hafenfelds.
- Einmal: Zahle den Preis des Tributs in Goldmünzen und erhalte seinen Lohn in Prestigepunkten.
- Tausche einen Joker gegen 1 beliebigen Stein oder 3 Goldmünzen.

[b]Schlusswertung[/b]
Jede Karte, die noch in deiner Reserve liegt, bringt einen Strafmarker, und jeder Marker kostet 3 Prestigepunkte. Aktive Spielende-Karten punkten. Deine größte Gruppe zusammenhängender Stadtviertel bringt 2 Punkte je Viertel.`,
      table: `[b]Der Anfang[/b]
Wähle eine Farbe und drücke „Mitspielen“ am Tableau dieser Farbe. Spieler 1 oder der Host stellt die Option ein, und Spieler 1 drückt „Start“.

[b]Dein Tableau[/b]
Oben stehen dein Rang in der Mauerreihenfolge, deine Prestigepunkte und deine Strafmarker. Darunter liegen deine Windrose, deine Reserve und deine aktiven Karten, dann Ladung, Vorrat und Gold.

[b]Karten und Würfel[/b]
Klicke auf eine Karte der Auslage. Wähle zwei Würfel, rechts oder an deinem Tableau: Deine Windrose zeigt blau umrandet, was sie bringen. Mit „OK“ behältst du sie.

[b]Dein Zug[/b]
Was du bezahlen kannst, leuchtet. Die Zahlen auf dem Meer sind Kosten in Aktionssteinen, und ein Hafen mit grüner Zahl nimmt etwas aus deiner Ladung ab. Gibt es nur eine Art zu zahlen, genügt ein Klick. Sonst drücke an deinem Tableau die Farben, die du abgeben willst, oder „OK“ für die in der Statuszeile genannten: Diese brauchen deine Karten am wenigsten.

[b]Warnungen[/b]
Ist eine Karte, „OK“ oder „Passen“ rot, führt es zu einem Strafmarker. Der Tisch fragt nach, wenn du ihn noch vermeiden könntest, und wenn du passt, obwohl du noch liefern oder aktivieren kannst.

[b]Nachschlagen[/b]
Zeige auf eine Karte, ein Plättchen oder einen Stein, um den Text zu lesen, und halte Alt, um eine Karte zu vergrößern. Ein Klick auf den Ablagestapel links zählt seine Karten auf.

[b]Zurück[/b]
Der Knopf nimmt jeden Schritt deines Zugs zurück, bis du passt. Danach werden die anderen gefragt. Vor einen Wurf oder die neuen Karten einer Runde geht es nicht zurück.

[b]Speichern[/b]
Speichere, lade und spule zurück, wann du willst. Die gespeicherte Datei enthält die Reihenfolge des Kartenstapels. Es ist Ehrensache, dass der Host nicht hineinschaut.`,
      port: `[b]{port}[/b] nimmt ${GOOD} ab, für {slots} Prestigepunkte. Der Hafen liegt ${SPACES} von Macao entfernt.`,
      card: "[b]{card}[/b] ({cost}): {text}",
    },
    aids: [
      {
        title: "12 Runden um Prestige",
        lines: [
          "1. Nimm eine Karte.",
          "2. Wähle zwei Würfel. Hohe kommen später.",
          "3. Gib die Steine dieser Runde aus.",
          "Für keine Steine, eine sechste oder eine unbezahlte Karte.",
        ],
      },
      {
        title: "Deine Aktionen",
        lines: [
          "Aktiviere eine Karte oder nutze eine aktive.",
          "Einmal: Nimm ein Viertel und sein Plättchen.",
          "Segle, für 1 Stein je Feld. Liefere im Hafen.",
          "Einmal: Mauer, für 1 Stein und 2 je weiteren Schritt.",
          "Einmal: Zahle den Tribut.",
          "Ein Joker gibt 1 Stein oder 3 Gold.",
        ],
      },
    ],
  },

  data: {
    Genova: "Genua",
    Marseille: "Marseille",
    Barcelona: "Barcelona",
    Lisboa: "Lissabon",
    London: "London",
    Antwerpen: "Antwerpen",
    Amsterdam: "Amsterdam",
    Hamburg: "Hamburg",
    "Red Toll Office": "Rotes Zollamt",
    "Once a turn: pay 1 red cube to gain 1 gold.":
      "Einmal pro Zug: Zahle 1 roten Aktionsstein für 1 Goldmünze.",
    "Red Council Office": "Rotes Ratsamt",
    "Once a turn: pay 1 red cube to gain 2 prestige.":
      "Einmal pro Zug: Zahle 1 roten Aktionsstein für 2 Prestigepunkte.",
    "Red Market Office": "Rotes Marktamt",
    "Up to three times a turn: pay 1 red cube to gain 1 gold.":
      "Bis zu dreimal pro Zug: Zahle 1 roten Aktionsstein für 1 Goldmünze.",
    "Red Treasury Office": "Rotes Schatzamt",
    "Once a turn: pay 1 red cube to gain 1 gold and 2 prestige.":
      "Einmal pro Zug: Zahle 1 roten Aktionsstein für 1 Goldmünze und 2 Prestigepunkte.",
    "Blue Toll Office": "Blaues Zollamt",
    "Once a turn: pay 1 blue cube to gain 1 gold.":
      "Einmal pro Zug: Zahle 1 blauen Aktionsstein für 1 Goldmünze.",
    "Blue Council Office": "Blaues Ratsamt",
    "Once a turn: pay 1 blue cube to gain 2 prestige.":
      "Einmal pro Zug: Zahle 1 blauen Aktionsstein für 2 Prestigepunkte.",
    "Blue Market Office": "Blaues Marktamt",
    "Up to three times a turn: pay 1 blue cube to gain 1 gold.":
      "Bis zu dreimal pro Zug: Zahle 1 blauen Aktionsstein für 1 Goldmünze.",
    "Blue Treasury Office": "Blaues Schatzamt",
    "Once a turn: pay 1 blue cube to gain 1 gold and 2 prestige.":
      "Einmal pro Zug: Zahle 1 blauen Aktionsstein für 1 Goldmünze und 2 Prestigepunkte.",
    "Green Toll Office": "Grünes Zollamt",
    "Once a turn: pay 1 green cube to gain 1 gold.":
      "Einmal pro Zug: Zahle 1 grünen Aktionsstein für 1 Goldmünze.",
    "Green Council Office": "Grünes Ratsamt",
    "Once a turn: pay 1 green cube to gain 2 prestige.":
      "Einmal pro Zug: Zahle 1 grünen Aktionsstein für 2 Prestigepunkte.",
    "Green Market Office": "Grünes Marktamt",
    "Up to three times a turn: pay 1 green cube to gain 1 gold.":
      "Bis zu dreimal pro Zug: Zahle 1 grünen Aktionsstein für 1 Goldmünze.",
    "Green Treasury Office": "Grünes Schatzamt",
    "Once a turn: pay 1 green cube to gain 1 gold and 2 prestige.":
      "Einmal pro Zug: Zahle 1 grünen Aktionsstein für 1 Goldmünze und 2 Prestigepunkte.",
    "Black Toll Office": "Schwarzes Zollamt",
    "Once a turn: pay 1 black cube to gain 1 gold.":
      "Einmal pro Zug: Zahle 1 schwarzen Aktionsstein für 1 Goldmünze.",
    "Black Council Office": "Schwarzes Ratsamt",
    "Once a turn: pay 1 black cube to gain 2 prestige.":
      "Einmal pro Zug: Zahle 1 schwarzen Aktionsstein für 2 Prestigepunkte.",
    "Black Market Office": "Schwarzes Marktamt",
    "Up to three times a turn: pay 1 black cube to gain 1 gold.":
      "Bis zu dreimal pro Zug: Zahle 1 schwarzen Aktionsstein für 1 Goldmünze.",
    "Black Treasury Office": "Schwarzes Schatzamt",
    "Once a turn: pay 1 black cube to gain 1 gold and 2 prestige.":
      "Einmal pro Zug: Zahle 1 schwarzen Aktionsstein für 1 Goldmünze und 2 Prestigepunkte.",
    "Gray Toll Office": "Graues Zollamt",
    "Once a turn: pay 1 gray cube to gain 1 gold.":
      "Einmal pro Zug: Zahle 1 grauen Aktionsstein für 1 Goldmünze.",
    "Gray Council Office": "Graues Ratsamt",
    "Once a turn: pay 1 gray cube to gain 2 prestige.":
      "Einmal pro Zug: Zahle 1 grauen Aktionsstein für 2 Prestigepunkte.",
    "Gray Market Office": "Graues Marktamt",
    "Up to three times a turn: pay 1 gray cube to gain 1 gold.":
      "Bis zu dreimal pro Zug: Zahle 1 grauen Aktionsstein für 1 Goldmünze.",
    "Gray Treasury Office": "Graues Schatzamt",
    "Once a turn: pay 1 gray cube to gain 1 gold and 2 prestige.":
      "Einmal pro Zug: Zahle 1 grauen Aktionsstein für 1 Goldmünze und 2 Prestigepunkte.",
    "Violet Toll Office": "Violettes Zollamt",
    "Once a turn: pay 1 violet cube to gain 1 gold.":
      "Einmal pro Zug: Zahle 1 violetten Aktionsstein für 1 Goldmünze.",
    "Violet Council Office": "Violettes Ratsamt",
    "Once a turn: pay 1 violet cube to gain 2 prestige.":
      "Einmal pro Zug: Zahle 1 violetten Aktionsstein für 2 Prestigepunkte.",
    "Violet Market Office": "Violettes Marktamt",
    "Up to three times a turn: pay 1 violet cube to gain 1 gold.":
      "Bis zu dreimal pro Zug: Zahle 1 violetten Aktionsstein für 1 Goldmünze.",
    "Violet Treasury Office": "Violettes Schatzamt",
    "Once a turn: pay 1 violet cube to gain 1 gold and 2 prestige.":
      "Einmal pro Zug: Zahle 1 violetten Aktionsstein für 1 Goldmünze und 2 Prestigepunkte.",
    "Lacquerware Warehouse": "Lackwarenlager",
    "Each tile of lacquerware you deliver scores double its port space.":
      "Wenn du Lackwaren lieferst, zählt das Hafenfeld doppelt.",
    "Rice Warehouse": "Reislager",
    "Each tile of rice you deliver scores double its port space.":
      "Wenn du Reis lieferst, zählt das Hafenfeld doppelt.",
    "Tea Warehouse": "Teelager",
    "Each tile of tea you deliver scores double its port space.":
      "Wenn du Tee lieferst, zählt das Hafenfeld doppelt.",
    "Jade Warehouse": "Jadelager",
    "Each tile of jade you deliver scores double its port space.":
      "Wenn du Jade lieferst, zählt das Hafenfeld doppelt.",
    "Silk Warehouse": "Seidenlager",
    "Each tile of silk you deliver scores double its port space.":
      "Wenn du Seide lieferst, zählt das Hafenfeld doppelt.",
    "Paper Warehouse": "Papierlager",
    "Each tile of paper you deliver scores double its port space.":
      "Wenn du Papier lieferst, zählt das Hafenfeld doppelt.",
    "Porcelain Warehouse": "Porzellanlager",
    "Each tile of porcelain you deliver scores double its port space.":
      "Wenn du Porzellan lieferst, zählt das Hafenfeld doppelt.",
    "Spice Warehouse": "Gewürzlager",
    "Each tile of spices you deliver scores double its port space.":
      "Wenn du Gewürze lieferst, zählt das Hafenfeld doppelt.",
    Fountain: "Brunnen",
    "Once a turn, when you take a quarter: gain 1 wall step.":
      "Einmal pro Zug, wenn du ein Stadtviertel nimmst: Erhalte 1 Mauerschritt.",
    Smithy: "Schmiede",
    "Game end: 1 prestige per quarter you own.": "Spielende: 1 Prestigepunkt je eigenem Stadtviertel.",
    Statue: "Statue",
    "Game end: 1 prestige per quarter in your largest group.":
      "Spielende: 1 Prestigepunkt je Stadtviertel deiner größten Gruppe.",
    Gate: "Tor",
    "Wall steps after the first cost 1 cube each, not 2.":
      "Jeder Mauerschritt nach dem ersten kostet 1 Aktionsstein statt 2.",
    Tower: "Turm",
    "Once a turn: gain 1 wall step.": "Einmal pro Zug: Erhalte 1 Mauerschritt.",
    Cooperage: "Böttcherei",
    "Each time you deliver a tile: gain 1 prestige.":
      "Immer wenn du eine Ware lieferst: Erhalte 1 Prestigepunkt.",
    Lighthouse: "Leuchtturm",
    "Once a turn: gain 2 ship steps.": "Einmal pro Zug: Erhalte 2 Schiffsschritte.",
    Brickworks: "Ziegelei",
    "When you choose the red die, add 1 more red cube to the same slot.":
      "Wählst du den roten Würfel, lege 1 weiteren roten Aktionsstein auf dasselbe Feld.",
    "Dye Works": "Färberei",
    "When you choose the blue die, add 1 more blue cube to the same slot.":
      "Wählst du den blauen Würfel, lege 1 weiteren blauen Aktionsstein auf dasselbe Feld.",
    "Timber Yard": "Holzplatz",
    "When you choose the green die, add 1 more green cube to the same slot.":
      "Wählst du den grünen Würfel, lege 1 weiteren grünen Aktionsstein auf dasselbe Feld.",
    "Charcoal Kiln": "Kohlenmeiler",
    "When you choose the black die, add 1 more black cube to the same slot.":
      "Wählst du den schwarzen Würfel, lege 1 weiteren schwarzen Aktionsstein auf dasselbe Feld.",
    Quarry: "Steinbruch",
    "When you choose the gray die, add 1 more gray cube to the same slot.":
      "Wählst du den grauen Würfel, lege 1 weiteren grauen Aktionsstein auf dasselbe Feld.",
    Vineyard: "Weinberg",
    "When you choose the violet die, add 1 more violet cube to the same slot.":
      "Wählst du den violetten Würfel, lege 1 weiteren violetten Aktionsstein auf dasselbe Feld.",
    "Potters Guild": "Töpferzunft",
    "Once a turn: pay 3 red cubes to gain 4 prestige.":
      "Einmal pro Zug: Zahle 3 rote Aktionssteine für 4 Prestigepunkte.",
    "Sailors Guild": "Seefahrergilde",
    "Once a turn: pay 3 blue cubes to gain 4 prestige.":
      "Einmal pro Zug: Zahle 3 blaue Aktionssteine für 4 Prestigepunkte.",
    "Growers Guild": "Pflanzergilde",
    "Once a turn: pay 3 green cubes to gain 4 prestige.":
      "Einmal pro Zug: Zahle 3 grüne Aktionssteine für 4 Prestigepunkte.",
    "Printers Guild": "Druckerzunft",
    "Once a turn: pay 3 black cubes to gain 4 prestige.":
      "Einmal pro Zug: Zahle 3 schwarze Aktionssteine für 4 Prestigepunkte.",
    "Silversmiths Guild": "Silberzunft",
    "Once a turn: pay 3 gray cubes to gain 4 prestige.":
      "Einmal pro Zug: Zahle 3 graue Aktionssteine für 4 Prestigepunkte.",
    "Weavers Guild": "Weberzunft",
    "Once a turn: pay 3 violet cubes to gain 4 prestige.":
      "Einmal pro Zug: Zahle 3 violette Aktionssteine für 4 Prestigepunkte.",
    Mint: "Münzstätte",
    "Once a turn, when you use an office: gain 1 gold.":
      "Einmal pro Zug, wenn du ein Amt nutzt: Erhalte 1 Goldmünze.",
    "Customs House": "Zollhaus",
    "Each time you deliver a tile: gain 1 gold.": "Immer wenn du eine Ware lieferst: Erhalte 1 Goldmünze.",
    Bank: "Bank",
    "Once a turn: gain 1 gold.": "Einmal pro Zug: Erhalte 1 Goldmünze.",
    "Market Hall": "Markthalle",
    "Once a turn: pay 1 cube of any colour to gain 1 cube of your choice.":
      "Einmal pro Zug: Zahle 1 beliebigen Aktionsstein für 1 Aktionsstein deiner Wahl.",
    Bazaar: "Basar",
    "Twice a turn: pay 2 cubes of any colour to gain 1 gold.":
      "Zweimal pro Zug: Zahle 2 beliebige Aktionssteine für 1 Goldmünze.",
    Shipyard: "Werft",
    "Once a turn: pay 1 gold to gain 3 ship steps.":
      "Einmal pro Zug: Zahle 1 Goldmünze für 3 Schiffsschritte.",
    Cathedral: "Kathedrale",
    "Game end: 8 prestige.": "Spielende: 8 Prestigepunkte.",
    Chapel: "Kapelle",
    "Game end: 2 prestige.": "Spielende: 2 Prestigepunkte.",
    "Town Hall": "Rathaus",
    "Game end: 1 prestige per active office.": "Spielende: 1 Prestigepunkt je aktivem Amt.",
    Palace: "Palast",
    "Game end: 1 prestige per active person.": "Spielende: 1 Prestigepunkt je aktiver Person.",
    Senate: "Senat",
    "Game end: 1 prestige per active building.": "Spielende: 1 Prestigepunkt je aktivem Bauwerk.",
    Fortress: "Festung",
    "Game end: 6 prestige if you are first on the wall.":
      "Spielende: 6 Prestigepunkte, wenn du auf der Mauer ganz vorn liegst.",
    Cellar: "Keller",
    "When you pass, you may move up to 2 unspent cubes to slot 1 of your wind rose.":
      "Wenn du passt, darfst du bis zu 2 übrige Aktionssteine auf Feld 1 deiner Windrose legen.",
    Hospice: "Hospiz",
    "You take no punish marker for an empty supply.":
      "Du erhältst keinen Strafmarker für einen leeren Vorrat.",
    Observatory: "Sternwarte",
    "Once a round, you may count one of your two dice 1 higher or lower.":
      "Einmal pro Runde darfst du einen deiner beiden Würfel um 1 höher oder niedriger werten.",
    Vault: "Schatzkammer",
    "Game end: 1 prestige per 2 gold (at most 6 prestige).":
      "Spielende: 1 Prestigepunkt je 2 Goldmünzen (höchstens 6 Punkte).",
    "Trading Post": "Handelsposten",
    "Game end: 1 prestige per tile you delivered.":
      "Spielende: 1 Prestigepunkt je Ware, die du geliefert hast.",
    Idler: "Müßiggänger",
    "In the card phase you may decline to take a card.":
      "In der Kartenphase darfst du darauf verzichten, eine Karte zu nehmen.",
    Juggler: "Gaukler",
    "Each joker gives you 2 cubes, or 1 cube and 3 gold, or 6 gold.":
      "Jeder Joker bringt dir 2 Steine, oder 1 Stein und 3 Goldmünzen, oder 6 Goldmünzen.",
    Herald: "Herold",
    "Once a turn, when you take a quarter: gain 1 prestige.":
      "Einmal pro Zug, wenn du ein Stadtviertel nimmst: Erhalte 1 Prestigepunkt.",
    "Night Watchman": "Nachtwächter",
    "Once a turn, when you take a quarter: gain 1 gold.":
      "Einmal pro Zug, wenn du ein Stadtviertel nimmst: Erhalte 1 Goldmünze.",
    Soldier: "Soldat",
    "Each quarter costs you 1 cube fewer (your choice).":
      "Jedes Stadtviertel kostet dich 1 Aktionsstein deiner Wahl weniger.",
    Speculator: "Spekulant",
    "You may take two quarters a turn.": "Du darfst pro Zug zwei Stadtviertel nehmen.",
    Carpenter: "Zimmermann",
    "You may pay for each quarter with cubes of any colours.":
      "Du darfst Stadtviertel mit Aktionssteinen beliebiger Farben bezahlen.",
    Cannoneer: "Kanonier",
    "Once a turn, when you pay to advance on the wall: gain 1 gold.":
      "Einmal pro Zug, wenn du gegen Steine auf der Mauer vorrückst: Erhalte 1 Goldmünze.",
    Guard: "Wache",
    "Once a turn, when you pay to advance on the wall: gain 1 wall step.":
      "Einmal pro Zug, wenn du gegen Steine auf der Mauer vorrückst: Erhalte 1 Mauerschritt.",
    Captain: "Kapitän",
    "Each cube you spend on sailing moves your ship 2 spaces.":
      "Jeder Aktionsstein, den du fürs Segeln ausgibst, bewegt dein Schiff 2 Felder.",
    "Cabin Boy": "Schiffsjunge",
    "Once a turn: gain 1 ship step.": "Einmal pro Zug: Erhalte 1 Schiffsschritt.",
    "Sail Maker": "Segelmacher",
    "Once a turn: pay 1 cube of any colour to gain 3 ship steps.":
      "Einmal pro Zug: Zahle 1 beliebigen Aktionsstein für 3 Schiffsschritte.",
    Helmsman: "Steuermann",
    "Each time you deliver a tile: gain 1 ship step.":
      "Immer wenn du eine Ware lieferst: Erhalte 1 Schiffsschritt.",
    Messenger: "Bote",
    "Each tribute costs you 1 gold less.": "Jeder Tribut kostet dich 1 Goldmünze weniger.",
    Diplomat: "Diplomat",
    "You may pay tribute twice a turn.": "Du darfst zweimal pro Zug Tribut zahlen.",
    Envoy: "Gesandter",
    "Once a turn, when you pay tribute: gain 2 prestige.":
      "Einmal pro Zug, wenn du Tribut zahlst: Erhalte 2 Prestigepunkte.",
    Abbot: "Abt",
    "Game end: you take no punish markers for cards left on your tableau.":
      "Spielende: Du erhältst keine Strafmarker für Karten in deiner Reserve.",
    Professor: "Professor",
    "Once a round, when you choose a die that counts as 1: gain 1 gold.":
      "Einmal pro Runde, wenn du einen Würfel wählst, der als 1 zählt: Erhalte 1 Goldmünze.",
    Baroness: "Baronin",
    "Game end: 1/2/3/4/5/6 Baronesses score 3/8/15/20/25/30 prestige in total.":
      "Spielende: 1/2/3/4/5/6 Baroninnen bringen zusammen 3/8/15/20/25/30 Prestigepunkte.",
    Butcher: "Metzger",
    "Once a turn: gain 1 red cube.": "Einmal pro Zug: Erhalte 1 roten Aktionsstein.",
    Fisherman: "Fischer",
    "Once a turn: gain 1 blue cube.": "Einmal pro Zug: Erhalte 1 blauen Aktionsstein.",
    Gardener: "Gärtner",
    "Once a turn: gain 1 green cube.": "Einmal pro Zug: Erhalte 1 grünen Aktionsstein.",
    Collier: "Köhler",
    "Once a turn: gain 1 black cube.": "Einmal pro Zug: Erhalte 1 schwarzen Aktionsstein.",
    Stonemason: "Steinmetz",
    "Once a turn: gain 1 gray cube.": "Einmal pro Zug: Erhalte 1 grauen Aktionsstein.",
    Vintner: "Winzer",
    "Once a turn: gain 1 violet cube.": "Einmal pro Zug: Erhalte 1 violetten Aktionsstein.",
    "Coral Merchant": "Korallenhändler",
    "Once a turn: pay 1 red cube to gain 2 gold.":
      "Einmal pro Zug: Zahle 1 roten Aktionsstein für 2 Goldmünzen.",
    "Indigo Merchant": "Indigohändler",
    "Once a turn: pay 1 blue cube to gain 2 gold.":
      "Einmal pro Zug: Zahle 1 blauen Aktionsstein für 2 Goldmünzen.",
    "Herb Merchant": "Kräuterhändler",
    "Once a turn: pay 1 green cube to gain 2 gold.":
      "Einmal pro Zug: Zahle 1 grünen Aktionsstein für 2 Goldmünzen.",
    "Ink Merchant": "Tuschehändler",
    "Once a turn: pay 1 black cube to gain 2 gold.":
      "Einmal pro Zug: Zahle 1 schwarzen Aktionsstein für 2 Goldmünzen.",
    "Pewter Merchant": "Zinnhändler",
    "Once a turn: pay 1 gray cube to gain 2 gold.":
      "Einmal pro Zug: Zahle 1 grauen Aktionsstein für 2 Goldmünzen.",
    "Amethyst Merchant": "Amethysthändler",
    "Once a turn: pay 1 violet cube to gain 2 gold.":
      "Einmal pro Zug: Zahle 1 violetten Aktionsstein für 2 Goldmünzen.",
    Clerk: "Sekretär",
    "Each office you activate later costs 1 cube fewer (your choice).":
      "Jedes Amt, das du später aktivierst, kostet 1 Aktionsstein deiner Wahl weniger.",
    Architect: "Baumeister",
    "Each building you activate later costs 1 cube fewer (your choice).":
      "Jedes Bauwerk, das du später aktivierst, kostet 1 Aktionsstein deiner Wahl weniger.",
    Recruiter: "Anwerber",
    "Each person you activate later costs 1 cube fewer (your choice).":
      "Jede Person, die du später aktivierst, kostet 1 Aktionsstein deiner Wahl weniger.",
    Scribe: "Schreiber",
    "Each time you activate an office: gain 1 gold.":
      "Immer wenn du ein Amt aktivierst: Erhalte 1 Goldmünze.",
    Surveyor: "Landvermesser",
    "Each time you activate a building: gain 1 prestige.":
      "Immer wenn du ein Bauwerk aktivierst: Erhalte 1 Prestigepunkt.",
    Hostess: "Wirtin",
    "Each time you activate another person: gain 1 prestige.":
      "Immer wenn du eine andere Person aktivierst: Erhalte 1 Prestigepunkt.",
    Governor: "Gouverneur",
    "Once a turn: gain 1 prestige.": "Einmal pro Zug: Erhalte 1 Prestigepunkt.",
    Commander: "Kommandant",
    "Once a turn, if you are first on the wall: gain 2 prestige.":
      "Einmal pro Zug, wenn du auf der Mauer ganz vorn liegst: Erhalte 2 Prestigepunkte.",
    Beggar: "Bettler",
    "Once a turn, if you are last on the wall: gain 1 gold.":
      "Einmal pro Zug, wenn du auf der Mauer ganz hinten liegst: Erhalte 1 Goldmünze.",
    "Harbour Master": "Hafenmeister",
    "Once a turn, if your ship is in a European port: gain 1 gold.":
      "Einmal pro Zug, wenn dein Schiff in einem europäischen Hafen liegt: Erhalte 1 Goldmünze.",
    Smuggler: "Schmuggler",
    "Once a turn: pay 1 gold to gain 1 cube of your choice.":
      "Einmal pro Zug: Zahle 1 Goldmünze für 1 Aktionsstein deiner Wahl.",
    Alchemist: "Alchemist",
    "Once a turn: gain 1 cube of your choice.": "Einmal pro Zug: Erhalte 1 Aktionsstein deiner Wahl.",
    Patron: "Mäzen",
    "Once a turn: pay 2 gold to gain 3 prestige.": "Einmal pro Zug: Zahle 2 Goldmünzen für 3 Prestigepunkte.",
    Cartographer: "Kartograf",
    "Game end: 1 prestige per kind of good you delivered.":
      "Spielende: 1 Prestigepunkt je Warenart, die du geliefert hast.",
    Steward: "Verwalter",
    "You take no punish marker for discarding from a full tableau.":
      "Du erhältst keinen Strafmarker, wenn du aus deiner vollen Reserve ablegst.",
    Missionary: "Missionar",
    "Twice a turn: pay 3 cubes of any colour to gain 2 prestige.":
      "Zweimal pro Zug: Zahle 3 beliebige Aktionssteine für 2 Prestigepunkte.",
  },
};
