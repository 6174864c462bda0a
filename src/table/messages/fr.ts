// The words that every table shares, in French. Model-translated.
import { browser } from "../page/messages/fr";
import type { messages as english } from "./en";
import type { Grammar } from "./grammar";
import type { Translation } from "./spoken";

export const grammar: Grammar = { comma: ", ", and: { word: " et " }, or: { word: " ou " }, space: " " };

export const messages: Translation<typeof english> = {
  colors: {
    White: "Blanc",
    Brown: "Marron",
    Red: "Rouge",
    Orange: "Orange",
    Yellow: "Jaune",
    Green: "Vert",
    Teal: "Turquoise",
    Blue: "Bleu",
    Purple: "Violet",
    Pink: "Rose",
    Black: "Noir",
    Grey: "Gris",
  },
  ordinals: { first: "1er", second: "2e", third: "3e", later: "{number, number}e" },
  twinName: "{name} ({color})",
  statusLine: "{headline}  –  {prompt}",
  status: {
    turn: "À jouer : <and>{names}</and>",
    prompt: "Appuyez sur un des boutons de la table.",
    won: "<and>{names}</and> {names, plural, one {gagne} other {se partagent la victoire}} !",
    draw: "Match nul",
    overPrompt: "Appuyez sur Revanche pour rejouer.",
  },
  refused: { notYourTurn: "C’est à {player} de jouer.", over: "La partie est terminée." },
  chosen: "• {value}",
  hint: { move: "Conseil : {move}.", call: "Conseil : {move}" },

  buttons: {
    setup: {
      label: "Rejoindre",
      tooltip: "Rejoignez la partie à ce plateau. On joue dans l’ordre d’arrivée.",
    },
    start: { label: "Démarrer", tooltip: "Le joueur 1 lance la partie." },
    leave: { label: "Quitter", tooltip: "Libérez ce plateau avant le début de la partie." },
    rematch: { label: "Revanche", tooltip: "Rejouez avec les mêmes joueurs et les mêmes options." },
    addBot: { label: "Mettre un bot", tooltip: "Un bot joue ce plateau. Le joueur 1 ou l’hôte l’ajoute." },
    addSelf: { label: "Jouer moi-même", tooltip: "Le joueur 1 ou l’hôte joue ce plateau en plus du sien." },
    handOver: {
      label: "Place",
      tooltip: "L’hôte confie cette place à un bot ou à une autre personne, ou la rend.",
    },
    moveOn: {
      label: "Avancer",
      tooltip:
        "L’hôte joue le coup le plus simple pour la personne absente, afin que les autres puissent continuer.",
    },
    undo: {
      label: "Revenir",
      tooltip: "Reprenez votre dernier coup. Si votre tour est fini, on demande d’abord l’accord des autres.",
    },
    allow: {
      label: "Accepter",
      tooltip: "Laissez reprendre le coup. Personne n’y gagne un nouveau lancer ni une nouvelle donne.",
    },
    refuse: {
      label: "Refuser",
      tooltip: "Le coup est maintenu. Son auteur peut aussi retirer sa demande ici.",
    },
    hint: { label: "Conseil", tooltip: "Vous dit en privé ce que le bot fort ferait à votre place." },
    levels: [
      { label: "Facile", tooltip: "Ce bot joue n’importe quel coup permis." },
      { label: "Moyen", tooltip: "Ce bot prend ce qui semble le mieux sur le moment." },
      { label: "Fort", tooltip: "Ce bot anticipe." },
    ],
    repair: { label: "Ranger" },
    cancel: { label: "Annuler", tooltip: "Abandonnez ce choix." },
    menu: {
      label: "Menu",
      tooltip: "Jeu rapide, Confirmer mes coups, le rythme des bots, Ranger et Recommencer.",
    },
    moreOptions: {
      label: "Plus d’options",
      tooltip: "Affiche toutes les options, pour les régler une à une.",
    },
    fewerOptions: { label: "Replier", tooltip: "Replie les options. Elles restent telles quelles." },
  },

  lobby: {
    optionsTitle: "Options",
    optionsHint: "Options : au choix du joueur 1 ou de l’hôte",
    needPlayers: "Il manque {missing, plural, one {# joueur} other {# joueurs}}",
    freeBoard: "{color} : libre",
    playerNumber: "Joueur {number, number}",
    howToJoin: "Appuyez sur Rejoindre au plateau de votre couleur. Des bots peuvent occuper les autres.",
    ready: "{players, number} joueurs sont prêts",
    howToStart: "{name} appuie sur {start} pour lancer la partie.",
    anyoneStarts: "Un joueur appuie sur {start} pour lancer la partie.",
    stillOpen: "On peut encore la rejoindre.",
    joined: "{name} est le joueur {number, number}.",
    left: "{name} ne participe plus à la partie.",
    optionSet: "{name} règle « {option} » sur « {value} ».",
    notEveryoneJoined:
      "<and>{names}</and> {names, plural, one {n’a} other {n’ont}} pas appuyé sur Rejoindre. Appuyez de nouveau sur {start} pour commencer quand même.",
    started: "{title} commence. Ordre du tour : <and>{names}</and>.",
    hintsOn: "{name} active les conseils.",
    hintsOff: "{name} désactive les conseils.",
    levelSet: "{name} règle {bot} sur « {level} ».",
    reallyRestart: "Abandonner cette partie et revenir au début ? Les joueurs et les options sont conservés.",
    restarted: "{name} a relancé la table.",
    rematch: "{name} a préparé une revanche.",
    presetSet: "{name} choisit « {preset} ».",
    setting: "{option} : {value}",
    usualOptions: "Options de base",
    ownOptions: "Options choisies",
    starter: "{name} joue en premier.",
    modded: "Mod « {mod} ». {headline}",
  },

  seats: {
    away: "{name} (absent)",
    hasTurn: "► {name}",
    waitingFor: "On attend {name}",
    comeBack: "Sa place est réservée. L’hôte peut la céder avec le bouton Place.",
    bot: "Bot",
    botLevels: [{ name: "Un bot facile" }, { name: "Un bot moyen" }, { name: "Un bot fort" }],
    botPlays: "Le bot joue.",
    yourMove: "{name}, c’est à vous.",
    welcome:
      "Bienvenue dans {title}. Pour vous asseoir, cliquez sur votre nom en haut à droite et prenez une couleur libre.",
    welcomeBack:
      "Bon retour. Votre place est réservée : cliquez sur votre nom en haut à droite et prenez la couleur {color}.",
    pressSetup: "Appuyez sur Rejoindre au plateau {color} pour participer.",
    askForSeat:
      "Vous n’avez pas de place dans cette partie. L’hôte peut vous en donner une avec le bouton Place d’un plateau.",
    held: "Cette place est réservée à {name}. On demande à l’hôte si vous pouvez y jouer.",
    giveHeld: "{guest} a pris la place réservée à {owner}. Laisser {guest} y jouer ?",
    whoPlays: "{name} joue le plateau {color}. Qui doit le jouer à présent ?",
    movedOn: "{host} joue pour {name}, qui n’est pas là.",
    backTo: "Rendre à {name}",
    handedOver: "{name} joue désormais le plateau {color}.",
    gameMaster:
      "{name} occupe maintenant Noir, la place du maître du jeu. Les cartes en main lui sont cachées aussi.",
  },

  sheet: {
    title: "Feuille de score",
    finalTitle: "Scores finaux",
    notYet: "–",
    ranked: "{place} : {name}",
  },

  undo: {
    withLater: "{move}, ainsi que {later, plural, one {le coup suivant} other {les # coups suivants}}",
    undone: "{name} reprend son coup : {move}.",
    asked: "{name} demande à reprendre son coup : {move}.",
    pleaseAnswer: "{name} demande à reprendre un coup. Appuyez sur Accepter ou Refuser.",
    ballot: "Reprise pour\n{name} ?",
    headline: "{name} demande à reprendre un coup",
    prompt: "<and>{names}</and> : appuyez sur Accepter ou Refuser.",
    allowed: "{name} accepte la reprise.",
    refused: "{name} refuse la reprise.",
    withdrawn: "{name} renonce à la reprise.",
    choiceCancelled: "Votre choix en cours est annulé.",
    lapsed: "La partie a continué, le coup n’est donc pas repris.",
    alreadyAsked: "Une reprise est déjà soumise au vote.",
    notYoursToAllow: "La reprise n’attend pas votre accord.",
    noSeat: "Vous n’avez pas de place, donc aucun coup à reprendre.",
    notARoll: "Vous venez de lancer les dés, et un lancer ne se reprend pas.",
    tooFarBack: "Aucun de vos derniers coups ne peut être repris.",
    needsEveryone: "Une reprise exige l’accord de tous, et {name} n’est pas là.",
    rollStands: "Une reprise ne donne de nouveau lancer à personne. Vous devez refaire ce choix : {move}.",
    confirm: "{move} ? Ce coup ne pourra pas être repris.",
    confirmFinal: "{move} ? Pour reprendre ce coup, il faudra l’accord des autres joueurs.",
    clickUndone: "Votre dernier clic est annulé.",
  },

  refusals: {
    spectator:
      "Vous regardez la partie. Pour jouer, cliquez sur votre nom en haut à droite et prenez une couleur libre.",
    notYourBoard: "C’est le plateau {color}. Appuyez sur Rejoindre au plateau de votre propre couleur.",
    alreadyJoined: "Vous participez déjà à la partie.",
    boardTaken: "{name} occupe ce plateau.",
    boardEmpty: "Personne n’occupe ce plateau.",
    notYourSeat: "C’est à {name} de le faire.",
    notYourPieces: "Ce matériel appartient à {name}.",
    alreadyStarted: "La partie a déjà commencé.",
    notStarted: "La partie n’a pas encore commencé.",
    notOver: "La partie n’est pas encore finie.",
    playersOnly: "Seuls les joueurs et l’hôte peuvent le faire.",
    notInCharge: "Seuls le joueur 1 et l’hôte peuvent le faire.",
    hostOnly: "Seul l’hôte peut le faire.",
    joinFirst: "Vous n’avez pas de place dans cette partie.",
    optionUnchanged: "L’option « {option} » est déjà réglée sur « {value} ».",
    tooFewPlayers:
      "Il faut au moins {needed, number} joueurs, et il y en a {joined, number}. Chacun appuie d’abord sur Rejoindre à son plateau.",
    onlyFirstStarts: "C’est le joueur 1, {name}, qui lance la partie.",
    failed: "Cela a échoué à cause d’une erreur de la table. Rien n’a changé.",
    stale: "La partie a avancé depuis l’affichage de ce bouton. Rien n’a changé.",
    hintsOff: "Les conseils sont désactivés pour cette partie.",
    noHint: "Pas de conseil : vous n’avez rien à décider pour l’instant.",
    notABot: "Aucun bot ne joue ce plateau.",
    staysPut: "Cet élément reste là où la table le pose.",
    notYourCard: "Cette carte n’est pas dans votre main.",
    handChanged: "Votre main a changé pendant que vous teniez cette carte. Rien n’a été joué.",
    staysSorted: "Vos cartes gardent leur ordre. Pour en utiliser une, faites-la glisser sur la table.",
    endTurn: "« End Turn » ne fait pas avancer cette partie. Utilisez les boutons de la table.",
    staysUpright: "Le matériel reste droit et face visible, pour que tout le monde puisse le lire.",
    handStaysSecret: "Une carte en main ne peut être ni copiée ni groupée, car les autres la verraient.",
    presetUnchanged: "« {preset} » est déjà le choix en cours.",
  },

  workshop: {
    label: "Préparer pour le Workshop",
    reallyClear:
      "Vider cette table pour le Workshop ? La partie, ses joueurs et son historique seront perdus si vous n’avez pas sauvegardé.",
    cleared: "La table est vidée pour le Workshop : ni places, ni noms, ni historique, ni graine aléatoire.",
    saveNow: "Ses images sont en ligne. Sauvegardez, puis ouvrez « Modding », « Workshop Upload ».",
    uploadFirst:
      "Ses images sont encore des fichiers de votre ordinateur. Ouvrez « Modding », « Cloud Manager », appuyez sur « Upload All » et sauvegardez avant de publier.",
    localImages:
      "Vos invités voient du matériel vierge, car les images sont des fichiers de votre ordinateur. Ouvrez « Modding », « Cloud Manager », appuyez sur « Upload All » et sauvegardez.",
  },

  missingImages: {
    showAnyway: "Afficher les images malgré tout",
    shownAnyway: "Les images sont affichées jusqu’au prochain chargement, que TTS les ait ou non.",
    local:
      "TTS n’a pas pu charger {missing, number} des {images, number} images et modèles depuis cet ordinateur : des blocs nommés les remplacent. Les fichiers ont été déplacés, ou TTS attend une autre forme d’adresse. Relancez « npx tablewright install », ou « npx tablewright upgrade » sur une sauvegarde. Si cela ne suffit pas, l’autotest du menu contextuel trouve la bonne forme.",
    web: "TTS n’a pas pu télécharger {missing, number} des {images, number} images et modèles : des blocs nommés les remplacent. Vérifiez votre connexion, désactivez « Mod Caching » dans les réglages de TTS et rechargez. Si les images ont disparu, procurez-vous une table plus récente.",
    deleted:
      "Les tuiles cachées qui portaient {missing, number} des {images, number} images et modèles ont été supprimées : des blocs nommés les remplacent. Sauvegardez, puis lancez « npx tablewright upgrade » sur ce fichier.",
  },

  selfTest: {
    label: "Autotest",
    begun:
      "L’autotest dure une vingtaine de secondes et ne change rien à la partie. Il essaie aussi des adresses d’image qui doivent échouer : fermez les fenêtres que TTS ouvre à leur sujet.",
    running: "L’autotest est encore en cours.",
    passed: "OK",
    failed: "ÉCHEC",
    skipped: "NON TESTÉ",
    allPassed: "Autotest : les {checks, number} vérifications ont réussi.",
    someFailed:
      "Autotest : {failures, plural, one {# vérification} other {# vérifications}} sur {checks, number} {failures, plural, one {a} other {ont}} échoué.",
    seeNotebook: "Le rapport est dans le carnet de notes.",
    localImages: "Les images sont des fichiers de cet ordinateur.",
    hostedImages: "Les images sont en ligne.",
    closing: "Merci d’envoyer cette page au projet Tablewright, quel que soit le résultat.",
    readings: {
      noForm: "aucune forme ne se charge, les fichiers ont peut-être été déplacés",
      otherForm: "lancez npx tablewright install --address-form {form}",
      square: "sa tuile reste carrée",
      endless: "son chargement ne finit jamais",
      noChangeYet: "changez de couleur et relancez l’autotest",
      listFirst: "la liste des joueurs change avant l’événement",
      eventFirst: "l’événement précède la nouvelle liste des joueurs de {seconds} s au plus",
    },
    checks: {
      spawning: "Un nouvel objet est reconnu ; images avant son apparition",
      block: "La taille d’un bloc",
      tile: "Une image se charge, et sa tuile en prend la forme",
      model: "Un modèle se charge et a sa taille",
      card: "La taille d’une carte",
      die: "La taille d’un dé",
      faces: "Un dé montre la face sur laquelle on le tourne",
      facing: "Les axes d’un objet posé droit",
      gliding: "Un élément verrouillé glisse et peut être arrêté",
      merging: "Les cartes verrouillées ne s’empilent pas",
      buttons: "Les boutons sont créés, modifiés et effacés",
      destroying: "Un objet détruit disparaît",
      addresses: "Les formes d’adresse locale qui se chargent",
      missingImage: "Une image manquante se remarque",
      buttonSize: "La taille et la place d’un bouton",
      handZone: "La place et la taille d’une zone de main",
      handOrder: "Les cartes gardent leur ordre en main ; nombre et écart",
      colorChange: "L’ordre des événements lors d’un changement de couleur",
      screen: "La barre d’état garde son texte",
      text: "Les accents, les kanjis et les émojis sont lus",
      timers: "Un minuteur d’une seconde, et un minuteur arrêté",
      frames: "Images par seconde",
      speed: "Instructions par milliseconde",
      seeds: "Chaque partie reçoit une nouvelle graine aléatoire",
      replay: "Un historique rejoué donne la partie attendue",
    },
  },

  trouble: {
    repaired: "{name} a fait ranger la table.",
    handCardCopied: "Quelqu’un a collé la copie d’une carte en main. Elle a été retirée, mais a pu être vue.",
    unreadableHeadline: "La sauvegarde est illisible",
    unreadablePrompt: "Elle reste intacte. Voyez la discussion.",
    unreadable:
      "La sauvegarde est illisible : {cause}. Elle reste intacte, même si vous sauvegardez de nouveau. Chargez une sauvegarde antérieure ou une table neuve. (Tablewright {version})",
    causes: {
      foreign: "ce n’est pas une partie Tablewright",
      newer: "elle vient d’une version plus récente de cette table",
      otherGame: "elle appartient à un autre jeu",
      tooLong: "elle est bien plus longue que n’importe quelle partie",
      damaged: "elle est endommagée",
      otherData:
        "elle a été enregistrée avec d’autres fichiers de données ; remettez-les, puis lancez upgrade une fois",
      gone: "elle utilise ce que cette version n’a plus : {names}",
      misfit: "elle ne correspond pas aux données de jeu de cette version : {names}",
    },
    reportAt: "Les erreurs se signalent ici : {address}",
    scriptError:
      "La table a rencontré une erreur, et la partie reste telle quelle. Pour la signaler, sauvegardez et envoyez le fichier au créateur de la table avec cette ligne : Tablewright {version}, {detail}",
  },

  menu: {
    quickPlay: {
      turnOn: "Jeu rapide : activer (évite les clics sans choix)",
      turnOff: "Jeu rapide : désactiver",
      isOn: "Le jeu rapide est activé pour vous. Un coup forcé se joue tout seul, mais jamais un lancer de dés.",
      isOff: "Le jeu rapide est désactivé pour vous.",
    },
    confirming: {
      turnOn: "Confirmer mes coups : activer",
      turnOff: "Confirmer mes coups : désactiver",
      isOn: "Vous devrez confirmer chaque coup que vous ne pouvez pas reprendre librement.",
      isOff: "Vous n’aurez plus à confirmer vos coups.",
    },
    hints: { turnOn: "Conseils : activer pour tous", turnOff: "Conseils : désactiver pour tous" },
    paces: {
      slow: "Rythme des bots : lent",
      normal: "Rythme des bots : normal",
      fast: "Rythme des bots : rapide",
    },
    paceSet: "{name} règle le rythme des bots sur {pace, select, slow {lent} fast {rapide} other {normal}}.",
    repair: "Ranger : tout remettre en place",
    restart: "Recommencer : abandonner cette partie",
  },
  working: "Un instant…",

  printed: {
    notebook: {
      title: "Règles",
      savingSecrets: `[b]Sauvegarder[/b]
Sauvegardez, chargez et revenez en arrière quand vous voulez. Le fichier contient les secrets de tous : on fait confiance à l’hôte pour ne pas le lire.`,
      botsAndHints: `[b]Bots et conseils[/b]
« Mettre un bot » occupe un plateau libre, au niveau Facile, Moyen ou Fort. Un bot ne sait que ce que saurait un joueur à sa place. « Conseil » vous dit en privé ce que ferait le bot fort, sauf si les conseils ont été désactivés avant le début.`,
      blankPieces: `[b]Si les invités voient du matériel vierge[/b]
Les images sont sur l’ordinateur de l’hôte. L’hôte ouvre « Modding », « Cloud Manager », appuie sur « Upload All » et sauvegarde la partie.`,
    },

    workshop: {
      players: "De {fewest, number} à {most, number} joueurs",
      minutes: "Environ {minutes, number} minutes",
      scripted: "Entièrement scripté",
      unofficial: "Non officiel",
      tryIt: "Essayez-le dans votre navigateur",
      noticeTitle: "Avant de vous abonner",
      untried:
        "Cette table n’a pas encore été lancée dans Tabletop Simulator. Elle est testée dans un simulateur, et les images la montrent dans un navigateur.",
      source: "Code source",
      bugs: "Signaler une erreur",
      featuresTitle: "La table connaît les règles",
      features: [
        "Elle met en place, distribue, paie et compte les points, et vous dit en privé pourquoi un coup est interdit.",
        "Une ligne indique toujours à qui c’est le tour et ce qu’il faut faire.",
        "Chaque place peut accueillir un bot facile, moyen ou fort, et « Conseil » vous dit ce que ferait le plus fort.",
        "Sauvegardez, chargez et revenez en arrière à tout moment. Un joueur qui part garde sa place.",
        "On peut reprendre un coup quand c’est équitable. Un élément déplacé ou supprimé revient à sa place.",
      ],
      startTitle: "Pour commencer",
      steps: [
        "Choisissez une couleur et appuyez sur « Rejoindre » au plateau de cette couleur.",
        "Le joueur 1 règle les options et remplit les plateaux libres avec « Mettre un bot ».",
        "Le joueur 1 appuie sur « {start} ». Les règles sont dans le carnet de notes.",
      ],
      creditsTitle: "Crédits",
      ownIt:
        "Ce projet n’est lié à aucun éditeur ni à Berserk Games. Merci d’acheter les jeux auxquels vous jouez. Les textes français ont été traduits par un modèle de langage.",
      licences:
        "Réalisé avec Tablewright {version} (licence MIT). Icônes : Fluent Emoji, © Microsoft Corporation (licence MIT). Police : M PLUS Rounded 1c, © The M+ FONTS Project Authors (SIL Open Font License 1.1).",
    },

    browser,
  },
};
