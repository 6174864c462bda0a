// Everything that this table says, in French. Model-translated.
import type { Translation } from "tablewright";
import type { messages as english } from "./en";

// Cards and provinces are both feminine.
const COLOUR =
  "{colour, select, red {rouge} green {verte} orange {orange} yellow {jaune} violet {violette} other {}}";
const A_CARD = `une carte ${COLOUR}`;
const CARDS =
  "cartes {colour, select, red {rouges} green {vertes} orange {orange} yellow {jaunes} violet {violettes} other {}}";
const PAYMENT = `{cards, plural, one {${A_CARD}} other {deux ${CARDS}}}`;
const CARD_COUNTS =
  "{red, plural, one {# carte rouge} other {# cartes rouges}}, {green, plural, one {# verte} other {# vertes}}, {orange, number} orange, {yellow, plural, one {# jaune} other {# jaunes}} et {violet, plural, one {# violette} other {# violettes}}";
const TILES = "Jetons {colour, select, yellow {jaunes} orange {orange} green {verts} other {}}";
const TILE_FACE = "{tile, select, yellow {jaune} orange {orange} green {vert} hidden {face cachée} other {}}";
const TILE_COUNTS =
  "{yellow, plural, one {# jaune} other {# jaunes}}, {orange, number} orange et {green, plural, one {# vert} other {# verts}}";
const A_BUILDING = "{piece, select, house {un palais} fortification {une fortification} other {}}";
const POINTS = "{points, plural, one {# point} other {# points}}";
const RANK = "{rank, select, top {tous les palais} lower {les palais du rang précédent} other {}}";
const BUILT = "{built, plural, one {# case bâtie} other {# cases bâties}} sur {spaces, number}";
const CHAIN = "{points, number} points pour {houses, number} palais entre {from} et {to}";

