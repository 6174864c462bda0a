// Everything that this table says, in French. Model-translated.
import type { Translation } from "tablewright";
import type { messages as english } from "./en";

const CARDS = "{count, plural, one {# carte} other {# cartes}}";
const TURNS = "{count, plural, one {# tour} other {# tours}}";
const TOO_FEW = `${CARDS} sur {due, number}, car il n’y a plus rien à piocher`;
const A_RANK =
  "{rank, select, 2 {un 2} 3 {un 3} 4 {un 4} 5 {un 5} 6 {un 6} 7 {un 7} 8 {un 8} 9 {un 9} 10 {un 10} J {un valet} Q {une dame} K {un roi} A {un as} other {}}";
const A_SUIT = "{suit, select, spades {un ♠} hearts {un ♥} clubs {un ♣} diamonds {un ♦} other {}}";
const SUIT = "{suit, select, spades {pique} hearts {cœur} clubs {trèfle} diamonds {carreau} other {}}";

export const messages: Translation<typeof english> = {
  title: "Macao (jeu de cartes)",

  // prettier-ignore
  ranks: {
    "2": "Deux", "3": "Trois", "4": "Quatre", "5": "Cinq", "6": "Six", "7": "Sept", "8": "Huit", "9": "Neuf",
    "10": "Dix", J: "Valet", Q: "Dame", K: "Roi", A: "As",
  },
  letters: { J: "V", Q: "D", K: "R", A: "A" },
  suits: { spades: "Pique", hearts: "Cœur", clubs: "Trèfle", diamonds: "Carreau" },
  cards: CARDS,
  card: { short: "{index}{sign}", long: `{value} de ${SUIT}`, plain: "Une carte sans effet." },

  powers: {
    skip: { name: "Saut", rule: "Le joueur suivant saute son tour." },
    reverse: { name: "Inversion", rule: "Le jeu change de sens." },
    attack: {
      name: "+{count, number}",
      rule: "Le joueur suivant pioche {count, number} cartes, ou riposte avec une carte d’attaque qui convient.",
    },
    attackBack: {
      name: "+{count, number} arrière",
      rule: "Le joueur précédent pioche {count, number} cartes, ou riposte avec une carte d’attaque qui convient.",
    },
    wait: { name: "Attente", rule: "Le joueur suivant perd un tour, ou riposte avec un 4." },
    demand: {
      name: "Demande",
      rule: "Demandez une valeur de 5 à 10. Chacun doit la jouer une fois, vous en dernier.",
    },
    wild: {
      name: "Libre",
      rule: "Elle va sur toute carte, et toute carte va sur elle, tant qu’aucun effet n’est en cours.",
    },
    suit: { name: "Couleur", rule: "Choisissez la couleur qui doit suivre." },
    cancel: {
      name: "Annule",
      rule: "Il annule une attaque dont la dernière carte est un roi. Sinon, il est sans effet.",
    },
    joker: { name: "Joker", rule: "Il remplace n’importe quelle carte qui convient, et en a l’effet." },
  },

  wanted: {
    any: "n’importe quelle carte",
    basic: `${A_RANK} ou ${A_SUIT}`,
    traditional: `${A_RANK}, ${A_SUIT} ou une dame`,
    attack: "une carte d’attaque qui va sur {card}",
    wait: "un 4",
    demand: `${A_RANK} ou un valet`,
    suit: `${A_SUIT} ou un as`,
    rank: A_RANK,
    either: "{card} ou {other}",
    attackOrKing: "un roi ou une attaque qui va sur {card}",
  },

  options: {
    ruleSet: {
      name: "Règles",
      values: [
        {
          label: "De base",
          tooltip:
            "Jouez si vous le pouvez, sinon piochez jusqu’à pouvoir jouer. Un 4 fait sauter un tour, un 10 inverse le sens.",
        },
        {
          label: "Traditionnelles",
          tooltip:
            "À la polonaise : attaques, attentes, demandes, dames libres et as qui choisissent la couleur.",
        },
      ],
    },
    announce: {
      name: "Annonce",
      values: [
        {
          label: "Par la table",
          tooltip: "La table annonce la valeur de chaque carte au nom de qui la joue.",
        },
        {
          label: "Par le joueur",
          tooltip: "Vous choisissez la valeur à chaque carte. Une erreur coûte une carte.",
        },
      ],
    },
    sets: {
      name: "Séries",
      values: [
        { label: "Non", tooltip: "Une carte par tour." },
        {
          label: "Oui",
          tooltip:
            "Vous pouvez jouer plusieurs cartes de même valeur en un tour. Leurs effets s’additionnent.",
        },
      ],
    },
    jokers: {
      name: "Jokers",
      values: [
        { label: "Non", tooltip: "Le jeu n’a pas de jokers." },
        {
          label: "Oui",
          tooltip: "Chaque jeu a deux jokers. Un joker remplace n’importe quelle carte qui convient.",
        },
      ],
    },
    kingsCancel: {
      name: "Roi qui annule",
      values: [
        { label: "Non", tooltip: "R♣ et R♦ sont sans effet." },
        { label: "Oui", tooltip: "Avec les règles traditionnelles, R♣ ou R♦ annule l’attaque d’un roi." },
      ],
    },
  },
  callPenalty: {
    name: "Macao oublié",
    tooltip: `Un joueur pris sans avoir dit « Macao ! » pioche ${CARDS}.`,
  },

  buttons: {
    start: { label: "Commencer", tooltip: "Le joueur 1 lance la partie." },
    draw: {
      label: "Piocher",
      basic: "Si aucune carte ne convient, piochez jusqu’à en trouver une.",
      traditional: "Piochez une carte. Si elle convient, vous pouvez la jouer.",
    },
    play: {
      label: "Jouer…",
      tooltip:
        "Choisissez parmi vos cartes qui conviennent. Il est plus rapide de poser une carte ici, ou de cliquer dans votre panneau.",
    },
    pass: { label: "Passer", tooltip: "Finissez votre tour sans jouer de carte." },
    accept: { label: "Subir", tooltip: "Subissez l’attaque ou l’attente, sans riposter." },
    macao: {
      label: "Macao !",
      tooltip: "Appuyez juste avant ou après avoir joué votre avant-dernière carte.",
    },
    catch: {
      label: "Contre-Macao",
      tooltip: `{name} n’a plus qu’une carte et n’a pas dit « Macao ! ». Tout autre joueur peut lui faire piocher ${CARDS}.`,
    },
  },

  status: {
    turn: "À {name} de jouer",
    won: "{name} gagne !",
    shared: "{count, number} joueurs se partagent la victoire !",
    blocked: "Partie bloquée : qui a le moins de cartes gagne.",
    again: "Appuyez sur Revanche pour rejouer.",
  },
  prompts: {
    callFirst: "Appuyez sur « Macao ! » avant de rejouer.",
    drawn: "Jouez la carte piochée, ou appuyez sur Passer.",
    attack:
      "Jouez {wanted}, ou appuyez sur Subir pour piocher {count, plural, one {# carte} other {# cartes}}.",
    wait: `Jouez {wanted}, ou appuyez sur Subir et perdez ${TURNS}.`,
    mayDraw: "Jouez {wanted}, ou appuyez sur Piocher.",
    elseDraw: "Jouez {wanted}. À défaut, appuyez sur Piocher.",
    elsePass: "Jouez {wanted}. À défaut, appuyez sur Passer.",
    inSet: "Ajoutez {wanted} à votre série.",
  },

  ask: {
    whichCard: "Quelle carte jouez-vous ?",
    withPower: "{card} ({power})",
    whichValue: "{card} : annoncez sa valeur",
    whichRank: "{card} : demandez une valeur",
    whichSuit: "{card} : quelle couleur ?",
    suit: "{sign} {suit}",
    demand: "Demander un {rank}",
    noDemand: { long: "Ne rien demander", short: "Rien" },
    whichName: "Joker : quelle carte ?",
    whetherMore: "{card} : une autre ?",
    addMore: "En ajouter une",
    addNone: "Seulement celle-ci",
  },

  notes: {
    noneFits: {
      attack: "Aucune de vos cartes ne convient. Appuyez sur Subir pour en piocher {count, number}.",
      wait: `Aucune de vos cartes ne convient. Appuyez sur Subir et perdez ${TURNS}.`,
      draw: "Aucune de vos cartes ne convient. Appuyez sur Piocher.",
      pass: "Aucune de vos cartes ne convient. Appuyez sur Passer.",
    },
    willCall: "Vous direz « Macao ! » avec votre prochaine carte.",
    callTakenBack:
      "Vous avez retiré votre « Macao ! ». Appuyez de nouveau pour le dire avec votre prochaine carte.",
    tooLate: "Trop tard : ce joueur ne peut plus être pris.",
    tooEarly: "Un joueur a {seconds, number} secondes pour dire « Macao ! » avant de pouvoir être pris.",
    onPile: "Pour jouer une carte, posez-la sur la défausse, au centre.",
    offStock: "Pour piocher, faites glisser la carte hors de la pioche, ou appuyez sur Piocher.",
  },

  centre: {
    top: "Carte du dessus : {card}",
    pileSize: `La défausse compte ${CARDS}.`,
    under: "Dessous : {cards}",
    clockwise: { name: "Sens du jeu", tooltip: "On joue dans le sens horaire." },
    anticlockwise: { name: "Sens du jeu", tooltip: "On joue dans le sens antihoraire." },
    stock: { name: "Pioche", tooltip: "Pour piocher, cliquez dessus ou faites glisser sa première carte." },
    stockSize: "Pioche : {count, number}",
    reshuffles: "Mélanges\n{count, number} sur {most, number}",
  },
  effect: {
    attack: "Attaque",
    draw: "Piochez\n{count, number}",
    miss: `Perdez\n${TURNS}`,
    orAnswer: "ou ripostez",
    lasts: `encore ${TURNS}`,
  },
  board: {
    exposed: "N’a rien dit",
    waits: `Attend ${TURNS}`,
    dealer: "Donneur",
    out: "Main vide !",
    played: "a joué {cards}",
    drew: "a pioché {count, number}",
    showCards: "Voir les cartes",
  },
  standings: { cards: "Cartes", wins: "Vict." },
  panel: { title: "Main de {name}", copies: "{card}×{count, number}" },

  log: {
    played: "{player} joue {card} : « {value} ! »",
    playedSilently: "{player} joue {card} sans annoncer de valeur.",
    drew: `{reason, select, turn {{player} pioche ${CARDS}.} attack {{player} subit l’attaque et pioche ${CARDS}.} slip {{player} n’a pas annoncé la bonne valeur et pioche ${CARDS}.} other {}}`,
    drewTooFew: `{reason, select, turn {{player} pioche ${TOO_FEW}.} attack {{player} subit l’attaque et pioche ${TOO_FEW}.} slip {{player} n’a pas annoncé la bonne valeur et pioche ${TOO_FEW}.} other {}}`,
    caught: `{player} prend en faute {other}, qui n’a pas dit « Macao ! » et pioche ${CARDS}.`,
    caughtTooFew: `{player} prend en faute {other}, qui n’a pas dit « Macao ! » et pioche ${TOO_FEW}.`,
    called: "{player} : « Macao ! »",
    passed: "{player} passe.",
    skipped: "{player} saute son tour.",
    missed: "{player} perd ce tour.",
    missedWithMore:
      "{player} perd ce tour, ainsi que {count, plural, one {le suivant} other {les # suivants}}.",
    clockwise: "On joue désormais dans le sens horaire.",
    anticlockwise: "On joue désormais dans le sens antihoraire.",
    attack: `{player} fait face à une attaque de ${CARDS}.`,
    wait: "{player} fait face à une attente {count, plural, one {d’un tour} other {de # tours}}.",
    demand: `{player} demande ${A_RANK}.`,
    suit: `{player} choisit ${SUIT}.`,
    demandOver: "La demande prend fin.",
    reshuffled: "La défausse est mélangée pour former une nouvelle pioche.",
    lastReshuffle: "La défausse est mélangée une dernière fois pour former une nouvelle pioche.",
    won: "<and>{players}</and> {players, plural, one {gagne} other {se partagent la victoire}} !",
    blocked:
      "La partie est bloquée après {count, number} mélanges. Avec le moins de cartes, <and>{players}</and> {players, plural, one {gagne} other {se partagent la victoire}} !",
    standsFor: "Il remplace {card}.",
    cancelled: "{player} annule l’attaque.",
  },

  refused: {
    over: "La partie est finie.",
    noSeat: "Cette place ne participe pas à la partie.",
    notYourTurn: "C’est à {player} de jouer.",
    callFirst: "Il ne vous reste qu’une carte. Appuyez sur « Macao ! » avant de rejouer.",
    notHeld: "Vous n’avez pas {card} en main.",
    notPlayable: "{card} ne convient pas. Il faut {wanted}.",
    onlyDrawn: "Vous avez pioché {card}. Jouez cette carte, ou appuyez sur Passer.",
    needsRank: "Un valet demande une valeur de 5 à 10, ou rien.",
    needsSuit: "Avec un as, il faut choisir une couleur.",
    mustPlay: "Vous avez une carte qui convient : vous devez jouer.",
    mustDraw: "Vous ne pouvez passer que s’il n’y a rien à piocher. Appuyez sur Piocher.",
    answerAttack: "Ripostez à l’attaque avec une carte, ou appuyez sur Subir.",
    answerWait: "Ripostez au 4 avec une carte, ou appuyez sur Subir.",
    nothingToDraw: "Il n’y a plus rien à piocher. Appuyez sur Passer.",
    nothingToAccept: "Il n’y a ni attaque ni attente à subir.",
    notExposed: "Ce n’est pas le moment : on dit « Macao ! » en jouant son avant-dernière carte.",
    nobodyExposed: "Personne ne peut être pris en ce moment.",
    catchSelf: "Vous ne pouvez pas vous prendre vous-même. Appuyez sur « Macao ! » avant qu’on vous prenne.",
    needsName: "Il faut dire quelle carte le joker remplace.",
    notAJoker: "Seul un joker remplace une autre carte.",
    oneCardOnly: "Dans cette partie, on joue une carte par tour.",
    nothingToAdd: "Vous n’avez aucune carte pour continuer cette série.",
    drawnAlone: "Une carte tout juste piochée se joue seule.",
    finishSet: "Vous avez commencé une série. Jouez la carte suivante, ou appuyez sur Revenir.",
  },

  moves: {
    play: "Jouer {card}",
    draw: "Piocher",
    pass: "Passer",
    accept: "Subir",
    call: "Macao !",
    catch: "Contre-Macao",
  },
  hints: {
    attack: "Subir et piocher {count, plural, one {# carte} other {# cartes}}",
    wait: `Subir et perdre ${TURNS}`,
    quiet: {
      suit: `Jouer {card} et choisir ${SUIT}`,
      demand: "Jouer {card} et demander un {rank}",
      noDemand: "Jouer {card} sans rien demander",
    },
    calling: {
      plain: "Jouer {card} et dire « Macao ! »",
      suit: `Jouer {card}, choisir ${SUIT} et dire « Macao ! »`,
      demand: "Jouer {card}, demander un {rank} et dire « Macao ! »",
      noDemand: "Jouer {card} sans rien demander, et dire « Macao ! »",
    },
    reasons: {
      hinders: "Cela freine un joueur qui n’a plus que peu de cartes.",
      keeps: "Vous gardez ainsi vos cartes spéciales pour plus tard.",
      more: "Ajoutez ensuite une carte de même valeur.",
    },
    joker: "le joker comme {card}",
  },

  table: {
    menu: {
      quickPlay: {
        isOn: "Le jeu rapide est activé pour vous. Avec les règles de base, un joueur sans carte qui convient pioche sans cliquer. Rien ne change avec les règles traditionnelles.",
      },
    },
    buttons: {
      setup: {
        tooltip: "Rejoignez la partie à ce plateau. On joue dans le sens horaire autour de la table.",
      },
      rematch: {
        tooltip: "Revenez à Commencer. Joueurs, options et victoires sont conservés, et la donne tourne.",
      },
    },
    undo: {
      choiceCancelled: "Votre coup en cours est annulé, ainsi que votre éventuel « Macao ! ».",
      tooFarBack: "Vous n’avez aucun coup à reprendre. On ne revient jamais sur une carte piochée.",
    },
    refusals: {
      staysSorted: "Pour jouer une carte, glissez-la sur la défausse, ou cliquez dessus dans votre panneau.",
    },
  },
  news: {
    since: "Depuis votre tour : <and>{turns}</and>.",
    played: "{name} a joué {cards}",
    drew: "{name} a pioché {count, number}",
  },
  lessons: {
    playing:
      "Les cartes qui conviennent sont éclairées dans votre panneau. Cliquez sur l’une d’elles, ou glissez-la de votre main sur la défausse.",
    calling:
      "Il vous reste deux cartes. Appuyez sur « Macao ! » avant d’en jouer une, ou l’on peut vous prendre.",
    threat: "La plaque rouge vous vise. Ripostez avec une carte éclairée, ou appuyez sur Subir.",
  },
  presets: {
    firstGame: {
      label: "Première partie",
      tooltip: "Les règles de base, apprises en une minute.",
      summary: "Même valeur ou couleur.\n4 : saut, 10 : inversion.",
    },
    traditional: {
      label: "Traditionnel",
      tooltip: "À la polonaise, avec une carte par tour.",
      summary: "Attaques, attentes,\ndemandes et dames libres.",
    },
    houseRules: {
      label: "Règles maison",
      tooltip: "Les règles traditionnelles, avec les trois règles maison.",
      summary: "Traditionnel, avec séries,\njokers et rois qui annulent.",
    },
  },

  printed: {
    title: "Macao",
    about: {
      pitch:
        "Suivez la valeur ou la couleur, attaquez le joueur suivant et dites « Macao ! » avant qu’on vous prenne avec une seule carte. Avec règles de base et règles traditionnelles.",
      credit:
        "Le Macao est un jeu populaire, sans auteur ni règles officielles : en voici donc deux versions fixes. Il n’a rien à voir avec le jeu de plateau. Cette table n’est pas officielle, et ses illustrations et ses textes lui sont propres.",
    },
    notebook: {
      rules: {
        title: "Règles",
        body: `[b]Le but[/b]
Videz votre main avant les autres. Pour les places suivantes, moins on a de cartes, mieux on se classe.

[b]La donne[/b]
De deux à quatre, on joue avec un paquet ; de cinq à huit, avec deux. Chacun reçoit 5 cartes, et une carte sans effet ouvre la défausse. Le joueur à gauche du donneur commence, puis on joue dans le sens horaire. Une carte convient si elle a la valeur ou la couleur de la carte du dessus.

[b]Un tour avec les règles de base[/b]
Si vous avez des cartes qui conviennent, vous devez en jouer une. Sinon, piochez jusqu’à en trouver une, et jouez-la. Un 4 fait sauter son tour au joueur suivant, et un 10 inverse le sens du jeu. À deux, un 4 vous fait rejouer, et un 10 ne fait rien.

[b]La valeur[/b]
On annonce la valeur de chaque carte en la jouant. La table le fait pour vous, sauf si les options en chargent les joueurs. Une erreur coûte alors une carte, même sur votre dernière.

[b]Macao ![/b]
Dites-le chaque fois que vous jouez votre avant-dernière carte. D’ici là, tout autre joueur peut vous prendre en faute, et vous piochez la pénalité. Vous ne risquez plus rien dès qu’un autre joueur a joué son coup. Vous ne pouvez pas rejouer avant de l’avoir dit.

[b]Quand la pioche est vide[/b]
La défausse, sauf la carte du dessus, est mélangée pour former une nouvelle pioche. S’il n’y a rien à piocher et que vous ne pouvez pas jouer, vous passez. S’il faut un 51e mélange, la partie s’arrête, et qui a le moins de cartes gagne.`,
      },
      traditional: {
        title: "Règles traditionnelles",
        body: `[b]Un tour[/b]
Jouez une carte, ou piochez-en une, même si vous pouviez jouer. Si la carte piochée convient, vous pouvez la jouer aussitôt. Le sens du jeu ne change jamais.

[b]2, 3, R♥ et R♠ : attaque[/b]
Le joueur suivant pioche 2, 3 ou 5 cartes ; après un R♠, c’est le précédent. Il peut riposter avec une carte d’attaque qui convient, ce qui transmet le total. Les cartes piochées pour une attaque ne peuvent pas être jouées dans ce tour. Le jeu reprend dans le sens horaire à partir de qui a pioché.

[b]4 : attente[/b]
Le joueur suivant perd un tour, ou riposte avec n’importe quel 4, ce qui transmet un tour de plus. Un joueur qui attend ne peut riposter à rien : il pioche en cas d’attaque, et ajoute une nouvelle attente à la sienne.

[b]Valet (V) : demande[/b]
Demandez une valeur de 5 à 10, ou rien. Pendant un tour de table, qui finit par vous, chacun joue cette valeur ou pioche. On peut jouer à la place n’importe quel valet, qui remplace la demande.

[b]As (A) : couleur[/b]
Choisissez une couleur. La carte suivante doit être de cette couleur, ou être un as.

[b]Dame (D) : libre[/b]
Elle va sur toute carte, et toute carte va sur elle. Tant qu’un effet est en cours, c’est une carte ordinaire.

R♣ et R♦ sont sans effet. Un valet ou un as doit convenir, comme toute autre carte. Votre dernière carte n’a aucun effet.`,
      },
      table: {
        title: "Cette table",
        body: `[b]Commencer[/b]
Prenez une couleur et appuyez sur « Rejoindre » au plateau de cette couleur. Le joueur 1 ou l’hôte règle les options, et le joueur 1 appuie sur « Commencer ».

[b]Jouer une carte[/b]
Faites-la glisser de votre main sur la défausse, ou cliquez dessus dans le panneau à droite de votre écran, où les cartes qui conviennent sont éclairées. Si vous ne voyez pas de panneau, « Jouer… » en donne la liste. Une carte qui ne convient pas revient, et la raison n’est dite qu’à vous.

[b]Piocher[/b]
Appuyez sur « Piocher », ou faites glisser une carte hors de la pioche. Avec les règles de base, vous piochez ainsi jusqu’à une carte qui convient.

[b]« Macao ! » et « Contre-Macao »[/b]
À votre tour, avec deux cartes en main, appuyez sur « Macao ! » puis jouez. Vous pouvez aussi appuyer après le coup. En cas d’oubli, « Contre-Macao » apparaît 2 secondes après le coup, et les bots attendent 4 secondes avant de jouer. Les deux boutons peuvent recevoir une touche dans « Options », « Game Keys ».

[b]Revanche[/b]
Le compte des victoires est conservé, et la donne avance d’une place dans le sens horaire. Qui quitte son plateau perd ses victoires.

[b]Revenir[/b]
Une carte jouée peut être reprise si les autres joueurs l’acceptent. On ne revient jamais sur une carte piochée.`,
      },
      house: {
        title: "Règles maison",
        body: `Chacune est une option avant la partie.

[b]Séries[/b]
Vous pouvez jouer plusieurs cartes de même valeur en un tour. La première doit convenir, et la dernière reste dessus. Attaques, attentes, sauts et inversions s’additionnent. Seul le dernier valet ou as choisit, et le dernier roi dirige l’attaque. Un roi sans effet ne peut pas suivre un roi d’attaque. Avec les règles traditionnelles, une carte tout juste piochée se joue seule. Dites « Macao ! » à l’avant-dernière carte, même dans une série.

[b]Jokers[/b]
Chaque jeu en a deux. Nommez une carte qui convient : le joker est cette carte, avec son effet, jusqu’à ce qu’une autre le recouvre. Il compte comme une carte qui convient, et peut faire partie d’une série.

[b]Roi qui annule[/b]
Avec les règles traditionnelles, R♣ ou R♦ met fin à une attaque dont la dernière carte est R♥ ou R♠. Personne ne pioche, et c’est au suivant.`,
      },
    },
    aid: {
      turn: {
        title: "Videz votre main le premier",
        lines: ["Suivez la valeur ou la couleur.", "Dites « Macao ! » à l’avant-dernière carte."],
      },
      basic: {
        title: "Règles de base",
        lines: [
          "Rien ne va ? Piochez jusqu’à pouvoir jouer.",
          "Le suivant saute son tour.",
          "Le jeu change de sens.",
        ],
      },
      traditional: {
        title: "Jouez ou piochez une carte",
        lines: [
          "Piocher 2, 3, 5 ou riposter.",
          "Perdre un tour, ou un 4.",
          "Demandez de 5 à 10.",
          "Va sur toute carte.",
          "Choisissez la couleur.",
        ],
      },
      sets: { title: "Séries", lines: ["Plusieurs d’une valeur."] },
      jokers: { title: "Jokers", lines: ["Toute carte qui convient."] },
      kingsCancel: { title: "Roi qui annule", lines: ["Arrête R♥ et R♠."] },
    },
  },
};
