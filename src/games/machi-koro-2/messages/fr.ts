// Everything that this table says, in French. Model-translated, and so are the names of its own cards.
import type { Translation } from "tablewright";
import { COINS, common, commonNames, MONEY } from "../../machi-koro-common/messages/fr";
import type { messages as english } from "./en";

export const messages: Translation<typeof english> = {
  ...common,
  title: "Minivilles 2",

  data: {
    ...commonNames,
    "Flower Garden": "Champ de fleurs",
    "Shopping District": "Quartier commerçant",
  },

  landmarks: {
    "french-restaurant": "Restaurant 5 étoiles",
    publisher: "Maison d’édition",
    "tv-station": "Chaîne de télévision",
    park: "Arboretum",
    "loan-office": "Banque de Minivilles",
    "tech-startup": "Startup",
    "moving-company": "Entreprise de déménagement",
    "renovation-company": "Entreprise de rénovation",
    "radio-tower": "Tour radio",
    "shopping-mall": "Centre commercial",
    "amusement-park": "Parc d’attractions",
    airport: "Aéroport",
    "city-hall": "Hôtel de ville",
    museum: "Musée",
    "exhibit-hall": "Parc des expositions",
    "launch-pad": "Base de lancement",
    "farmers-market": "Marché fermier",
    forge: "Forge",
    "soda-bottling-plant": "Usine de sodas",
    observatory: "Observatoire",
    temple: "Temple",
    charterhouse: "Chartreuse",
    "private-club": "Club privé",
  },

  emptyPurse: "Bourse vide",

  typeCards: {
    wheat: "carte Culture",
    gear: "carte Ressource",
    cup: "carte Restauration",
    shop: "carte Commerce",
    tower: "carte spéciale",
    fruit: "carte Fruit",
    flower: "carte Fleur",
    combo: "carte Combo",
  },

  acts: {
    once: "Une fois, à la construction",
    builder: "Pour son bâtisseur",
    everyone: "Durable, pour tous",
  },

  rules: {
    ...common.rules,
    trade: "Vous pouvez {on}échanger{off} une de vos cartes contre celle d’un rival.",
  },

  landmarkRules: {
    perType: `Chaque rival vous verse ${MONEY} par {type} de sa ville.`,
    boost: `Chaque {type} rapporte ${MONEY} de plus.`,
    museum: `Chaque rival vous verse ${MONEY} par monument de sa ville.`,
    "radio-tower": "Jouez {on}un tour de plus{off}.",
    "launch-pad": "{on}Vous gagnez{off} la partie.",
    "loan-office": `Réservé au dernier joueur sans monument. Ses suivants coûtent ${MONEY} de moins.`,
    observatory: `La Base de lancement coûte ${MONEY} de moins.`,
    "tech-startup": `Qui obtient {total, number} gagne ${MONEY}.`,
    "moving-company": "Qui fait un double {on}donne une carte{off} au joueur précédent.",
    temple: `Qui fait un double prend ${MONEY} à chaque rival.`,
    "amusement-park": "Qui fait un double joue {on}un tour de plus{off}.",
    charterhouse: `Qui lance deux dés sans rien recevoir gagne ${MONEY}.`,
    airport: `Qui passe sans rien acheter gagne ${MONEY}.`,
    "private-club": `Chaque rival qui a deux monuments vous verse ${MONEY}.`,
    "city-hall": `Qui lance un dé sans rien recevoir gagne ${MONEY}.`,
    "renovation-company": `Qui obtient {total, number} gagne ${MONEY} par {type} de sa ville.`,
  },

  tooltips: {
    ...common.tooltips,
    landmark: "{acts} : {rule}",
    price: `Il coûterait ${COINS} à {name}. Les trois prix valent pour un premier, un deuxième et un troisième monument.`,
  },

  priceTag: "à {coins, number}",

  decks: {
    low: { name: "Pioche basse", tooltip: "Les cartes numérotées de 1 à 6." },
    high: { name: "Pioche haute", tooltip: "Les cartes numérotées de 7 à 12." },
    landmark: { name: "Pioche des monuments", tooltip: "Chaque monument existe en un exemplaire." },
  },

  options: {
    ...common.options,
    promos: {
      name: "Cartes promo",
      values: [
        { label: "Sans", tooltip: "Jouez avec les 20 monuments de la boîte." },
        { label: "Avec", tooltip: "Ajoutez le Club privé, l’Hôtel de ville et l’Entreprise de rénovation." },
      ],
    },
  },

  buttons: {
    ...common.buttons,
    skip: { label: "Sans échange", tooltip: "Renoncez à cet échange." },
    build: `Bâtissez « {card} » pour ${COINS}.`,
  },

  prompts: {
    ...common.prompts,
    buy: `Vous avez ${COINS}. Cliquez sur une carte ou un monument éclairé pour l’acheter, ou passez.`,
    opening: "Tour d’ouverture {round, number} sur {rounds, number}.",
    buyCard: `Vous avez ${COINS}. Cliquez sur une carte éclairée pour l’acheter, ou passez.`,
    over: "Appuyez sur Revanche pour rejouer.",
  },

  picks: {
    ...common.picks,
    toSwap: "Choisissez une de vos cartes à échanger, ou appuyez sur « Sans échange ».",
    toNeighbour: "Entreprise de déménagement : choisissez une de vos cartes à donner à {name}.",
  },

  log: {
    ...common.log,
    openingOver: "Les tours d’ouverture sont finis. Chaque tour commence désormais par un lancer.",
    extraTurn: "{source} : {player} rejoue.",
    skipped: "{source} : {player} n’échange rien.",
    built: `{player} bâtit « {card} » pour ${COINS}.`,
    inForce: "Désormais, pour tous : {rule}",
    won: "{player} gagne !",
  },

  refused: {
    ...common.refused,
    wrongPhase:
      "{phase, select, opening {Les tours d’ouverture n’ont ni dés ni monuments. Achetez une carte ou passez.} roll {Lancez d’abord les dés.} trade {Échangez d’abord une carte, ou appuyez sur « Sans échange ».} give {Donnez d’abord une carte.} build {Le lancer est résolu. Achetez une carte, bâtissez un monument ou passez.} other {}}",
    noSuchCard: "{player} n’a pas de carte « {card} ».",
    notTheLast: "Seul le dernier joueur sans monument peut le bâtir.",
  },

  moves: {
    ...common.moves,
    build: "Bâtir « {card} »",
    skip: "Ne pas échanger",
  },

  presets: {
    firstGame: {
      label: "Découverte",
      summary: "Le jeu tel qu’il est\ndans la boîte.",
      tooltip: "20 cartes différentes et 20 monuments.",
    },
    promos: {
      label: "Avec promos",
      summary: "Trois monuments\nde plus.",
      tooltip: "Ajoutez le Club privé, l’Hôtel de ville et l’Entreprise de rénovation.",
    },
  },

  lessons: {
    ...common.lessons,
    opening:
      "Avant le premier lancer, chacun achète jusqu’à trois cartes, une par tour. Vous gardez les pièces restantes. Pointez une carte pour lire sa règle.",
    build:
      "Les cartes rapportent des pièces, et votre troisième monument fait gagner. Ils sont dans la dernière rangée du marché, et chacun rend le suivant plus cher.",
    trade:
      "Vous pouvez échanger toute carte, même celle-ci. Cliquez sur la vôtre, puis sur celle d’un rival. La nouvelle n’agit pas sur ce lancer.",
  },

  howToStart: "Le marché est alors mis en place.",

  aid: {
    ...common.aid,
    tooltip:
      "Bâtissez trois monuments avant les autres. Lancez, encaissez, puis faites un achat.\nBordure jaune : on peut cliquer.\nBordure verte : vient de rapporter.\nBordure bleue : nouveau depuis le dernier tour du joueur actif.",
  },

  printed: {
    ...common.printed,
    about: {
      ...common.printed.about,
      pitch:
        "Composez votre ville de départ, lancez un ou deux dés, et bâtissez trois monuments avant les autres. Beaucoup changent les règles pour tous.",
    },
    shortTitle: `${common.printed.shortTitle} 2`,
    deckMarks: {
      low: "1–6",
      high: "7–12",
      landmark: "★",
    },
    aid: {
      ...common.printed.aid,
      goal: "Bâtissez trois monuments",
    },
    notebook: {
      ...common.printed.notebook,
      landmark: "[b]{card}[/b] ({prices}). {rule}",
      rules: `[b]Le but[/b]
Bâtissez trois monuments, ou la Base de lancement, avant les autres. Vous commencez avec 5 pièces et aucune carte.

[b]L’ouverture[/b]
Pendant trois tours, chacun achète une carte ou passe, sans lancer de dés.

[b]1. Lancer[/b]
Lancez un ou deux dés, au choix. Seule la somme compte.

[b]2. Encaisser[/b]
Chaque carte portant ce numéro agit, une fois par exemplaire, dans cet ordre :
Rouge : le joueur actif paie son propriétaire, en commençant par le joueur précédent.
Bleu : la banque paie son propriétaire, à n’importe quel tour.
Vert : la banque paie le seul joueur actif.
Violet : le joueur actif prend des pièces à ses rivaux, puis peut échanger des cartes.
Les monuments durables agissent après les cartes. Personne ne paie plus qu’il n’a.

[b]3. Acheter[/b]
Si vous n’avez aucune pièce, vous en recevez d’abord 1. Puis achetez une carte, bâtissez un monument ou passez. Vous pouvez avoir chaque carte en plusieurs exemplaires. Chaque rangée du marché est complétée à cinq cartes différentes.

[b]Les monuments[/b]
Leurs trois prix valent pour votre premier, deuxième et troisième. Un bleu agit une fois, à sa construction. Un orange vaut ensuite pour tous, sauf la Banque de Minivilles, qui ne sert qu’à son bâtisseur.`,
      table: `[b]Commencer[/b]
Choisissez une couleur et appuyez sur « Rejoindre », sur la pièce de son plateau. On joue dans l’ordre d’arrivée. Le joueur 1 lance ensuite la partie, ce qui met le marché en place.

[b]Votre tour[/b]
La ligne du haut dit quoi faire. Appuyez sur « 1 dé » ou « 2 dés ». La table paie tout le monde, et note les paiements sur le bloc et dans la discussion. Cliquez ensuite sur une carte ou un monument éclairé pour l’acheter, ou passez. Au-dessus de chaque monument figure son prix pour le joueur actif.

[b]Votre plateau[/b]
La bande montre ce que chaque total vous rapporterait ou vous coûterait à ce tour. Un point d’interrogation signifie que cela dépend des dés qui font ce total. Vos monuments sont dans la rangée du haut. Faites glisser vos cartes où vous voulez dans votre ville.

[b]Sauvegarder[/b]
Sauvegardez, chargez et revenez en arrière quand vous voulez, même au milieu d’un choix.`,
    },
  },
};
