// Everything that this table says, in Japanese. Model-translated.
import type { Translation } from "tablewright";
import type { messages as english } from "./en";

const COLOUR = "{colour, select, red {赤} green {緑} orange {オレンジ} yellow {黄} violet {紫} other {}}";
const CARD = `${COLOUR}のカード`;
const PAYMENT = `${CARD}{cards, number}枚`;
const CARD_COUNTS =
  "赤{red, number}枚、緑{green, number}枚、オレンジ{orange, number}枚、黄{yellow, number}枚、紫{violet, number}枚";
const TILE = "{colour, select, yellow {黄} orange {オレンジ} green {緑} other {}}のタイル";
const TILE_FACE = "{tile, select, yellow {黄} orange {オレンジ} green {緑} hidden {裏向き} other {}}";
const TILE_COUNTS = "黄{yellow, number}枚、オレンジ{orange, number}枚、緑{green, number}枚";
const BUILDING = "{piece, select, house {家} fortification {要塞} other {}}";
const PIECE = "{piece, select, house {家} emissary {公使} fortification {要塞} other {}}";
const RANK = "{rank, select, top {家の総数} lower {1つ上の順位の軒数} other {}}";
const CHAIN = "{from}から{to}までの{houses, number}軒で{points, number}点です";

export const messages: Translation<typeof english> = {
  table: {
    undo: {
      tooFarBack:
        "取り消せる手はありません。山札からカードが出たり、タイルが表になったりする前には戻せません。",
    },
  },

  title: "チャイナ",
  tallied: "{name}×{count, number}",

  buttons: {
    start: {
      label: "開始",
      tooltip: "プレイヤー1がゲームを始めます。スタートプレイヤーは抽選で決まります。",
    },
    exchange: { label: "交換", tooltip: "コマを置かずに、カードを1枚捨てて1枚引きます。" },
    pass: { label: "パス", tooltip: "最後の手番で何も置きません。" },
    fortify: { label: "要塞", tooltip: "次にクリックしたマスに要塞を置きます。もう一度押すとやめられます。" },
    done: { label: "配置終了", tooltip: "2個目のコマを置きません。カードを取っても同じです。" },
  },

  options: {
    bonusTiles: {
      name: "ボーナスタイル",
      values: [
        {
          label: "あり",
          tooltip:
            "拡張『China: Erweiterung』。各地域にタイルが2枚伏せられ、色ごとに最も多く集めた人が6点を得ます。",
        },
        { label: "なし", tooltip: "基本ゲームだけで遊びます。" },
      ],
    },
    fortifications: {
      name: "要塞",
      values: [
        { label: "なし", tooltip: "通常のルールです。" },
        { label: "あり", tooltip: "上級ルールです。要塞の上の家は、その地域と連鎖の得点を2倍にします。" },
      ],
    },
  },
  side: {
    name: "マップの面",
    tooltip: "{side}面の街道は{roads, number}本です。地域、マス、同盟は両面とも同じです。",
  },

  status: {
    turn: "{name}の番",
    lastTurn: "最終ラウンド：{name}の番",
    first: "家はマスを、公使は龍のマスをクリックします。置かないなら「交換」を押してください。",
    lastFirst: "家はマスを、公使は龍のマスをクリックします。置かないなら「パス」を押してください。",
    fortify: "要塞を置く空きマスをクリックしてください。",
    opening: "最初の家を置く{region}のマスをクリックしてください。",
    second: "置けるなら{region}に2個目のコマを置くか、左からカードを取ってください。",
    lastSecond: "置けるなら{region}に2個目のコマを置くか、「配置終了」を押してください。",
    draw: "左の場札か山札から、カードを{count, number}枚取ってください。",
    final: "最終得点計算",
    finalStep:
      "最終得点計算：{category, select, houses {地域} alliances {同盟} roads {街道} tiles {ボーナスタイル} other {}}",
    finalPrompt: "テーブルが順に計算します。内訳はチャットに出ます。",
    won: "{name}の勝利！",
    shared: "{players, number}人が同時優勝！",
    overPrompt: "得点表は右にあります。もう一度遊ぶには「再戦」を押してください。",
  },

  ask: {
    howToPay: `{region}に置く${PIECE}を、どのカードで払いますか？`,
    payment: `${PAYMENT}で払う`,
    whichCard: "どのカードを捨てますか？そのあと1枚引いて、手番が終わります。",
    card: `${CARD}を捨てる`,
    lastChance: "最後の手番です。まだコマを置けますが、それでも終えますか？",
  },

  drop: {
    onSpace: "マップの空きマスに置いてください。",
    onSeat: "公使は地域の龍のマスに置いてください。",
    towardYou: "カードを取るには、クリックするか、自分のボードへドラッグします。",
    card: "カードで払うにはマスか龍のマスに、交換するには捨て札に置いてください。",
  },

  board: {
    count: "×{count, number}",
    // Both forms are the same, since the number is shown above it.
    points: "{count, plural, other {点}}",
    supply: `{owner}の${PIECE}`,
    dragToSeat: "龍のマスへドラッグすると置けます。",
    dragToSpace: "空きマスへドラッグすると置けます。",
    emperor: {
      name: "皇帝",
      tooltip: "スタートプレイヤーの目印です。最終ラウンドは、その1つ前の人で終わります。",
    },
    tiles: "{owner}のボーナスタイル",
    faceDown: "{count, number}枚が裏向きで置かれています。",
    faceUp: `${TILE_COUNTS}。`,
    checkTiles: {
      label: "タイル×{count, number}",
      tooltip: "このボードのプレイヤーだけに、持っているボーナスタイルの色を教えます。",
    },
    yourTiles: `あなたのボーナスタイル：${TILE_COUNTS}。`,
  },

  piles: {
    rounds: { first: "山札1巡目", second: "最後の山札", last: "補充はなし" },
    deckSize: "山札：{count, number}枚",
    discardSize: "捨て札：{count, number}枚",
    deck: { name: "山札", tooltip: "手前へドラッグすると1枚引けます。" },
    draw: "一番上のカードを引きます。見えるのは自分だけで、取り消しはできません。",
    take: "このカードを手札に加えます。",
    discards: "捨て札",
    discarded: `${CARD_COUNTS}があります。`,
  },

  card: {
    displayed: `${CARD}（場札）`,
    inHand: `${CARD}（手札）`,
    alone: "1枚で<or>{regions}</or>にコマを1個置けます。",
    pair: `${CARD}2枚なら、どの地域にも1個置けます。`,
  },

  sheet: { houses: "家", alliances: "同盟", roads: "街道", tiles: "タイル" },

  panel: {
    twice: "{regions}には2個、\n空きがあればどこでも1個置けます",
    once: "今の手札で1個置ける地域\n{regions}",
    second: "今の手札で、{region}の\n2個目のコマを払えます",
    noSecond: "今の手札では、{region}の\n2個目のコマを払えません",
    tiles: `{name}のボーナスタイル\n${TILE_COUNTS}`,
    anywhere: "空きがあればどこでも\n1個置けます",
    nowhere: "手札の地域には\n置ける場所がありません",
  },

  map: {
    space: "{region}の{number, number}番",
    free: "{space}。",
    fortified: "{space}（要塞あり）。",
    withTile: `{space}（${TILE_FACE}のタイルあり）。`,
    fortifiedWithTile: `{space}（要塞と${TILE_FACE}のタイルあり）。`,
    clickToBuild: "クリックすると、ここに建てます。",
    clickToCommit:
      "クリックすると{region}への進出が確定します。カードを払い、タイルが表になってから、マスを選びます。",
    clickToOpen: "クリックすると、この地域に進出します。そのあと最初の家のマスを選びます。",
    clickToSend: "クリックすると公使を置きます。",
    house: "{owner}の家（{space}）",
    fortifiedHouse: "{owner}の要塞つきの家（{space}）",
    emissary: "{owner}の公使",
    fortification: "要塞",
    tile: `${TILE_FACE}のボーナスタイル`,
    scored: "{region}は得点計算済み",
  },

  standing: {
    empty: `{region}（${COLOUR}）：{spaces, number}マス、すべて空き。\n公使の上限：家が建つまでは0人。`,
    open: `{region}（${COLOUR}）：{spaces, number}マス中{built, number}マスに家。`,
    full: `{region}（${COLOUR}）：{spaces, number}マス中{built, number}マスに家。得点計算済み。`,
    worth: "{name}：家{houses, number}軒、今なら{points, number}点",
    worthDouble: "{name}：家{houses, number}軒、今なら{points, number}点（2倍込み）",
    scored: "{name}：家{houses, number}軒で{points, number}点",
    scoredDouble: "{name}：家{houses, number}軒で{points, number}点（2倍込み）",
    noEmissaries: "公使：0人。公使の上限：{limit, number}人。",
    emissaries: "公使：{count, number}人（{tally}）。公使の上限：{limit, number}人。",
  },

  alliance: {
    name: "同盟{number, number}（{first}・{second}）",
    nobody: "{alliance}：両方で公使が最多の人はいません。",
    worth: "{alliance}：今なら<and>{names}</and>に{points, number}点。",
  },

  ownLayout: "地図は独自のもので、\n製品版とは異なります。",

  news: { since: "新しいコマ（青い枠）：<and>{turns}</and>。", placed: "{name}（{region}）" },

  presets: {
    firstGame: {
      label: "はじめて",
      summary: "基本ゲームです。\n初めての人がいるときに。",
      tooltip: "ボーナスタイルも要塞も使いません。",
    },
    usual: {
      label: "ボーナスタイル",
      summary: "各色のタイルが最多なら\n6点です。",
      tooltip: "基本ゲームに拡張を加えます。",
    },
    everything: {
      label: "全部入り",
      summary: "タイルに加え、得点を\n2倍にする要塞も使います。",
      tooltip: "ボーナスタイルと要塞を使います。",
    },
  },

  lessons: {
    first: "手札で払える地域には、あなたにだけ見える黄色い線が出ます。そこのマスをクリックします。",
    opening: "ボーナスタイルの上に家を置くと、それを獲得します。各色で最多なら最後に6点です。",
    second: "2個目のコマは同じ地域に置きます。置かないなら、左のカードをクリックします。",
    draw: "手札が3枚になるまで、光るカードをクリックします。同じ色2枚なら、どこにでも置けます。",
  },

  log: {
    opened: `{player}が${PAYMENT}で{region}に進出しました。`,
    tilesTurnUp: "タイルが表になります。",
    firstHouse: "{player}が{space}に家を置きました。",
    firstHouseOnTile: "{player}が{space}に家を置き、タイルを取りました。",
    built: `{player}が${PAYMENT}で{space}に${BUILDING}を置きました。`,
    builtOnTile: `{player}が${PAYMENT}で{space}に家を置き、タイルを取りました。`,
    sent: `{player}が${PAYMENT}で{region}に公使を置きました。`,
    yourTile: `{player}さんが取ったのは${TILE}です。`,
    done: "{player}は2個目のコマを置きませんでした。",
    exchanged: `{player}がコマを置かずに、${CARD}を捨てました。`,
    passed: "{player}がパスしました。",
    took: `{player}が場札から${CARD}を取りました。`,
    drew: "{player}が山札から引きました。",
    reshuffled: "山札がなくなりました。捨て札を混ぜて、2巡目（最後）の山札にします。",
    lastRound: "2巡目の山札がなくなりました。もう誰もカードを引かず、{other}の手番でゲームが終わります。",
    boardFull: "もう何も置けません。最終得点計算を始めます。",
    lastRoundOver: "最終ラウンドが終わりました。最終得点計算を始めます。",
    regionFull: "{region}が家{houses, number}軒で埋まりました。",
    region: "{region}の家は{houses, number}軒です。",
    share: `{player}は{houses, number}軒で{points, number}点（${RANK}）。`,
    doubledShare: `{player}は{houses, number}軒で{points, number}点（${RANK}を要塞で2倍）。`,
    alliance: "{alliance}：両方で公使が最多の<and>{players}</and>に{points, number}点が入ります。",
    allianceUnwon: "{alliance}：両方で公使が最多の人はいません。",
    noChain: "街道：{player}には家4軒の連鎖がありません。",
    chain: `街道：{player}は${CHAIN}。`,
    doubledChain: `街道：{player}は${CHAIN}（要塞で2倍）。`,
    nextChain: `さらに、${CHAIN}。`,
    nextDoubledChain: `さらに、${CHAIN}（要塞で2倍）。`,
    noTiles: `${TILE}：誰も持っていません。`,
    tiles: `${TILE}：{tally}。<and>{players}</and>に{points, number}点が入ります。`,
    won: "<and>{players}</and>が{points, number}点で勝利しました！",
    tieBreak: "同点のため、残りのコマの多さ（{count, number}個）で決まりました。",
  },

  refused: {
    notYourTurn: "今は{player}の番です。",
    firstHouseDue: "{region}に進出しています。家を置くマスを、その地域でクリックしてください。",
    otherRegion: "1回の手番で置けるのは1つの地域だけです。2個目のコマは{region}に置いてください。",
    placeOrDone: "コマを1個置いています。{region}に2個目を置くか、「配置終了」を押してください。",
    regionEmpty: "{region}にはまだ家がないため、最初のコマは家でなければなりません。",
    regionOpen: "{region}にはすでに家があります。マスか龍のマスをクリックしてください。",
    emissaryLimit:
      "{region}に置ける公使は{limit, number}人までです。上限は、その地域で家が最多の人の軒数です。",
    cannotPay: `{region}にコマを置くには、${CARD}1枚か、同じ色のカード2枚が必要です。`,
    noneLeft: `${PIECE}が残っていません。`,
    over: "ゲームは終了しました。",
    scoring: "テーブルが最終得点計算をしています。",
    notScoring: "最終得点計算はまだ始まっていません。",
    drawDue:
      "配置は終わりです。1手番に置けるのは2個まで、空だった地域には1個だけです。手札が3枚になるまで、場札か山札から取ってください。",
    placeFirst: "先にコマを置くか、カードを交換してください。",
    wrongTarget: "家と要塞はマスに、公使は地域の龍のマスに置きます。",
    spaceTaken: "そこにはすでに家があります。",
    alreadyFortified: "そのマスにはすでに要塞があります。",
    noFortifications: "このゲームは要塞なしです。",
    notInHand: "そのカードは手札にありません。",
    noExchange: "最終ラウンドでは交換できません。コマを置くか、「パス」を押してください。",
    noPass: "パスできるのは最終ラウンドだけです。コマを置くか、カードを交換してください。",
    noDrawing: "最終ラウンドではカードを引きません。",
    emptySlot: "そのカードはもう取られています。場札は、手札がそろってから補充されます。",
  },

  moves: {
    build: `{space}に${BUILDING}を置く`,
    send: "{region}に公使を置く",
    open: "{region}に進出する",
    done: "配置終了",
    exchange: `${CARD}を交換する`,
    pass: "パス",
    take: "場札からカードを取る",
    drawDeck: "山札から引く",
    score: "得点計算",
  },

  hints: {
    take: `場札から${CARD}を取る`,
    paid: `${PAYMENT}で{move}`,
    reasons: {
      houses: "その地域の得点計算で最も得になります。",
      alliances: "同盟に最も役立ちます。",
      road: "街道には、このマスが一番です。",
      tile: "ボーナスタイルが手に入ります。",
      fortified: "続けてその上に家を建てれば、地域の得点が2倍になります。",
      second: "続けて、よい2個目を置けます。",
      pair: "同じ色が2枚あれば、どの地域でも払えます。",
      useful: "その色の地域が、あなたには最も有望です。",
    },
  },

  printed: {
    about: {
      pitch:
        "9つの地域に家を建て、公使を送り込み、家の多さ、同盟、街道で得点を競います。拡張『China: Erweiterung』と要塞に対応しています。",
      credit:
        "『チャイナ』の作者はミヒャエル・シャハトです。このテーブルは非公式で、絵と文章は独自のものです。",
    },

    faces: { side: "{side}面", ownSide: "{side}面・独自のマップ", separator: "・", colour: COLOUR },

    rules: {
      title: "ルール",
      body: `[b]目的[/b]
得点が最も高い人の勝ちです。同点なら、残っている家と公使の合計が多い人が勝ち、それも同じなら勝利を分け合います。

[b]手番：3、2、1[/b]
カードを3枚まで出して、コマを2個まで、1つの地域に置きます。コマ1個につき、その地域の色のカード1枚か、何色でも同じ色のカード2枚を払います。コマを置く代わりに、カードを1枚捨てることもできます。
そのあと、場札と山札を自由に組み合わせて、手札が3枚になるまで引きます。場札は引き終えてから補充されます。

[b]家[/b]
家はどの空きマスにも置けます。家のない地域に置く最初のコマは必ず家で、その手番に置けるのはその1個だけです。

[b]公使[/b]
地域の龍のマスに置きます。置ける数は全員の分を合わせて、その地域で家が最多の人の軒数までです。その地域に自分の家がなくても、得点計算が済んでいても置けます。

[b]地域が埋まったら[/b]
すぐに得点を計算します。家が最多の人は、その地域の家1軒につき1点を得ます。2位以下は、1つ上の順位の人（1人分）の軒数が得点です。同数の人は、全員がその得点をそのまま得ます。

[b]ゲームの終了[/b]
山札がなくなると、捨て札が2巡目の山札になります。それもなくなると誰もカードを引かなくなり、皇帝を持つ人の1つ前の人まで手番を行って終わります。家も公使も置けなくなったときも、ゲームは終わります。

[b]最終得点計算[/b]
1. 埋まっていない地域を、上と同じ方法で計算します。
2. 番号のついた同盟ごとに、両方の地域で公使が最多の人が、両地域の公使1人につき1点を得ます。同数でもかまいませんが、それぞれに1人以上必要です。
3. つながった自分の家のまとまりごとに、街道沿いの最もよい連鎖が4軒以上なら、1軒につき1点を得ます。枝分かれした先は数えません。
4. ボーナスタイルの色ごとに、最も多く持つ人が6点を得ます。同数なら、その全員が得ます。

[b]ボーナスタイル（China: Erweiterung）[/b]
各地域に2枚ずつ裏向きで置かれます。地域の最初の家のカードを払うとタイルが表になり、それからマスを選びます。タイルの上に家を建てた人がそれを取り、裏向きで持っておきます。タイルの色は地域の色と関係ありません。

[b]要塞（選択ルール）[/b]
要塞は、支払いも個数の数え方もほかのコマと同じで、すでに家がある地域の空きマスに置きます。その上に家を建てた人のものになり、その人のその地域の得点と、その家を通る連鎖の得点を2倍にします。2個あっても2倍までです。`,
    },

    thisTable: {
      title: "このテーブル",
      body: `[b]始め方[/b]
色を選び、その色のボードで「参加」を押します。プレイヤー1かホストが設定を選び、プレイヤー1が「開始」を押します。

[b]コマを置く[/b]
家はマスを、公使は龍のマスをクリックします。自分のボードからコマをドラッグしてもかまいません。払い方が複数あるときは、あなただけに質問が出ます。手札のカードをマスや龍のマスへ直接ドラッグすれば、質問は出ません。
要塞は、「要塞」を押してからマスをクリックします。

[b]家のない地域[/b]
ボーナスタイルありでは、家のない地域をクリックすると、そこへの進出が確定します。タイルが表になったら、置きたいマスをクリックします。

[b]カードを引く[/b]
左のカードをクリックするか、手前へドラッグします。これで配置も終わります。何も置かないときは、「交換」を押すか、カードを捨て札へドラッグします。

[b]状況を調べる[/b]
地域の龍のマスにカーソルを合わせると順位と公使の上限が、同盟の番号なら誰が押さえているかが、捨て札ならその中身がわかります。自分のボードの「タイル」で、取ったタイルの色を確認できます。

[b]取り消し[/b]
「戻す」でコマやカードを1つずつ戻せます。ただし、山札からカードが出たり、タイルが表になったりする前には戻せません。`,
    },

    map: {
      title: "マップ",
      ownLayout: `[b]マップは独自の配置です[/b]
ルールは製品版と同じですが、マス、街道、同盟は製品版のボードと異なります。`,
      region: `[b]{region}[/b]：${COLOUR}、{spaces, number}マス。`,
      allies: "同盟相手は<and>{allies}</and>です。",
      ally: "{region}（{number, number}）",
      side: "{side}面は街道が{roads, number}本で、<or>{players}</or>人用です。",
      cards: `[b]カード[/b]
${CARD_COUNTS}があります。各色から、3人では{three, number}枚、4人では{four, number}枚、5人では{five, number}枚を抜いて遊びます。`,
      pieces: `[b]コマ[/b]
各プレイヤーは、家{houses, number}軒と公使{emissaries, number}人を持ちます。`,
    },
    aid: [
      {
        title: "手番",
        lines: [
          "コマ1個は、地域の色のカード1枚か、同じ色2枚。",
          "1地域に2個まで。家のない地域には家1軒だけ。",
          "公使の上限は、最も多い人の家の数。",
        ],
      },
      {
        title: "得点",
        lines: [
          "家が最多なら地域の家の総数。ほかは1つ上の順位の家の数。",
          "同盟の両地域で公使が最多なら、公使1人につき1点。",
          "街道でつながる4軒以上の家は、1軒につき1点。",
        ],
      },
    ],
  },

  data: { Yan: "燕", Zhao: "趙", Wei: "魏", Qin: "秦", Qi: "斉", Han: "韓", Lu: "魯", Shu: "蜀", Chu: "楚" },
};
