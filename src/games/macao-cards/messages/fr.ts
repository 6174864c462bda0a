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
      name: "Joker",
      rule: "Elle va sur toute carte, et toute carte va sur elle, tant qu’aucun effet n’est en cours.",
    },
    suit: { name: "Couleur", rule: "Choisissez la couleur qui doit suivre." },
  },

  wanted: {
    any: "n’importe quelle carte",
    basic: `${A_RANK} ou ${A_SUIT}`,
    traditional: `${A_RANK}, ${A_SUIT} ou une dame`,
    attack: "une carte d’attaque qui va sur {card}",
    wait: "un 4",
    demand: `${A_RANK} ou un valet`,
    suit: `${A_SUIT} ou un as`,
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
            "À la polonaise : attaques, attentes, demandes, dames jokers et as qui choisissent la couleur.",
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
  },
  callPenalty: {
    name: "Macao oublié",
    tooltip: `Un joueur pris sans avoir dit « Macao ! » pioche ${CARDS}.`,
  },

  help: {
    goal: ["Videz votre main pour gagner", "Suivez la valeur ou la couleur de la carte du dessus."],
    playing: ["Valeur ou couleur", "Posez une carte sur la défausse,", "ou cliquez dans votre panneau."],
    basic: [
      "Règles de base",
      "Jouez si possible. Sinon, piochez",
      "jusqu’à une carte qui convient.",
      "4 : saut. 10 : inversion.",
    ],
    traditional: [
      "Règles traditionnelles",
      "Jouez, ou piochez une carte.",
      "+2, +3, +5 : le suivant pioche, ou",
      "ajoute une attaque qui convient.",
      "4 : perdez un tour, ou jouez un 4.",
      "V demande la valeur, A la couleur.",
      "D sert de joker.",
    ],
    calling: [
      "Plus qu’une carte ?",
      "Appuyez sur « Macao ! » avant ou",
      "après le coup. Si l’on vous prend",
      `d’abord, vous piochez ${CARDS}.`,
    ],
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
    attack: "Jouez {wanted}, ou appuyez sur Subir pour piocher {count, number} cartes.",
    wait: `Jouez {wanted}, ou appuyez sur Subir et perdez ${TURNS}.`,
    mayDraw: "Jouez {wanted}, ou appuyez sur Piocher.",
    elseDraw: "Jouez {wanted}. À défaut, appuyez sur Piocher.",
    elsePass: "Jouez {wanted}. À défaut, appuyez sur Passer.",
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
    stock: { name: "Pioche", tooltip: "Faites glisser la carte du dessus pour piocher." },
    stockSize: "Pioche : {count, number}",
    reshuffles: "Mélanges : {count, number} sur {most, number}",
  },
  effect: {
    attack: "Attaque",
    draw: "Piochez\n{count, number}",
    miss: `Perdez\n${TURNS}`,
    orAnswer: "ou ripostez",
    lasts: `encore ${TURNS}`,
  },
  board: {
    hand: { name: "{name} : sa main", tooltip: "Seul son joueur en voit les faces." },
    exposed: "N’a rien dit",
    waits: `Attend ${TURNS}`,
    lastCard: "Dernière carte",
    dealer: "Donneur",
    out: "Main vide !",
  },
  standings: { cards: "Cartes", wins: "Vict." },
  panel: { title: `{name} : ${CARDS}`, twice: "{card}×2" },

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
    attack: "Subir et piocher {count, number} cartes",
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
    },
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
  },

  printed: {
    title: "Macao",
    subtitle: "le jeu de cartes",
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

[b]Dame (D) : joker[/b]
Elle va sur toute carte, et toute carte va sur elle. Tant qu’un effet est en cours, c’est une carte ordinaire.

R♣ et R♦ sont sans effet. Un valet ou un as doit convenir, comme toute autre carte. Votre dernière carte n’a aucun effet.`,
      },
      table: {
        title: "Cette table",
        body: `[b]Commencer[/b]
Prenez une couleur et appuyez sur « Rejoindre » au plateau de cette couleur. Le joueur 1 ou l’hôte règle les options à droite, et le joueur 1 appuie sur « Commencer ».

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
    },
  },
};
