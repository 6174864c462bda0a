// Everything that this table says, in Japanese. Model-translated.
import type { Translation } from "tablewright";
import { COINS, common, commonNames, MONEY } from "../../machi-koro-common/messages/ja";
import type { messages as english } from "./en";

const LANDMARK =
  "{landmark, select, harbor {港} train_station {駅} shopping_mall {ショッピングモール} amusement_park {遊園地} radio_tower {電波塔} moon_tower {ムーンタワー} airport {空港} other {}}";
const TALLY =
  "{total, number}（{base, number}／{harbor, number}／{millionaires, number}／{convention, number}）";
const BY_COLOUR = "青{blue, number}、緑{green, number}、赤{red, number}、紫{purple, number}";

export const messages: Translation<typeof english> = {
  ...common,
  title: "街コロ デラックス",

  diamine: "ダイヤ鉱山",
  // On a card, a long name breaks at a space or after its last hyphen.
  data: {
    ...commonNames,
    Ranch: "牧場",
    "General Store": "雑貨屋",
    "Flower Orchard": "花畑",
    "Demolition Company": "改装屋",
    "French Restaurant": "高級フレンチ",
    "Loan Office": "貸金業",
    "Pizza Joint": "ピザ屋",
    "Cheese Factory": "チーズ工場",
    "Mackerel Boat": "サンマ漁船",
    "Moving Company": "引っ越し屋",
    "Soda Plant": "ドリンク工場",
    "Fruit Market": "青果市場",
    "Members Only Club": "会員制BAR",
    "Tuna Boat": "マグロ漁船",
    "TV Station": "テレビ局",
    Publisher: "出版社",
    "Renovation Company": "清掃業",
    "Tax Office": "税務署",
    "Tech Startup": "ITベンチャー",
    "Convention Center": "展示場",
    Park: "公園",
  },
  landmarks: {
    "city-hall": "役所",
    harbor: "港",
    "train-station": "駅",
    "shopping-mall": "ショッピングモール",
    "amusement-park": "遊園地",
    "radio-tower": "電波塔",
    airport: "空港",
    "moon-tower": "ムーンタワー",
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
  several: "{card}×{copies, number}",

  rules: {
    ...common.rules,
    perCard: `自分の{card}1枚につき、銀行から${MONEY}をもらいます。`,
    perCardOnce: `自分の{card}1枚につき${MONEY}をもらい、このカードは休業します。`,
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
    charge: `選んだ相手1人から${MONEY}をもらいます。`,
    trade: "自分と相手1人の通常施設を、必ず1枚ずつ{on}交換{off}します。",
    publisher: "相手全員から、その人の{cup}と{shop}1枚につき{on}1コイン{off}をもらいます。",
    renovate: `通常施設1種類をすべて休業にし、相手から1枚につき${MONEY}をもらいます。`,
    "tech-startup": "相手全員から{on}ここの投資額{off}をもらいます。手番ごとに1コイン投資できます。",
    activate: "自分の通常施設1枚を{on}発動{off}できます。使った展示場は場に戻ります。",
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
    "moon-tower": "{on}ダイスを3個{off}振り、1個を除くことができます。",
  },

  tooltips: {
    ...common.tooltips,
    chanceWithHarbor:
      "確率：ダイス1個で{one, number}%、2個で{two, number}%。港の+{bonus, number}でさらに上がります。",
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
  die: {
    ...common.die,
    tuna: "マグロ漁のダイス",
  },

  options: {
    ...common.options,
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
        {
          label: "ブライトライツ",
          tooltip:
            "Bright Lights, Big City：カードは27種類、場は5-5-2で、電波塔の代わりにムーンタワーを使います。",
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
        {
          label: "全部発動",
          tooltip: "展示場を使い、出版社の裁定どおり、選んだカードの全部の枚数を発動します。",
        },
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
  },
  startingCoins: { name: "最初のコイン", tooltip: `全員が${COINS}を持って始めます。ルールでは3コインです。` },

  buttons: {
    ...common.buttons,
    start: {
      label: "開始",
      tooltip: "プレイヤー1がゲームを始めます。場にカードを並べ、ダイスを1個振ります。",
    },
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
      ...common.buttons.pass,
      investing: "投資せずに手番を終えます。",
    },
    build: `${LANDMARK}を${COINS}で建設します。`,
    use: "{card}を使います。",
    pick: {
      ...common.buttons.pick,
      label: "選ぶ",
      demolish: `${LANDMARK}を解体して${COINS}をもらいます。`,
      renovate: `すべての街の{card}を休業にし、${COINS}をもらいます。`,
      activate: "{card}を1枚発動するか、休業中の1枚を再開します。",
      charge: `{name}から最大${COINS}をもらいます。`,
      giveTo: "自分の{card}を{name}に渡します。",
    },
    threeDice: { label: "3個振る", tooltip: "ムーンタワー：ダイスを3個振り、1個を除きます。" },
    drop: "{face, number}の目を除き、出目を{total, number}にします。",
  },
  prompts: {
    ...common.prompts,
    roll: "「1個振る」を押してください。",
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
    rollThree: "振るダイスの数を選んでください。3個なら2個を残します。",
    drop: "ダイスの右で、残す2個を選んでください。",
  },
  picks: {
    ...common.picks,
    landmark: "解体する自分のランドマークを選んでください。",
    payer: `${COINS}をもらう相手を選んでください。`,
    receiver: "{card}を渡す相手を選んでください。",
    toActivate: "発動または再開する自分のカードを選んでください。",
    ownCopy: "どの{card}にするか、ダイスの右で選んでください。",
    theirCopy: "営業中か休業中かを、ダイスの右で選んでください。",
    anyCard: "好きな街のカードを選んでください。同じカードがすべて休業します。",
  },
  byHand: {
    ...common.byHand,
    reroll: "電波塔で振り直しますか？",
  },
  ending: {
    ...common.ending,
    standing: `{place, number}位 {name}：ランドマーク総額{worth, number}、所持金${COINS}`,
  },

  log: {
    ...common.log,
    extraTurn: "遊園地：{player}はゾロ目を出したので、もう一度手番を行います。",
    rerolled: "{player}が振り直しました。出目は{faces}です。",
    raised: "港：{player}が{bonus, number}を足して、出目は{total, number}になりました。",
    tunaRolled: "{source}：水揚げは{faces}です。",
    paidBank: `{card}：{player}が銀行に${COINS}を払いました。`,
    paidBankPart: `{card}：{player}が銀行に、{owed, number}コインのうち${COINS}を払いました。`,
    closed: "{player}の{cards}が休業しました。",
    reopened: "{player}の{cards}が営業を再開しました。",
    dropped: "{card}：{player}には使える対象がありません。",
    demolished: `{source}：{player}が${LANDMARK}を解体しました。`,
    renovated: "{source}：{player}が{card}を指定しました。",
    activated: "{source}：{player}が{card}に使いました。このカードは場に戻ります。",
    invested: "{source}：{player}が1コインを投資し、投資額は{total, number}になりました。",
    built: `{player}が${LANDMARK}を${COINS}で建設しました。`,
    won: "{player}がすべてのランドマークを建設し、勝利しました！",
    kept: "ムーンタワー：{player}は{face, number}の目を除き、{faces}を残しました。",
  },

  refused: {
    ...common.refused,
    wrongPhase:
      "{phase, select, roll {先にダイスを振ってください。} drop {先にダイスを1個除いてください。} accept {先に出目を確定してください。} choose {先に黄色の枠のカードを使ってください。} buy {出目の処理は終わりました。購入、建設、パスのどれかを選んでください。} invest {購入は終わりました。1コインを投資するか、パスしてください。} over {ゲームは終了しました。} other {}}",
    needsLandmark: `${LANDMARK}を建設していません。`,
    alreadyRerolled: "電波塔で振り直せるのは、手番ごとに1回です。",
    totalTooLow: "港で{bonus, number}を足せるのは、出目が{least, number}以上のときだけです。",
    notPending: "その選択を待っているカードはありません。",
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
    alreadyOwned: "{card}はすでに持っています。大施設は各1枚までです。",
    notInPlay: "{card}はこのゲームでは使いません。",
    alreadyBuilt: `${LANDMARK}はすでに建設済みです。`,
    noSuchDie: "{face, number}の目のダイスはありません。",
    everyCopyActs: "全部の枚数が発動するので、営業中のものを選んでください。休業中のものも同時に再開します。",
  },

  moves: {
    ...common.moves,
    reroll: "振り直す",
    accept: "出目を確定する",
    plusTwo: "出目に{bonus, number}を足す",
    invest: "1コインを投資する",
    build: `${LANDMARK}を建設する`,
    demolish: `${LANDMARK}を解体する`,
    charge: "テレビ局を使う",
    renovate: "{card}をすべて休業にする",
    activate: "{card}を発動する",
    drop: "{face, number}の目を除く",
  },

  bulldozer: "ブルドーザー",

  needsTwoDice: "2個",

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
    ...common.lessons,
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
    threeDice: "ムーンタワーがあるので、ダイスを3個振れます。1個を除き、残りの2個が出目になります。",
  },

  howToStart: "押すと最初のダイスを振って始めます。",

  aid: {
    ...common.aid,
    tooltip:
      "ランドマークを最初に全部建てた人の勝ちです。振って、収入を得て、1つ買います。\n黄色の枠：クリックできます。\nオレンジの枠：買えますが、ダイスが2個必要です。\n緑の枠：今収入を生みました。\n青の枠：手番の人の前の手番より後に増えました。",
  },

  printed: {
    ...common.printed,
    about: {
      ...common.printed.about,
      pitch:
        "ダイスを振って街から収入を得て、次の施設を買いましょう。最初にすべてのランドマークを完成させた人の勝ちです。基本セット、『街コロプラス』、『街コロシャープ』を収録しています。",
    },
    edition: "デラックス",
    deckMarks: { low: "1–6", high: "7–14", major: "大施設", main: "1–14" },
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
      ...common.printed.aid,
      goal: "ランドマークを全部建てれば勝ち",
    },

    notebook: {
      ...common.printed.notebook,
      titles: {
        ...common.printed.notebook.titles,
        statistics: "カードの統計",
      },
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
      cityHall: "[b]{card}[/b]（最初から有効）：{rule}",
      landmark: "[b]{card}[/b]（コスト{cost, number}）：{rule}",
      brightLights:
        "[b]Bright Lights, Big City[/b]\nカードの種類が少なく、場は5-5-2のセットです。電波塔の代わりにムーンタワーがあり、駅がなくてもダイスを3個振って1個を除けます。ゾロ目と港は、残した2個で判定します。",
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