export const messages: Translation<typeof english> = {
  table: {
    undo: {
      tooFarBack:
        "Vous n’avez aucun coup à reprendre. On ne revient jamais sur une carte sortie de la pioche ni sur un jeton révélé.",
    },
  },

  title: "China",
  tallied: "{name} {count, number}",

  buttons: {
    start: {
      label: "Commencer",
      tooltip: "Le joueur 1 lance la partie. Le premier joueur est tiré au sort.",
    },
    exchange: { label: "Échanger", tooltip: "Ne posez rien : défaussez une carte et prenez-en une autre." },
    pass: { label: "Passer", tooltip: "Ne posez rien à votre dernier tour." },
    fortify: {
      label: "Fortifier",
      tooltip:
        "Votre fortification ira sur la prochaine case où vous cliquerez. Appuyez de nouveau pour y renoncer.",
    },
    done: { label: "Terminer", tooltip: "Ne posez pas de second pion. Prendre une carte revient au même." },
  },

  options: {
    bonusTiles: {
      name: "Jetons bonus",
      values: [
        {
          label: "Oui",
          tooltip:
            "China: Erweiterung. Chaque province cache deux jetons, et la majorité d’une couleur rapporte 6 points.",
        },
        { label: "Non", tooltip: "Le jeu de base seul." },
      ],
    },
    fortifications: {
      name: "Fortifications",
      values: [
        { label: "Non", tooltip: "Le jeu habituel." },
        {
          label: "Oui",
          tooltip:
            "La variante avancée. Un palais sur une fortification double les points de sa province et de sa chaîne.",
        },
      ],
    },
  },
  side: {
    name: "Face du plateau",
    tooltip:
      "La face {side} a {roads, number} routes. Provinces, cases et alliances sont les mêmes sur les deux.",
  },

  status: {
    turn: "À {name} de jouer",
    lastTurn: "Dernier tour : à {name} de jouer",
    first: "Cliquez sur une case (palais) ou une case dragon (émissaire), ou appuyez sur Échanger.",
    lastFirst: "Cliquez sur une case (palais) ou une case dragon (émissaire), ou appuyez sur Passer.",
    fortify: "Cliquez sur une case libre pour la fortification.",
    opening: "Cliquez sur une case de la province {region} pour le premier palais.",
    second: "Posez un second pion à {region} si vous le pouvez, ou prenez une carte à gauche.",
    lastSecond: "Posez un second pion à {region} si vous le pouvez, ou appuyez sur Terminer.",
    draw: "Prenez {count, plural, one {# carte} other {# cartes}} dans l’étalage ou la pioche, à gauche.",
    final: "Décompte final",
    finalStep:
      "Décompte final : {category, select, houses {provinces} alliances {alliances} roads {routes} tiles {jetons bonus} other {}}",
    finalPrompt: "La table compte étape par étape. Chacune est expliquée dans la discussion.",
    won: "{name} gagne !",
    shared: "{players, number} joueurs se partagent la victoire !",
    overPrompt: "La feuille de score est à droite. Appuyez sur Revanche pour rejouer.",
  },

  ask: {
    howToPay:
      "Comment payez-vous {piece, select, house {ce palais} emissary {cet émissaire} fortification {cette fortification} other {}} à {region} ?",
    payment: `Avec ${PAYMENT}`,
    whichCard: "Quelle carte défaussez-vous ? Vous en prenez ensuite une autre, et votre tour s’achève.",
    card: `Défausser ${A_CARD}`,
    lastChance: "C’est votre dernier tour, et vous pourriez encore poser un pion. Le finir quand même ?",
  },

  drop: {
    onSpace: "Déposez ce pion sur une case libre du plateau.",
    onSeat: "Déposez un émissaire sur la case dragon d’une province.",
    towardYou: "Pour prendre la carte, cliquez dessus ou faites-la glisser vers votre plateau.",
    card: "Déposez une carte sur une case ou une case dragon pour payer avec, ou sur la défausse pour l’échanger.",
  },

  board: {
    count: "×{count, number}",
    points: "{count, plural, one {point} other {points}}",
    supply:
      "{piece, select, house {Palais} emissary {Émissaires} fortification {Fortifications} other {}} ({owner})",
    dragToSeat: "À faire glisser sur une case dragon.",
    dragToSpace: "À faire glisser sur une case libre.",
    emperor: {
      name: "Empereur",
      tooltip: "Il désigne le premier joueur. Le dernier tour s’achève avec le joueur qui le précède.",
    },
    tiles: "Jetons bonus ({owner})",
    faceDown: "Il y a ici {count, plural, one {# jeton} other {# jetons}} face cachée.",
    faceUp: `${TILE_COUNTS}.`,
    checkTiles: {
      label: "Jetons ×{count, number}",
      tooltip: "Indique au joueur de ce plateau, et à lui seul, les couleurs de ses jetons bonus.",
    },
    yourTiles: `Vos jetons bonus : ${TILE_COUNTS}.`,
  },

  piles: {
    rounds: { first: "Première pioche", second: "Dernière pioche", last: "Plus de pioche" },
    deckSize: "Pioche : {count, number}",
    discardSize: "Défausse : {count, number}",
    deck: { name: "Pioche", tooltip: "Faites-la glisser vers vous pour piocher une carte." },
    draw: "Piochez la carte du dessus. Personne d’autre ne la voit, et ce coup ne se reprend pas.",
    take: "Prenez cette carte en main.",
    discards: "Défausse",
    discarded: `Elle contient ${CARD_COUNTS}.`,
  },

  card: {
    displayed: `Carte ${COLOUR} de l’étalage`,
    inHand: `Carte ${COLOUR} en main`,
    alone: "Elle paie un pion à <or>{regions}</or>.",
    pair: `Deux ${CARDS} paient un pion n’importe où.`,
  },

  sheet: { houses: "Palais", alliances: "Alliances", roads: "Routes", tiles: "Jetons" },

  panel: {
    twice: "2 pions à {regions},\nou 1 partout où il y a de la place",
    once: "Vous pouvez poser 1 pion à\n{regions}",
    second: "Votre main peut payer\nun second pion à {region}",
    noSecond: "Votre main ne peut pas payer\nde second pion à {region}",
    tiles: `Jetons bonus ({name})\n${TILE_COUNTS}`,
    anywhere: "Vous pouvez poser 1 pion\npartout où il y a de la place",
    nowhere: "Les provinces de vos cartes\nn’ont pas de place pour vous",
  },

  map: {
    space: "{region} {number, number}",
    free: "{space}.",
    fortified: "{space}, case fortifiée.",
    withTile: `{space}, avec un jeton ${TILE_FACE}.`,
    fortifiedWithTile: `{space}, case fortifiée, avec un jeton ${TILE_FACE}.`,
    clickToBuild: "Cliquez pour bâtir ici.",
    clickToCommit:
      "Un clic vous engage dans la province {region} : vous payez, ses jetons sont révélés, puis vous choisissez une case.",
    clickToOpen: "Cliquez pour ouvrir cette province. Vous choisirez ensuite la case de son premier palais.",
    clickToSend: "Cliquez pour poser un émissaire.",
    house: "Palais sur {space} ({owner})",
    fortifiedHouse: "Palais fortifié sur {space} ({owner})",
    emissary: "Émissaire ({owner})",
    fortification: "Fortification",
    tile: `Jeton bonus ${TILE_FACE}`,
    scored: "Province {region} décomptée",
  },

  standing: {
    empty: `Province {region} (${COLOUR}) : {spaces, number} cases, toutes libres.\nLimite d’émissaires : 0 tant qu’il n’y a pas de palais.`,
    open: `Province {region} (${COLOUR}) : ${BUILT}.`,
    full: `Province {region} (${COLOUR}) : ${BUILT}, décompte effectué.`,
    worth: `{name} : {houses, number} palais, soit ${POINTS} pour l’instant`,
    worthDouble: `{name} : {houses, number} palais, soit ${POINTS} pour l’instant (score doublé)`,
    scored: `{name} : {houses, number} palais, pour ${POINTS}`,
    scoredDouble: `{name} : {houses, number} palais, pour ${POINTS} (score doublé)`,
    noEmissaries: "Émissaires : 0. Limite d’émissaires : {limit, number}.",
    emissaries: "Émissaires : {count, number} ({tally}). Limite d’émissaires : {limit, number}.",
  },

  alliance: {
    name: "Alliance {number, number}, {first} et {second}",
    nobody: "{alliance} : personne n’a la majorité d’émissaires dans les deux.",
    worth: `{alliance} : <and>{names}</and> {names, plural, one {marquerait ${POINTS}} other {marqueraient ${POINTS} chacun}}.`,
  },

  ownLayout: "Le plan est le nôtre,\net non celui du jeu publié.",

  news: { since: "Nouveaux pions, bordés de bleu : <and>{turns}</and>.", placed: "{name} ({region})" },

  presets: {
    firstGame: {
      label: "Première partie",
      summary: "Le jeu de base, pour\nceux qui le découvrent.",
      tooltip: "Sans jetons bonus ni fortifications.",
    },
    usual: {
      label: "Jetons bonus",
      summary: "La majorité de chaque\ncouleur rapporte 6.",
      tooltip: "Le jeu de base et son extension.",
    },
    everything: {
      label: "Tout",
      summary: "Jetons, et murs qui doublent\nprovince et chaîne.",
      tooltip: "Jetons bonus et fortifications.",
    },
  },

  lessons: {
    first:
      "Une barre jaune, que vous seul voyez, marque chaque province que vos cartes peuvent payer. Cliquez-y sur une case.",
    opening: "Un palais posé sur un jeton bonus le prend. La majorité d’une couleur rapporte 6 à la fin.",
    second:
      "Un second pion doit aller dans la même province. Pour ne pas en poser, cliquez sur une carte à gauche.",
    draw: "Cliquez sur les cartes éclairées jusqu’à en avoir trois. Deux de même couleur paient un pion partout.",
  },

  log: {
    opened: `{player} ouvre la province {region} avec ${PAYMENT}.`,
    tilesTurnUp: "Les jetons y sont révélés.",
    firstHouse: "{player} pose un palais sur {space}.",
    firstHouseOnTile: "{player} pose un palais sur {space} et prend le jeton.",
    built: `{player} pose ${A_BUILDING} sur {space} pour ${PAYMENT}.`,
    builtOnTile: `{player} pose un palais sur {space} pour ${PAYMENT} et prend le jeton.`,
    sent: `{player} pose un émissaire à {region} pour ${PAYMENT}.`,
    yourTile:
      "{player}, vous avez pris un jeton {colour, select, yellow {jaune} orange {orange} green {vert} other {}}.",
    done: "{player} ne pose pas de second pion.",
    exchanged: `{player} ne pose rien et défausse ${A_CARD}.`,
    passed: "{player} passe.",
    took: `{player} prend ${A_CARD} dans l’étalage.`,
    drew: "{player} pioche une carte.",
    reshuffled: "La pioche est épuisée. La défausse est mélangée pour former la seconde et dernière pioche.",
    lastRound:
      "La seconde pioche est épuisée. Plus personne ne prend de carte, et {other} jouera en dernier.",
    boardFull: "Plus rien ne peut être posé. Le décompte final commence.",
    lastRoundOver: "Le dernier tour est terminé. Le décompte final commence.",
    regionFull: "La province {region} est pleine, avec {houses, number} palais.",
    region: "La province {region} compte {houses, number} palais.",
    share: `{player} en a {houses, number} et marque ${POINTS} (${RANK}).`,
    doubledShare: `{player} en a {houses, number} et marque ${POINTS} (${RANK}, score doublé par une fortification).`,
    alliance: `{alliance} : avec la majorité d’émissaires dans les deux, <and>{players}</and> {players, plural, one {marque ${POINTS}} other {marquent ${POINTS} chacun}}.`,
    allianceUnwon: "{alliance} : personne n’a la majorité d’émissaires dans les deux.",
    noChain: "Routes : {player} n’a pas de chaîne de 4 palais.",
    chain: `Routes : {player} marque ${CHAIN}.`,
    doubledChain: `Routes : {player} marque ${CHAIN} (score doublé par une fortification).`,
    nextChain: `Une autre chaîne rapporte ${CHAIN}.`,
    nextDoubledChain: `Une autre chaîne rapporte ${CHAIN} (score doublé par une fortification).`,
    noTiles: `${TILES} : personne n’en a.`,
    tiles: `${TILES} : {tally}. <and>{players}</and> {players, plural, one {marque ${POINTS}} other {marquent ${POINTS} chacun}}.`,
    won: `<and>{players}</and> {players, plural, one {gagne} other {se partagent la victoire}} avec ${POINTS} !`,
    tieBreak: "L’égalité est départagée par le plus grand nombre de pions restants : {count, number}.",
  },

  refused: {
    notYourTurn: "C’est à {player} de jouer.",
    firstHouseDue: "Vous avez ouvert la province {region}. Cliquez sur une de ses cases pour votre palais.",
    otherRegion: "On ne pose que dans une province par tour. Votre second pion doit aller à {region}.",
    placeOrDone: "Vous avez posé un pion. Posez-en un second à {region}, ou appuyez sur Terminer.",
    regionEmpty: "La province {region} est vide : son premier pion doit être un palais.",
    regionOpen: "La province {region} a déjà un palais. Cliquez sur une case ou sur sa case dragon.",
    emissaryLimit:
      "La province {region} n’admet que {limit, plural, one {# émissaire} other {# émissaires}} : autant que le joueur majoritaire y a de palais.",
    cannotPay: `Un pion à {region} coûte ${A_CARD}, ou deux cartes d’une même couleur.`,
    noneLeft:
      "Vous n’avez plus {piece, select, house {de palais} emissary {d’émissaires} fortification {de fortifications} other {}}.",
    over: "La partie est terminée.",
    scoring: "La table procède au décompte final.",
    notScoring: "Le décompte final n’a pas commencé.",
    drawDue:
      "La pose est finie : un tour permet 2 pions au plus, et 1 seul dans une province qui était vide. Prenez des cartes dans l’étalage ou la pioche jusqu’à en avoir 3.",
    placeFirst: "Posez d’abord un pion, ou échangez une carte.",
    wrongTarget:
      "Les palais et les fortifications vont sur les cases, et les émissaires sur la case dragon d’une province.",
    spaceTaken: "Il y a déjà un palais sur cette case.",
    alreadyFortified: "Cette case a déjà une fortification.",
    noFortifications: "Cette partie se joue sans fortifications.",
    notInHand: "Vous n’avez pas ces cartes en main.",
    noExchange: "On n’échange pas au dernier tour. Posez un pion, ou appuyez sur Passer.",
    noPass: "On ne peut passer qu’au dernier tour. Posez un pion, ou échangez une carte.",
    noDrawing: "Personne ne prend de carte au dernier tour.",
    emptySlot: "Cette carte a déjà été prise. L’étalage sera complété quand votre main sera pleine.",
  },

  moves: {
    build: `Poser ${A_BUILDING} sur {space}`,
    send: "Poser un émissaire à {region}",
    open: "Ouvrir la province {region}",
    done: "Terminer",
    exchange: `Échanger ${A_CARD}`,
    pass: "Passer",
    take: "Prendre une carte dans l’étalage",
    drawDeck: "Piocher une carte",
    score: "Compter les points",
  },

  hints: {
    take: `Prendre ${A_CARD} dans l’étalage`,
    paid: `{move}, avec ${PAYMENT}`,
    reasons: {
      houses: "C’est ce qui rapporte le plus au décompte de cette province.",
      alliances: "C’est ce qui sert le mieux vos alliances.",
      road: "C’est la meilleure case pour les routes.",
      tile: "Vous y gagnez un jeton bonus.",
      fortified: "Bâtissez aussitôt dessus : la province comptera double.",
      second: "Un bon second pion peut suivre.",
      pair: "Une paire paie n’importe où.",
      useful: "Ses provinces sont celles qui vous offrent le plus.",
    },
  },

  printed: {
    about: {
      pitch:
        "Bâtissez des palais et envoyez des émissaires dans neuf provinces, puis marquez des points de majorités, d’alliances et de routes. Avec « China: Erweiterung » et les fortifications.",
      credit:
        "China est un jeu de Michael Schacht. Cette table n’est pas officielle, et ses illustrations et ses textes lui sont propres.",
    },

    faces: {
      side: "Face {side}",
      ownSide: "Face {side} · notre propre tracé",
      separator: " · ",
      colour:
        "{colour, select, red {Rouge} green {Vert} orange {Orange} yellow {Jaune} violet {Violet} other {}}",
    },

    rules: {
      title: "Règles",
      body: `[b]But du jeu[/b]
Avoir le plus de points. En cas d’égalité, celui à qui il reste le plus de palais et d’émissaires l’emporte ; si elle persiste, la victoire est partagée.

[b]Un tour : 3, 2, 1[/b]
Jouez jusqu’à 3 cartes pour poser jusqu’à 2 pions dans 1 province. Chaque pion coûte une carte de la couleur de la province, ou deux cartes d’une même couleur, quelle qu’elle soit. Au lieu de tout cela, vous pouvez défausser une carte.
Complétez ensuite votre main à 3 cartes, en puisant à votre gré dans l’étalage et dans la pioche. L’étalage n’est complété qu’après.

[b]Palais[/b]
Un palais se pose sur n’importe quelle case libre. Le premier pion d’une province vide doit être un palais, et c’est le seul pion de ce tour.

[b]Émissaires[/b]
Ils vont sur la case dragon d’une province. Elle en admet, tous joueurs confondus, autant que le joueur majoritaire a de palais dans cette province. Vous n’avez pas besoin d’y avoir un palais, et la province peut être déjà décomptée.

[b]Une province pleine[/b]
Elle est décomptée aussitôt. Celui qui y a le plus de palais marque 1 point par palais de la province. Chaque rang suivant marque le nombre de palais d’un joueur du rang qui le précède. Les joueurs à égalité marquent chacun la totalité des points.

[b]Fin de partie[/b]
Quand la pioche est épuisée, la défausse en forme une seconde. Quand celle-ci est épuisée à son tour, plus personne ne prend de carte, et le tour de table se poursuit jusqu’au joueur qui précède l’Empereur. La partie s’achève aussi dès qu’on ne peut plus poser ni palais ni émissaire.

[b]Décompte final[/b]
1. Les provinces qui ne sont pas pleines sont décomptées comme ci-dessus.
2. Pour chaque alliance numérotée, celui qui a le plus d’émissaires dans chacune des deux provinces marque 1 point par émissaire présent dans les deux. Une égalité suffit, mais il en faut au moins un dans chacune.
3. Dans chaque groupe de vos palais reliés entre eux, votre meilleure chaîne le long des routes rapporte 1 point par palais, si elle en compte au moins 4. Les embranchements ne comptent pas.
4. Pour chaque couleur de jetons bonus, celui qui en a le plus marque 6 points. Les joueurs à égalité les marquent tous.

[b]Jetons bonus (China: Erweiterung)[/b]
Chaque province en a deux, face cachée. Vous payez le premier palais d’une province, ses jetons sont révélés, puis vous choisissez la case. Celui qui bâtit un palais sur un jeton le prend et le garde face cachée. Leurs couleurs n’ont rien à voir avec celles des provinces.

[b]Fortifications (en option)[/b]
Une fortification se paie et se compte comme tout autre pion, et se pose sur une case libre d’une province qui a déjà un palais. Elle appartient à celui qui bâtit dessus. Elle double ses points pour cette province, et pour une chaîne qui passe par ce palais. Deux fortifications ne doublent qu’une fois.`,
    },

    thisTable: {
      title: "Cette table",
      body: `[b]Pour commencer[/b]
Choisissez une couleur et appuyez sur « Rejoindre » au plateau de cette couleur. Le joueur 1 ou l’hôte règle les options, et le joueur 1 appuie sur « Commencer ».

[b]Poser[/b]
Cliquez sur une case pour un palais, ou sur une case dragon pour un émissaire, ou faites-y glisser le pion depuis votre plateau. Si vos cartes peuvent payer de plusieurs façons, la question vous est posée, et personne d’autre ne la voit. Pour l’éviter, faites glisser la carte elle-même de votre main vers la case ou la case dragon.
Pour une fortification, appuyez sur « Fortifier », puis cliquez sur une case.

[b]Une province vide[/b]
Avec les jetons bonus, un clic dans une province vide vous y engage. Ses jetons sont révélés, et vous cliquez sur la case de votre choix.

[b]Prendre des cartes[/b]
Cliquez sur une carte à gauche, ou faites-la glisser vers vous. Cela met aussi fin à votre pose. Pour ne rien poser, appuyez sur « Échanger », ou faites glisser une carte sur la défausse.

[b]S’informer[/b]
Survolez la case dragon d’une province pour voir son classement et sa limite d’émissaires, le numéro d’une alliance pour savoir qui la détient, et la défausse pour connaître son contenu. « Jetons », sur votre plateau, vous indique les couleurs que vous avez prises.

[b]Reprendre un coup[/b]
« Revenir » reprend vos pions et vos cartes un par un, mais ne revient jamais sur une carte sortie de la pioche ni sur un jeton révélé.`,
    },

    map: {
      title: "Le plateau",
      ownLayout: `[b]Le plateau est de notre propre tracé[/b]
Les règles sont celles du jeu édité, mais les cases, les routes et les alliances ne sont pas celles du plateau édité.`,
      region: `[b]{region}[/b] : province ${COLOUR}, {spaces, number} cases.`,
      allies: "Alliée avec <and>{allies}</and>.",
      ally: "{region} ({number, number})",
      side: "La face {side} a {roads, number} routes et se joue à <or>{players}</or> joueurs.",
      cards: `[b]Cartes[/b]
Il y a ${CARD_COUNTS}. Quelques cartes de chaque couleur restent dans la boîte : {three, number} à 3 joueurs, {four, number} à 4 joueurs et {five, number} à 5 joueurs.`,
      pieces: `[b]Pions[/b]
Chaque joueur a {houses, number} palais et {emissaries, plural, one {# émissaire} other {# émissaires}}.`,
    },
    aid: [
      {
        title: "Votre tour",
        lines: [
          "Un pion coûte une carte de sa province, ou une paire.",
          "Jusqu’à 2 pions dans 1 province, 1 palais si elle est vide.",
          "Émissaires : autant que les palais du joueur majoritaire.",
        ],
      },
      {
        title: "Ce qui rapporte",
        lines: [
          "Majorité : 1 par palais présent. Les autres : le compte du rang au-dessus.",
          "Majorité dans deux provinces alliées : 1 par émissaire.",
          "4 palais ou plus sur une route : 1 chacun.",
        ],
      },
    ],
  },

  data: {
    Yan: "Yan",
    Zhao: "Zhao",
    Wei: "Wei",
    Qin: "Qin",
    Qi: "Qi",
    Han: "Han",
    Lu: "Lu",
    Shu: "Shu",
    Chu: "Chu",
  },
};
