// Everything that this table says, in Japanese. Model-translated.
import type { Translation } from "tablewright";
import type { messages as english } from "./en";

const COINS = "{coins, number}コイン";
const MONEY = `{on}${COINS}{off}`;
const LANDMARK =
  "{landmark, select, harbor {港} train_station {駅} shopping_mall {ショッピングモール} amusement_park {遊園地} radio_tower {電波塔} airport {空港} other {}}";
const TALLY =
  "{total, number}（{base, number}／{harbor, number}／{millionaires, number}／{convention, number}）";
const BY_COLOUR = "青{blue, number}、緑{green, number}、赤{red, number}、紫{purple, number}";

export const messages: Translation<typeof english> = {
  title: "街コロ デラックス",

  cards: {
    "sushi-bar": "寿司屋",
    "wheat-field": "麦畑",
    ranch: "牧場",
    "general-store": "雑貨屋",
    bakery: "パン屋",
    cafe: "カフェ",
    "corn-field": "コーン畑",
    "flower-orchard": "花畑",
    "convenience-store": "コンビニ",
    "demolition-company": "改装屋",
    "french-restaurant": "高級フレンチ",
    forest: "森林",
    "loan-office": "貸金業",
    "flower-shop": "フラワーショップ",
    "pizza-joint": "ピザ屋",
    vineyard: "ブドウ園",
    "cheese-factory": "チーズ工場",
    "hamburger-stand": "バーガーショップ",
    "mackerel-boat": "サンマ漁船",
    "furniture-factory": "家具工場",
    mine: "鉱山",
    diamine: "ダイヤ鉱山",
    winery: "ワイナリー",
    "family-restaurant": "ファミレス",
    "moving-company": "引っ越し屋",
    "apple-orchard": "リンゴ園",
    "soda-plant": "ドリンク工場",
    "fruit-market": "青果市場",
    "food-warehouse": "食品倉庫",
    "members-only-club": "会員制BAR",
    "tuna-boat": "マグロ漁船",
    stadium: "スタジアム",
    "tv-station": "テレビ局",
    "business-center": "ビジネスセンター",
    publisher: "出版社",
    "renovation-company": "清掃業",
    "tax-office": "税務署",
    "tech-startup": "ITベンチャー",
    "convention-center": "展示場",
    park: "公園",
  },
  landmarks: {
    "city-hall": "役所",
    harbor: "港",
    "train-station": "駅",
    "shopping-mall": "ショッピングモール",
    "amusement-park": "遊園地",
    "radio-tower": "電波塔",
    airport: "空港",
  },
  typeCards: {
    wheat: "農園カード",
    cow: "畜産カード",
    gear: "資源カード",
    boat: "漁船カード",
    cup: "飲食店カード",
    shop: "商店カード",
    factory: "工場カード",
    office: "会社カード",
    fruit: "市場カード",
    tower: "大施設カード",
  },
  numbers: "{lowest, number}–{highest, number}",
  several: "{card}×{copies, number}",

  rules: {
    bank: `銀行から${MONEY}をもらいます。`,
    roller: `ダイスを振った人から${MONEY}をもらいます。`,
    perCard: `自分の{card}1枚につき、銀行から${MONEY}をもらいます。`,
    perCardOnce: `自分の{card}1枚につき${MONEY}をもらい、このカードは休業します。`,
    perType: `自分の{type}1枚につき、銀行から${MONEY}をもらいます。`,
    perTypeEverywhere: `全員の{type}1枚につき、銀行から${MONEY}をもらいます。`,
    bankWithHarbor: `港があれば、${MONEY}をもらいます。`,
    rollerWithHarbor: `港があれば、振った人から${MONEY}をもらいます。`,
    fewLandmarks: `自分のランドマークが{landmarks, number}軒以下なら、${MONEY}をもらいます。`,
    rollerLandmarks: `振った人のランドマークが{landmarks, number}軒以上なら、その人から${MONEY}をもらいます。`,
    allCoins:
      "振った人のランドマークが{landmarks, number}軒以上なら、その人の{on}全コイン{off}をもらいます。",
    tuna: "港があれば、{on}追加のダイス2個{off}の合計だけコインをもらいます。",
    loan: `購入時に{on}{advance, number}コイン{off}をもらいます。目が出たら銀行に${MONEY}を払います。`,
    demolish: `自分のランドマークを必ず1軒解体し、${MONEY}をもらいます。`,
    give: `自分の通常施設1枚を必ず相手1人に渡し、${MONEY}をもらいます。`,
    stadium: `相手全員から${MONEY}ずつもらいます。`,
    charge: `選んだ相手1人から${MONEY}をもらいます。`,
    trade: "自分と相手1人の通常施設を、必ず1枚ずつ{on}交換{off}します。",
    publisher: "相手全員から、その人の{cup}と{shop}1枚につき{on}1コイン{off}をもらいます。",
    renovate: `通常施設1種類をすべて休業にし、相手から1枚につき${MONEY}をもらいます。`,
    tax: "{coins, number}コイン以上持つ相手全員から、{on}半分{off}（切り捨て）をもらいます。",
    "tech-startup": "相手全員から{on}ここの投資額{off}をもらいます。手番ごとに1コイン投資できます。",
    activate: "自分の通常施設1枚を{on}発動{off}できます。使った展示場は場に戻ります。",
    park: "全員のコインを{on}均等に分けます{off}。端数は銀行が補って切り上げます。",
  },
  landmarkRules: {
    "city-hall": `購入の前にコインが0なら、${MONEY}をもらいます。`,
    harbor:
      "{least, number}以上の出目に{on}{bonus, number}を足せます{off}。自分の漁船と寿司屋が収入を生みます。",
    "train-station": "{on}ダイスを2個{off}振れます。",
    "shopping-mall": "自分の{cup}と{shop}の収入が、1枚につき{on}1コイン増えます{off}。",
    "amusement-park": "{on}ゾロ目{off}が出たら、続けて手番を1回行います。",
    "radio-tower": "手番ごとに1回、ダイスを{on}振り直せます{off}。",
    airport: `何も買わずにパスすると、${MONEY}をもらいます。`,
  },

  tooltips: {
    rule: "{colour, select, blue {誰かの手番} green {自分の手番} red {相手の手番} purple {自分の手番} other {}}に{numbers}が出たとき：{rule}",
    typeAndCost: "{type}、コスト{cost, number}。",
    chance: "確率：ダイス1個で{one, number}%、2個で{two, number}%。",
    chanceWithHarbor:
      "確率：ダイス1個で{one, number}%、2個で{two, number}%。港の+{bonus, number}でさらに上がります。",
    depends: "{name}の収入は選び方によって変わります。",
    wouldCost: `今なら{name}は${COINS}を失います。`,
    wouldPay: `今なら{name}の収入は${COINS}です。`,
    wouldPayBetween: `今なら{name}の収入は{least, number}～${COINS}です。`,
    copies: "{copies, number}枚あります。",
    closed: "ブルドーザー：次にこの目で発動するときまで、{copies, number}枚が休業中です。",
    invested: `投資額は${COINS}です。`,
    pending: "黄色の枠：選択が{choices, number}回残っています。",
    inForce: "最初から有効です。",
    built: "建設済みです。",
    unbuilt: "未建設です。コスト{cost, number}。",
    outOfReach: "注意：ダイス2個が必要ですが、この目を出せる人はまだ駅を建てていません。",
  },

  decks: {
    low: { name: "小さい目の山札", tooltip: "出目が1～6の通常施設です。" },
    high: { name: "大きい目の山札", tooltip: "出目が7以上の通常施設です。" },
    major: { name: "大施設の山札", tooltip: "紫のカードです。1人が持てるのは各1枚までです。" },
    main: { name: "山札", tooltip: "場に補充されるカードです。" },
  },
  deckCount: "{count, number}枚",
  coin: { name: "コイン", tooltip: "右が所持金、下がプレイヤー番号です。" },
  die: {
    name: "ダイス",
    tooltip: "出目は{face, number}です。",
    choice: "2個振るには両方を一緒に、1個振るには片方だけを投げてください。",
    tuna: "マグロ漁のダイス",
  },
  roller: "► {name}",
  captions: { roll: "出目：{total, number}", lastRoll: "前回：{total, number}" },

  options: {
    sets: {
      name: "カード",
      values: [
        { label: "デラックス", tooltip: "基本セットに『街コロプラス』と『街コロシャープ』を加えます。" },
        { label: "プラス", tooltip: "基本セットに『街コロプラス』を加えます。" },
        { label: "シャープ", tooltip: "基本セットに『街コロシャープ』を加えます。" },
        {
          label: "基本",
          tooltip: "基本セットだけを使い、15種類すべてを場に並べます。初めての方におすすめです。",
        },
      ],
    },
    market: {
      name: "場の並べ方",
      values: [
        { label: "4-4-2", tooltip: "1～6を4種類、7以上を4種類、大施設を2～4種類並べます。" },
        { label: "10種類", tooltip: "全カードを混ぜた1つの山札から10種類を並べます。" },
        { label: "5-5-2", tooltip: "ハウスルール：1～6を5種類、7以上を5種類、大施設を2種類並べます。" },
        { label: "全種類", tooltip: "ハウスルール：最初からすべての種類を並べます。" },
      ],
    },
    conventionCenter: {
      name: "展示場",
      values: [
        { label: "あり", tooltip: "大施設の展示場を使います。" },
        { label: "なし", tooltip: "展示場を使いません。" },
      ],
    },
    diamine: {
      name: "鉱山の名前",
      values: [
        { label: "ダイヤ鉱山", tooltip: "鉱山をダイヤ鉱山として表示します。ルールは変わりません。" },
        { label: "鉱山", tooltip: "鉱山は元の名前と絵のままです。" },
      ],
    },
    mallFlowerShop: {
      name: "モールと花畑",
      values: [
        {
          label: "花畑ごとに+1",
          tooltip: "ショッピングモールがあると、フラワーショップの収入は花畑1枚につき2です。",
        },
        {
          label: "店ごとに+1",
          tooltip: "ショッピングモールがあると、フラワーショップの収入は花畑の枚数+1です。",
        },
      ],
    },
    timing: {
      name: "処理の順番",
      values: [
        { label: "標準", tooltip: "青のカードは緑より先に発動し、投資は購入の前に行います。" },
        {
          label: "製品版",
          tooltip:
            "貸金業とコーン畑は振った人に有利な順で発動し、投資は購入の後に行います。建てたばかりの遊園地は次の手番から有効です。",
        },
      ],
    },
    turnOrder: {
      name: "手番順",
      values: [
        { label: "参加順", tooltip: "「参加」を押した順に手番を行います。" },
        { label: "ランダム", tooltip: "ハウスルール：ゲーム開始時に抽選で順番を決めます。" },
      ],
    },
  },
  startingCoins: { name: "最初のコイン", tooltip: `全員が${COINS}を持って始めます。ルールでは3コインです。` },

  buttons: {
    start: {
      label: "開始",
      tooltip: "プレイヤー1がゲームを始めます。場にカードを並べ、ダイスを1個振ります。",
    },
    oneDie: { label: "1個振る", tooltip: "ダイスを1個振ります。" },
    twoDice: { label: "2個振る", tooltip: "ダイスを2個振ります。" },
    accept: { label: "確定", tooltip: "この出目に決めて、その目のカードをすべて発動します。" },
    plusTwo: { label: "+2", tooltip: "港：出目に2を足して確定します。" },
    reroll: { label: "振り直す", tooltip: "電波塔：手番ごとに1回、同じダイスを振り直します。" },
    invest: { label: "投資", tooltip: "手番ごとに1回、ITベンチャーに1コインを投資します。" },
    copies: {
      open: { label: "営業中", tooltip: "営業中の1枚を選びます。" },
      closed: { label: "休業中", tooltip: "休業中の1枚を選びます。" },
      waiting: {
        label: "発動待ち",
        tooltip: "まだ発動していない引っ越し屋を渡します。その1枚は発動せず、収入もありません。",
      },
    },
    pass: {
      label: "パス",
      tooltip: "この手番は何も買いません。",
      withAirport: `何も買わず、空港で${COINS}をもらいます。`,
      investing: "投資せずに手番を終えます。",
    },
    buy: `{card}を${COINS}で購入します。`,
    build: `${LANDMARK}を${COINS}で建設します。`,
    use: "{card}を使います。",
    pick: {
      label: "選ぶ",
      demolish: `${LANDMARK}を解体して${COINS}をもらいます。`,
      renovate: `すべての街の{card}を休業にし、${COINS}をもらいます。`,
      activate: "{card}を1枚発動するか、休業中の1枚を再開します。",
      giveAway: "自分の{card}を渡します。",
      take: "自分の{own}を{name}の{card}と交換します。",
      charge: `{name}から最大${COINS}をもらいます。`,
      giveTo: "自分の{card}を{name}に渡します。",
    },
  },

  headlines: { turn: "{name}の番（プレイヤー{number, number}）", won: "{name}の勝利！" },
  prompts: {
    roll: "「1個振る」を押してください。",
    rollEither: "「1個振る」か「2個振る」を押してください。",
    accept: "出目は{total, number}です。「確定」を押してください。",
    acceptOrAdd: "出目は{total, number}です。「確定」か「+2」を押してください。",
    acceptOrReroll: "出目は{total, number}です。「確定」か「振り直す」を押してください。",
    acceptAddOrReroll: "出目は{total, number}です。「確定」「+2」「振り直す」のどれかを押してください。",
    choose: "黄色の枠の<and>{cards}</and>をクリックしてください。",
    buy: `所持金は${COINS}です。光っているカードかランドマークをクリックして買うか、パスします。`,
    investAndBuy: `投資できます。その後、${COINS}で購入か建設をするか、パスします。`,
    activateAndBuy: "展示場を使えます。その後、購入か建設かパスをします。",
    activateInvestAndBuy: "展示場の使用や投資ができます。その後、購入か建設かパスをします。",
    invest: "「投資」でITベンチャーに1コインを置くか、「パス」を押してください。",
    over: "ランドマークがすべて完成しました。「再戦」でもう一度遊べます。",
    pass: `${COINS}で買えるものはありません。「パス」を押してください。`,
  },
  picks: {
    landmark: "解体する自分のランドマークを選んでください。",
    payer: `${COINS}をもらう相手を選んでください。`,
    receiver: "{card}を渡す相手を選んでください。",
    toActivate: "発動または再開する自分のカードを選んでください。",
    toGive: "渡す自分のカードを選んでください。",
    ownCopy: "どの{card}にするか、ダイスの右で選んでください。",
    theirCard: "{card}と交換する相手のカードを選んでください。",
    theirCopy: "営業中か休業中かを、ダイスの右で選んでください。",
    anyCard: "好きな街のカードを選んでください。同じカードがすべて休業します。",
  },
  byHand: {
    reroll: "電波塔で振り直しますか？",
    dragToBuy: "カードを購入するには、自分のボードに置いてください。",
    staysOnBoard: "そのカードは{name}のボードから出せません。",
  },

  ledger: {
    lastRound: "直前の手番",
    noTurns: "まだ誰も手番を終えていません。",
    entry: "{subject}：{entry}",
    titleOfRoll: "出目{total, number}の収支",
    nothing: "コインは動きませんでした。",
    more: "ほか{count, number}件はチャットにあります",
    gets: "{name}が{coins, number}獲得",
    paysBank: "{name}が{coins, number}支払い",
    pays: "{name}から{owner}へ{coins, number}",
    passed: "{name}のパス",
    withRoll: "{deed}（出目{total, number}）",
    choosing: "選択を待っています。",
    cannotPay: "{name}は所持金なし",
  },
  ending: {
    standing: `{place, number}位 {name}：ランドマーク総額{worth, number}、所持金${COINS}`,
    noEarner: "収入を生んだカードはありません。",
    earner: "{card}（{coins, number}）",
    best: "稼ぎ頭：{earners}",
    chartTitle: "このゲームの出目",
    chartKey: "棒：出た回数。線：確率から見込まれる回数。",
    shortStanding: `{place, number}位 {name}：{built, number}つ建設、${COINS}`,
  },

  log: {
    turn: "{player}の番です。",
    extraTurn: "遊園地：{player}はゾロ目を出したので、もう一度手番を行います。",
    rolled: "{player}の出目は{faces}です。",
    rerolled: "{player}が振り直しました。出目は{faces}です。",
    raised: "港：{player}が{bonus, number}を足して、出目は{total, number}になりました。",
    noCardActs: "{total, number}で発動するカードはありません。",
    tunaRolled: "マグロ漁船：水揚げは{faces}です。",
    earned: `{card}：{player}が銀行から${COINS}をもらいました。`,
    paid: `{card}：{other}が{player}に${COINS}を払いました。`,
    paidPart: `{card}：{other}が{player}に、{owed, number}コインのうち${COINS}を払いました。`,
    paidNothing: "{card}：{other}には{player}に払うコインがありません。",
    paidBank: `{card}：{player}が銀行に${COINS}を払いました。`,
    paidBankPart: `{card}：{player}が銀行に、{owed, number}コインのうち${COINS}を払いました。`,
    yieldedNothing: "{card}：今回、{player}の収入はありません。",
    shared: `公園：コインを分け直して、全員が${COINS}になりました。`,
    closed: "{player}の{cards}が休業しました。",
    reopened: "{player}の{cards}が営業を再開しました。",
    dropped: "{card}：{player}には使える対象がありません。",
    demolished: `改装屋：{player}が${LANDMARK}を解体しました。`,
    gave: "引っ越し屋：{player}が{card}を{other}に渡しました。",
    traded: "ビジネスセンター：{player}が{give}を{other}の{take}と交換しました。",
    renovated: "清掃業：{player}が{card}を指定しました。",
    activated: "展示場：{player}が{card}に使いました。展示場は場に戻ります。",
    invested: "ITベンチャー：{player}が1コインを投資し、投資額は{total, number}になりました。",
    bought: `{player}が{card}を${COINS}で購入しました。`,
    built: `{player}が${LANDMARK}を${COINS}で建設しました。`,
    passed: "{player}がパスしました。",
    won: "{player}がすべてのランドマークを建設し、勝利しました！",
  },

  refused: {
    wrongPhase:
      "{phase, select, roll {先にダイスを振ってください。} accept {先に出目を確定してください。} choose {先に黄色の枠のカードを使ってください。} buy {出目の処理は終わりました。購入、建設、パスのどれかを選んでください。} invest {購入は終わりました。1コインを投資するか、パスしてください。} over {ゲームは終了しました。} other {}}",
    needsLandmark: `${LANDMARK}を建設していません。`,
    alreadyRerolled: "電波塔で振り直せるのは、手番ごとに1回です。",
    totalTooLow: "港で{bonus, number}を足せるのは、出目が{least, number}以上のときだけです。",
    notPending: "{card}は選択待ちではありません。",
    notAnOpponent: "ほかのプレイヤーを選んでください。",
    notRegular: "{card}は大施設です。赤、青、緑のカードを選んでください。",
    noOpenCopy: "{player}は営業中の{card}を持っていません。",
    noClosedCopy: "{player}は休業中の{card}を持っていません。",
    nobodyOwns: "{card}は誰も持っていません。",
    noneWaiting: "発動待ちの引っ越し屋はほかにありません。",
    redCannotActivate: "営業中の赤のカードは、自分の手番には発動できません。",
    noTechStartup: "投資先のITベンチャーを持っていません。",
    alreadyInvested: "この手番はもう投資しました。",
    investAfterBuying: "処理の順番が「製品版」のときは、購入、建設、パスの後に投資します。",
    nothingToInvest: "投資するコインがありません。",
    notInMarket: "{card}は場にありません。",
    alreadyOwned: "{card}はすでに持っています。大施設は各1枚までです。",
    cannotAfford: "{card}のコストは{cost, number}ですが、所持金は{coins, number}コインです。",
    notInPlay: "{card}はこのゲームでは使いません。",
    alreadyBuilt: `${LANDMARK}はすでに建設済みです。`,
  },

  moves: {
    roll: "{dice, plural, =1 {ダイスを1個振る} other {ダイスを2個振る}}",
    reroll: "振り直す",
    accept: "出目を確定する",
    plusTwo: "出目に{bonus, number}を足す",
    invest: "1コインを投資する",
    pass: "パスする",
    buy: "{card}を購入する",
    build: `${LANDMARK}を建設する`,
    demolish: `${LANDMARK}を解体する`,
    give: "{card}を渡す",
    trade: "{give}を{take}と交換する",
    charge: "テレビ局を使う",
    renovate: "{card}をすべて休業にする",
    activate: "{card}を発動する",
    aimed: "{move}（相手は{name}）",
  },
  reasons: {
    income: "1巡あたりの収入が約{whole, number}.{tenths, number}コイン増えます。",
    wins: "これで勝利です。",
    nearer: "どのカードを買うよりも勝利に近づきます。",
    saving: "今買えるものは、どれも終了までに元が取れません。",
    airport: "空港の{coins, number}コインのほうが、どの購入よりも勝利に近づきます。",
    betterRoll: "平均すると、相手に対していちばん有利になります。",
  },

  coins: COINS,

  bulldozer: "ブルドーザー",

  needsTwoDice: "2個",

  average: "平均{sign}{whole, number}.{tenths, number}",

  howToSit: "ここで遊ぶには下の「参加」を押します。",

  presets: {
    firstGame: {
      label: "はじめて",
      summary: "基本セットだけ。\n初めての方はこちら。",
      tooltip: "ランドマークは4つで、15種類のカードすべてが最初から場に並びます。",
    },
    harbor: {
      label: "プラス入り",
      summary: "拡張をひとつ加え、\n場が入れ替わります。",
      tooltip:
        "基本セットに『街コロプラス』を加えます。ランドマークは6つで、ひとつの山札から10種類を並べます。",
    },
    deluxe: {
      label: "全部入り",
      summary: "拡張を両方加えます。\n慣れた方向けです。",
      tooltip: "デラックス：『街コロプラス』と『街コロシャープ』を加え、場は4-4-2で並べます。",
    },
  },

  lessons: {
    roll: "出た目のカードが発動し、誰の手番で発動するかは色で決まります。ボードの帯に、それぞれの目での収支が出ています。",
    accept:
      "各ボードの金色のマスが、この出目での収支です。メニューの自動進行を使うと、出目が自動で確定します。",
    buy: "カードは収入を生み、ボードの灰色のランドマークを全部建てると勝ちです。買えるのは手番に1つだけです。カードを指すと効果が読めます。",
    twoDice:
      "ダイスを1個か2個振れるようになりました。2個のときは合計だけが有効です。ボタンの下に平均の収入が出ています。",
    plusTwo: "港でこの出目に2を足せます。ボードの帯で両方の目を比べてみましょう。",
    reroll: "電波塔で、手番ごとに1回振り直せます。振り直した目が有効です。",
    choose: "購入の前に、このカードの対象を選びます。カードをクリックしてから、光ったものを選んでください。",
    invest: "投資したコインは戻りませんが、自分がそのカードの目を出すたびに、全員から投資額をもらえます。",
    activate:
      "購入の前に黄色の枠のカードをクリックすると、自分のほかのカードを1枚発動できます。使ったカードは場に戻ります。",
  },

  news: {
    since: "前の手番からの動き：<and>{changes}</and>。",
    bought: "{name}の{card}購入",
    built: "{name}の{card}建設",
    received: "{name}の{card}獲得",
    gained: `あなたの${COINS}増`,
    lost: `あなたの${COINS}減`,
  },

  howToStart: "押すと最初のダイスを振って始めます。",

  strip:
    "今の手番の出目ごとの、このプレイヤーの収支です。\n灰色：増減なし、または今は出せない目。\n黒または「?」：選択や追加のダイスで変わることがあります。",

  aid: {
    name: "遊び方",
    tooltip:
      "ランドマークを最初に全部建てた人の勝ちです。振って、収入を得て、1つ買います。\n黄色の枠：クリックできます。\nオレンジの枠：買えますが、ダイスが2個必要です。\n緑の枠：今収入を生みました。\n青の枠：手番の人の前の手番より後に増えました。",
  },

  printed: {
    about: {
      pitch:
        "ダイスを振って街から収入を得て、次の施設を買いましょう。最初にすべてのランドマークを完成させた人の勝ちです。基本セット、『街コロプラス』、『街コロシャープ』を収録しています。",
      credit:
        "『街コロ』のゲームデザインは菅沼正夫氏です。このテーブルは非公式で、絵と文章は独自のものです。",
    },
    shortTitle: "街コロ",
    edition: "デラックス",
    deckMarks: { low: "1–6", high: "7–14", major: "大施設", main: "1–14" },
    ribbons: {
      blue: "誰の手番でも",
      green: "自分の手番に",
      red: "相手の手番に",
      purple: "自分の手番に",
    },
    types: {
      wheat: "農園",
      cow: "畜産",
      gear: "資源",
      boat: "漁船",
      cup: "飲食店",
      shop: "商店",
      factory: "工場",
      office: "会社",
      fruit: "市場",
      tower: "大施設",
    },
    aid: {
      goal: "ランドマークを全部建てれば勝ち",
      steps: ["振る", "収入", "1つ買う"],
      colours: {
        blue: "誰の手番でも銀行から収入",
        green: "自分の手番に銀行から収入",
        red: "相手の手番にその人から収入",
        purple: "自分の手番に相手からもらう",
      },
    },
    colours: { blue: "青", green: "緑", red: "赤", purple: "紫" },

    notebook: {
      titles: { rules: "ルール", table: "このテーブル", cards: "カード", statistics: "カードの統計" },
      rules: `[b]目的[/b]
誰よりも早く、自分のランドマークをすべて建設します。『街コロプラス』ありなら6軒、なしなら4軒です。最初は3コインと、麦畑とパン屋を1枚ずつ持っています。

[b]1. ダイスを振る[/b]
ダイスを1個振ります。駅があれば2個振ることもでき、その場合は合計だけを使います。電波塔があれば1回振り直せます。港があれば、10以上の出目に2を足せます。

[b]2. 収入を得る[/b]
その目のカードが、1枚につき1回、次の順にすべて発動します。
赤：振った人がカードの持ち主に払います。振った人の1つ前の人から払っていきます。
青：誰の手番でも、銀行が持ち主に払います。
緑：銀行が、振った人だけに払います。
紫：振った人の大施設が発動します。多くは相手からコインをもらう効果です。
借金はありません。全額を払えないときは、あるだけ払います。
その後、選択が必要なカードを処理します。展示場以外は必ず使います。

[b]3. 購入する[/b]
場のカードを1枚購入するか、ランドマークを1軒建設するか、パスします。役所があれば、コインが0のとき先に1コインをもらいます。大施設（紫）は各1枚まで、通常施設（赤、青、緑）は何枚でも持てます。場の1種類が売り切れたら、新しい種類が出るまでその山札をめくります。

[b]休業中のカード[/b]
ブルドーザーのあるカードは休業中です。次に発動するはずのときに営業を再開し、そのときはほかに何もしません。枚数を数える効果では休業中でも数え、持ち主が変わっても休業のままです。

[b]補足[/b]
港はランドマークとして数えますが、役所は数えません。
漁船と寿司屋に必要なのは持ち主の港で、振った人の港ではありません。
マグロ漁船の追加のダイス2個は1回だけ振り、すべてのマグロ漁船に使います。
ITベンチャーに投資したコインは戻りません。投資は購入ではないので、空港の収入はもらえます。
解体したランドマークは、コストを全額払えば建て直せます。
遊園地があれば、ゾロ目でもう一度手番を行います。`,
      table: `[b]始め方[/b]
色を選び、その色のボードのコインにある「参加」を押します。押した順が手番順になります。プレイヤー1かホストが「はじめて」などの遊び方を選ぶか、「詳しい設定」を開きます。プレイヤー1が「開始」を押すと、場にカードが並び、最初のダイスが振られます。

[b]自分の手番[/b]
やることは上の1行に表示されます。「1個振る」か「2個振る」を押し、「確定」を押します。支払いはテーブルが行い、メモとチャットに表示します。その後、光っているカードかランドマークをクリックして買うか、「パス」を押します。カードの上の「2個」は、ダイスが2個必要だという注意です。

[b]枠の色[/b]
黄色はクリックできるもの、緑は今収入を生んだもの、青は手番の人の前の手番より後に増えたものです。自分のカードの黄色の枠は、選択を待っています。そのカードをクリックし、光ったカードかランドマーク、または相手のコインの「選ぶ」を押します。ダイスの横の「やめる」で元に戻ります。

[b]自分のボード[/b]
帯には、この手番の出目ごとの収支が出ます。「?」は、選択や追加のダイスで変わりうるという意味です。ランドマークはその列の中で、カードは街の好きな場所へドラッグできます。カードの「×3」は枚数、「1/3」は3枚中1枚が休業中であること、ITベンチャーの「+2」は投資額を表します。

[b]セーブ[/b]
セーブ、ロード、巻き戻しは、選択の途中でもいつでもできます。`,
      landmarks: "[b]ランドマーク[/b]",
      cityHall: "[b]{card}[/b]（最初から有効）：{rule}",
      landmark: "[b]{card}[/b]（コスト{cost, number}）：{rule}",
      establishments: "[b]施設[/b]",
      card: "[b]{card}[/b]（{numbers}、{colour}、{type}、コスト{cost, number}）：{rule}",
    },
    statistics: {
      kinds: "[b]カードの種類数[/b]",
      key: "かっこ内は、基本セット／プラス／シャープ／展示場の内訳です。",
      landmarks: `ランドマーク（役所を含む）：${TALLY}`,
      starting: `初期カード：${TALLY}`,
      group: `{group}：${TALLY}`,
      regular: `通常施設の合計：${TALLY}`,
      physical: `5人プレイでの総枚数：${TALLY}`,
      totals: "[b]出目ごとの種類数[/b]",
      total: `[b]{roll, number}[/b]：${TALLY}。${BY_COLOUR}。{cards}`,
      widths: "[b]発動する目の数ごとの種類数[/b]",
      width: `目が{width, number}つ：${TALLY}。${BY_COLOUR}`,
    },
  },
};
