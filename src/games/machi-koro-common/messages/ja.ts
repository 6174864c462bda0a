// What both Machi Koro tables say, in Japanese. Model-translated.
import type { Translation } from "tablewright";
import type { common as english } from "./en";

export const COINS = "{coins, number}コイン";
export const MONEY = `{on}${COINS}{off}`;

export const common: Translation<typeof english> = {
  numbers: "{lowest, number}–{highest, number}",
  rules: {
    bank: `銀行から${MONEY}をもらいます。`,
    roller: `ダイスを振った人から${MONEY}をもらいます。`,
    perType: `自分の{type}1枚につき、銀行から${MONEY}をもらいます。`,
    stadium: `相手全員から${MONEY}ずつもらいます。`,
    tax: "{coins, number}コイン以上持つ相手全員から、{on}半分{off}（切り捨て）をもらいます。",
    park: "全員のコインを{on}均等に分けます{off}。端数は銀行が補って切り上げます。",
  },
  tooltips: {
    rule: "{colour, select, blue {誰かの手番} green {自分の手番} red {相手の手番} purple {自分の手番} other {}}に{numbers}が出たとき：{rule}",
    typeAndCost: "{type}、コスト{cost, number}。",
    chance: "確率：ダイス1個で{one, number}%、2個で{two, number}%。",
    depends: "{name}の収入は選び方によって変わります。",
    wouldCost: `今なら{name}は${COINS}を失います。`,
    wouldPay: `今なら{name}の収入は${COINS}です。`,
    wouldPayBetween: `今なら{name}の収入は{least, number}～${COINS}です。`,
    copies: "{copies, number}枚あります。",
  },
  deckCount: "{count, number}枚",
  coin: { name: "コイン", tooltip: "右が所持金、下がプレイヤー番号です。" },
  die: {
    name: "ダイス",
    tooltip: "出目は{face, number}です。",
    choice: "振りたい数のダイスをまとめて投げてください。",
  },
  roller: "► {name}",
  captions: { roll: "出目：{total, number}", lastRoll: "前回：{total, number}" },
  options: {
    turnOrder: {
      name: "手番順",
      values: [
        { label: "参加順", tooltip: "「参加」を押した順に手番を行います。" },
        { label: "ランダム", tooltip: "ハウスルール：ゲーム開始時に抽選で順番を決めます。" },
      ],
    },
  },
  buttons: {
    oneDie: { label: "1個振る", tooltip: "ダイスを1個振ります。" },
    twoDice: { label: "2個振る", tooltip: "ダイスを2個振ります。" },
    pass: {
      label: "パス",
      tooltip: "この手番は何も買いません。",
      withAirport: `何も買わず、空港で${COINS}をもらいます。`,
    },
    buy: `{card}を${COINS}で購入します。`,
    pick: {
      giveAway: "自分の{card}を渡します。",
      take: "自分の{own}を{name}の{card}と交換します。",
    },
  },

  headlines: { turn: "{name}の番（プレイヤー{number, number}）", won: "{name}の勝利！" },
  prompts: {
    rollEither: "「1個振る」か「2個振る」を押してください。",
    pass: `${COINS}で買えるものはありません。「パス」を押してください。`,
  },
  picks: {
    toGive: "渡す自分のカードを選んでください。",
    theirCard: "{card}と交換する相手のカードを選んでください。",
  },
  byHand: {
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
    noEarner: "収入を生んだカードはありません。",
    earner: "{card}（{coins, number}）",
    best: "稼ぎ頭：{earners}",
    chartTitle: "このゲームの出目",
    chartKey: "棒：出た回数。線：確率から見込まれる回数。",
    shortStanding: `{place, number}位 {name}：{built, number}つ建設、${COINS}`,
  },
  log: {
    turn: "{player}の番です。",
    rolled: "{player}の出目は{faces}です。",
    noCardActs: "{total, number}で発動するカードはありません。",
    earned: `{card}：{player}が銀行から${COINS}をもらいました。`,
    paid: `{card}：{other}が{player}に${COINS}を払いました。`,
    paidPart: `{card}：{other}が{player}に、{owed, number}コインのうち${COINS}を払いました。`,
    paidNothing: "{card}：{other}には{player}に払うコインがありません。",
    yieldedNothing: "{card}：今回、{player}の収入はありません。",
    shared: `{source}：コインを分け直して、全員が${COINS}になりました。`,
    gave: "{source}：{player}が{card}を{other}に渡しました。",
    traded: "{source}：{player}が{give}を{other}の{take}と交換しました。",
    bought: `{player}が{card}を${COINS}で購入しました。`,
    passed: "{player}がパスしました。",
  },
  refused: {
    notAnOpponent: "ほかのプレイヤーを選んでください。",
    notInMarket: "{card}は場にありません。",
    cannotAfford: "{card}のコストは{cost, number}ですが、所持金は{coins, number}コインです。",
  },
  moves: {
    roll: "{dice, plural, =1 {ダイスを1個振る} =2 {ダイスを2個振る} other {ダイスを3個振る}}",
    pass: "パスする",
    buy: "{card}を購入する",
    give: "{card}を渡す",
    trade: "{give}を{take}と交換する",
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

  average: "平均{sign}{whole, number}.{tenths, number}",

  howToSit: "ここで遊ぶには下の「参加」を押します。",
  lessons: {
    roll: "出た目のカードが発動し、誰の手番で発動するかは色で決まります。ボードの帯に、それぞれの目での収支が出ています。",
  },

  news: {
    since: "前の手番からの動き：<and>{changes}</and>。",
    bought: "{name}の{card}購入",
    built: "{name}の{card}建設",
    received: "{name}の{card}獲得",
    gained: `あなたの${COINS}増`,
    lost: `あなたの${COINS}減`,
  },

  strip:
    "今の手番の出目ごとの、このプレイヤーの収支です。\n灰色：増減なし、または今は出せない目。\n黒または「?」：選択や追加のダイスで変わることがあります。",
  aid: {
    name: "遊び方",
  },
  printed: {
    about: {
      credit:
        "『街コロ』のゲームデザインは菅沼正夫氏です。このテーブルは非公式で、絵と文章は独自のものです。",
    },
    shortTitle: "街コロ",
    ribbons: {
      blue: "誰の手番でも",
      green: "自分の手番に",
      red: "相手の手番に",
      purple: "自分の手番に",
    },
    aid: {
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
      titles: { rules: "ルール", table: "このテーブル", cards: "カード" },
      landmarks: "[b]ランドマーク[/b]",
      establishments: "[b]施設[/b]",
      card: "[b]{card}[/b]（{numbers}、{colour}、{type}、コスト{cost, number}）：{rule}",
    },
  },
};

/** The cards that both games have, by their English names. */
export const commonNames = {
  "Sushi Bar": "寿司屋",
  "Wheat Field": "麦畑",
  Vineyard: "ブドウ園",
  Bakery: "パン屋",
  Cafe: "カフェ",
  "Convenience Store": "コンビニ",
  Forest: "森林",
  "Flower Shop": "フラワーショップ",
  "Business Center": "ビジネスセンター",
  "Corn Field": "コーン畑",
  Stadium: "スタジアム",
  "Hamburger Stand": "バーガーショップ",
  "Furniture Factory": "家具工場",
  Winery: "ワイナリー",
  "Family Restaurant": "ファミレス",
  "Apple Orchard": "リンゴ園",
  "Food Warehouse": "食品倉庫",
  Mine: "鉱山",
};
