// The words of the browser table's own page. They are model-translated.

export const browser = {
  welcome:
    "Des tables pour Tabletop Simulator qui connaissent leurs règles. Choisissez-en une pour l’essayer ici.",
  unofficial:
    "Tablewright est un projet non officiel, sans lien avec Berserk Games ni avec les créateurs des jeux.",
  language: "Langue",
  loading: "Chargement de la table…",
  playAs: "Jouer avec",
  spectator: "Spectateur",
  name: "Nom",
  zoomOut: "Réduire",
  zoomIn: "Agrandir",
  fit: "Toute la table",
  top: "De dessus",
  download: "Sauvegarder",
  open: "Ouvrir",
  reset: "Nouvelle table",
  side: "Panneau",
  file: "Fichier de sauvegarde",
  stage:
    "La table. Faites glisser ou utilisez les flèches pour la déplacer, et avec Maj ou le bouton droit pour tourner autour. Zoomez avec la molette, deux doigts, + ou −. T la montre de dessus, et 0 en entier.",
  chat: "Discussion",
  notebook: "Carnet",
  menu: "Raccourcis",
  rightClickMenu: "Le menu contextuel de la table",
  hotkeys: "Ce que peut faire un raccourci",
  noMenu: "Cette table n’a pas de menu.",
  yes: "OK",
  no: "Annuler",
  reallyReset: "Repartir d’une table neuve ? La partie de cette page sera perdue.",
  reallyOpen: "Ouvrir cette sauvegarde ? Elle remplace une partie de ce navigateur, qui sera perdue.",
  reallyLeave: "Cette sauvegarde vient d’une autre table. Y aller ? La partie de cette table est conservée.",
  otherTab: "La partie a continué dans un autre onglet. Cliquez n’importe où pour la reprendre ici.",
  notStored:
    "Ce navigateur ne conserve pas la partie : actualiser la page la ferait perdre. Utilisez « Sauvegarder ».",
  sitDown: "Bienvenue dans {title}. Pour vous asseoir, choisissez une couleur libre en haut de la page.",
  sitDownAgain: "Bon retour. Votre place est réservée. Choisissez la couleur {color} en haut de la page.",
  watching: "Vous regardez la partie. Pour jouer, choisissez une couleur libre en haut de la page.",
  stopped: "La table s’est arrêtée : {problem}",
  notPossible: "Impossible : {problem}.",
};
