// Everything that this table says, in Japanese. Model-translated, and so are the names of its own cards.
import type { Translation } from "tablewright";
import { COINS, common, commonNames, MONEY } from "../../machi-koro-common/messages/ja";
import type { messages as english } from "./en";

export const messages: Translation<typeof english> = {
  ...common,
  title: "街コロ 2",

  data: {
    ...commonNames,
    "Flower Garden": "花畑",
    "Shopping District": "商店街",
  },

  landmarks: {
    "french-restaurant": "高級フレンチ",
    publisher: "出版社",
    "tv-station": "テレビ局",
    park: "公園",
    "loan-office": "貸金業",
    "tech-startup": "ITベンチャー",
    "moving-company": "引っ越し屋",
    "renovation-company": "清掃業",
    "radio-tower": "電波塔",
    "shopping-mall": "ショッピングモール",
    "amusement-park": "遊園地",
    airport: "空港",
    "city-hall": "役所",
    museum: "博物館",
    "exhibit-hall": "展示場",
    "launch-pad": "ロケット基地",
    "farmers-market": "農産物市場",
    forge: "製鉄所",
    "soda-bottling-plant": "ドリンク工場",
    observatory: "天文台",
    temple: "神社",
    charterhouse: "修道院",
    "private-club": "会員制クラブ",
  },

  emptyPurse: "所持金なし",

  typeCards: {
    wheat: "農園カード",
    gear: "資源カード",
    cup: "飲食店カード",
    shop: "商店カード",
    tower: "大施設カード",
    fruit: "果物カード",
    flower: "花カード",
    combo: "コンボカード",
  },

  acts: {
    once: "建設時に1回",
    builder: "建てた人だけ",
    everyone: "以後ずっと全員に",
  },

  rules: {
    ...common.rules,
    trade: "自分と相手1人の施設を、1枚ずつ{on}交換{off}できます。",
  },

  landmarkRules: {
    perType: `相手全員から、その人の{type}1枚につき${MONEY}をもらいます。`,
    boost: `{type}1枚ごとの収入が${MONEY}増えます。`,
    museum: `相手全員から、その人のランドマーク1つにつき${MONEY}をもらいます。`,
    "radio-tower": "{on}もう一度手番{off}を行います。",
    "launch-pad": "ただちに{on}勝利{off}します。",
    "loan-office": `ランドマークのない最後の1人だけが建てられます。以後の建設が${MONEY}安くなります。`,
    observatory: `ロケット基地が${MONEY}安くなります。`,
    "tech-startup": `{total, number}を出した人は${MONEY}をもらいます。`,
    "moving-company": "ゾロ目を出した人は、前の手番の人に{on}施設を1枚渡します{off}。",
    temple: `ゾロ目を出した人は、相手全員から${MONEY}ずつもらいます。`,
    "amusement-park": "ゾロ目を出した人は、{on}もう一度手番{off}を行います。",
    charterhouse: `ダイスを2個振って収入がなかった人は、${MONEY}をもらいます。`,
    airport: `何も買わずにパスした人は、${MONEY}をもらいます。`,
    "private-club": `ランドマークが2つある相手全員から、${MONEY}ずつもらいます。`,
    "city-hall": `ダイスを1個振って収入がなかった人は、${MONEY}をもらいます。`,
    "renovation-company": `{total, number}を出した人は、自分の{type}1枚につき${MONEY}をもらいます。`,
  },

  tooltips: {
    ...common.tooltips,
    landmark: "{acts}：{rule}",
    price: `{name}には${COINS}です。3つの値段は、1つ目、2つ目、3つ目のランドマークのものです。`,
  },

  priceTag: "{coins, number}で",

  decks: {
    low: { name: "小さい目の山札", tooltip: "出目が1～6の施設です。" },
    high: { name: "大きい目の山札", tooltip: "出目が7～12の施設です。" },
    landmark: { name: "ランドマークの山札", tooltip: "ランドマークは各1枚です。" },
  },

  options: {
    ...common.options,
    promos: {
      name: "プロモ",
      values: [
        { label: "なし", tooltip: "箱の20種類のランドマークで遊びます。" },
        { label: "あり", tooltip: "会員制クラブ、役所、清掃業を加えます。" },
      ],
    },
  },

  buttons: {
    ...common.buttons,
    skip: { label: "交換しない", tooltip: "この1回の交換をやめます。" },
    build: `{card}を${COINS}で建設します。`,
  },

  prompts: {
    ...common.prompts,
    buy: `所持金は${COINS}です。光っているカードかランドマークをクリックして買うか、パスします。`,
    opening: "準備ラウンド{round, number}／{rounds, number}です。",
    buyCard: `所持金は${COINS}です。光っているカードをクリックして買うか、パスします。`,
    over: "「再戦」でもう一度遊べます。",
  },

  picks: {
    ...common.picks,
    toSwap: "交換に出す自分のカードを選ぶか、「交換しない」を押してください。",
    toNeighbour: "引っ越し屋：{name}に渡す自分のカードを選んでください。",
  },

  log: {
    ...common.log,
    openingOver: "準備ラウンドが終わりました。ここからは、手番の最初にダイスを振ります。",
    extraTurn: "{source}：{player}はもう一度手番を行います。",
    skipped: "{source}：{player}は交換しませんでした。",
    built: `{player}が{card}を${COINS}で建設しました。`,
    inForce: "これから全員に適用：{rule}",
    won: "{player}の勝利です！",
  },

  refused: {
    ...common.refused,
    wrongPhase:
      "{phase, select, opening {準備ラウンドでは、ダイスもランドマークも使いません。カードを買うか、パスしてください。} roll {先にダイスを振ってください。} trade {先にカードを交換するか、「交換しない」を押してください。} give {先にカードを1枚渡してください。} build {出目の処理は終わりました。購入、建設、パスのどれかを選んでください。} other {}}",
    noSuchCard: "{player}は{card}を持っていません。",
    notTheLast: "ランドマークのない最後の1人だけが建てられます。",
  },

  moves: {
    ...common.moves,
    build: "{card}を建設する",
    skip: "交換をやめる",
  },

  presets: {
    firstGame: {
      label: "はじめて",
      summary: "箱のとおりの\n遊び方です。",
      tooltip: "施設20種類とランドマーク20種類です。",
    },
    promos: {
      label: "プロモ入り",
      summary: "ランドマークが\n3つ増えます。",
      tooltip: "会員制クラブ、役所、清掃業を加えます。",
    },
  },

  lessons: {
    ...common.lessons,
    opening:
      "最初にダイスを振る前に、1ラウンドに1枚、3枚までカードを買います。残ったコインは持ち越します。カードを指すと効果が読めます。",
    build:
      "カードは収入を生み、3つ目のランドマークを建てると勝ちです。ランドマークは場の最後の列にあり、建てるたびに次が高くなります。",
    trade:
      "このカード自身も含め、どの施設でも交換できます。自分のカード、相手のカードの順にクリックします。受け取ったカードは、この出目では発動しません。",
  },

  howToStart: "場にカードを並べます。",

  aid: {
    ...common.aid,
    tooltip:
      "ランドマークを最初に3つ建てた人の勝ちです。振って、収入を得て、1つ買います。\n黄色の枠：クリックできます。\n緑の枠：今収入を生みました。\n青の枠：手番の人の前の手番より後に増えました。",
  },

  printed: {
    ...common.printed,
    about: {
      ...common.printed.about,
      pitch:
        "最初の街を自分で選び、ダイスを1個か2個振って、ランドマーク3つを競います。全員のルールを変えるランドマークもあります。",
    },
    shortTitle: `${common.printed.shortTitle} 2`,
    deckMarks: {
      low: "1–6",
      high: "7–12",
      landmark: "★",
    },
    aid: {
      ...common.printed.aid,
      goal: "ランドマークを3つ建てれば勝ち",
    },
    notebook: {
      ...common.printed.notebook,
      landmark: "[b]{card}[/b]（{prices}）{rule}",
      rules: `[b]目的[/b]
ランドマークを3つ、またはロケット基地を最初に建てた人の勝ちです。5コインを持ち、カードなしで始めます。

[b]準備ラウンド[/b]
3ラウンドの間、ダイスを振らずに、カードを1枚買うかパスします。

[b]1. ダイス[/b]
1個か2個、好きなほうを振ります。合計だけを見ます。

[b]2. 収入[/b]
その目のカードが、1枚ごとに次の順で発動します。
赤：振った人が持ち主に払います。前の手番の人から順に払います。
青：誰の手番でも、銀行が持ち主に払います。
緑：銀行が振った人だけに払います。
紫：振った人が相手からコインをもらい、その後カードを交換できます。
効果が続くランドマークは、カードの後に発動します。持っている以上は払いません。

[b]3. 購入[/b]
コインがなければ、先に1コインをもらいます。その後、カードを1枚買うか、ランドマークを1つ建てるか、パスします。同じカードは何枚でも持てます。場の各列は、5種類になるまで補充します。

[b]ランドマーク[/b]
3つの値段は、1つ目、2つ目、3つ目のものです。青は建てたときに1回だけ発動します。オレンジはそれ以降ずっと全員に適用されます。貸金業だけは、建てた人にのみ適用されます。`,
      table: `[b]始め方[/b]
色を選び、その色のボードのコインにある「参加」を押します。押した順が手番順になります。プレイヤー1が「開始」を押すと、場にカードが並びます。

[b]自分の手番[/b]
やることは上の1行に表示されます。「1個振る」か「2個振る」を押します。支払いはテーブルが行い、メモとチャットに表示します。その後、光っているカードかランドマークをクリックして買うか、「パス」を押します。ランドマークの上には、手番の人にとっての値段が出ています。

[b]自分のボード[/b]
帯には、この手番の出目ごとの収支が出ています。「?」は、どのダイスでその合計になるかで変わるという意味です。ランドマークは上の列に建ちます。カードは街の中の好きな場所に動かせます。

[b]セーブ[/b]
セーブ、ロード、巻き戻しは、選択の途中でもいつでもできます。`,
    },
  },
};
