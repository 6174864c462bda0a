// Everything that this table says, in French. Model-translated.
import type { Translation } from "tablewright";
import { COINS, common, commonNames, MONEY } from "../../machi-koro-common/messages/fr";
import type { messages as english } from "./en";

const LANDMARK =
  "{landmark, select, harbor {le Port} train_station {la Gare} shopping_mall {le Centre commercial} amusement_park {le Parc d’attractions} radio_tower {la Tour radio} moon_tower {la Tour de la Lune} airport {l’Aéroport} other {}}";
const TALLY =
  "{total, number} ({base, number} / {harbor, number} / {millionaires, number} / {convention, number})";
const BY_COLOUR =
  "{blue, plural, one {# bleue} other {# bleues}}, {green, plural, one {# verte} other {# vertes}}, {red, plural, one {# rouge} other {# rouges}}, {purple, plural, one {# violette} other {# violettes}}";

export const messages: Translation<typeof english> = {
  ...common,
  title: "Minivilles Deluxe",

  diamine: "Mine de diamants",
  // On a card, a long name breaks at a space or after its last hyphen.
  data: {
    ...commonNames,
    Ranch: "Ferme",
    "General Store": "Épicerie",
    "Flower Orchard": "Champ de fleurs",
    "Demolition Company": "Entreprise de travaux publics",
    "French Restaurant": "Restaurant 5 étoiles",
    "Loan Office": "Banque de Minivilles",
    "Pizza Joint": "Pizzeria",
    "Cheese Factory": "Fromagerie",
    "Mackerel Boat": "Petit bateau de pêche",
    "Moving Company": "Entreprise de déménagement",
    "Soda Plant": "Moonster soda",
    "Fruit Market": "Marché de fruits et légumes",
    "Members Only Club": "Club privé",
    "Tuna Boat": "Chalutier",
    "TV Station": "Chaîne de télévision",
    Publisher: "Maison d’édition",
    "Renovation Company": "Entreprise de rénovation",
    "Tax Office": "Centre des impôts",
    "Tech Startup": "Startup",
    "Convention Center": "Palais des congrès",
    Park: "Arboretum",
  },
  landmarks: {
    "city-hall": "Hôtel de ville",
    harbor: "Port",
    "train-station": "Gare",
    "shopping-mall": "Centre commercial",
    "amusement-park": "Parc d’attractions",
    "radio-tower": "Tour radio",
    airport: "Aéroport",
    "moon-tower": "Tour de la Lune",
  },
  typeCards: {
    wheat: "carte Culture",
    cow: "carte Élevage",
    gear: "carte Ressource",
    boat: "carte Bateau",
    cup: "carte Restauration",
    shop: "carte Commerce",
    factory: "carte Usine",
    office: "carte Bureau",
    fruit: "carte Marché",
    tower: "carte spéciale",
  },
  several: "{card} ×{copies, number}",

  rules: {
    ...common.rules,
    perCard: `La banque vous verse ${MONEY} par {card} de votre ville.`,
    perCardOnce: `Gagnez ${MONEY} par {card} de votre ville. Puis cette carte ferme.`,
    perTypeEverywhere: `La banque vous verse ${MONEY} par {type} dans toutes les villes.`,
    bankWithHarbor: `Si vous avez bâti le Port, gagnez ${MONEY}.`,
    rollerWithHarbor: `Si vous avez bâti le Port, le joueur actif vous verse ${MONEY}.`,
    fewLandmarks: `Si vous avez au plus {landmarks, plural, one {# monument} other {# monuments}}, gagnez ${MONEY}.`,
    rollerLandmarks: `Si le joueur actif a au moins {landmarks, number} monuments, il vous verse ${MONEY}.`,
    allCoins:
      "Si le joueur actif a au moins {landmarks, number} monuments, il vous verse {on}toutes ses pièces{off}.",
    tuna: "Si vous avez bâti le Port, gagnez le total de {on}deux dés supplémentaires{off}.",
    loan: `Gagnez {on}{advance, plural, one {# pièce} other {# pièces}}{off} à l’achat. Quand son numéro sort, versez ${MONEY} à la banque.`,
    demolish: `Vous devez démolir un de vos monuments. Gagnez alors ${MONEY}.`,
    give: `Vous devez donner une carte ordinaire à un rival. Gagnez alors ${MONEY}.`,
    charge: `Le rival de votre choix vous verse ${MONEY}.`,
    trade: "Vous devez {on}échanger{off} une de vos cartes ordinaires contre celle d’un rival.",
    publisher: "Chaque rival vous verse {on}1 pièce{off} par {cup} et par {shop} de sa ville.",
    renovate: `Fermez partout une carte ordinaire. Prenez aux rivaux ${MONEY} par exemplaire.`,
    "tech-startup":
      "Chaque rival vous verse {on}la somme investie ici{off}. Vous pouvez investir 1 pièce par tour.",
    activate:
      "Vous pouvez {on}activer{off} une de vos cartes ordinaires. Ce palais retourne alors au marché.",
  },
  landmarkRules: {
    "city-hall": `Si vous n’avez aucune pièce au moment d’acheter, gagnez ${MONEY}.`,
    harbor:
      "Vous pouvez {on}ajouter {bonus, number}{off} à un lancer de {least, number} ou plus. Vos bateaux et Sushi bars rapportent.",
    "train-station": "Vous pouvez lancer {on}deux dés{off}.",
    "shopping-mall": "Chaque {cup} et {shop} de votre ville rapporte {on}1 pièce de plus{off}.",
    "amusement-park": "Après un {on}double{off}, vous jouez un autre tour.",
    "radio-tower": "Une fois par tour, vous pouvez {on}relancer les dés{off}.",
    airport: `Si vous passez sans rien acheter, gagnez ${MONEY}.`,
    "moon-tower": "Vous pouvez lancer {on}trois dés{off}, et en écarter un.",
  },

  tooltips: {
    ...common.tooltips,
    chanceWithHarbor:
      "Probabilité : {one, number} % avec un dé, {two, number} % avec deux, et davantage avec le +{bonus, number} du Port.",
    closed:
      "Bulldozer : {copies, plural, one {# exemplaire fermé} other {# exemplaires fermés}} jusqu’à ce que son numéro déclenche de nouveau la carte.",
    invested: "{coins, plural, one {# pièce investie} other {# pièces investies}}.",
    pending: "Bordure jaune : {choices, number} choix en attente.",
    inForce: "En vigueur dès le début.",
    built: "Monument bâti.",
    unbuilt: "Monument à bâtir. Coût : {cost, number}.",
    outOfReach:
      "Attention : il faut deux dés, et aucun joueur qui pourrait la déclencher n’a encore de Gare.",
  },

  decks: {
    low: { name: "Pioche basse", tooltip: "Les cartes ordinaires numérotées de 1 à 6." },
    high: { name: "Pioche haute", tooltip: "Les cartes ordinaires numérotées 7 et plus." },
    major: {
      name: "Pioche spéciale",
      tooltip: "Les cartes violettes. Un joueur en possède au plus une de chaque.",
    },
    main: { name: "Pioche", tooltip: "Les cartes qui regarnissent le marché." },
  },
  die: {
    ...common.die,
    tuna: "Pêche au thon",
  },

  options: {
    ...common.options,
    sets: {
      name: "Cartes",
      values: [
        { label: "Deluxe", tooltip: "Le jeu de base avec Marina et Green Valley." },
        { label: "Marina", tooltip: "Le jeu de base avec Marina." },
        { label: "Green Valley", tooltip: "Le jeu de base avec Green Valley." },
        {
          label: "Base",
          tooltip: "Le jeu de base seul, avec ses 15 piles en vente. Idéal pour une première partie.",
        },
        {
          label: "Bright Lights",
          tooltip:
            "Bright Lights, Big City : 27 cartes différentes, le marché 5-5-2, et la Tour de la Lune au lieu de la Tour radio.",
        },
      ],
    },
    market: {
      name: "Marché",
      values: [
        {
          label: "4-4-2",
          tooltip: "Quatre piles de 1 à 6, quatre de 7 et plus, et deux à quatre de cartes spéciales.",
        },
        { label: "Dix piles", tooltip: "Dix piles tirées d’une seule pioche, qui réunit toutes les cartes." },
        {
          label: "5-5-2",
          tooltip: "Règle maison : cinq piles de 1 à 6, cinq de 7 et plus, et deux de cartes spéciales.",
        },
        { label: "Complet", tooltip: "Règle maison : toutes les piles sont en vente dès le début." },
      ],
    },
    conventionCenter: {
      name: "Palais des congrès",
      values: [
        { label: "Avec", tooltip: "Jouez avec la carte spéciale Palais des congrès." },
        {
          label: "Toutes les copies",
          tooltip:
            "Avec le Palais des congrès, selon l’éditeur : il active tous les exemplaires de la carte choisie.",
        },
        { label: "Sans", tooltip: "Jouez sans le Palais des congrès." },
      ],
    },
    diamine: {
      name: "Nom de la Mine",
      values: [
        {
          label: "Mine de diamants",
          tooltip: "Chaque Mine devient une Mine de diamants. Les règles ne changent pas.",
        },
        { label: "Mine", tooltip: "Chaque Mine garde son nom et son image." },
      ],
    },
    mallFlowerShop: {
      name: "Bonus du Fleuriste",
      values: [
        {
          label: "+1 par champ",
          tooltip: "Avec le Centre commercial, un Fleuriste rapporte 2 par Champ de fleurs.",
        },
        {
          label: "+1 par Fleuriste",
          tooltip: "Avec le Centre commercial, un Fleuriste rapporte 1 par Champ de fleurs, plus 1.",
        },
      ],
    },
    timing: {
      name: "Déroulement",
      values: [
        {
          label: "Standard",
          tooltip: "Les cartes bleues agissent avant les vertes, et vous investissez avant d’acheter.",
        },
        {
          label: "Livret",
          tooltip:
            "La Banque de Minivilles et le Champ de maïs agissent dans le meilleur ordre pour le joueur actif, vous investissez après l’achat, et un nouveau Parc d’attractions attend un tour.",
        },
      ],
    },
  },
  startingCoins: {
    name: "Pièces de départ",
    tooltip: `Chacun commence avec ${COINS}. Les règles en donnent 3.`,
  },

  buttons: {
    ...common.buttons,
    start: {
      label: "Démarrer",
      tooltip: "Le joueur 1 lance la partie : le marché est mis en place et un dé est lancé.",
    },
    accept: { label: "Garder", tooltip: "Gardez ce lancer : toutes les cartes portant ce numéro agissent." },
    plusTwo: { label: "+2", tooltip: "Port : ajoutez 2 à ce lancer et gardez-le." },
    reroll: { label: "Relancer", tooltip: "Tour radio : relancez les mêmes dés, une fois par tour." },
    invest: { label: "Investir", tooltip: "Investissez 1 pièce dans votre Startup, une fois par tour." },
    copies: {
      open: { label: "Ouvert", tooltip: "Choisissez un exemplaire ouvert." },
      closed: { label: "Fermé", tooltip: "Choisissez un exemplaire fermé pour rénovation." },
      waiting: {
        label: "En attente",
        tooltip:
          "Donnez une Entreprise de déménagement qui n’a pas encore agi. Elle n’agira pas et ne rapportera rien.",
      },
    },
    pass: {
      ...common.buttons.pass,
      investing: "Finissez votre tour sans investir.",
    },
    build: `Bâtissez ${LANDMARK} pour ${COINS}.`,
    use: "Utilisez « {card} ».",
    pick: {
      ...common.buttons.pick,
      label: "Choisir",
      demolish: `Démolissez ${LANDMARK} et gagnez ${COINS}.`,
      renovate: `Fermez « {card} » dans toutes les villes, et gagnez ${COINS}.`,
      activate: "Activez une carte « {card} », ou rouvrez un exemplaire fermé.",
      charge: `Prenez jusqu’à ${COINS} à {name}.`,
      giveTo: "Donnez votre carte « {card} » à {name}.",
    },
    threeDice: { label: "3 dés", tooltip: "Tour de la Lune : lancez trois dés, puis écartez-en un." },
    drop: "Écartez le {face, number} : le lancer donne alors {total, number}.",
  },
  prompts: {
    ...common.prompts,
    roll: "Appuyez sur « 1 dé » pour lancer.",
    accept: "Le lancer donne {total, number}. Appuyez sur Garder.",
    acceptOrAdd: "Le lancer donne {total, number}. Appuyez sur Garder ou +2.",
    acceptOrReroll: "Le lancer donne {total, number}. Appuyez sur Garder ou Relancer.",
    acceptAddOrReroll: "Le lancer donne {total, number}. Appuyez sur Garder, +2 ou Relancer.",
    choose: "<and>{cards}</and> : cliquez sur la carte à bordure jaune.",
    buy: `Vous avez ${COINS}. Cliquez sur une carte ou un monument éclairé pour l’acheter, ou passez.`,
    investAndBuy: `Investissez si vous voulez. Puis, avec ${COINS}, achetez, bâtissez ou passez.`,
    activateAndBuy: "Vous pouvez utiliser le Palais des congrès. Puis achetez, bâtissez ou passez.",
    activateInvestAndBuy:
      "Vous pouvez utiliser le Palais des congrès ou investir. Puis achetez, bâtissez ou passez.",
    invest: "Investissez 1 pièce dans votre Startup, ou passez.",
    over: "Tous les monuments sont bâtis. Appuyez sur Revanche pour rejouer.",
    rollThree: "Choisissez combien de dés lancer. Sur trois, vous en gardez deux.",
    drop: "Choisissez les deux dés à garder, à droite de la piste.",
  },
  picks: {
    ...common.picks,
    landmark: "Choisissez un de vos monuments à démolir.",
    payer: `Choisissez qui vous verse ${COINS}.`,
    receiver: "Choisissez qui reçoit votre carte « {card} ».",
    toActivate: "Choisissez une de vos cartes à activer ou à rouvrir.",
    ownCopy: "Choisissez l’exemplaire de la carte « {card} », à droite des dés.",
    theirCopy: "Choisissez un exemplaire ouvert ou fermé, à droite des dés.",
    anyCard: "Choisissez une carte dans n’importe quelle ville. Tous ses exemplaires ferment.",
  },
  byHand: {
    ...common.byHand,
    reroll: "Relancer les dés grâce à la Tour radio ?",
  },
  ending: {
    ...common.ending,
    standing: `{place, number}. {name} : monuments valant {worth, number}, et ${COINS}`,
  },

  log: {
    ...common.log,
    extraTurn: "Parc d’attractions : {player} a fait un double et rejoue.",
    rerolled: "{player} relance et obtient {faces}.",
    raised: "Port : {player} ajoute {bonus, number}, ce qui fait {total, number}.",
    tunaRolled: "{source} : la pêche donne {faces}.",
    paidBank: `{card} : {player} verse ${COINS} à la banque.`,
    paidBankPart: `{card} : {player} verse ${COINS} à la banque, au lieu de {owed, number}.`,
    closed: "{cards} chez {player} : fermeture pour rénovation.",
    reopened: "{cards} chez {player} : réouverture.",
    dropped: "{card} : {player} n’a rien sur quoi l’utiliser.",
    demolished: `{source} : {player} démolit ${LANDMARK}.`,
    renovated: "{source} : {player} désigne « {card} ».",
    activated: "{source} : {player} l’utilise sur « {card} », et il retourne au marché.",
    invested: "{source} : {player} investit 1 pièce, ce qui porte le total à {total, number}.",
    built: `{player} bâtit ${LANDMARK} pour ${COINS}.`,
    won: "{player} a bâti tous ses monuments et gagne !",
    kept: "Tour de la Lune : {player} écarte le {face, number} et garde {faces}.",
  },

  refused: {
    ...common.refused,
    wrongPhase:
      "{phase, select, roll {Lancez d’abord les dés.} drop {Écartez d’abord un dé.} accept {Gardez d’abord le lancer.} choose {Utilisez d’abord les cartes à bordure jaune.} buy {Le lancer est résolu. Achetez une carte, bâtissez un monument ou passez.} invest {L’achat est terminé. Investissez une pièce ou passez.} over {La partie est finie.} other {}}",
    needsLandmark: `Vous n’avez pas bâti ${LANDMARK}.`,
    alreadyRerolled: "La Tour radio ne permet qu’une relance par tour.",
    totalTooLow: "Le Port n’ajoute {bonus, number} qu’à un lancer de {least, number} ou plus.",
    notPending: "Aucune carte n’attend ce choix.",
    notRegular: "« {card} » est une carte spéciale. Choisissez-en une rouge, bleue ou verte.",
    noOpenCopy: "{player} n’a aucune carte « {card} » ouverte.",
    noClosedCopy: "{player} n’a aucune carte « {card} » fermée.",
    nobodyOwns: "Personne ne possède la carte « {card} ».",
    noneWaiting: "Aucune autre Entreprise de déménagement n’est en attente.",
    redCannotActivate: "Une carte rouge ouverte ne peut pas être activée à votre propre tour.",
    noTechStartup: "Vous n’avez pas de Startup où investir.",
    alreadyInvested: "Vous avez déjà investi à ce tour.",
    investAfterBuying: "Avec le déroulement « Livret », vous investissez après avoir acheté, bâti ou passé.",
    nothingToInvest: "Vous n’avez aucune pièce à investir.",
    alreadyOwned: "Vous possédez déjà « {card} », et chaque carte spéciale est limitée à un exemplaire.",
    notInPlay: "Le monument « {card} » n’est pas dans cette partie.",
    alreadyBuilt: `Vous avez déjà bâti ${LANDMARK}.`,
    noSuchDie: "Aucun dé n’indique {face, number}.",
    everyCopyActs: "Tous les exemplaires agissent : choisissez-en un ouvert. Les fermés rouvrent avec lui.",
  },

  moves: {
    ...common.moves,
    reroll: "Relancer",
    accept: "Garder le lancer",
    plusTwo: "Ajouter {bonus, number} au lancer",
    invest: "Investir une pièce",
    build: `Bâtir ${LANDMARK}`,
    demolish: `Démolir ${LANDMARK}`,
    charge: "Utiliser la Chaîne de télévision",
    renovate: "Fermer partout « {card} »",
    activate: "Activer « {card} »",
    drop: "Écarter le {face, number}",
  },

  bulldozer: "Bulldozer",

  needsTwoDice: "2D",

  presets: {
    firstGame: {
      label: "Découverte",
      summary: "Le jeu de base, idéal\npour débuter.",
      tooltip: "Quatre monuments, et les 15 piles en vente dès le début.",
    },
    harbor: {
      label: "Avec Marina",
      summary: "Une extension, et un\nmarché qui change.",
      tooltip: "Le jeu de base avec Marina : six monuments, et dix piles tirées d’une seule pioche.",
    },
    deluxe: {
      label: "Jeu complet",
      summary: "Les deux extensions,\npour les habitués.",
      tooltip: "Deluxe : Marina et Green Valley, avec le marché 4-4-2.",
    },
  },

  lessons: {
    ...common.lessons,
    accept:
      "La case dorée de chaque plateau montre ce que ce lancer y rapporte. Le jeu rapide, dans le Menu, garde vos lancers pour vous.",
    buy: "Les cartes rapportent des pièces, et les monuments gris de votre plateau font gagner. Un seul achat par tour. Pointez une carte pour lire sa règle.",
    twoDice:
      "Vous pouvez maintenant lancer un dé ou deux, dont seule la somme compte. Sous chaque bouton figure votre gain moyen.",
    plusTwo:
      "Votre Port peut ajouter 2 à ce lancer. Comparez les deux numéros sur la bande de votre plateau.",
    reroll: "Votre Tour radio permet de relancer, une fois par tour. Le second lancer compte.",
    choose:
      "Cette carte attend votre choix avant tout achat. Cliquez dessus, puis sur un des éléments qui s’éclairent.",
    invest:
      "Une pièce investie ne revient jamais, mais chaque rival vous verse autant quand vous obtenez le numéro de la carte.",
    activate:
      "Avant d’acheter, vous pouvez cliquer sur la carte à bordure jaune pour faire agir une autre de vos cartes. Vous la perdez ensuite.",
    threeDice:
      "Votre Tour de la Lune permet de lancer trois dés. Vous en écartez un, et les deux autres font votre lancer.",
  },

  howToStart: "La partie commence par un premier lancer.",

  aid: {
    ...common.aid,
    tooltip:
      "Bâtissez tous vos monuments avant les autres. Lancez, encaissez, puis faites un achat.\nBordure jaune : on peut cliquer.\nBordure orange : achetable, mais il faut deux dés.\nBordure verte : vient de rapporter.\nBordure bleue : nouveau depuis le dernier tour du joueur actif.",
  },

  printed: {
    ...common.printed,
    about: {
      ...common.printed.about,
      pitch:
        "Lancez les dés, encaissez les revenus de votre ville et achetez le bâtiment suivant. Le premier à achever tous ses monuments gagne. Avec le jeu de base, Marina et Green Valley.",
    },
    edition: "Deluxe",
    deckMarks: { low: "1–6", high: "7–14", major: "Spécial", main: "1–14" },
    types: {
      wheat: "Culture",
      cow: "Élevage",
      gear: "Ressource",
      boat: "Bateau",
      cup: "Restauration",
      shop: "Commerce",
      factory: "Usine",
      office: "Bureau",
      fruit: "Marché",
      tower: "Spécial",
    },
    aid: {
      ...common.printed.aid,
      goal: "Bâtissez tous vos monuments",
    },

    notebook: {
      ...common.printed.notebook,
      titles: {
        ...common.printed.notebook.titles,
        statistics: "Statistiques des cartes",
      },
      rules: `[b]Le but[/b]
Bâtissez tous vos monuments avant les autres : six avec Marina, quatre sinon. Vous commencez avec 3 pièces, une carte Champs de blé et une Boulangerie.

[b]1. Lancer[/b]
Lancez un dé. Avec la Gare, vous pouvez en lancer deux, et seule leur somme compte. La Tour radio permet une relance. Le Port permet d’ajouter 2 à un lancer de 10 ou plus.

[b]2. Encaisser[/b]
Chaque carte portant ce numéro agit, une fois par exemplaire, dans cet ordre :
Rouge : le joueur actif, qui a lancé les dés, paie le propriétaire de la carte, en commençant par le joueur qui le précède.
Bleu : la banque paie le propriétaire, quel que soit le joueur actif.
Vert : la banque ne paie que le joueur actif.
Violet : les cartes spéciales du joueur actif, dont la plupart prennent des pièces aux rivaux.
Personne ne s’endette. Si vous ne pouvez pas tout payer, vous versez ce que vous avez.
Viennent ensuite les cartes qui demandent un choix. Toutes sont obligatoires, sauf le Palais des congrès.

[b]3. Acheter[/b]
Achetez une carte du marché, bâtissez un monument ou passez. Avec l’Hôtel de ville, vous gagnez d’abord 1 pièce si vous n’en avez aucune. Vous pouvez posséder un exemplaire de chaque carte spéciale (violette), et autant de cartes ordinaires (rouges, bleues et vertes) que vous voulez. Quand une pile est épuisée, on tire dans sa pioche jusqu’à révéler une nouvelle sorte de carte.

[b]Cartes fermées[/b]
Une carte marquée d’un bulldozer est fermée. La prochaine fois qu’elle devrait agir, elle rouvre sans autre effet. Elle compte toujours pour les cartes qui en comptent d’autres, et reste fermée si elle change de mains.

[b]Bon à savoir[/b]
Le Port compte comme un monument, mais pas l’Hôtel de ville.
Les bateaux et les Sushi bars ont besoin du Port de leur propriétaire, pas de celui du joueur actif.
Tous les Chalutiers partagent un même lancer supplémentaire de deux dés.
Les pièces investies dans la Startup y restent pour de bon. Investir n’est pas acheter : l’Aéroport rapporte quand même.
Un monument démoli peut être rebâti à plein tarif.
Avec le Parc d’attractions, un double donne un autre tour.`,
      table: `[b]Commencer[/b]
Choisissez une couleur et appuyez sur « Rejoindre », sur la pièce de son plateau. On joue dans l’ordre d’arrivée. Le joueur 1 ou l’hôte choisit « Découverte » ou une autre formule, ou ouvre « Plus d’options ». Le joueur 1 appuie ensuite sur « Démarrer », ce qui met le marché en place et fait le premier lancer.

[b]Votre tour[/b]
La ligne du haut dit quoi faire. Appuyez sur « 1 dé » ou « 2 dés », puis sur « Garder ». La table paie tout le monde et affiche les paiements sur le bloc-notes et dans la discussion. Cliquez ensuite sur une carte ou un monument éclairé pour l’acheter, ou appuyez sur « Passer ». « 2D » au-dessus d’une carte signale qu’il lui faut deux dés.

[b]Les bordures[/b]
Jaune : on peut cliquer. Vert : vient de rapporter. Bleu : nouveau depuis le dernier tour du joueur actif. Une de vos cartes à bordure jaune attend un choix : cliquez dessus, puis sur une carte ou un monument éclairé, ou sur « Choisir », sur la pièce d’un joueur. « Annuler », près des dés, revient en arrière.

[b]Votre plateau[/b]
La bande montre ce que chaque total vous rapporte ou vous coûte au lancer de ce tour. Un point d’interrogation signifie qu’un choix ou d’autres dés peuvent le changer. Faites glisser vos monuments le long de leur rangée, et vos cartes n’importe où dans votre ville. Sur une carte, « ×3 » est le nombre d’exemplaires, « 1/3 » signifie qu’un sur trois est fermé, et « +2 » sur la Startup est ce que vous avez investi.

[b]Sauvegarder[/b]
Sauvegardez, chargez et revenez en arrière quand vous voulez, même au milieu d’un choix.`,
      cityHall: "[b]{card}[/b] (à vous dès le début) : {rule}",
      landmark: "[b]{card}[/b] (coût {cost, number}) : {rule}",
      brightLights:
        "[b]Bright Lights, Big City[/b]\nCette édition a moins de cartes différentes, et le marché 5-5-2. La Tour de la Lune remplace la Tour radio : elle permet de lancer trois dés et d’en écarter un, même sans Gare. Les doubles et le Port comptent les deux dés gardés.",
    },
    statistics: {
      kinds: "[b]Sortes de cartes[/b]",
      key: "Entre parenthèses : jeu de base / Marina / Green Valley / Palais des congrès.",
      landmarks: `Monuments, avec l’Hôtel de ville : ${TALLY}`,
      starting: `Cartes de départ : ${TALLY}`,
      group: `{group} : ${TALLY}`,
      regular: `Toutes les cartes ordinaires : ${TALLY}`,
      physical: `Exemplaires pour cinq joueurs : ${TALLY}`,
      totals: "[b]Sortes selon le total obtenu[/b]",
      total: `[b]{roll, number}[/b] : ${TALLY} ; ${BY_COLOUR}. {cards}`,
      widths: "[b]Sortes selon leur nombre de numéros[/b]",
      width: `{width, plural, one {# numéro} other {# numéros}} : ${TALLY} ; ${BY_COLOUR}`,
    },
  },
};
