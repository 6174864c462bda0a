// The words that every table shares, in German. Model-translated.
import { browser } from "../page/messages/de";
import type { messages as english } from "./en";
import type { Grammar } from "./grammar";
import type { Translation } from "./spoken";

export const grammar: Grammar = { comma: ", ", and: { word: " und " }, or: { word: " oder " }, space: " " };

export const messages: Translation<typeof english> = {
  colors: {
    White: "Weiß",
    Brown: "Braun",
    Red: "Rot",
    Orange: "Orange",
    Yellow: "Gelb",
    Green: "Grün",
    Teal: "Türkis",
    Blue: "Blau",
    Purple: "Lila",
    Pink: "Rosa",
    Black: "Schwarz",
    Grey: "Grau",
  },
  ordinals: { first: "1.", second: "2.", third: "3.", later: "{number, number}." },
  twinName: "{name} ({color})",
  statusLine: "{headline}  –  {prompt}",
  status: {
    turn: "Am Zug: <and>{names}</and>",
    prompt: "Drücke einen der Knöpfe auf dem Tisch.",
    won: "<and>{names}</and> {names, plural, one {gewinnt} other {teilen sich den Sieg}}!",
    draw: "Unentschieden",
    overPrompt: "Drücke Revanche für eine neue Partie.",
  },
  refused: { notYourTurn: "{player} ist am Zug.", over: "Das Spiel ist vorbei." },
  chosen: "• {value}",
  hint: { move: "Tipp: {move}.", call: "Tipp: {move}" },

  buttons: {
    setup: {
      label: "Mitspielen",
      tooltip: "Spiele an diesem Tableau mit. Wer zuerst beitritt, ist zuerst am Zug.",
    },
    start: { label: "Start", tooltip: "Spieler 1 startet das Spiel." },
    leave: { label: "Verlassen", tooltip: "Gib dieses Tableau frei, bevor die Partie beginnt." },
    rematch: { label: "Revanche", tooltip: "Noch eine Partie mit denselben Spielern und Optionen." },
    addBot: {
      label: "Bot dazu",
      tooltip: "Ein Bot spielt dieses Tableau. Spieler 1 oder der Host setzt ihn ein.",
    },
    addSelf: {
      label: "Selbst spielen",
      tooltip: "Spieler 1 oder der Host spielt dieses Tableau zusätzlich zum eigenen.",
    },
    handOver: {
      label: "Platz",
      tooltip: "Der Host gibt diesen Platz an einen Bot oder eine andere Person weiter, oder wieder zurück.",
    },
    moveOn: {
      label: "Weiter",
      tooltip:
        "Der Host macht für die abwesende Person den schlichtesten Zug, damit die anderen weiterspielen können.",
    },
    undo: {
      label: "Zurück",
      tooltip: "Nimm deine letzte Aktion zurück. Ist dein Zug schon vorbei, werden erst die anderen gefragt.",
    },
    allow: {
      label: "Erlauben",
      tooltip:
        "Die Aktion darf zurückgenommen werden. Niemand erhält dadurch einen neuen Wurf oder neue Karten.",
    },
    refuse: {
      label: "Ablehnen",
      tooltip: "Die Aktion bleibt bestehen. Wer gefragt hat, kann die Bitte hier auch zurückziehen.",
    },
    hint: { label: "Tipp", tooltip: "Verrät nur dir, was der schwere Bot an deiner Stelle täte." },
    levels: [
      { label: "Leicht", tooltip: "Dieser Bot macht irgendeinen erlaubten Zug." },
      { label: "Mittel", tooltip: "Dieser Bot nimmt, was gerade am besten aussieht." },
      { label: "Schwer", tooltip: "Dieser Bot plant voraus." },
    ],
    repair: { label: "Aufräumen" },
    cancel: { label: "Abbrechen", tooltip: "Verwirft diese Auswahl." },
    menu: {
      label: "Menü",
      tooltip: "Automatik, Züge bestätigen, das Tempo der Bots, Aufräumen und Neustart.",
    },
    moreOptions: { label: "Alle Optionen", tooltip: "Zeigt alle Optionen, um sie einzeln zu wählen." },
    fewerOptions: {
      label: "Einklappen",
      tooltip: "Klappt die Optionen ein. Sie bleiben, wie sie gewählt sind.",
    },
  },

  lobby: {
    optionsTitle: "Optionen",
    optionsHint: "Optionen: Spieler 1 oder der Host wählt",
    needPlayers: "Es {missing, plural, one {fehlt noch # Spieler} other {fehlen noch # Spieler}}",
    freeBoard: "{color}: frei",
    playerNumber: "Spieler {number, number}",
    howToJoin: "Drücke „Mitspielen“ am Tableau deiner Farbe. Freie Plätze können Bots füllen.",
    ready: "{players, number} Spieler sind bereit",
    howToStart: "{name} beginnt mit „{start}“.",
    anyoneStarts: "Wer mitspielt, kann mit „{start}“ beginnen.",
    stillOpen: "Andere können noch „Mitspielen“ drücken.",
    joined: "{name} ist Spieler {number, number}.",
    left: "{name} spielt nicht mehr mit.",
    optionSet: "{name} stellt „{option}“ auf „{value}“.",
    notEveryoneJoined:
      "<and>{names}</and> {names, plural, one {hat} other {haben}} noch nicht „Mitspielen“ gedrückt. Drücke noch einmal „{start}“, um trotzdem zu beginnen.",
    started: "{title} beginnt. Die Reihenfolge: <and>{names}</and>.",
    hintsOn: "{name} schaltet die Tipps ein.",
    hintsOff: "{name} schaltet die Tipps aus.",
    levelSet: "{name} stellt {bot} auf „{level}“.",
    reallyRestart: "Diese Partie abbrechen und zum Anfang zurückkehren? Spieler und Optionen bleiben.",
    restarted: "{name} hat den Tisch neu gestartet.",
    rematch: "{name} hat eine Revanche aufgebaut.",
    presetSet: "{name} wählt „{preset}“.",
    setting: "{option}: {value}",
    usualOptions: "Übliche Optionen",
    ownOptions: "Eigene Optionen",
    starter: "{name} fängt an.",
    modded: "Mod „{mod}“. {headline}",
  },

  seats: {
    away: "{name} (weg)",
    hasTurn: "► {name}",
    waitingFor: "Warten auf {name}",
    comeBack: "Der Platz bleibt reserviert. Der Host kann ihn mit „Platz“ vergeben.",
    bot: "Bot",
    botLevels: [{ name: "Ein leichter Bot" }, { name: "Ein mittlerer Bot" }, { name: "Ein schwerer Bot" }],
    botPlays: "Der Bot spielt.",
    yourMove: "{name}, du bist dran.",
    welcome:
      "Willkommen bei {title}. Um dich zu setzen, klicke oben rechts auf deinen Namen und wechsle zu einer freien Farbe.",
    welcomeBack:
      "Willkommen zurück. Dein Platz ist reserviert: Klicke oben rechts auf deinen Namen und wechsle zu {color}.",
    pressSetup: "Drücke „Mitspielen“ am Tableau von {color}, um beizutreten.",
    askForSeat:
      "Du hast in dieser Partie keinen Platz. Der Host kann dir mit „Platz“ an einem Tableau einen geben.",
    held: "Dieser Platz ist für {name} reserviert. Der Host wurde gefragt, ob du ihn übernehmen darfst.",
    giveHeld:
      "{guest} hat sich auf den Platz gesetzt, der für {owner} reserviert ist. Darf {guest} dort spielen?",
    whoPlays: "{name} spielt {color}. Wer soll das Tableau jetzt übernehmen?",
    movedOn: "{name} ist abwesend, daher zieht {host} stellvertretend.",
    backTo: "Zurück an {name}",
    handedOver: "{name} spielt jetzt {color}.",
    gameMaster:
      "{name} sitzt jetzt auf Schwarz, dem Platz der Spielleitung. Die Handkarten sind auch dort verdeckt.",
  },

  sheet: { title: "Wertung", finalTitle: "Endstand", notYet: "–", ranked: "{place} {name}" },

  undo: {
    withLater: "{move}, samt {later, plural, one {# späteren Aktion} other {# späteren Aktionen}}",
    undone: "{name} nimmt zurück: {move}.",
    asked: "{name} möchte zurücknehmen: {move}.",
    pleaseAnswer: "{name} möchte eine Aktion zurücknehmen. Drücke „Erlauben“ oder „Ablehnen“.",
    ballot: "Rücknahme von\n{name}?",
    headline: "{name} möchte eine Aktion zurücknehmen",
    prompt: "<and>{names}</and>: Bitte „Erlauben“ oder „Ablehnen“ drücken.",
    allowed: "{name} erlaubt die Rücknahme.",
    refused: "{name} lehnt die Rücknahme ab.",
    withdrawn: "{name} verzichtet auf die Rücknahme.",
    choiceCancelled: "Deine angefangene Auswahl ist verworfen.",
    lapsed: "Es wurde weitergespielt, daher entfällt die Rücknahme.",
    alreadyAsked: "Über eine Rücknahme wird bereits abgestimmt.",
    notYoursToAllow: "Die Rücknahme wartet nicht auf dich.",
    noSeat: "Du hast keinen Platz und daher nichts zurückzunehmen.",
    notARoll: "Zuletzt hast du gewürfelt, und ein Wurf lässt sich nicht zurücknehmen.",
    tooFarBack: "Keine deiner letzten Aktionen lässt sich zurücknehmen.",
    needsEveryone: "Einer Rücknahme müssen alle zustimmen, und {name} ist abwesend.",
    rollStands: "Eine Rücknahme bringt niemandem einen neuen Wurf. Du musst wieder wählen: {move}.",
    confirm: "{move}? Das lässt sich nicht zurücknehmen.",
    confirmFinal: "{move}? Um das zurückzunehmen, müsstest du die anderen fragen.",
    clickUndone: "Dein letzter Klick ist zurückgenommen.",
  },

  refusals: {
    spectator:
      "Du schaust zu. Um mitzuspielen, klicke oben rechts auf deinen Namen und wechsle zu einer freien Farbe.",
    notYourBoard: "Das ist das Tableau von {color}. Drücke „Mitspielen“ am Tableau deiner eigenen Farbe.",
    alreadyJoined: "Du spielst bereits mit.",
    boardTaken: "An diesem Tableau spielt {name}.",
    boardEmpty: "An diesem Tableau spielt niemand.",
    notYourSeat: "Das kann nur {name}.",
    notYourPieces: "Diese Teile gehören {name}.",
    alreadyStarted: "Die Partie hat schon begonnen.",
    notStarted: "Die Partie hat noch nicht begonnen.",
    notOver: "Die Partie ist noch nicht zu Ende.",
    playersOnly: "Das können nur Mitspielende und der Host.",
    notInCharge: "Das können nur Spieler 1 und der Host.",
    hostOnly: "Das kann nur der Host.",
    joinFirst: "Du hast in dieser Partie keinen Platz.",
    optionUnchanged: "„{option}“ steht bereits auf „{value}“.",
    tooFewPlayers:
      "Das Spiel braucht mindestens {needed, number} Spieler und hat erst {joined, number}. Alle drücken zuerst „Mitspielen“ am eigenen Tableau.",
    onlyFirstStarts: "Spieler 1, also {name}, startet die Partie.",
    failed: "Das ging wegen eines Fehlers im Tisch nicht. Nichts wurde geändert.",
    stale: "Die Partie ist weitergegangen, seit dieser Knopf erschien. Nichts wurde geändert.",
    hintsOff: "Tipps sind in dieser Partie ausgeschaltet.",
    noHint: "Es gibt keinen Tipp, denn du hast gerade nichts zu entscheiden.",
    notABot: "An diesem Tableau spielt kein Bot.",
    staysPut: "Dieses Teil bleibt, wo der Tisch es hinlegt.",
    notYourCard: "Diese Karte hast du nicht auf der Hand.",
    handChanged: "Deine Hand hat sich geändert, während du die Karte hieltest. Nichts wurde gespielt.",
    staysSorted: "Deine Karten behalten ihre Reihenfolge. Um eine zu nutzen, ziehe sie auf den Tisch.",
    endTurn: "„End Turn“ bringt diese Partie nicht weiter. Nutze die Knöpfe auf dem Tisch.",
    staysUpright: "Die Teile bleiben offen und gerade liegen, damit alle sie lesen können.",
    handStaysSecret: "Eine Handkarte lässt sich nicht kopieren oder stapeln, weil andere sie sonst sähen.",
    presetUnchanged: "„{preset}“ ist schon gewählt.",
  },

  workshop: {
    label: "Für den Workshop vorbereiten",
    reallyClear:
      "Diesen Tisch für den Workshop leeren? Partie, Spieler und Protokoll gehen verloren, falls du nicht gespeichert hast.",
    cleared:
      "Der Tisch ist für den Workshop geleert: keine Plätze, keine Namen, kein Protokoll und kein Zufallsstartwert.",
    saveNow: "Seine Bilder sind online. Speichere das Spiel und öffne dann „Modding“, „Workshop Upload“.",
    uploadFirst:
      "Seine Bilder sind noch Dateien auf deinem Rechner. Öffne „Modding“, „Cloud Manager“, drücke „Upload All“ und speichere das Spiel, bevor du es hochlädst.",
    localImages:
      "Deine Gäste sehen leere Teile, weil die Bilder Dateien auf deinem Rechner sind. Öffne „Modding“, „Cloud Manager“, drücke „Upload All“ und speichere das Spiel.",
  },

  missingImages: {
    showAnyway: "Bilder trotzdem zeigen",
    shownAnyway: "Die Bilder werden bis zum nächsten Laden gezeigt, ob TTS sie hat oder nicht.",
    local:
      "TTS konnte {missing, number} der {images, number} Bilder und Modelle nicht von diesem Rechner laden; beschriftete Klötze ersetzen sie. Die Dateien wurden verschoben, oder TTS braucht ihre Adressen in einer anderen Form. Führe „npx tablewright install“ noch einmal aus, oder „npx tablewright upgrade“ für einen Spielstand. Hilft das nicht, findet der Selbsttest im Rechtsklickmenü die Form.",
    web: "TTS konnte {missing, number} der {images, number} Bilder und Modelle nicht aus dem Netz holen; beschriftete Klötze ersetzen sie. Prüfe deine Verbindung, schalte „Mod Caching“ in den Einstellungen von TTS aus und lade neu. Sind die Bilder verschwunden, hole dir einen neueren Tisch.",
    deleted:
      "Die versteckten Plättchen mit {missing, number} der {images, number} Bilder und Modelle wurden gelöscht; beschriftete Klötze ersetzen sie. Speichere das Spiel und führe „npx tablewright upgrade“ für diese Datei aus.",
  },

  selfTest: {
    label: "Selbsttest",
    begun:
      "Der Selbsttest dauert etwa zwanzig Sekunden und ändert nichts an der Partie. Er probiert auch Bildadressen, die scheitern müssen: Schließe die Fenster, die TTS dazu öffnet.",
    running: "Der Selbsttest läuft noch.",
    passed: "OK",
    failed: "FEHLER",
    skipped: "NICHT GEPRÜFT",
    allPassed: "Selbsttest: Alle {checks, number} Prüfungen sind bestanden.",
    someFailed:
      "Selbsttest: {failures, number} von {checks, number} Prüfungen {failures, plural, one {ist} other {sind}} fehlgeschlagen.",
    seeNotebook: "Der Bericht steht im Notizbuch.",
    localImages: "Die Bilder sind Dateien auf diesem Rechner.",
    hostedImages: "Die Bilder sind online.",
    closing: "Bitte schicke diese Seite an das Tablewright-Projekt, ganz gleich, was darauf steht.",
    readings: {
      noForm: "keine Form lädt, vielleicht wurden die Dateien verschoben",
      otherForm: "führe npx tablewright install --address-form {form} aus",
      square: "sein Plättchen bleibt quadratisch",
      endless: "es lädt endlos",
      noChangeYet: "wechsle deine Farbe und starte den Selbsttest neu",
      listFirst: "die Spielerliste ändert sich vor dem Ereignis",
      eventFirst: "das Ereignis kommt bis zu {seconds} s vor der neuen Spielerliste",
    },
    checks: {
      spawning: "Ein neues Objekt wird wiedererkannt; Frames bis zum Erscheinen",
      block: "Die Größe eines Blocks",
      tile: "Ein Bild lädt, und sein Plättchen nimmt die Form an",
      model: "Ein Modell lädt und hat seine Größe",
      card: "Die Größe einer Karte",
      die: "Die Größe eines Würfels",
      faces: "Ein Würfel zeigt die Seite, auf die er gedreht wird",
      facing: "Die Achsen eines aufrechten Objekts",
      gliding: "Ein gesperrtes Teil gleitet und lässt sich anhalten",
      merging: "Gesperrte Karten bilden keinen Stapel",
      buttons: "Knöpfe werden erzeugt, geändert und entfernt",
      destroying: "Ein gelöschtes Objekt ist weg",
      addresses: "Die Formen lokaler Adressen, die laden",
      missingImage: "Ein fehlendes Bild fällt auf",
      buttonSize: "Größe und Lage eines Knopfs",
      handZone: "Lage und Größe einer Handzone",
      handOrder: "Karten behalten in der Hand ihre Reihenfolge; Anzahl und Abstand",
      colorChange: "Die Reihenfolge der Ereignisse bei einem Farbwechsel",
      screen: "Die Statuszeile behält ihren Text",
      text: "Akzente, Kanji und Emoji werden gelesen",
      timers: "Ein Timer von einer Sekunde und ein angehaltener",
      frames: "Frames pro Sekunde",
      speed: "Befehle pro Millisekunde",
      seeds: "Jede Partie erhält einen neuen Zufallsstartwert",
      replay: "Ein Protokoll ergibt nachgespielt die erwartete Partie",
    },
  },

  trouble: {
    repaired: "{name} hat den Tisch neu auslegen lassen.",
    handCardCopied:
      "Jemand hat die Kopie einer Handkarte eingefügt. Sie ist entfernt, war aber vielleicht kurz zu sehen.",
    unreadableHeadline: "Der Spielstand ist nicht lesbar",
    unreadablePrompt: "Er bleibt unverändert. Mehr dazu im Chat.",
    unreadable:
      "Der Spielstand ist nicht lesbar: {cause}. Er bleibt unverändert, auch wenn du erneut speicherst. Lade einen früheren Stand oder einen frischen Tisch. (Tablewright {version})",
    causes: {
      foreign: "Er ist keine Tablewright-Partie",
      newer: "Er stammt aus einer neueren Version dieses Tisches",
      otherGame: "Er gehört zu einem anderen Spiel",
      tooLong: "Er ist weit länger als jede Partie",
      damaged: "Er ist beschädigt",
      otherData:
        "Er wurde mit anderen Datendateien gespeichert; stelle diese wieder her und führe einmal upgrade aus",
      gone: "Er verwendet etwas, das es in dieser Version nicht mehr gibt: {names}",
      misfit: "Er passt nicht zu den Spieldaten dieser Version: {names}",
    },
    reportAt: "Fehler kannst du hier melden: {address}",
    scriptError:
      "Im Tisch ist ein Fehler aufgetreten. Die Partie bleibt, wie sie war. Um ihn zu melden, speichere das Spiel und schicke die Datei mit dieser Zeile an die Entwickler des Tisches: Tablewright {version}, {detail}",
  },

  menu: {
    quickPlay: {
      turnOn: "Automatik einschalten: spart Klicks ohne Wahl",
      turnOff: "Automatik ausschalten",
      isOn: "Die Automatik ist für dich an. Ein Zug ohne Alternative geschieht von selbst, ein Würfelwurf aber nie.",
      isOff: "Die Automatik ist für dich aus.",
    },
    confirming: {
      turnOn: "Züge bestätigen: einschalten",
      turnOff: "Züge bestätigen: ausschalten",
      isOn: "Du wirst vor jeder Aktion gefragt, die du nicht einfach zurücknehmen kannst.",
      isOff: "Du wirst vor Aktionen nicht mehr gefragt.",
    },
    hints: { turnOn: "Tipps für alle einschalten", turnOff: "Tipps für alle ausschalten" },
    paces: {
      slow: "Tempo der Bots: langsam",
      normal: "Tempo der Bots: normal",
      fast: "Tempo der Bots: schnell",
    },
    paceSet:
      "{name} stellt das Tempo der Bots auf {pace, select, slow {langsam} fast {schnell} other {normal}}.",
    repair: "Aufräumen: alles neu auslegen",
    restart: "Neustart: diese Partie abbrechen",
  },
  working: "Einen Moment …",

  printed: {
    notebook: {
      title: "Regeln",
      savingSecrets: `[b]Speichern[/b]
Speichere, lade und spule zurück, wann du willst. Die gespeicherte Datei enthält die Geheimnisse aller. Es ist Ehrensache, dass der Host nicht hineinschaut.`,
      botsAndHints: `[b]Bots und Tipps[/b]
„Bot dazu“ besetzt ein freies Tableau, auf Stufe Leicht, Mittel oder Schwer. Ein Bot weiß nur, was ein Mensch auf seinem Platz wüsste. „Tipp“ verrät nur dir, was der schwere Bot täte, sofern Tipps nicht vor dem Start ausgeschaltet wurden.`,
      blankPieces: `[b]Wenn Gäste leere Teile sehen[/b]
Die Bilder liegen auf dem Rechner des Hosts. Der Host öffnet „Modding“, „Cloud Manager“, drückt „Upload All“ und speichert das Spiel.`,
    },

    workshop: {
      players: "{fewest, number} bis {most, number} Spieler",
      minutes: "Etwa {minutes, number} Minuten",
      scripted: "Voll geskriptet",
      unofficial: "Inoffiziell",
      tryIt: "Gleich im Browser ausprobieren",
      noticeTitle: "Bevor du abonnierst",
      untried:
        "Dieser Tisch lief noch nicht im Tabletop Simulator. Er wird in einem eigenen Simulator getestet, und die Bilder zeigen ihn im Browser.",
      source: "Quellcode",
      bugs: "Fehler melden",
      featuresTitle: "Der Tisch kennt die Regeln",
      features: [
        "Er baut auf, teilt aus, zahlt und wertet, und sagt nur dir, warum ein Zug nicht erlaubt ist.",
        "Eine Zeile zeigt immer, wer dran ist und was zu tun ist.",
        "Auf jedem Platz kann ein leichter, mittlerer oder schwerer Bot sitzen, und „Tipp“ verrät, was der schwere täte.",
        "Speichern, Laden und Zurückspulen gehen jederzeit. Wer die Partie verlässt, behält seinen Platz.",
        "Züge lassen sich zurücknehmen, wo es fair ist. Verschobene oder gelöschte Teile kehren zurück.",
      ],
      startTitle: "So geht es los",
      steps: [
        "Wähle eine Farbe und drücke „Mitspielen“ am Tableau dieser Farbe.",
        "Spieler 1 stellt die Optionen ein und besetzt freie Tableaus mit „Bot dazu“.",
        "Spieler 1 drückt „{start}“. Die Regeln stehen im Notizbuch.",
      ],
      creditsTitle: "Urheber",
      ownIt:
        "Es besteht keine Verbindung zu einem Verlag oder zu Berserk Games. Bitte kaufe die Spiele, die du spielst. Die deutschen Texte hat ein Sprachmodell übersetzt.",
      licences:
        "Erstellt mit Tablewright {version} (MIT-Lizenz). Symbole: Fluent Emoji, © Microsoft Corporation (MIT-Lizenz). Schrift: M PLUS Rounded 1c, © The M+ FONTS Project Authors (SIL Open Font License 1.1).",
    },

    browser,
  },
};
