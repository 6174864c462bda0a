// The words of the browser table's own page. They are model-translated.

export const browser = {
  welcome:
    "Tische für den Tabletop Simulator, die ihre Regeln kennen. Wähle einen und probiere ihn hier aus.",
  unofficial:
    "Tablewright ist inoffiziell und steht in keiner Verbindung zu Berserk Games oder zu den Machern eines Spiels.",
  language: "Sprache",
  loading: "Der Tisch wird geladen …",
  playAs: "Spielen als",
  spectator: "Zuschauer",
  name: "Name",
  zoomOut: "Verkleinern",
  zoomIn: "Vergrößern",
  fit: "Ganzer Tisch",
  top: "Von oben",
  download: "Speichern",
  open: "Öffnen",
  reset: "Neuer Tisch",
  side: "Seitenleiste",
  file: "Spielstand",
  stage:
    "Der Tisch. Verschieben: Ziehen oder Pfeiltasten. Drehen: dasselbe mit Umschalt oder der rechten Maustaste. Zoomen: Mausrad, zwei Finger, + oder −. T blickt von oben, 0 zeigt den ganzen Tisch.",
  chat: "Chat",
  notebook: "Notizbuch",
  menu: "Kürzel",
  rightClickMenu: "Das Rechtsklickmenü des Tisches",
  hotkeys: "Was Tastenkürzel können",
  noMenu: "Dieser Tisch hat kein Menü.",
  yes: "OK",
  no: "Abbrechen",
  reallyReset: "Mit einem frischen Tisch neu beginnen? Die Partie auf dieser Seite geht verloren.",
  reallyOpen: "Diesen Spielstand öffnen? Er ersetzt eine Partie in diesem Browser, die dann verloren ist.",
  reallyLeave:
    "Dieser Spielstand gehört zu einem anderen Tisch. Dorthin wechseln? Die Partie hier bleibt erhalten.",
  otherTab: "Die Partie ist in einem anderen Tab weitergegangen. Klicke irgendwo, um hier weiterzuspielen.",
  notStored: "Dieser Browser merkt sich die Partie nicht, beim Neuladen wäre sie weg. Nutze „Speichern“.",
  sitDown: "Willkommen bei {title}. Um dich zu setzen, wähle oben auf der Seite eine freie Farbe.",
  sitDownAgain: "Willkommen zurück. Dein Platz ist reserviert: Wähle oben auf der Seite {color}.",
  watching: "Du schaust zu. Um mitzuspielen, wähle oben auf der Seite eine freie Farbe.",
  stopped: "Der Tisch ist stehen geblieben: {problem}",
  notPossible: "Das geht nicht: {problem}.",
};
