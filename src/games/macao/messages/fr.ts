// Everything that this table says, in French. Model-translated.
import type { Translation } from "tablewright";
import type { messages as english } from "./en";

const COLOUR =
  "{colour, select, red {rouge} blue {bleu} green {vert} black {noir} gray {gris} violet {violet} other {}}";
const COLOURS =
  "{colour, select, red {rouges} blue {bleus} green {verts} black {noirs} gray {gris} violet {violets} other {}}";
const SOME_GOOD =
  "{good, select, lacquerware {des laques} rice {du riz} tea {du thé} jade {du jade} silk {de la soie} paper {du papier} porcelain {de la porcelaine} spices {des épices} other {}}";
const CUBES = "{count, plural, one {# cube} other {# cubes}}";
const SPACES = "{spaces, plural, one {# case} other {# cases}}";
const GOLD = "{gold, plural, one {# pièce} other {# pièces}} d’or";
const PRESTIGE = "{prestige, plural, one {# point} other {# points}} de prestige";
const MARKERS = "{count, plural, one {une pénalité} other {# pénalités}}";

export const messages: Translation<typeof english> = {
  table: {
    buttons: { setup: { tooltip: "Rejoignez la partie sur ce plateau." } },
    lobby: { started: "{title} commence, avec <and>{names}</and>. La muraille donne l’ordre du tour." },
    undo: {
      tooFarBack:
        "Aucun de vos coups ne peut être repris. On ne revient ni avant un lancer, ni avant les nouvelles cartes d’une manche.",
    },
  },

  title: "Macao",
  hues: {
    red: "le rouge",
    blue: "le bleu",
    green: "le vert",
    black: "le noir",
    gray: "le gris",
    violet: "le violet",
  },
  tiles: {
    lacquerware: "Laques",
    rice: "Riz",
    tea: "Thé",
    jade: "Jade",
    silk: "Soie",
    paper: "Papier",
    porcelain: "Porcelaine",
    spices: "Épices",
    joker: "Joker",
  },
  types: { office: "Bureau", building: "Bâtiment", person: "Personnage" },

  amounts: {
    noCubes: "0 cube",
    heap: `{count, plural, one {# ${COLOUR}} other {# ${COLOURS}}}`,
    cubes: CUBES,
    outOf: `${CUBES} parmi {cubes}`,
    among: `${CUBES}, dont {cubes}`,
    gold: "{count, plural, one {# pièce} other {# pièces}} d’or",
    prestige: "{count, plural, one {# point} other {# points}} de prestige",
    shipSteps: "{count, number} pas de navire",
    wallSteps: "{count, number} pas de muraille",
  },

  dice: {
    chosen: "{heap} en secteur {slot, number}",
    withBonus: "{heap} (dont {bonus, number} par carte) en secteur {slot, number}",
    rolled: `${COLOUR} {value, number}`,
    capped: `${COLOUR} {value, number} (au lieu de {rolled, number})`,
  },

  options: {
    diceOrder: {
      name: "Choix des dés",
      values: [
        { label: "Muraille", tooltip: "À tour de rôle, dans l’ordre de la muraille." },
        { label: "Simultané", tooltip: "Plus rapide. La règle le permet si personne ne s’y oppose." },
        { label: "Tour de table", tooltip: "À tour de rôle, à partir du joueur 1." },
      ],
    },
  },

  buttons: {
    start: {
      label: "Commencer",
      tooltip: "Le joueur 1 lance la partie. L’ordre initial sur la muraille est tiré au sort.",
    },
    take: "Posez cette carte sur votre tableau. Elle est sans effet tant que vous ne l’activez pas.",
    decline: { label: "Renoncer", tooltip: "Ne prenez pas de carte à cette manche." },
    discard: "Défaussez « {card} ».",
    choose: "Cliquez pour le choisir. Votre plateau montre ce qu’il vous apporterait.",
    die: { tooltip: `Choisissez le dé ${COLOUR}, pour ${CUBES} en secteur {slot, number}, ou reposez-le.` },
    adjust: {
      label: "Ajuster",
      tooltip: "Augmentez ou diminuez la valeur d’un des dés que vous avez choisis.",
    },
    colour: { tooltip: `Choisissez le ${COLOUR}.` },
    gold: "Choisissez 3 pièces d’or.",
    confirm: { label: "OK", tooltip: "Gardez ce que montre votre rose des vents." },
    finish: { label: "OK", tooltip: "Terminez ce choix comme le propose la ligne d’état." },
    stepOn: "Cliquez pour renoncer à ce que donne cette carte, jusqu’au prochain clic.",
    stepOff: "Vous renoncez à ce que donne cette carte. Cliquez pour le reprendre.",
    sail: {
      toPort: `Naviguez de ${SPACES} jusqu’à {port}, pour ${CUBES}.`,
      toSea: `Naviguez de ${SPACES} vers le large, pour ${CUBES}.`,
    },
    wall: {
      tooltip: "Cliquez pour avancer sur la muraille, qui fixe l’ordre du tour et départage les égalités.",
      label: "Muraille",
    },
    tribute: { label: "Tribut" },
    deliver: { label: "Livrer" },
    joker: { label: "Joker" },
    pass: {
      label: "Passer",
      tooltip: "Terminez votre tour. Les cubes et les pas de navire inutilisés sont perdus.",
    },
  },

  status: {
    automatic: {
      reveal: { headline: "Nouvelle manche", prompt: "La table dispose les cartes." },
      roll: { headline: "Les dés", prompt: "La table lance les dés." },
      scoring: {
        headline: "Décompte final",
        prompt: "La table compte les points de chacun, et le chat les détaille.",
      },
    },
    turns: {
      draft: "{name} prend une carte",
      overflow: "{name} défausse",
      openingCubes: "{name} choisit ses cubes",
      dice: "{name} choisit ses dés",
      actions: "{name} joue",
    },
    allChoose: "Chacun choisit ses dés",
    won: "{name} gagne !",
    overPrompt: "La feuille de score est à gauche. Appuyez sur Revanche pour rejouer.",
  },

  prompts: {
    draft: "{name}, cliquez sur une carte à droite.",
    draftOrNone: "{name}, cliquez sur une carte à droite, ou renoncez-y sur votre plateau.",
    overflow: "{name}, il n’y a de place que pour 5 cartes. Cliquez sur celle à défausser.",
    start: `{name}, choisissez sur votre plateau la couleur de ${CUBES} pour le secteur {count, number} de votre rose.`,
    dice: "{name}, choisissez deux dés, à droite ou sur votre plateau.",
    secondDie: "{name}, cela fait {dice}. Choisissez un second dé.",
    preview: "{name}, cela fait {dice}. Vous aurez {supply} à dépenser. Appuyez sur OK.",
    emptySupply: "{name}, votre réserve serait vide, ce qui vaut une pénalité (-3).",
    stillChoosing: "<and>{names}</and> : choisissez deux dés, puis appuyez sur OK sur votre plateau.",
    actions: "{name}, vous avez <and>{amounts}</and>. Cliquez sur ce qui est éclairé, ou passez.",
    actionsInPort:
      "{name}, vous avez <and>{amounts}</and> et pouvez livrer ici. Cliquez sur ce qui est éclairé, ou passez.",
    spent: "{name}, il ne reste rien à faire. Appuyez sur Passer.",
    pay: `{name} : {move}, pour ${CUBES}. Choisissez-en {count, number} sur votre plateau, ou OK pour {cubes}.`,
    payRest: `{name} : {move}, pour ${CUBES}. Choisissez-en encore {left, number} sur votre plateau, ou OK pour {cubes}.`,
    keep: `{name}, choisissez ${CUBES} à garder pour la manche suivante, ou OK pour {cubes}.`,
    gain: "{name} : {move}. Choisissez la couleur à gagner, ou OK pour {cubes}.",
    joker: "{name}, pour le joker, choisissez une couleur ou l’or sur votre plateau. OK prend l’or.",
    jokerTimes:
      "{name}, pour le joker, choisissez {count, number} fois une couleur ou l’or sur votre plateau. OK prend l’or.",
  },

  warnings: {
    leftOver: `Ce qui reste sur votre tableau vaudra ${MARKERS} ({count, plural, one {-3} other {-3 chacune}}).`,
    fullNow: "Votre tableau est plein : cette carte entraînera une défausse et une pénalité (-3).",
    fullNext:
      "Votre tableau est plein : la carte de la manche suivante entraînera une défausse et une pénalité (-3).",
    emptySupply: "Votre réserve serait vide, ce qui vaut une pénalité (-3).",
    rescues: {
      choose: "Un dé de valeur 1 l’évite.",
      adjust: "Ajuster un dé à 1 l’évite.",
      none: "Aucun dé ne l’évite à cette manche.",
    },
    undone: "Vous pouvez encore faire ceci : {move}.",
    lastTurn: "C’est votre dernier tour, et ce qui vous reste peut encore rapporter du prestige.",
  },

  ask: {
    anyway: "{move} quand même",
    dieFirst: "Choisissez d’abord un dé, puis ajustez-le.",
    noAdjustment: "À cette manche, un dé ne peut valoir que 1.",
    whichDie: "Quel dé ajustez-vous ?",
    countAs: `Le ${COLOUR} vaut {value, number}`,
    asRolled: "Aucun",
    howFar: "De combien avancez-vous sur la muraille ?",
    steps: "{steps, plural, one {# pas} other {# pas}} pour {count, plural, one {# cube} other {# cubes}}",
  },

  drop: {
    onSpace: "Posez le navire sur un port ou sur une case de mer.",
    towardYou: "Pour prendre la carte, cliquez dessus ou faites-la glisser vers votre plateau.",
  },

  round: {
    opening: "L’ouverture",
    title: "Manche {round, number} sur 12",
    tribute: "Tribut : {gold, number} d’or, {prestige, number} de prestige",
    order: "Ordre de la muraille : {names}",
    limit: "Manche {round, number} : plus de {limit, number} vaut 1",
  },

  piles: {
    offices: "Bureaux à venir, deux par manche",
    discards: "Défausse : {count, plural, one {# carte} other {# cartes}}. Cliquez pour en voir la liste.",
    discarded: "La défausse contient : <and>{cards}</and>.",
  },

  sheet: { play: "En jeu", punish: "Pénalités", cards: "Cartes", city: "Ville" },

  pieces: {
    card: `{type}. Coût : {cost}.\n{text}\nDans l’offre, cette carte ajoute ${GOLD} et ${PRESTIGE} au tribut.`,
    jokerUse: "Donne 1 cube au choix ou 3 pièces d’or.",
    goodUse: "À livrer à {port}.",
    quarter: "Le quartier {number, number} coûte {cost}.\n{tile}. {use}",
    owned: "Quartier {number, number} ({name})",
    anchorage: "Le mouillage de Macao.",
    sea: "Le large.",
    port: `{port} demande ${SOME_GOOD}, pour {first, number}, puis {second, number}, puis {third, plural, one {# point} other {# points}} de prestige.`,
    ship: {
      name: "Navire ({name})",
      tooltip: "Cliquez sur une case ou un port, ou faites-y glisser le navire.",
    },
    delivered: "{tile} ({name})",
    wallDisc: {
      name: "{name} sur la muraille",
      tooltip: "Case {space, number}, au {place} rang dans l’ordre de la muraille.",
    },
    prestigeDisc: "{name} : {count, plural, one {# point} other {# points}} de prestige",
    tribute: { name: "Tribut", tooltip: `${GOLD} pour ${PRESTIGE}.` },
    heap: "À dépenser à la manche {round, number}.",
    die: {
      name: `Dé ${COLOUR}`,
      capped: "Il a fait {rolled, number} et vaut 1.",
    },
    rose: {
      name: "Rose des vents",
      tooltip: "Elle tourne une fois par manche. Les cubes qu’atteint sa flèche deviennent la réserve.",
    },
  },

  moves: {
    decline: "Renoncer à une carte",
    startCubes: "Prendre les premiers cubes",
    deliver: "Livrer",
    payTribute: "Payer le tribut",
    useJoker: "Utiliser un joker",
    pass: "Passer",
    reveal: "Révéler les cartes",
    roll: "Lancer les dés",
    score: "Compter les points",
    takeCard: "Prendre « {card} »",
    discardCard: "Défausser « {card} »",
    activate: "Activer « {card} »",
    useCard: "Utiliser « {card} »",
    chooseDice: "Choisir <and>{colours}</and>",
    takeQuarter: "Prendre le quartier {number, number}",
    advanceWall: "Avancer de {steps, number} pas sur la muraille",
    sailToPort: "Naviguer jusqu’à {port}",
    sailToSea: "Naviguer vers le large",
  },

  advice: {
    startCubes: "Prendre les premiers cubes, {first} en secteur 1 et {second} en secteur 2",
    joker: "Échanger un joker contre {gain}",
    keep: "Passer en gardant {cubes}",
    raised: `{move}, en augmentant le ${COLOUR} de {by, number}`,
    lowered: `{move}, en diminuant le ${COLOUR} de {by, number}`,
    paying: "{move}, en payant {cubes}",
    gaining: "{move}, en choisissant <and>{hues}</and>",
    trading: "{move}, en payant {cubes} et en choisissant <and>{hues}</and>",
    draft: "C’est la carte la plus prometteuse pour ce que votre rose des vents devrait pouvoir payer.",
    dice: "C’est ce qui sert le mieux vos cartes et les manches à venir.",
    nothingLeft: "Rien d’autre n’en vaut la peine.",
    enoughFor: "Il restera assez pour : {moves}.",
    betweenMoves: " ; ",
    litSpace: "Naviguer vers la case éclairée",
  },

  terms: {
    activate: "Activer « {card} » pour {cost}.",
    bonus: "« {card} » ajoute {gain}.",
    forPlayer: "{cost} (pour {name})",
    nextDelivery: "La prochaine tuile rapporterait {prestige, number} de prestige à {name}.",
    deliver: "Livrez ici une tuile, pour {prestige, number} de prestige.",
    noDelivery: "Pour livrer, votre navire doit être au port qui prend une de vos marchandises.",
    tribute: "Payez {gold, number} d’or pour {prestige, number} de prestige.",
    joker:
      "Rendez un joker contre {count, plural, one {# cube} other {# cubes}} au choix, ou {gold, number} d’or.",
  },

  news: { marked: "Nouveau, bordé de bleu : <and>{things}</and>.", quarter: "quartier {number, number}" },

  design: {
    map: "Le plan est de notre conception, pas celui du jeu.",
    cards:
      "{share, select, most {La plupart des} some {Certaines} other {}} cartes sont de notre conception.",
  },

  presets: {
    firstGame: {
      label: "Première partie",
      summary: "Les dés se choisissent à tour\nde rôle, selon la règle.",
      tooltip: "Le jeu tel qu’il est publié.",
    },
    quick: {
      label: "Rapide",
      summary: "Tous choisissent leurs dés\nen même temps.",
      tooltip: "La règle le permet si personne ne s’y oppose.",
    },
  },

  lessons: {
    draft:
      "Une carte attend sur votre plateau que vous payiez, en une manche, les cubes de son en-tête. Cinq seulement peuvent attendre.",
    rose: "Les cubes attendent près d’un chiffre de votre rose, et vous arrivent dans autant de manches. Prenez les couleurs que coûte votre carte.",
    dice: "Un 1 donne un cube tout de suite. Un 4 en donne quatre, mais trois manches plus tard. Une manche sans cube coûte 3 de prestige.",
    actions:
      "Dépensez vos cubes maintenant, ou perdez-les. Vous pouvez payer les cartes et quartiers éclairés, et un nombre en mer est le prix du trajet.",
  },

  log: {
    revealed: `Manche {round, number} sur 12. Le tribut est de ${GOLD} pour ${PRESTIGE}.`,
    dropped: "À la défausse : <and>{cards}</and>.",
    tookCard: "{player} prend « {card} ».",
    discarded: "{player} défausse « {card} ».",
    declined: "{player} ne prend pas de carte.",
    rolled: "Les dés : {rolls}.",
    put: "{player} place {dice}.",
    rosesTurned: "Les roses des vents tournent.",
    punished: `{player} reçoit ${MARKERS} pour {cause, select, overflow {son tableau trop plein} emptySupply {sa réserve vide} endTableau {ce qui reste sur son tableau} other {}}.`,
    triggered: "« {card} » rapporte {gain} à {player}.",
    activated: "{player} active « {card} » pour {cubes}.",
    tookGood: `{player} prend le quartier {number, number} pour {cubes}, et embarque ${SOME_GOOD}.`,
    tookJoker: "{player} prend le quartier {number, number} pour {cubes}, et garde son joker.",
    advanced: "{player} avance jusqu’à la case {space, number} de la muraille pour {cubes}.",
    toPort: `{how, select, paid {{player} navigue de ${SPACES} jusqu’à {port} pour {cubes}.} free {{player} navigue de ${SPACES} jusqu’à {port} avec ses pas de navire.} other {}}`,
    toSea: `{how, select, paid {{player} navigue de ${SPACES} vers le large pour {cubes}.} free {{player} navigue de ${SPACES} vers le large avec ses pas de navire.} other {}}`,
    delivered: `{player} livre ${SOME_GOOD} à {port} pour ${PRESTIGE}.`,
    paidTribute: `{player} paie un tribut de ${GOLD} pour ${PRESTIGE}.`,
    usedJoker: "{player} échange un joker contre {gain}.",
    usedCard: "{player} utilise « {card} » et gagne {gain}.",
    traded: "{player} utilise « {card} », paie {paid} et gagne {gain}.",
    passed: "{player} passe.",
    passedLosing: `{player} passe et perd ${CUBES}.`,
    passedKeeping: "{player} passe et garde {cubes}.",
    passedBoth: `{player} passe, garde {cubes} et perd ${CUBES}.`,
    scored: "{player} totalise {total, plural, one {# point} other {# points}} : <and>{parts}</and>.",
    won: `{other} gagne avec ${PRESTIGE} !`,
    wonTie: `{other} gagne avec ${PRESTIGE}, en devançant {second} sur la muraille !`,
  },
  scoreParts: {
    play: "{points, number} en jeu",
    punish: `-{points, number} pour ${MARKERS}`,
    cards: "{points, number} pour les cartes ({cards})",
    card: "{card} {points, number}",
    city: "{points, number} pour un groupe de {count, plural, one {# quartier} other {# quartiers}}",
  },

  refused: {
    over: "La partie est terminée.",
    hasChosen: "Vous avez déjà choisi vos dés.",
    notInRow: "Cette carte n’est pas dans l’offre.",
    mustTake: "Vous devez prendre une carte.",
    notOnTableau: "Cette carte n’est pas sur votre tableau.",
    twoColours: "Choisissez deux couleurs : une pour le secteur 1 et une pour le secteur 2.",
    twoDice: "Choisissez deux dés différents.",
    badAdjustment: "Vous ne pouvez pas ajuster un dé ainsi.",
    quarterTaken: "Ce quartier est déjà pris.",
    noSteps: "Votre disque ne peut qu’avancer sur la muraille.",
    wallEnd: "Votre disque est au bout de la muraille.",
    alreadyThere: "Votre navire y est déjà.",
    notInPort: "Votre navire n’est pas dans un port. Cliquez sur un port pour vous y rendre.",
    noJoker: "Vous n’avez pas de joker. Ils se trouvent sur les quartiers sombres.",
    notUsable: "Ce n’est pas une de vos cartes actives utilisables.",
    badForgo: "Vous ne pouvez renoncer qu’aux pas de muraille de vos propres cartes actives.",
    notNow:
      "{phase, select, openingDraft {Pas maintenant : on prend les premières cartes.} openingCubes {Pas maintenant : on choisit les premiers cubes.} reveal {Pas maintenant : les cartes de la manche suivante arrivent.} draft {Pas maintenant : on prend les cartes.} overflow {Pas maintenant : il faut d’abord défausser une carte d’un tableau plein.} roll {Pas maintenant : les dés roulent.} dice {Pas maintenant : on choisit les dés.} actions {Pas maintenant : c’est la phase des actions.} scoring {Pas maintenant : le décompte est en cours.} over {Pas maintenant : la partie est terminée.} other {}}",
    notYourTurn: "C’est à {player} de jouer.",
    noCargo: `Ce port demande ${SOME_GOOD}, et vous n’en avez pas à bord.`,
    limit:
      "Vous ne pouvez {action, select, takeQuarter {prendre un quartier} advanceWall {avancer sur la muraille} payTribute {payer le tribut} other {}} {limit, plural, one {qu’une} other {que #}} fois par tour.",
    cannotAfford:
      "Cela coûte {price}. Vous avez {supply} : il vous manque {short, plural, one {# cube} other {# cubes}}.",
    wrongPayment: "Cela coûte {price}, à prendre dans votre réserve.",
    lacksGold:
      "Cela coûte {cost, plural, one {# pièce} other {# pièces}} d’or, et vous en avez {gold, number}.",
    choiceCount: "Il faut faire {count, number} choix.",
    keepNone: "Vous ne pouvez garder aucun cube.",
    keepAtMost: `Vous pouvez garder jusqu’à ${CUBES} de votre réserve.`,
    usedUp: "La carte « {card} » est épuisée pour ce tour.",
    unmet:
      "« {card} » n’agit que si {condition, select, firstOnWall {vous êtes en tête sur la muraille} lastOnWall {vous fermez la marche sur la muraille} shipInPort {votre navire est dans un port européen} other {}}.",
  },

  printed: {
    about: {
      pitch:
        "Choisissez vos dés plusieurs manches à l’avance, tournez la rose des vents et dépensez ses cubes en cartes, en quartiers et en voyages vers l’Europe.",
      credit:
        "Macao est un jeu de Stefan Feld. Cette table est non officielle ; ses illustrations et ses textes lui sont propres.",
    },

    faces: {
      tribute: "Tribut",
      phases: { cards: "Phase des cartes", dice: "Phase des dés", end: "Fin de partie" },
      active: "Actives",
      tableau: "Tableau",
      cargo: "Cale",
    },

    notebook: {
      titles: {
        rules: "Règles",
        table: "Cette table",
        ports: "Ports",
        office: "Bureaux",
        building: "Bâtiments",
        person: "Personnages",
      },
      design: {
        heading: "[b]Ce ne sont ni le plan ni les cartes du jeu imprimé[/b]",
        rules: "Les règles suivent le livret imprimé.",
        map: "Le plan est de notre cru : ses quartiers et ses routes maritimes ne sont pas ceux du plateau imprimé.",
        allCards: "Les {all, number} cartes ont toutes un nom, un coût ou un effet de notre cru.",
        someCards:
          "{count, number} des {all, number} cartes {count, plural, one {a} other {ont}} un nom, un coût ou un effet de notre cru.",
        remedy:
          "Qui possède le jeu imprimé peut les corriger dans les fichiers de données du projet Tablewright.",
      },
      limit: "{limit, number} à la manche {round, number}",
      rules: `[b]Le but[/b]
Avoir le plus de points de prestige après 12 manches. En cas d’égalité, l’ordre de la muraille départage.

[b]L’ordre de la muraille[/b]
Le disque le plus avancé sur la muraille est premier ; dans une pile, c’est celui du dessus.

[b]L’ouverture[/b]
Chacun commence avec 5 pièces d’or et prend une carte, dans l’ordre inverse de la muraille. Puis chacun place 1 cube dans le secteur 1 de sa rose des vents, et 2 cubes d’une même couleur dans le secteur 2.

[b]Une manche : 1. Les cartes[/b]
L’offre réunit les 2 bureaux de la manche et 4 cartes de la pioche. La somme de leurs nombres jaunes donne le prix du tribut, celle des rouges sa récompense. À 3 joueurs, la dernière carte est ensuite défaussée ; à 2, les deux dernières. Dans l’ordre de la muraille, chacun doit en prendre une pour son tableau. Une sixième carte oblige à en défausser une au choix, et vaut une pénalité.

[b]2. Les dés[/b]
Les six dés sont lancés, et chacun en choisit deux. Plusieurs joueurs peuvent choisir le même. Un dé place autant de cubes de sa couleur que sa valeur dans le secteur de ce numéro. Un dé qui dépasse la limite de la manche vaut 1 ; cette limite est de <and>{limits}</and>. Puis chaque rose tourne : le secteur 1 devient la réserve. Une réserve vide vaut une pénalité.

[b]3. Les actions[/b]
Dans l’ordre de la muraille, chacun fait les actions qu’il veut, dans n’importe quel ordre, puis passe. Les cubes inutilisés sont perdus.
- Activez une carte de votre tableau en payant son coût. Elle agit aussitôt, et jusqu’à la fin de la partie.
- Utilisez une carte active, comme son texte le permet.
- Une fois : prenez un quartier libre en payant son coût. Sa marchandise embarque sur votre navire, où qu’il soit ; un joker, vous le gardez.
- Une fois : avancez sur la muraille, pour 1 cube, plus 2 par pas supplémentaire. Vous arrivez au-dessus d’une pile, mais en dessous sur la dernière case.
- Naviguez, pour 1 cube quelconque par case. Les pas de navire des cartes sont dépensés d’abord.
- Livrez une marchandise au port qui la demande, pour les points du meilleur emplacement libre.
- Une fois : payez le prix du tribut en or, pour sa récompense en prestige.
- Échangez un joker contre 1 cube au choix ou 3 pièces d’or.

[b]Le décompte final[/b]
Chaque carte restée sur votre tableau vaut une pénalité, et chaque pénalité coûte 3 points. Les cartes de fin de partie actives rapportent leurs points. Votre plus grand groupe de quartiers adjacents rapporte 2 points par quartier.`,
      table: `[b]Pour commencer[/b]
Choisissez une couleur et appuyez sur Rejoindre sur le plateau de cette couleur. Le joueur 1 ou l’hôte règle l’option, puis le joueur 1 appuie sur Commencer.

[b]Votre plateau[/b]
La ligne du haut indique votre rang sur la muraille, votre prestige et vos pénalités. En dessous viennent votre rose des vents, votre tableau et vos cartes actives, puis votre cale, votre réserve et votre or.

[b]Cartes et dés[/b]
Cliquez sur une carte de l’offre. Choisissez deux dés, à droite ou sur votre plateau : votre rose montre ce qu’ils ajoutent, bordé de bleu. Appuyez sur OK pour les garder.

[b]Votre tour[/b]
Tout ce que vous pouvez payer s’allume. Les nombres sur la mer sont des coûts en cubes, et un port au nombre vert demande une de vos marchandises. S’il n’y a qu’une façon de payer, un clic suffit. Sinon, appuyez sur les couleurs à donner sur votre plateau, ou sur OK pour celles que nomme la ligne d’état : ce sont celles dont vos cartes ont le moins besoin.

[b]Avertissements[/b]
En rouge, une carte, OK ou Passer mène à une pénalité. La table demande confirmation si vous pouvez encore l’éviter, et si vous passez alors qu’une livraison ou une activation reste possible.

[b]Pour s’informer[/b]
Pointez une carte, une tuile ou un cube pour lire son texte, et maintenez Alt pour agrandir une carte. Cliquez sur la défausse, à gauche, pour en voir la liste.

[b]Revenir[/b]
Ce bouton reprend chaque étape de votre tour tant que vous n’avez pas passé. Ensuite, il faut l’accord des autres. On ne revient ni avant un lancer, ni avant les nouvelles cartes d’une manche.

[b]Sauvegarder[/b]
Sauvegardez, chargez et revenez en arrière quand vous voulez. Le fichier contient l’ordre de la pioche : on fait confiance à l’hôte pour ne pas le lire.`,
      port: `[b]{port}[/b] demande ${SOME_GOOD}, pour {slots} points de prestige. Ce port est à ${SPACES} de Macao.`,
      card: "[b]{card}[/b] ({cost}) : {text}",
    },
    aids: [
      {
        title: "12 manches pour le prestige",
        lines: [
          "1. Prenez une carte.",
          "2. Choisissez deux dés. Les forts arrivent plus tard.",
          "3. Dépensez les cubes de la manche.",
          "Sans cube, avec une sixième carte, ou une carte impayée.",
        ],
      },
      {
        title: "Vos actions",
        lines: [
          "Activez une carte, ou utilisez-en une.",
          "Une fois : prenez un quartier et sa tuile.",
          "Naviguez, à 1 cube la case. Livrez au port.",
          "Une fois : muraille, 1 cube, puis 2 par pas.",
          "Une fois : payez le tribut.",
          "Un joker donne 1 cube ou 3 d’or.",
        ],
      },
    ],
  },

  data: {
    Genova: "Gênes",
    Marseille: "Marseille",
    Barcelona: "Barcelone",
    Lisboa: "Lisbonne",
    London: "Londres",
    Antwerpen: "Anvers",
    Amsterdam: "Amsterdam",
    Hamburg: "Hambourg",
    "Red Toll Office": "Bureau rouge du péage",
    "Once a turn: pay 1 red cube to gain 1 gold.":
      "Une fois par tour : payez 1 cube rouge pour gagner 1 pièce d’or.",
    "Red Council Office": "Bureau rouge du conseil",
    "Once a turn: pay 1 red cube to gain 2 prestige.":
      "Une fois par tour : payez 1 cube rouge pour gagner 2 points de prestige.",
    "Red Market Office": "Bureau rouge du marché",
    "Up to three times a turn: pay 1 red cube to gain 1 gold.":
      "Jusqu’à trois fois par tour : payez 1 cube rouge pour gagner 1 pièce d’or.",
    "Red Treasury Office": "Bureau rouge du trésor",
    "Once a turn: pay 1 red cube to gain 1 gold and 2 prestige.":
      "Une fois par tour : payez 1 cube rouge pour gagner 1 pièce d’or et 2 points de prestige.",
    "Blue Toll Office": "Bureau bleu du péage",
    "Once a turn: pay 1 blue cube to gain 1 gold.":
      "Une fois par tour : payez 1 cube bleu pour gagner 1 pièce d’or.",
    "Blue Council Office": "Bureau bleu du conseil",
    "Once a turn: pay 1 blue cube to gain 2 prestige.":
      "Une fois par tour : payez 1 cube bleu pour gagner 2 points de prestige.",
    "Blue Market Office": "Bureau bleu du marché",
    "Up to three times a turn: pay 1 blue cube to gain 1 gold.":
      "Jusqu’à trois fois par tour : payez 1 cube bleu pour gagner 1 pièce d’or.",
    "Blue Treasury Office": "Bureau bleu du trésor",
    "Once a turn: pay 1 blue cube to gain 1 gold and 2 prestige.":
      "Une fois par tour : payez 1 cube bleu pour gagner 1 pièce d’or et 2 points de prestige.",
    "Green Toll Office": "Bureau vert du péage",
    "Once a turn: pay 1 green cube to gain 1 gold.":
      "Une fois par tour : payez 1 cube vert pour gagner 1 pièce d’or.",
    "Green Council Office": "Bureau vert du conseil",
    "Once a turn: pay 1 green cube to gain 2 prestige.":
      "Une fois par tour : payez 1 cube vert pour gagner 2 points de prestige.",
    "Green Market Office": "Bureau vert du marché",
    "Up to three times a turn: pay 1 green cube to gain 1 gold.":
      "Jusqu’à trois fois par tour : payez 1 cube vert pour gagner 1 pièce d’or.",
    "Green Treasury Office": "Bureau vert du trésor",
    "Once a turn: pay 1 green cube to gain 1 gold and 2 prestige.":
      "Une fois par tour : payez 1 cube vert pour gagner 1 pièce d’or et 2 points de prestige.",
    "Black Toll Office": "Bureau noir du péage",
    "Once a turn: pay 1 black cube to gain 1 gold.":
      "Une fois par tour : payez 1 cube noir pour gagner 1 pièce d’or.",
    "Black Council Office": "Bureau noir du conseil",
    "Once a turn: pay 1 black cube to gain 2 prestige.":
      "Une fois par tour : payez 1 cube noir pour gagner 2 points de prestige.",
    "Black Market Office": "Bureau noir du marché",
    "Up to three times a turn: pay 1 black cube to gain 1 gold.":
      "Jusqu’à trois fois par tour : payez 1 cube noir pour gagner 1 pièce d’or.",
    "Black Treasury Office": "Bureau noir du trésor",
    "Once a turn: pay 1 black cube to gain 1 gold and 2 prestige.":
      "Une fois par tour : payez 1 cube noir pour gagner 1 pièce d’or et 2 points de prestige.",
    "Gray Toll Office": "Bureau gris du péage",
    "Once a turn: pay 1 gray cube to gain 1 gold.":
      "Une fois par tour : payez 1 cube gris pour gagner 1 pièce d’or.",
    "Gray Council Office": "Bureau gris du conseil",
    "Once a turn: pay 1 gray cube to gain 2 prestige.":
      "Une fois par tour : payez 1 cube gris pour gagner 2 points de prestige.",
    "Gray Market Office": "Bureau gris du marché",
    "Up to three times a turn: pay 1 gray cube to gain 1 gold.":
      "Jusqu’à trois fois par tour : payez 1 cube gris pour gagner 1 pièce d’or.",
    "Gray Treasury Office": "Bureau gris du trésor",
    "Once a turn: pay 1 gray cube to gain 1 gold and 2 prestige.":
      "Une fois par tour : payez 1 cube gris pour gagner 1 pièce d’or et 2 points de prestige.",
    "Violet Toll Office": "Bureau violet du péage",
    "Once a turn: pay 1 violet cube to gain 1 gold.":
      "Une fois par tour : payez 1 cube violet pour gagner 1 pièce d’or.",
    "Violet Council Office": "Bureau violet du conseil",
    "Once a turn: pay 1 violet cube to gain 2 prestige.":
      "Une fois par tour : payez 1 cube violet pour gagner 2 points de prestige.",
    "Violet Market Office": "Bureau violet du marché",
    "Up to three times a turn: pay 1 violet cube to gain 1 gold.":
      "Jusqu’à trois fois par tour : payez 1 cube violet pour gagner 1 pièce d’or.",
    "Violet Treasury Office": "Bureau violet du trésor",
    "Once a turn: pay 1 violet cube to gain 1 gold and 2 prestige.":
      "Une fois par tour : payez 1 cube violet pour gagner 1 pièce d’or et 2 points de prestige.",
    "Lacquerware Warehouse": "Entrepôt de laques",
    "Each tile of lacquerware you deliver scores double its port space.":
      "Chaque tuile de laques que vous livrez rapporte le double de son emplacement.",
    "Rice Warehouse": "Entrepôt de riz",
    "Each tile of rice you deliver scores double its port space.":
      "Chaque tuile de riz que vous livrez rapporte le double de son emplacement.",
    "Tea Warehouse": "Entrepôt de thé",
    "Each tile of tea you deliver scores double its port space.":
      "Chaque tuile de thé que vous livrez rapporte le double de son emplacement.",
    "Jade Warehouse": "Entrepôt de jade",
    "Each tile of jade you deliver scores double its port space.":
      "Chaque tuile de jade que vous livrez rapporte le double de son emplacement.",
    "Silk Warehouse": "Entrepôt de soie",
    "Each tile of silk you deliver scores double its port space.":
      "Chaque tuile de soie que vous livrez rapporte le double de son emplacement.",
    "Paper Warehouse": "Entrepôt de papier",
    "Each tile of paper you deliver scores double its port space.":
      "Chaque tuile de papier que vous livrez rapporte le double de son emplacement.",
    "Porcelain Warehouse": "Entrepôt de porcelaine",
    "Each tile of porcelain you deliver scores double its port space.":
      "Chaque tuile de porcelaine que vous livrez rapporte le double de son emplacement.",
    "Spice Warehouse": "Entrepôt d’épices",
    "Each tile of spices you deliver scores double its port space.":
      "Chaque tuile d’épices que vous livrez rapporte le double de son emplacement.",
    Fountain: "Fontaine",
    "Once a turn, when you take a quarter: gain 1 wall step.":
      "Une fois par tour, quand vous prenez un quartier : gagnez 1 pas de muraille.",
    Smithy: "Forge",
    "Game end: 1 prestige per quarter you own.":
      "Fin de partie : 1 point de prestige par quartier que vous possédez.",
    Statue: "Statue",
    "Game end: 1 prestige per quarter in your largest group.":
      "Fin de partie : 1 point de prestige par quartier de votre plus grand groupe.",
    Gate: "Porte",
    "Wall steps after the first cost 1 cube each, not 2.":
      "Chaque pas de muraille après le premier coûte 1 cube au lieu de 2.",
    Tower: "Tour",
    "Once a turn: gain 1 wall step.": "Une fois par tour : gagnez 1 pas de muraille.",
    Cooperage: "Tonnellerie",
    "Each time you deliver a tile: gain 1 prestige.":
      "Chaque fois que vous livrez une marchandise : gagnez 1 point de prestige.",
    Lighthouse: "Phare",
    "Once a turn: gain 2 ship steps.": "Une fois par tour : gagnez 2 pas de navire.",
    Brickworks: "Briqueterie",
    "When you choose the red die, add 1 more red cube to the same slot.":
      "Quand vous choisissez le dé rouge, ajoutez 1 cube rouge dans le même secteur.",
    "Dye Works": "Teinturerie",
    "When you choose the blue die, add 1 more blue cube to the same slot.":
      "Quand vous choisissez le dé bleu, ajoutez 1 cube bleu dans le même secteur.",
    "Timber Yard": "Scierie",
    "When you choose the green die, add 1 more green cube to the same slot.":
      "Quand vous choisissez le dé vert, ajoutez 1 cube vert dans le même secteur.",
    "Charcoal Kiln": "Charbonnière",
    "When you choose the black die, add 1 more black cube to the same slot.":
      "Quand vous choisissez le dé noir, ajoutez 1 cube noir dans le même secteur.",
    Quarry: "Carrière",
    "When you choose the gray die, add 1 more gray cube to the same slot.":
      "Quand vous choisissez le dé gris, ajoutez 1 cube gris dans le même secteur.",
    Vineyard: "Vignoble",
    "When you choose the violet die, add 1 more violet cube to the same slot.":
      "Quand vous choisissez le dé violet, ajoutez 1 cube violet dans le même secteur.",
    "Potters Guild": "Guilde des potiers",
    "Once a turn: pay 3 red cubes to gain 4 prestige.":
      "Une fois par tour : payez 3 cubes rouges pour gagner 4 points de prestige.",
    "Sailors Guild": "Guilde des marins",
    "Once a turn: pay 3 blue cubes to gain 4 prestige.":
      "Une fois par tour : payez 3 cubes bleus pour gagner 4 points de prestige.",
    "Growers Guild": "Guilde des planteurs",
    "Once a turn: pay 3 green cubes to gain 4 prestige.":
      "Une fois par tour : payez 3 cubes verts pour gagner 4 points de prestige.",
    "Printers Guild": "Guilde des imprimeurs",
    "Once a turn: pay 3 black cubes to gain 4 prestige.":
      "Une fois par tour : payez 3 cubes noirs pour gagner 4 points de prestige.",
    "Silversmiths Guild": "Guilde des orfèvres",
    "Once a turn: pay 3 gray cubes to gain 4 prestige.":
      "Une fois par tour : payez 3 cubes gris pour gagner 4 points de prestige.",
    "Weavers Guild": "Guilde des tisserands",
    "Once a turn: pay 3 violet cubes to gain 4 prestige.":
      "Une fois par tour : payez 3 cubes violets pour gagner 4 points de prestige.",
    Mint: "Hôtel des monnaies",
    "Once a turn, when you use an office: gain 1 gold.":
      "Une fois par tour, quand vous utilisez un bureau : gagnez 1 pièce d’or.",
    "Customs House": "Douane",
    "Each time you deliver a tile: gain 1 gold.":
      "Chaque fois que vous livrez une marchandise : gagnez 1 pièce d’or.",
    Bank: "Banque",
    "Once a turn: gain 1 gold.": "Une fois par tour : gagnez 1 pièce d’or.",
    "Market Hall": "Halles",
    "Once a turn: pay 1 cube of any colour to gain 1 cube of your choice.":
      "Une fois par tour : payez 1 cube quelconque pour gagner 1 cube au choix.",
    Bazaar: "Bazar",
    "Twice a turn: pay 2 cubes of any colour to gain 1 gold.":
      "Deux fois par tour : payez 2 cubes quelconques pour gagner 1 pièce d’or.",
    Shipyard: "Chantier naval",
    "Once a turn: pay 1 gold to gain 3 ship steps.":
      "Une fois par tour : payez 1 pièce d’or pour gagner 3 pas de navire.",
    Cathedral: "Cathédrale",
    "Game end: 8 prestige.": "Fin de partie : 8 points de prestige.",
    Chapel: "Chapelle",
    "Game end: 2 prestige.": "Fin de partie : 2 points de prestige.",
    "Town Hall": "Hôtel de ville",
    "Game end: 1 prestige per active office.": "Fin de partie : 1 point de prestige par bureau actif.",
    Palace: "Palais",
    "Game end: 1 prestige per active person.": "Fin de partie : 1 point de prestige par personnage actif.",
    Senate: "Sénat",
    "Game end: 1 prestige per active building.": "Fin de partie : 1 point de prestige par bâtiment actif.",
    Fortress: "Forteresse",
    "Game end: 6 prestige if you are first on the wall.":
      "Fin de partie : 6 points de prestige si vous êtes en tête sur la muraille.",
    Cellar: "Cave",
    "When you pass, you may move up to 2 unspent cubes to slot 1 of your wind rose.":
      "Quand vous passez, vous pouvez placer jusqu’à 2 cubes inutilisés en secteur 1 de votre rose.",
    Hospice: "Hospice",
    "You take no punish marker for an empty supply.": "Une réserve vide ne vous vaut pas de pénalité.",
    Observatory: "Observatoire",
    "Once a round, you may count one of your two dice 1 higher or lower.":
      "Une fois par manche, vous pouvez augmenter ou diminuer de 1 l’un de vos deux dés.",
    Vault: "Chambre forte",
    "Game end: 1 prestige per 2 gold (at most 6 prestige).":
      "Fin de partie : 1 point de prestige pour 2 pièces d’or (6 points au plus).",
    "Trading Post": "Comptoir",
    "Game end: 1 prestige per tile you delivered.":
      "Fin de partie : 1 point de prestige par marchandise que vous avez livrée.",
    Idler: "Flâneur",
    "In the card phase you may decline to take a card.":
      "À la phase des cartes, vous pouvez renoncer à prendre une carte.",
    Juggler: "Jongleur",
    "Each joker gives you 2 cubes, or 1 cube and 3 gold, or 6 gold.":
      "Chaque joker vous donne 2 cubes, ou 1 cube et 3 pièces d’or, ou 6 pièces d’or.",
    Herald: "Héraut",
    "Once a turn, when you take a quarter: gain 1 prestige.":
      "Une fois par tour, quand vous prenez un quartier : gagnez 1 point de prestige.",
    "Night Watchman": "Veilleur de nuit",
    "Once a turn, when you take a quarter: gain 1 gold.":
      "Une fois par tour, quand vous prenez un quartier : gagnez 1 pièce d’or.",
    Soldier: "Soldat",
    "Each quarter costs you 1 cube fewer (your choice).":
      "Chaque quartier vous coûte 1 cube de moins (au choix).",
    Speculator: "Spéculateur",
    "You may take two quarters a turn.": "Vous pouvez prendre deux quartiers par tour.",
    Carpenter: "Charpentier",
    "You may pay for each quarter with cubes of any colours.":
      "Vous pouvez payer chaque quartier avec des cubes de n’importe quelles couleurs.",
    Cannoneer: "Canonnier",
    "Once a turn, when you pay to advance on the wall: gain 1 gold.":
      "Une fois par tour, quand vous payez pour avancer sur la muraille : gagnez 1 pièce d’or.",
    Guard: "Garde",
    "Once a turn, when you pay to advance on the wall: gain 1 wall step.":
      "Une fois par tour, quand vous payez pour avancer sur la muraille : gagnez 1 pas de muraille.",
    Captain: "Capitaine",
    "Each cube you spend on sailing moves your ship 2 spaces.":
      "Chaque cube dépensé pour naviguer déplace votre navire de 2 cases.",
    "Cabin Boy": "Mousse",
    "Once a turn: gain 1 ship step.": "Une fois par tour : gagnez 1 pas de navire.",
    "Sail Maker": "Maître voilier",
    "Once a turn: pay 1 cube of any colour to gain 3 ship steps.":
      "Une fois par tour : payez 1 cube quelconque pour gagner 3 pas de navire.",
    Helmsman: "Timonier",
    "Each time you deliver a tile: gain 1 ship step.":
      "Chaque fois que vous livrez une marchandise : gagnez 1 pas de navire.",
    Messenger: "Messager",
    "Each tribute costs you 1 gold less.": "Chaque tribut vous coûte 1 pièce d’or de moins.",
    Diplomat: "Diplomate",
    "You may pay tribute twice a turn.": "Vous pouvez payer le tribut deux fois par tour.",
    Envoy: "Émissaire",
    "Once a turn, when you pay tribute: gain 2 prestige.":
      "Une fois par tour, quand vous payez le tribut : gagnez 2 points de prestige.",
    Abbot: "Abbé",
    "Game end: you take no punish markers for cards left on your tableau.":
      "Fin de partie : aucune pénalité pour les cartes restées sur votre tableau.",
    Professor: "Professeur",
    "Once a round, when you choose a die that counts as 1: gain 1 gold.":
      "Une fois par manche, quand vous choisissez un dé qui vaut 1 : gagnez 1 pièce d’or.",
    Baroness: "Baronne",
    "Game end: 1/2/3/4/5/6 Baronesses score 3/8/15/20/25/30 prestige in total.":
      "Fin de partie : 1/2/3/4/5/6 Baronnes valent en tout 3/8/15/20/25/30 points de prestige.",
    Butcher: "Boucher",
    "Once a turn: gain 1 red cube.": "Une fois par tour : gagnez 1 cube rouge.",
    Fisherman: "Pêcheur",
    "Once a turn: gain 1 blue cube.": "Une fois par tour : gagnez 1 cube bleu.",
    Gardener: "Jardinier",
    "Once a turn: gain 1 green cube.": "Une fois par tour : gagnez 1 cube vert.",
    Collier: "Charbonnier",
    "Once a turn: gain 1 black cube.": "Une fois par tour : gagnez 1 cube noir.",
    Stonemason: "Tailleur de pierre",
    "Once a turn: gain 1 gray cube.": "Une fois par tour : gagnez 1 cube gris.",
    Vintner: "Vigneron",
    "Once a turn: gain 1 violet cube.": "Une fois par tour : gagnez 1 cube violet.",
    "Coral Merchant": "Marchand de corail",
    "Once a turn: pay 1 red cube to gain 2 gold.":
      "Une fois par tour : payez 1 cube rouge pour gagner 2 pièces d’or.",
    "Indigo Merchant": "Marchand d’indigo",
    "Once a turn: pay 1 blue cube to gain 2 gold.":
      "Une fois par tour : payez 1 cube bleu pour gagner 2 pièces d’or.",
    "Herb Merchant": "Herboriste",
    "Once a turn: pay 1 green cube to gain 2 gold.":
      "Une fois par tour : payez 1 cube vert pour gagner 2 pièces d’or.",
    "Ink Merchant": "Marchand d’encre",
    "Once a turn: pay 1 black cube to gain 2 gold.":
      "Une fois par tour : payez 1 cube noir pour gagner 2 pièces d’or.",
    "Pewter Merchant": "Marchand d’étain",
    "Once a turn: pay 1 gray cube to gain 2 gold.":
      "Une fois par tour : payez 1 cube gris pour gagner 2 pièces d’or.",
    "Amethyst Merchant": "Marchand d’améthystes",
    "Once a turn: pay 1 violet cube to gain 2 gold.":
      "Une fois par tour : payez 1 cube violet pour gagner 2 pièces d’or.",
    Clerk: "Commis",
    "Each office you activate later costs 1 cube fewer (your choice).":
      "Chaque bureau que vous activez ensuite coûte 1 cube de moins (au choix).",
    Architect: "Architecte",
    "Each building you activate later costs 1 cube fewer (your choice).":
      "Chaque bâtiment que vous activez ensuite coûte 1 cube de moins (au choix).",
    Recruiter: "Recruteur",
    "Each person you activate later costs 1 cube fewer (your choice).":
      "Chaque personnage que vous activez ensuite coûte 1 cube de moins (au choix).",
    Scribe: "Scribe",
    "Each time you activate an office: gain 1 gold.":
      "Chaque fois que vous activez un bureau : gagnez 1 pièce d’or.",
    Surveyor: "Arpenteur",
    "Each time you activate a building: gain 1 prestige.":
      "Chaque fois que vous activez un bâtiment : gagnez 1 point de prestige.",
    Hostess: "Hôtesse",
    "Each time you activate another person: gain 1 prestige.":
      "Chaque fois que vous activez un autre personnage : gagnez 1 point de prestige.",
    Governor: "Gouverneur",
    "Once a turn: gain 1 prestige.": "Une fois par tour : gagnez 1 point de prestige.",
    Commander: "Commandant",
    "Once a turn, if you are first on the wall: gain 2 prestige.":
      "Une fois par tour, si vous êtes en tête sur la muraille : gagnez 2 points de prestige.",
    Beggar: "Mendiant",
    "Once a turn, if you are last on the wall: gain 1 gold.":
      "Une fois par tour, si vous fermez la marche sur la muraille : gagnez 1 pièce d’or.",
    "Harbour Master": "Maître de port",
    "Once a turn, if your ship is in a European port: gain 1 gold.":
      "Une fois par tour, si votre navire est dans un port européen : gagnez 1 pièce d’or.",
    Smuggler: "Contrebandier",
    "Once a turn: pay 1 gold to gain 1 cube of your choice.":
      "Une fois par tour : payez 1 pièce d’or pour gagner 1 cube au choix.",
    Alchemist: "Alchimiste",
    "Once a turn: gain 1 cube of your choice.": "Une fois par tour : gagnez 1 cube au choix.",
    Patron: "Mécène",
    "Once a turn: pay 2 gold to gain 3 prestige.":
      "Une fois par tour : payez 2 pièces d’or pour gagner 3 points de prestige.",
    Cartographer: "Cartographe",
    "Game end: 1 prestige per kind of good you delivered.":
      "Fin de partie : 1 point de prestige par type de marchandise que vous avez livré.",
    Steward: "Intendant",
    "You take no punish marker for discarding from a full tableau.":
      "Défausser une carte d’un tableau plein ne vous vaut pas de pénalité.",
    Missionary: "Missionnaire",
    "Twice a turn: pay 3 cubes of any colour to gain 2 prestige.":
      "Deux fois par tour : payez 3 cubes quelconques pour gagner 2 points de prestige.",
  },
};
