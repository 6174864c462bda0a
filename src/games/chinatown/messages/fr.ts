// Everything that this table says, in French. Model-translated.
import type { Translation } from "tablewright";
import type { messages as english } from "./en";

const SHOP =
  "{business, select, photo {un studio photo} tea_house {un salon de thé} seafood {un étal de fruits de mer} jewellery {une bijouterie} tropical_fish {une boutique de poissons tropicaux} florist {une boutique de fleuriste} take_out {une boutique de traiteur} laundry {une blanchisserie} dim_sum {un comptoir à dim sum} antiques {une boutique d’antiquités} factory {une manufacture} restaurant {un restaurant} other {}}";
const YEAR = "{year, number}, année {round, number} sur {rounds, number}";

export const messages: Translation<typeof english> = {
  title: "Chinatown",
  businesses: {
    photo: "Photo",
    "tea-house": "Salon de thé",
    seafood: "Fruits de mer",
    jewellery: "Bijouterie",
    "tropical-fish": "Poissons tropicaux",
    florist: "Fleuriste",
    "take-out": "Traiteur",
    laundry: "Blanchisserie",
    "dim-sum": "Dim Sum",
    antiques: "Antiquités",
    factory: "Manufacture",
    restaurant: "Restaurant",
  },

  money: {
    none: "0\u00a0$",
    round: "{tens, number}0\u00a0k$",
    millions: "{millions, number}\u00a0{hundreds, number}{tens, number}0\u00a0k$",
    small: "{ones, number}\u00a0k$",
    uneven: "{tens, number}{ones, number}\u00a0k$",
    more: "+{amount}",
    less: "-{amount}",
  },

  things: {
    lot: "le terrain {lot, number}",
    shop: "le terrain {lot, number} ({business})",
    tiles: "{count, plural, one {# tuile} other {# tuiles}} {business}",
    lots: "les terrains {numbers}",
    noLot: "0 terrain",
  },
  deal: { gift: "{from} donne à {to} <and>{things}</and>", both: "{first} ; {second}" },
  earnings: { oneTile: "{business} {amount}", groups: "{business} ({sizes}) {amount}" },

  options: {
    openCash: {
      name: "Argent",
      values: [
        {
          label: "Secret",
          tooltip: "Personne d’autre ne voit votre argent avant la fin, comme dans la règle.",
        },
        { label: "Visible (variante)", tooltip: "Règle maison : tout le monde voit l’argent de chacun." },
      ],
    },
    rotateStartPlayer: {
      name: "Premier joueur",
      values: [
        { label: "Fixe", tooltip: "Le même joueur bâtit en premier toute la partie, comme dans la règle." },
        { label: "Tournant", tooltip: "Chaque année, c’est le joueur suivant qui bâtit en premier." },
      ],
    },
  },

  buttons: {
    start: {
      label: "Commencer",
      tooltip: "Le joueur 1 lance la partie, et les premiers terrains sont distribués.",
    },
    cash: {
      label: "Ma caisse",
      tooltip: "Indique au joueur de ce plateau, et à personne d’autre, combien d’argent il a.",
    },
  },

  help: {
    dealTitle: "Terrains reçus / gardés / tuiles piochées",
    dealRow: "{players, number} joueurs",
    houseRow: "{players, number} joueurs (règle maison)",
    dealYear: "{dealt, number}/{kept, number}/{tiles, number}",
    dealNote: "Le jeu édité se joue de 3 à 5 joueurs.",
  },

  status: {
    keep: `${YEAR} : gardez {kept, number} terrains sur {dealt, number}`,
    keepPrompt: "Cliquez sur les {kept, number} terrains voulus, puis sur « Garder ».",
    trade: `${YEAR} : négociations`,
    tradePrompt: "Cliquez pour composer une offre, ou appuyez sur Prêt.",
    waitingFor: "On attend <and>{names}</and>.",
    waitingForMany: "On attend {players, number} joueurs.",
    build: `${YEAR} : {name} bâtit`,
    buildPrompt: "Choisissez une tuile puis un terrain éclairé, ou glissez-la dessus. Ensuite, Terminer.",
    builtPrompt: "Il n’y a plus rien à bâtir. Appuyez sur Terminer.",
    won: "{name} gagne !",
    shared: "{players, number} joueurs se partagent la victoire !",
    overPrompt: "Appuyez sur Revanche pour rejouer.",
  },
  yearMarker: { name: "Année", tooltip: `${YEAR}.` },

  board: {
    income: "Revenu {amount}",
    choosing: "Choisit…",
    chosen: "A choisi",
    trading: "Négocie…",
    ready: "Prêt",
    building: "Bâtit…",
    buildsLater:
      "Bâtit en {nth, select, first {1er} second {2e} third {3e} fourth {4e} fifth {5e} sixth {6e} other {}}",
    built: "A bâti",
    place:
      "{nth, select, first {1re} second {2e} third {3e} fourth {4e} fifth {5e} sixth {6e} other {}} place",
    count: "×{count, number}",
    tileTooltip: "Commerce complet à {size, number} tuiles, qui rapportent {amount} par an.",
  },
  yourCash: "Vous avez {amount}.",
  ownCash: "{name} a {amount}",

  lot: {
    owned: "Terrain {lot, number} : {name}",
    unowned: "Terrain {lot, number} : sans propriétaire",
    empty: "Vide, il ne rapporte rien.",
    incomplete:
      "{business} sur {lots} : {tiles, plural, one {# tuile} other {# tuiles}} sur {size, number}. Rapporte {amount} par an.",
    complete: "{business} sur {lots} : commerce complet, {tiles, number} tuiles. Rapporte {amount} par an.",
    touches: "Ce terrain touche {lots}.",
  },

  keep: {
    card: "Terrain {lot, number}",
    dragCard: "Faites-la glisser sur la table pour la garder.",
    button: {
      label: "Garder",
      tooltip: "Garder les terrains choisis. S’il en manque, le suivant vous est demandé.",
    },
    pickMore: "Choisissez-en encore {missing, number}.",
    pressKeep: "Appuyez maintenant sur Garder.",
    question: "Quel terrain gardez-vous ? Encore {missing, number} à choisir.",
    noRetraction: "Il suffit de refaire votre choix, tant que tout le monde n’a pas choisi.",
    title: "Encore {missing, number} en doré à garder",
    titleFull: "Appuyez sur « Garder »",
    titleSent: "Choix fait, et encore modifiable",
    whose: "{name}, vos terrains : {initial}",
    keptChip: "{lot, number}\ngardé",
    initials: ["Bc", "R", "J", "Ve", "Bu", "Vi"],
    keeping: "Vous choisissez {lots}.",
    putBack: "Quel terrain rendez-vous ?",
    full: "Vous ne pouvez pas garder plus de terrains. Cliquez sur un terrain choisi pour le rendre.",
  },

  trade: {
    unowned: "Le terrain {lot, number} n’est à personne : il ne peut pas être échangé.",
    alreadyGoes: "Cela va déjà à {name}.",
    ownThing: "C’est {name} qui le donne. Cliquez sur le nom du joueur qui doit le recevoir.",
    pickFirst: "Cliquez d’abord sur un terrain, une tuile ou un billet, puis sur le nom de son destinataire.",
    begun:
      "Cliquez sur les terrains, tuiles et billets qui doivent changer de mains, sur n’importe quel plateau, puis sur Envoyer.",
    offerStands:
      "D’autres ont joué depuis. Pour vous dédire, appuyez sur Refuser ou Retirer dans l’offre {offer, number}.",
    nothingToUndo:
      "Vous n’avez pas appuyé sur Prêt et n’avez aucune offre en cours : il n’y a rien à reprendre.",
    nameTooltip: "Dans votre offre, le dernier élément cliqué va à {name}.",
    note: {
      label: "{tens, number}0\u00a0k$",
      tooltip: "Dans votre offre, {name} paie {amount} de plus. Ce billet ne révèle l’argent de personne.",
    },
    tileTooltip:
      "Cliquez pour ajouter à votre offre une tuile {business} appartenant à {name}. Recliquez pour en mettre plus, ou aucune.",
    lotTooltip: "Cliquez pour l’ajouter à votre offre, ou pour l’en ôter.",
    inOffer: "Il figure dans l’offre {offer, number}.",
    buttons: {
      begin: {
        label: "Proposer",
        tooltip:
          "Commencez une offre pour ce plateau. Cliquer sur un terrain, une tuile ou un billet le fait aussi.",
      },
      prune: { tooltip: "Ôtez de votre offre ce qui a changé de mains entre-temps." },
      clear: { label: "Effacer", tooltip: "Abandonnez l’offre que vous composez." },
      send: { label: "Envoyer", tooltip: "Faites cette offre. Cela vaut acceptation de votre part." },
      ready: {
        label: "Prêt",
        tooltip: "On bâtit quand tout le monde est prêt. Après chaque marché conclu, tous doivent le redire.",
      },
      notReady: { label: "Pas prêt", tooltip: "Prolongez les négociations." },
    },
    unsent: "Votre offre n’est pas envoyée, et sera perdue dès la construction. Êtes-vous prêt quand même ?",
  },

  composer: {
    hint: "Cliquez sur ce que vous\ndonnez et sur ce que\nvous voulez.",
    partner: "Vos biens vont à\n{name}.",
    outdated: "Des biens ont changé\nde mains. Actualiser",
    whoGetsIt: "Cliquez sur un nom ou sur un bien convoité.",
    toWhom: "Pour qui ?",
  },

  offer: {
    closed: {
      traded: "Marché conclu !",
      withdrawn: "Retirée",
      declined: "Refusée",
      countered: "Remplacée",
      voided: "Devenue impossible",
    },
    income: "{change} par an",
    gets: "{name} reçoit",
    whole: "Offre {offer, number} : {deal}.",
    deciding: "Attente",
    accept: { label: "Accepter" },
    counter: { label: "Contrer" },
    change: { label: "Modifier" },
    decline: { label: "Refuser" },
    withdraw: { label: "Retirer" },
    copyTooltip: "Copiez l’offre sur votre plateau, pour la modifier et l’envoyer à sa place.",
    number: "Offre {offer, number}",
    nothing: "rien",
    noChange: "±0",
    among: "Un accord à {players, number}.\nCliquez pour le lire.",
    cancelTooltip: "Chaque partie peut mettre fin à l’offre.",
    replaceDraft: "Vous préparez une autre offre. La remplacer par une copie de l’offre {offer, number} ?",
    replace: "La remplacer",
  },

  build: {
    pick: "Prenez la tuile {business}, puis choisissez un terrain. Appuyez de nouveau pour la reposer.",
    here: "Bâtissez sur le terrain {lot, number}. Une liste montre vos tuiles et ce que chacune rapporterait.",
    preview: {
      label: "+{tens, number}0",
      tooltip: `Bâtissez ${SHOP} sur le terrain {lot, number} : votre revenu varie de {change} par an.`,
    },
    takeBack: { label: "Reprendre", tooltip: "Reprenez une boutique bâtie pendant ce tour." },
    done: {
      label: "Terminer",
      tooltip: "Terminez votre tour. Vos commerces resteront alors en place pour de bon.",
    },
    question: "Que bâtissez-vous sur le terrain {lot, number} ?",
    answer: "{business} : {change} par an",
    dropOnLot: "Pour bâtir, déposez la tuile sur l’un de vos terrains vides.",
    noTiles: "Vous n’avez aucune tuile à bâtir.",
    lastChance: "C’est la dernière année, et une boutique de plus rapporterait encore. Terminer quand même ?",
  },

  ending: {
    title: "Le décompte final",
    standing: "{place, number}. {name}",
    wealth: "{amount}, avec {tiles, plural, one {# tuile} other {# tuiles}} sur le plan",
  },

  bag: { name: "Sac", tooltip: "Chacun y pioche des tuiles, une fois les terrains choisis." },

  news: "{shops, plural, one {# nouvelle boutique est bordée} other {# nouvelles boutiques sont bordées}} de bleu.",

  presets: {
    firstGame: {
      label: "Première partie",
      summary: "L’argent est visible,\npour mieux fixer les prix.",
      tooltip: "Comme dans la règle, mais chacun voit l’argent de tous.",
    },
    rulebook: {
      label: "Règle officielle",
      summary: "L’argent reste secret\njusqu’à la fin.",
      tooltip: "Le jeu tel qu’il est publié.",
    },
  },

  lessons: {
    keep: "Vos terrains sont en doré sur le petit plan. Ceux qui se touchent, ou touchent les vôtres, font grandir un commerce.",
    trade:
      "Cliquez sur ce que vous voulez et sur ce que vous donnez : terrains du plan, tuiles et billets des plateaux. Puis « Envoyer ».",
    answer:
      "Une offre vous attend à côté du plan. Sous chaque nom figure ce que ce joueur reçoit, et ses terrains sont bordés de rose.",
    build:
      "Appuyez sur le nombre près d’une tuile : chaque terrain éclairé montre les milliers qu’elle ajouterait par an.",
  },

  log: {
    yearBegan:
      "L’année {year, number} commence. Chacun reçoit {dealt, number} terrains et en garde {kept, number}.",
    chose: "{player} a choisi.",
    keeping:
      "{player}, vous gardez {lots}. Vous pouvez changer d’avis tant que tout le monde n’a pas choisi.",
    revealed: "{player} prend {lots} et pioche ces tuiles : {businesses}.",
    revealedNoTile: "{player} prend {lots} et ne pioche aucune tuile.",
    tradingBegan: "Les négociations sont ouvertes.",
    proposed: "{player} fait l’offre {offer, number} : {deal}.",
    offered:
      "Offre {offer, number}, faite par {other} : {player}, vous donnez <and>{gives}</and>, et vous recevez <and>{gets}</and>.",
    offeredGift:
      "Offre {offer, number}, faite par {other} : {player}, vous ne donnez rien, et vous recevez <and>{gets}</and>.",
    askedGift:
      "Offre {offer, number}, faite par {other} : {player}, vous donnez <and>{gives}</and>, et vous ne recevez rien.",
    incomeStays: "Votre revenu ne change pas.",
    incomeChanges: "Votre revenu : {change} par an.",
    accepted: "{player} accepte l’offre {offer, number}, qui attend l’accord des autres.",
    traded: "Marché conclu pour l’offre {offer, number} : {deal}.",
    cancelled:
      "{how, select, withdrawn {{player} retire l’offre {offer, number}.} declined {{player} refuse l’offre {offer, number}.} countered {{player} remplace l’offre {offer, number}.} other {}}",
    voided: "L’offre {offer, number} est caduque, car l’un de ses biens a changé de mains.",
    unaccepted: "{player} doit accepter de nouveau l’offre {offer, number}.",
    ready:
      "{player}, vous voulez passer à la construction. Vous pouvez négocier jusqu’à ce que tout le monde soit prêt.",
    notReady: "{player}, vous ne voulez plus passer à la construction.",
    buildingBegan: "La construction commence.",
    offersLapsed:
      "La construction commence, et {lapsed, plural, one {# offre en cours expire} other {# offres en cours expirent}}.",
    skipped: "{player} n’a pas de tuile ou pas de terrain vide, et ne bâtit pas.",
    placed: `{player} bâtit ${SHOP} sur le terrain {lot, number} : {change} par an.`,
    tookBack: "{player} reprend la tuile {tile} du terrain {lot, number}.",
    built: "{player} a fini de bâtir.",
    earned: "{player} encaisse {amount} : {earnings}.",
    earnedNothing: "{player} n’a aucun commerce et n’encaisse rien.",
    cash: "{player}, vous avez maintenant {amount}.",
    ended:
      "<and>{players}</and> {players, plural, one {gagne} other {se partagent la victoire}} avec {amount} !",
  },

  refused: {
    noSeat: "Ce joueur n’existe pas.",
    wrongPhase:
      "{phase, select, keep {Pas maintenant : chacun choisit les terrains à garder.} trade {Pas maintenant : on négocie. La construction commence quand tout le monde est prêt.} build {Pas maintenant : les joueurs bâtissent, l’un après l’autre.} over {La partie est finie.} other {}}",
    notYourTurn: "C’est à {player} de bâtir.",
    keepCount: "Gardez exactement {count, plural, one {# terrain} other {# terrains}}.",
    notDealt: "Le terrain {lot, number} ne fait pas partie de vos cartes.",
    listedTwice: "Le terrain {lot, number} est cité deux fois.",
    emptyOffer: "L’offre est vide. Cliquez sur des terrains, des tuiles ou des billets pour les y mettre.",
    offerTooLong: "Une offre contient au plus {limit, number} éléments.",
    tooManyOffers:
      "La table est pleine, avec {limit, number} offres en cours. Il faut d’abord répondre à l’une d’elles ou la retirer.",
    noReceiver: "Désignez le destinataire : cliquez sur le nom inscrit sur son plateau.",
    badAmount: "L’argent s’échange par tranches de {step}, jusqu’à {most}.",
    notOwner: "{player} ne possède pas le terrain {lot, number}.",
    noTile: "{player} n’a aucune tuile {tile}.",
    tooFewTiles: "{player} n’a {held, plural, one {qu’une tuile} other {que # tuiles}} {tile}.",
    notParty: "Cette offre ne vous concerne pas.",
    offerGone: "L’offre {offer, number} n’est plus en cours. Rien n’a changé.",
    alreadyAccepted: "Vous avez déjà accepté cette offre.",
    cannotPay: "Cela vous coûte {needed}, et vous avez {cash}.",
    alreadyReady: "Vous avez déjà appuyé sur Prêt.",
    notReady: "Vous n’avez pas appuyé sur Prêt.",
    lotTaken: "Le terrain {lot, number} a déjà un commerce.",
    notPlacedNow: "Le terrain {lot, number} n’a pas été bâti pendant ce tour : son commerce reste en place.",
  },

  moves: {
    keep: "Garder les terrains choisis",
    propose: "Faire une offre",
    accept: "Accepter l’offre {offer, number}",
    cancel: "Annuler l’offre {offer, number}",
    ready: "Prêt à bâtir",
    notReady: "Pas prêt à bâtir",
    place: `Bâtir ${SHOP} sur le terrain {lot, number}`,
    "take-back": "Reprendre la tuile du terrain {lot, number}",
    done: "Finir de bâtir",
  },

  advice: {
    keep: "Garder {lots}",
    propose: "Faire cette offre : {deal}",
    withdraw: "Retirer l’offre {offer, number}",
    decline: "Refuser l’offre {offer, number}",
    reasons: {
      worth: "D’ici la fin, cet échange vaut environ {gain} pour vous, et {rivalGain} pour l’autre partie.",
      tooLittle: "Elle vous rapporte trop peu : environ {gain} d’ici la fin.",
      helpsThemMore:
        "D’ici la fin, elle vaut environ {gain} pour vous, mais {rivalGain} pour l’autre partie.",
      together: "Ce sont ceux qui vont le mieux ensemble et avec vos terrains.",
      cannotPay: "Vous n’avez pas de quoi payer.",
      oneAtATime: "Acceptez ensuite l’offre qui vous attend, et qui pourrait gâcher celle-ci.",
      noDeal: "Le bot ne voit aucun échange à proposer pour l’instant.",
      income: "Votre revenu varie alors de {change} par an.",
    },
  },

  printed: {
    about: {
      pitch:
        "New York, 1965. Échangez terrains, tuiles Commerce et argent, à toutes les conditions que les autres accepteront, et bâtissez en six ans les commerces les plus prospères.",
      credit:
        "Chinatown est un jeu de Karsten Hartwig. Cette table n’est pas officielle ; ses illustrations et ses textes lui sont propres.",
    },
    district: "Quartier {number, number}",
    income: {
      title: "Revenu annuel en k$",
      tiles: "Tuiles",
      incomplete: "Partiel",
      complete: "Complet",
      amount: "{tens, number}0",
    },

    notebook: {
      rules: {
        title: "Règles",
        body: `[b]Le but[/b]
Avoir le plus d’argent au bout de six ans. En cas d’égalité, celui qui a le plus de tuiles sur le plan l’emporte ; si elle persiste, la victoire est partagée. Vous commencez avec {cash}, et votre argent est secret.

[b]1. Garder[/b]
Chacun reçoit des cartes Terrain et en rend deux en secret. Quand tout le monde a choisi, les terrains gardés vont à leurs propriétaires, et chacun pioche des tuiles Commerce, qui restent visibles.

[b]2. Négocier[/b]
Échangez des terrains, avec le commerce qui s’y trouve, des tuiles non posées et de l’argent par tranches de 10\u00a0k$. Les cadeaux et les marchés à trois ou plus sont permis. Un marché est conclu quand toutes ses parties l’ont accepté. Les promesses n’engagent à rien. Les négociations s’arrêtent quand tout le monde est prêt.

[b]3. Bâtir[/b]
En commençant par le premier joueur, chacun peut poser gratuitement les tuiles de son choix sur ses terrains vides. Un commerce ne déménage plus jamais, et ne change de mains qu’avec son terrain. Les tuiles non posées se gardent pour plus tard.

[b]4. Encaisser[/b]
Vos commerces du même type qui se touchent par un côté forment un groupe. Ni les coins ni les rues ne les relient, et les commerces de propriétaires différents ne se regroupent pas. Chaque groupe rapporte tous les ans, selon sa taille. Les points d’une tuile indiquent combien il en faut pour un commerce complet. Un groupe plus grand compte comme des commerces complets et un reste.`,
      },
      table: {
        title: "Cette table",
        body: `[b]Commencer[/b]
Choisissez une couleur et appuyez sur « Rejoindre » au plateau de cette couleur. Le joueur 1 ou l’hôte règle les options à droite, puis le joueur 1 appuie sur « Commencer ».

[b]Garder des terrains[/b]
Vos cartes sont dans votre main, et en doré sur le petit plan de votre écran. Cliquez sur ceux que vous gardez, et appuyez sur « Garder ». Sans le petit plan, faites-les glisser hors de votre main, ou appuyez simplement sur « Garder » sur votre plateau et choisissez dans la liste.

[b]Faire une offre[/b]
Cliquez sur les biens eux-mêmes : les terrains sur le plan, les tuiles et les billets sur les plateaux. Les biens des autres viennent à vous, et les vôtres vont au dernier joueur dont vous avez cliqué un bien. Pour envoyer un bien ailleurs, cliquez dessus, puis sur le nom du destinataire. Votre plateau détaille l’offre. Appuyez sur « Envoyer ».
Un billet augmente ce que paie le joueur de ce plateau, et ne révèle jamais ce qu’il possède. « Ma caisse » vous dit ce que vous avez.

[b]Répondre[/b]
Les offres en cours sont à côté du plan, avec ce que chaque partie reçoit, et l’effet sur son revenu. Appuyez sur « Accepter » ou « Refuser ». « Contrer » copie l’offre sur votre plateau, où vous la modifiez pour l’envoyer à sa place.
Une offre contient jusqu’à {things, number} éléments, et la table jusqu’à {offers, number} offres en cours.

[b]Bâtir[/b]
Appuyez sur le nombre près d’une tuile puis sur un terrain éclairé, ou faites-y glisser la tuile. Chaque terrain indique ce qu’elle rapporterait en plus. « Reprendre » reste possible jusqu’à ce que vous appuyiez sur « Terminer ».`,
      },
      figures: {
        title: "Revenus et distribution",
        complete: "Commerces complets",
        completeLine:
          "<and>{businesses}</and> : commerce complet à {size, number} tuiles, pour {amount}. Il y a {count, number} tuiles de chaque type.",
        incomplete: "Commerces incomplets",
        incompleteLine: "{size, plural, one {# tuile} other {# tuiles}} : {amount}",
        dealLine: "{players} : {years}",
      },
    },
    note: "{tens, number}0 k$",
    market: "Les offres se posent ici",
    aid: [
      { title: "Le but", line: "Le plus riche après six ans gagne." },
      { title: "1. Garder", line: "Choisissez parmi vos terrains. Puis chacun pioche des tuiles." },
      { title: "2. Négocier", line: "Échangez terrains, boutiques, tuiles et argent." },
      { title: "3. Bâtir", line: "Posez des tuiles sur vos terrains vides." },
      {
        title: "4. Encaisser",
        line: "Côte à côte, les mêmes boutiques rapportent plus. Les points donnent la taille complète.",
      },
    ],
  },
};
