// Everything that this table says, in German. Model-translated.
import type { Translation } from "tablewright";
import type { messages as english } from "./en";

/** In the accusative. */
const SHOP =
  "{business, select, photo {ein Fotostudio} tea_house {ein Teehaus} seafood {ein Fischlokal} jewellery {einen Juwelierladen} tropical_fish {einen Zierfischladen} florist {einen Blumenladen} take_out {einen Imbiss} laundry {eine Wäscherei} dim_sum {ein Dim-Sum-Lokal} antiques {einen Antiquitätenladen} factory {eine Fabrik} restaurant {ein Restaurant} other {}}";
const NTH = "{nth, select, first {1.} second {2.} third {3.} fourth {4.} fifth {5.} sixth {6.} other {}}";
const YEAR = "{year, number}, Jahr {round, number} von {rounds, number}";

export const messages: Translation<typeof english> = {
  title: "Chinatown",
  businesses: {
    photo: "Foto",
    "tea-house": "Teehaus",
    seafood: "Fischlokal",
    jewellery: "Juwelier",
    "tropical-fish": "Zierfische",
    florist: "Blumen",
    "take-out": "Imbiss",
    laundry: "Wäscherei",
    "dim-sum": "Dim Sum",
    antiques: "Antiquitäten",
    factory: "Fabrik",
    restaurant: "Restaurant",
  },

  money: {
    none: "0\u00a0$",
    round: "{tens, number}0.000\u00a0$",
    millions: "{millions, number}.{hundreds, number}{tens, number}0.000\u00a0$",
    small: "{ones, number}.000\u00a0$",
    uneven: "{tens, number}{ones, number}.000\u00a0$",
    more: "+{amount}",
    less: "-{amount}",
  },

  things: {
    lot: "Grundstück {lot, number}",
    shop: "Grundstück {lot, number} ({business})",
    tiles: "{count, number}× {business}",
    lots: "die Grundstücke {numbers}",
    noLot: "kein Grundstück",
  },
  deal: { gift: "{from} gibt <and>{things}</and> an {to}", both: "{first}; {second}" },
  earnings: { oneTile: "{business} {amount}", groups: "{business} ({sizes}) {amount}" },

  options: {
    openCash: {
      name: "Geld",
      values: [
        { label: "Geheim", tooltip: "Bis zum Ende siehst nur du dein Geld, wie in der Anleitung." },
        { label: "Offen (Hausregel)", tooltip: "Alle sehen, wer wie viel Geld hat." },
      ],
    },
    rotateStartPlayer: {
      name: "Startspieler",
      values: [
        {
          label: "Bleibt",
          tooltip: "Die ganze Partie über baut dieselbe Person zuerst, wie in der Anleitung.",
        },
        { label: "Wechselt", tooltip: "Jedes Jahr baut die nächste Person zuerst." },
      ],
    },
  },

  buttons: {
    start: {
      label: "Start",
      tooltip: "Spieler 1 startet die Partie, und die ersten Grundstücke werden verteilt.",
    },
    cash: {
      label: "Mein Geld",
      tooltip: "Verrät den Kontostand nur der Person, die an diesem Tableau spielt.",
    },
  },

  help: {
    dealTitle: "Karten verteilt / behalten / Plättchen",
    dealRow: "{players, number} Spieler",
    houseRow: "{players, number} Spieler (Hausregel)",
    dealYear: "{dealt, number}/{kept, number}/{tiles, number}",
    dealNote: "Das Originalspiel ist für 3 bis 5 Spieler.",
  },

  status: {
    keep: `${YEAR}: {kept, number} von {dealt, number} Karten behalten`,
    keepPrompt: "Klicke die {kept, number} Grundstücke an, die du willst, dann „Behalten“.",
    trade: `${YEAR}: Handel`,
    tradePrompt: "Klicke ein Angebot zusammen oder drücke „Bereit“.",
    waitingFor: "Warten auf <and>{names}</and>.",
    waitingForMany: "Warten auf {players, number} Spieler.",
    build: `${YEAR}: {name} baut`,
    buildPrompt: "Wähle ein Plättchen und ein leuchtendes Grundstück, oder ziehe es hin. Dann „Fertig“.",
    builtPrompt: "Es gibt nichts mehr zu bauen. Drücke „Fertig“.",
    won: "{name} gewinnt!",
    shared: "{players, number} Spieler teilen sich den Sieg!",
    overPrompt: "Drücke „Revanche“ für eine neue Partie.",
  },
  yearMarker: { name: "Jahr", tooltip: `${YEAR}.` },

  board: {
    income: "{amount}/Jahr",
    choosing: "Wählt …",
    chosen: "Hat gewählt",
    trading: "Handelt …",
    ready: "Bereit",
    building: "Baut …",
    buildsLater: `Baut als ${NTH}`,
    built: "Hat gebaut",
    place: `${NTH} Platz`,
    count: "×{count, number}",
    tileTooltip: "Mit {size, number} Plättchen vollständig, bringt dann {amount} im Jahr.",
  },
  yourCash: "Du hast {amount}.",
  ownCash: "{name}: {amount}",

  lot: {
    owned: "Grundstück {lot, number}: {name}",
    unowned: "Grundstück {lot, number}: gehört niemandem",
    empty: "Es ist leer und bringt nichts ein.",
    incomplete:
      "Das Geschäft „{business}“ belegt {lots}: {tiles, number} von {size, number} Plättchen. Es bringt {amount} im Jahr.",
    complete:
      "Das Geschäft „{business}“ belegt {lots}: vollständig, {tiles, number} Plättchen. Es bringt {amount} im Jahr.",
    touches: "Grenzt an {lots}.",
  },

  keep: {
    card: "Grundstück {lot, number}",
    dragCard: "Ziehe die Karte auf den Tisch, um sie zu behalten.",
    button: {
      label: "Behalten",
      tooltip: "Behalte die gewählten Grundstücke. Fehlt noch eines, wirst du danach gefragt.",
    },
    pickMore: "Wähle noch {missing, plural, one {eines} other {#}}.",
    pressKeep: "Drücke jetzt „Behalten“.",
    question: "Welches Grundstück behältst du? Wähle noch {missing, number}.",
    noRetraction: "Du kannst einfach neu wählen, bis alle gewählt haben.",
    title: "Noch {missing, number} in Gold zum Behalten wählen",
    titleFull: "Drücke jetzt „Behalten“",
    titleSent: "Gewählt. Du kannst es noch ändern",
    whose: "Grundstücke von {name}: {initial}",
    keptChip: "{lot, number}\nmeins",
    initials: ["W", "R", "Ge", "Gr", "B", "L"],
    keeping: "Du wählst {lots}.",
    putBack: "Welches Grundstück legst du zurück?",
    full: "Mehr Grundstücke darfst du nicht behalten. Klicke ein gewähltes an, um es zurückzulegen.",
  },

  trade: {
    unowned: "Grundstück {lot, number} gehört niemandem und kann daher nicht gehandelt werden.",
    alreadyGoes: "Das geht bereits an {name}.",
    ownThing: "Das kommt von {name}. Klicke auf den Namen der Person, die es erhalten soll.",
    pickFirst:
      "Klicke erst auf ein Grundstück, ein Plättchen oder einen Geldschein und dann auf den Namen der Person, an die das gehen soll.",
    begun:
      "Klicke alle Grundstücke, Plättchen und Geldscheine an, die den Besitzer wechseln sollen, egal auf welchem Tableau. Drücke dann „Senden“.",
    offerStands:
      "Andere haben inzwischen gezogen. Um auszusteigen, drücke bei Angebot {offer, number} „Absagen“ oder „Widerruf“.",
    nothingToUndo: "Du bist nicht bereit und hast kein offenes Angebot, also gibt es nichts zurückzunehmen.",
    nameTooltip: "In deinem Angebot geht das, was du zuletzt angeklickt hast, an {name}.",
    note: {
      label: "{tens, number}0.000",
      tooltip: "In deinem Angebot zahlt {name} {amount} mehr. Der Schein verrät nicht, wer wie viel hat.",
    },
    tileTooltip:
      "Ein Klick nimmt ein Plättchen „{business}“ von {name} in dein Angebot auf. Klicke erneut für mehr oder für keines.",
    lotTooltip: "Ein Klick nimmt das Grundstück in dein Angebot auf oder wieder heraus.",
    inOffer: "Gehört zu Angebot {offer, number}.",
    buttons: {
      begin: {
        label: "Anbieten",
        tooltip:
          "Beginne ein Angebot für dieses Tableau. Ein Klick auf ein Grundstück, ein Plättchen oder einen Geldschein tut das auch.",
      },
      prune: {
        tooltip: "Nimm aus deinem Angebot, was inzwischen den Besitzer gewechselt hat.",
      },
      clear: { label: "Leeren", tooltip: "Verwirf das Angebot, das du gerade zusammenstellst." },
      send: { label: "Senden", tooltip: "Mache dieses Angebot. Damit nimmst du es selbst an." },
      ready: {
        label: "Bereit",
        tooltip:
          "Gebaut wird, sobald alle bereit sind. Nach jedem Abschluss müssen sich alle neu bereit melden.",
      },
      notReady: { label: "Warten", tooltip: "Halte den Handel offen." },
    },
    unsent: "Dein Angebot ist nicht gesendet und verfällt, wenn das Bauen beginnt. Bist du trotzdem bereit?",
  },

  composer: {
    hint: "Klicke an, was du gibst\nund was du haben willst.",
    partner: "Deine Sachen gehen an\n{name}.",
    outdated: "Einiges gehört jetzt\nanderen. Anpassen",
    whoGetsIt: "Klicke auf einen Namen oder was du willst.",
    toWhom: "An wen?",
  },

  offer: {
    closed: {
      traded: "Abgemacht!",
      withdrawn: "Widerrufen",
      declined: "Abgesagt",
      countered: "Ersetzt",
      voided: "Nicht mehr möglich",
    },
    income: "{change}/Jahr",
    gets: "{name} erhält",
    whole: "Angebot {offer, number}: {deal}.",
    deciding: "Wartet",
    accept: { label: "Zusagen" },
    counter: { label: "Kontern" },
    change: { label: "Ändern" },
    decline: { label: "Absagen" },
    withdraw: { label: "Widerruf" },
    copyTooltip: "Kopiere das Angebot auf dein Tableau, ändere es dort und sende es als Ersatz.",
    number: "Angebot {offer, number}",
    nothing: "nichts",
    noChange: "±0",
    among: "Ein Handel unter {players, number}.\nKlicken zum Lesen.",
    cancelTooltip: "Alle Beteiligten dürfen das Angebot beenden.",
    replaceDraft:
      "Du stellst gerade ein anderes Angebot zusammen. Durch eine Kopie von Angebot {offer, number} ersetzen?",
    replace: "Ersetzen",
  },

  build: {
    pick: "Wähle das Plättchen „{business}“ und dann ein Grundstück. Drücke erneut, um es zurückzulegen.",
    here: "Baue auf Grundstück {lot, number}. Eine Liste zeigt deine Plättchen und was jedes einbrächte.",
    preview: {
      label: "+{tens, number}0",
      tooltip: `Baue ${SHOP} auf Grundstück {lot, number}: Dein Einkommen ändert sich um {change} im Jahr.`,
    },
    takeBack: { label: "Zurückholen", tooltip: "Nimm einen Laden zurück, den du in diesem Zug gebaut hast." },
    done: {
      label: "Fertig",
      tooltip: "Beende deinen Zug. Deine Geschäfte bleiben dann für immer, wo sie sind.",
    },
    question: "Was baust du auf Grundstück {lot, number}?",
    answer: "{business}: {change} im Jahr",
    dropOnLot: "Lege das Plättchen zum Bauen auf eines deiner leeren Grundstücke.",
    noTiles: "Du hast kein Plättchen zum Bauen.",
    lastChance: "Dies ist das letzte Jahr, und ein weiterer Laden brächte noch Geld. Trotzdem aufhören?",
  },

  ending: {
    title: "Die Schlussabrechnung",
    standing: "{place, number}. {name}",
    wealth: "{amount}, mit {tiles, number} Plättchen auf dem Plan",
  },

  bag: { name: "Beutel", tooltip: "Daraus ziehen alle Plättchen, sobald die Grundstücke gewählt sind." },

  news: "{shops, plural, one {# neuer Laden ist} other {# neue Läden sind}} blau umrandet.",

  presets: {
    firstGame: {
      label: "Erste Partie",
      summary: "Das Geld liegt offen.\nDas hilft beim Handeln.",
      tooltip: "Wie in der Anleitung, aber alle sehen alles Geld.",
    },
    rulebook: {
      label: "Anleitung",
      summary: "Das Geld bleibt\nbis zum Ende geheim.",
      tooltip: "Das Spiel, wie es erschienen ist.",
    },
  },

  lessons: {
    keep: "Deine Grundstücke sind auf dem kleinen Plan golden. Wo sie einander oder deine eigenen berühren, kann ein Geschäft wachsen.",
    trade:
      "Klicke an, was du willst und was du gibst: Grundstücke auf dem Plan, Plättchen und Scheine auf den Tableaus. Dann „Senden“.",
    answer:
      "Neben dem Plan wartet ein Angebot auf dich. Unter jedem Namen liegt, was die Person erhält. Die Grundstücke sind rosa umrandet.",
    build:
      "Drücke die Zahl neben einem Plättchen. Jedes leuchtende Grundstück zeigt, wie viele Tausend es im Jahr brächte.",
  },

  log: {
    yearBegan:
      "{year, number} beginnt. Alle erhalten {dealt, number} Grundstücke und behalten {kept, number}.",
    chose: "{player} hat gewählt.",
    keeping: "{player}, du behältst {lots}. Du kannst das ändern, bis alle gewählt haben.",
    revealed: "{player} nimmt {lots} und zieht diese Plättchen: {businesses}.",
    revealedNoTile: "{player} nimmt {lots} und zieht kein Plättchen.",
    tradingBegan: "Der Handel ist eröffnet.",
    proposed: "{player} macht Angebot {offer, number}: {deal}.",
    offered:
      "Angebot {offer, number} von {other}: {player}, du gibst <and>{gives}</and>. Dafür erhältst du <and>{gets}</and>.",
    offeredGift:
      "Angebot {offer, number} von {other}: {player}, du gibst nichts und erhältst <and>{gets}</and>.",
    askedGift:
      "Angebot {offer, number} von {other}: {player}, du gibst <and>{gives}</and>. Dafür erhältst du nichts.",
    incomeStays: "Dein Einkommen bleibt gleich.",
    incomeChanges: "Dein Einkommen: {change} im Jahr.",
    accepted: "{player} nimmt Angebot {offer, number} an. Es wartet noch auf die anderen.",
    traded: "Angebot {offer, number} ist abgeschlossen: {deal}.",
    cancelled:
      "{how, select, withdrawn {{player} widerruft Angebot {offer, number}.} declined {{player} lehnt Angebot {offer, number} ab.} countered {{player} ersetzt Angebot {offer, number}.} other {}}",
    voided: "Angebot {offer, number} ist hinfällig, weil etwas daraus den Besitzer gewechselt hat.",
    unaccepted: "{player} muss Angebot {offer, number} erneut annehmen.",
    ready: "{player}, du bist bereit zum Bauen. Du kannst weiter handeln, bis es alle sind.",
    notReady: "{player}, du bist nicht mehr bereit zum Bauen.",
    buildingBegan: "Das Bauen beginnt.",
    offersLapsed:
      "Das Bauen beginnt, und {lapsed, plural, one {# offenes Angebot verfällt} other {# offene Angebote verfallen}}.",
    skipped: "{player} hat kein Plättchen oder kein leeres Grundstück und baut nicht.",
    placed: `{player} baut ${SHOP} auf Grundstück {lot, number}: {change} im Jahr.`,
    tookBack: "{player} nimmt das Plättchen „{tile}“ von Grundstück {lot, number} zurück.",
    built: "{player} ist mit dem Bauen fertig.",
    earned: "{player} kassiert {amount}: {earnings}.",
    earnedNothing: "{player} hat kein Geschäft und kassiert nichts.",
    cash: "{player}, du hast jetzt {amount}.",
    ended: "<and>{players}</and> {players, plural, one {gewinnt} other {gewinnen gemeinsam}} mit {amount}!",
  },

  refused: {
    noSeat: "Diesen Spieler gibt es nicht.",
    wrongPhase:
      "{phase, select, keep {Jetzt nicht: Alle wählen gerade, welche Grundstücke sie behalten.} trade {Jetzt nicht: Es wird gehandelt. Gebaut wird, sobald alle bereit sind.} build {Jetzt nicht: Es wird gerade reihum gebaut.} over {Die Partie ist zu Ende.} other {}}",
    notYourTurn: "{player} ist mit dem Bauen an der Reihe.",
    keepCount: "Behalte genau {count, plural, one {# Grundstück} other {# Grundstücke}}.",
    notDealt: "Grundstück {lot, number} gehört nicht zu deinen Karten.",
    listedTwice: "Grundstück {lot, number} ist doppelt genannt.",
    emptyOffer:
      "Das Angebot ist leer. Klicke auf Grundstücke, Plättchen oder Geldscheine, um sie aufzunehmen.",
    offerTooLong: "Ein Angebot umfasst höchstens {limit, number} Posten.",
    tooManyOffers:
      "Der Tisch fasst {limit, number} offene Angebote und ist voll. Erst muss eines beantwortet oder widerrufen werden.",
    noReceiver: "Wer soll das erhalten? Klicke auf den Namen am Tableau dieser Person.",
    badAmount: "Gezahlt wird in Schritten von {step}, bis zu {most}.",
    notOwner: "{player} besitzt Grundstück {lot, number} nicht.",
    noTile: "{player} hat kein Plättchen „{tile}“.",
    tooFewTiles: "{player} hat nur {held, number} Plättchen „{tile}“.",
    notParty: "An diesem Angebot bist du nicht beteiligt.",
    offerGone: "Angebot {offer, number} ist nicht mehr offen. Nichts wurde geändert.",
    alreadyAccepted: "Dieses Angebot hast du bereits angenommen.",
    cannotPay: "Das kostet dich {needed}, und du hast {cash}.",
    alreadyReady: "Du bist schon bereit.",
    notReady: "Du hast dich nicht bereit gemeldet.",
    lotTaken: "Auf Grundstück {lot, number} steht schon ein Geschäft.",
    notPlacedNow:
      "Grundstück {lot, number} wurde nicht in diesem Zug bebaut, daher bleibt das Geschäft stehen.",
  },

  moves: {
    keep: "Die gewählten Grundstücke behalten",
    propose: "Ein Angebot machen",
    accept: "Angebot {offer, number} annehmen",
    cancel: "Angebot {offer, number} absagen",
    ready: "Bereit zum Bauen",
    notReady: "Nicht bereit zum Bauen",
    place: `Auf Grundstück {lot, number} ${SHOP} bauen`,
    "take-back": "Das Plättchen von Grundstück {lot, number} zurücknehmen",
    done: "Das Bauen beenden",
  },

  advice: {
    keep: "Behalte {lots}",
    propose: "Biete Folgendes an: {deal}",
    withdraw: "Angebot {offer, number} widerrufen",
    decline: "Angebot {offer, number} ablehnen",
    reasons: {
      worth: "Bis zum Ende bringt dieser Handel dir etwa {gain} und der Gegenseite {rivalGain}.",
      tooLittle: "Es bringt dir zu wenig: etwa {gain} bis zum Ende.",
      helpsThemMore: "Bis zum Ende bringt es dir etwa {gain}, der Gegenseite aber {rivalGain}.",
      together: "Sie passen am besten zueinander und zu deinen Grundstücken.",
      cannotPay: "Du kannst es nicht bezahlen.",
      oneAtATime: "Nimm dann das Angebot an, das auf dich wartet. Es könnte dieses hier verderben.",
      noDeal: "Der Bot sieht gerade keinen Handel, der ein Angebot lohnt.",
      income: "Das ändert dein Einkommen um {change} im Jahr.",
    },
  },

  printed: {
    about: {
      pitch:
        "New York, 1965. Handle mit Grundstücken, Geschäftsplättchen und Geld, zu allen Bedingungen, auf die sich die anderen einlassen, und baue in sechs Jahren die einträglichsten Geschäfte auf.",
      credit:
        "Chinatown ist ein Spiel von Karsten Hartwig. Dieser Tisch ist inoffiziell und hat eigene Grafiken und Texte.",
    },
    district: "Block {number, number}",
    income: {
      title: "Einkommen in Tsd. $",
      tiles: "Größe",
      incomplete: "Teil",
      complete: "Komplett",
      amount: "{tens, number}0",
    },

    notebook: {
      rules: {
        title: "Regeln",
        body: `[b]Das Ziel[/b]
Habe nach sechs Jahren das meiste Geld. Bei Gleichstand gewinnt, wer mehr Plättchen auf dem Plan hat. Steht es auch dann gleich, wird der Sieg geteilt. Du beginnst mit {cash}, und dein Geld ist geheim.

[b]1. Behalten[/b]
Alle erhalten Grundstückskarten und geben geheim zwei davon zurück. Haben alle gewählt, gehen die behaltenen Grundstücke an ihre Besitzer, und alle ziehen Geschäftsplättchen, die offen ausliegen.

[b]2. Handeln[/b]
Tausche Grundstücke samt den Geschäften darauf, unverbaute Plättchen und Geld in Schritten von 10.000\u00a0$. Geschenke und Abmachungen zu dritt oder mehr sind erlaubt. Ein Handel ist abgeschlossen, sobald alle Beteiligten angenommen haben. Versprechen für später sind nicht bindend. Die Phase endet, wenn alle bereit sind.

[b]3. Bauen[/b]
Vom Startspieler an dürfen alle reihum beliebige eigene Plättchen kostenlos auf eigene leere Grundstücke legen. Ein Geschäft zieht nie mehr um und wechselt den Besitzer nur mit seinem Grundstück. Plättchen, die du nicht verbaust, behältst du für später.

[b]4. Kassieren[/b]
Deine Geschäfte einer Branche, die sich an einer Kante berühren, bilden eine Gruppe. Über Ecken und Straßen hinweg gibt es keine Verbindung, und auch nicht zwischen Geschäften verschiedener Besitzer. Jede Gruppe bringt jedes Jahr Geld, je nach Größe. Die Punkte auf einem Plättchen zeigen, mit wie vielen das Geschäft vollständig ist. Eine größere Gruppe zählt als vollständige Geschäfte und ein Rest.`,
      },
      table: {
        title: "Dieser Tisch",
        body: `[b]Beginnen[/b]
Wähle eine Farbe und drücke „Mitspielen“ am Tableau dieser Farbe. Spieler 1 oder der Host stellt rechts die Optionen ein, und Spieler 1 drückt „Start“.

[b]Grundstücke behalten[/b]
Deine Karten hast du auf der Hand, und der kleine Plan auf deinem Bildschirm zeigt sie in Gold. Klicke die an, die du behältst, und drücke „Behalten“. Ohne den kleinen Plan ziehst du sie aus deiner Hand, oder du drückst gleich „Behalten“ auf deinem Tableau und wählst aus der Liste.

[b]Ein Angebot machen[/b]
Klicke die Dinge selbst an: Grundstücke auf dem Plan, Plättchen und Geldscheine auf den Tableaus. Was anderen gehört, geht an dich. Was dir gehört, geht an die Person, von der du zuletzt etwas angeklickt hast. Soll etwas an jemand anderen gehen, klicke es an und dann den Namen dieser Person. Dein Tableau listet das Angebot auf. Drücke „Senden“.
Ein Geldschein erhöht, was die Person an diesem Tableau zahlt, und verrät nie, wie viel sie hat. Deinen Kontostand nennt dir „Mein Geld“.

[b]Antworten[/b]
Offene Angebote liegen neben dem Plan. Sie zeigen, was alle Beteiligten erhalten und wie sich ihr Einkommen ändert. Drücke „Zusagen“ oder „Absagen“. „Kontern“ kopiert das Angebot auf dein Tableau, wo du es änderst und als Ersatz sendest.
Ein Angebot umfasst bis zu {things, number} Posten, und der Tisch fasst {offers, number} offene Angebote.

[b]Bauen[/b]
Drücke die Zahl neben einem Plättchen und dann ein leuchtendes Grundstück, oder ziehe das Plättchen dorthin. Jedes Grundstück zeigt, was das Plättchen zusätzlich einbrächte. „Zurückholen“ geht, bis du „Fertig“ drückst.`,
      },
      figures: {
        title: "Einkommen und Verteilung",
        complete: "Vollständige Geschäfte",
        completeLine:
          "<and>{businesses}</and>: vollständig mit {size, number} Plättchen, für {amount}. Es gibt je {count, number} Plättchen.",
        incomplete: "Unvollständige Geschäfte",
        incompleteLine: "{size, number} Plättchen: {amount}",
        dealLine: "{players}: {years}",
      },
    },
    note: "{tens, number}0 T$",
    market: "Hier liegen die Angebote",
    aid: [
      { title: "Das Ziel", line: "Wer nach sechs Jahren das meiste Geld hat, gewinnt." },
      { title: "1. Behalten", line: "Wähle unter deinen Grundstücken. Dann ziehen alle Plättchen." },
      { title: "2. Handeln", line: "Tausche Grundstücke, Läden, Plättchen und Geld." },
      { title: "3. Bauen", line: "Lege Plättchen auf deine leeren Grundstücke." },
      {
        title: "4. Kassieren",
        line: "Gleiche Läden nebeneinander bringen mehr. Die Punkte zeigen die volle Größe.",
      },
    ],
  },
};
