// Everything that this table says, in Japanese. Model-translated.
import type { Translation } from "tablewright";
import type { messages as english } from "./en";

const COLOUR = "{colour, select, red {赤} blue {青} green {緑} black {黒} gray {灰} violet {紫} other {}}";
const GOOD =
  "{good, select, lacquerware {漆器} rice {米} tea {茶} jade {翡翠} silk {絹} paper {紙} porcelain {磁器} spices {香辛料} other {}}";
const CUBES = "キューブ{count, number}個";

export const messages: Translation<typeof english> = {
  table: {
    buttons: { setup: { tooltip: "このボードでゲームに参加します。" } },
    lobby: { started: "<and>{names}</and>で『{title}』を始めます。手番順は城壁で決まります。" },
    undo: { tooFarBack: "取り消せる手はありません。ダイスロールや新しいカードの公開より前には戻せません。" },
  },

  title: "マカオ",
  hues: { red: "赤", blue: "青", green: "緑", black: "黒", gray: "灰", violet: "紫" },
  tiles: {
    lacquerware: "漆器",
    rice: "米",
    tea: "茶",
    jade: "翡翠",
    silk: "絹",
    paper: "紙",
    porcelain: "磁器",
    spices: "香辛料",
    joker: "ワイルド",
  },
  types: { office: "役職", building: "建物", person: "人物" },

  amounts: {
    noCubes: "キューブ0個",
    heap: `${COLOUR}{count, number}個`,
    cubes: CUBES,
    outOf: "{cubes}のうち{count, number}個",
    among: `{cubes}を含む${CUBES}`,
    gold: "{count, number}金",
    prestige: "名声{count, number}点",
    shipSteps: "船の移動{count, number}歩",
    wallSteps: "城壁の前進{count, number}歩",
  },

  dice: {
    chosen: "{slot, number}の枠に{heap}",
    withBonus: "{slot, number}の枠に{heap}（うち{bonus, number}個はカード効果）",
    rolled: `${COLOUR}{value, number}`,
    capped: `${COLOUR}{value, number}（元は{rolled, number}）`,
  },

  options: {
    diceOrder: {
      name: "ダイスの選択",
      values: [
        { label: "城壁順", tooltip: "城壁の先頭から順に選びます。" },
        { label: "全員同時", tooltip: "早く進みます。反対がなければルール上も認められます。" },
        { label: "席順", tooltip: "プレイヤー1から順に選びます。" },
      ],
    },
  },

  buttons: {
    start: { label: "開始", tooltip: "プレイヤー1がゲームを始めます。最初の城壁順はランダムです。" },
    take: "このカードを待機エリアに置きます。活性化するまで効果はありません。",
    decline: { label: "取らない", tooltip: "このラウンドはカードを取りません。" },
    discard: "「{card}」を捨てます。",
    choose: "クリックで選びます。得られる数は自分のボードに出ます。",
    die: {
      tooltip: `${COLOUR}のダイスを選び、{slot, number}の枠に{count, number}個置きます。もう一度押すと戻します。`,
    },
    adjust: { label: "目を変更", tooltip: "選んだダイス1個の目を増減します。" },
    colour: { tooltip: `${COLOUR}を選びます。` },
    gold: "3金を選びます。",
    confirm: { label: "決定", tooltip: "羅針盤に表示された内容で決定します。" },
    finish: { label: "決定", tooltip: "ステータスバーの提案どおりに決定します。" },
    stepOn: "クリックすると、もう一度クリックするまでこのカードの効果を受けません。",
    stepOff: "このカードの効果を受けない設定です。クリックで元に戻します。",
    sail: {
      toPort: `${CUBES}で、{port}まで{spaces, number}マス航海します。`,
      toSea: `${CUBES}で、外洋へ{spaces, number}マス航海します。`,
    },
    wall: { tooltip: "クリックで城壁を進みます。城壁は手番順と同点時の順位を決めます。", label: "城壁" },
    tribute: { label: "貢ぎ物" },
    deliver: { label: "納品" },
    joker: { label: "ワイルド" },
    pass: { label: "パス", tooltip: "手番を終えます。残ったキューブと船の移動は失われます。" },
  },

  status: {
    automatic: {
      reveal: { headline: "新しいラウンド", prompt: "カードを並べています。" },
      roll: { headline: "ダイス", prompt: "ダイスを振っています。" },
      scoring: { headline: "最終得点計算", prompt: "得点を計算しています。内訳はチャットに出ます。" },
    },
    turns: {
      draft: "{name}がカードを選択中",
      overflow: "{name}が捨て札を選択中",
      openingCubes: "{name}がキューブを選択中",
      dice: "{name}がダイスを選択中",
      actions: "{name}の手番",
    },
    allChoose: "全員がダイスを選択中",
    won: "{name}の勝利！",
    overPrompt: "得点表は左にあります。もう一度遊ぶには「再戦」を押してください。",
  },

  prompts: {
    draft: "{name}さん、右のカードを1枚クリックしてください。",
    draftOrNone: "{name}さん、右のカードをクリックするか、自分のボードのボタンで見送ってください。",
    overflow: "{name}さん、置けるカードは5枚までです。捨てる1枚をクリックしてください。",
    start: `{name}さん、羅針盤の{count, number}の枠に置く${CUBES}の色を、ボードで選んでください。`,
    dice: "{name}さん、右側かボードでダイスを2個選んでください。",
    secondDie: "{name}さん、{dice}が入ります。2個目のダイスを選んでください。",
    preview: "{name}さん、{dice}が入り、今回は{supply}を使えます。「決定」を押してください。",
    emptySupply: "{name}さん、このままではストックが空になり、ペナルティ（-3）を受けます。",
    stillChoosing: "<and>{names}</and>はダイスを2個選び、ボードの「決定」を押してください。",
    actions: "{name}さん、<and>{amounts}</and>があります。光るものをクリックするか、パスしてください。",
    actionsInPort:
      "{name}さん、<and>{amounts}</and>があり、ここで納品できます。光るものをクリックするか、パスしてください。",
    spent: "{name}さん、もうできることはありません。「パス」を押してください。",
    pay: `{name}さん、{move}には${CUBES}が必要です。ボードで選ぶか、「決定」で{cubes}を払います。`,
    payRest: `{name}さん、{move}には${CUBES}が必要です。あと{left, number}個選ぶか、「決定」で{cubes}を払います。`,
    keep: `{name}さん、次のラウンドに残す${CUBES}を選んでください。「決定」なら{cubes}です。`,
    gain: "{name}さん、{move}で得る色を選んでください。「決定」なら{cubes}です。",
    joker: "{name}さん、ワイルドで得る色か金貨をボードで選んでください。「決定」なら金貨です。",
    jokerTimes:
      "{name}さん、ワイルドで得る色か金貨をボードで{count, number}回選んでください。「決定」なら金貨です。",
  },

  warnings: {
    leftOver: "待機エリアに残るカードで、ペナルティを{count, number}個（各-3）受けます。",
    fullNow: "待機エリアが満杯のため、取ると1枚捨ててペナルティ（-3）を受けます。",
    fullNext: "待機エリアが満杯のため、次のラウンドに1枚捨ててペナルティ（-3）を受けます。",
    emptySupply: "このままではストックが空になり、ペナルティ（-3）を受けます。",
    rescues: {
      choose: "1の目を選べば避けられます。",
      adjust: "目を1に変更すれば避けられます。",
      none: "今回はどのダイスでも避けられません。",
    },
    undone: "まだ{move}ができます。",
    lastTurn: "最後の手番です。残っているもので、まだ名声を得られるかもしれません。",
  },

  ask: {
    anyway: "このまま{move}",
    dieFirst: "先にダイスを選んでから、目を変更してください。",
    noAdjustment: "このラウンドのダイスは1としてしか使えません。",
    whichDie: "どのダイスの目を変更しますか？",
    countAs: `${COLOUR}を{value, number}にする`,
    asRolled: "変更しない",
    howFar: "城壁を何歩進みますか？",
    steps: "{steps, number}歩（キューブ{count, number}個）",
  },

  drop: {
    onSpace: "船は港か海のマスに置いてください。",
    towardYou: "カードを取るには、クリックするか、自分のボードへドラッグします。",
  },

  round: {
    opening: "準備ラウンド",
    title: "ラウンド {round, number}/12",
    tribute: "貢ぎ物：{gold, number}金で名声{prestige, number}",
    order: "城壁順：{names}",
    limit: "第{round, number}ラウンド：{limit, number}を超える目は1",
  },

  piles: {
    offices: "今後の役職（各ラウンド2枚）",
    discards: "捨て札：{count, number}枚。クリックで一覧を表示します。",
    discarded: "捨て札：<and>{cards}</and>。",
  },

  sheet: { play: "獲得済み", punish: "減点", cards: "カード", city: "区画" },

  pieces: {
    card: "{type}。コストは{cost}です。\n{text}\n場に出ると、貢ぎ物に{gold, number}金と名声{prestige, number}点を加えます。",
    jokerUse: "好きな色のキューブ1個か3金になります。",
    goodUse: "{port}に納品できます。",
    quarter: "区画{number, number}のコストは{cost}です。\n{tile}：{use}",
    owned: "{name}の区画{number, number}",
    anchorage: "マカオの停泊地です。",
    sea: "外洋です。",
    port: `{port}には${GOOD}を納品できます。名声は先着順に{first, number}、{second, number}、{third, number}点です。`,
    ship: { name: "{name}の船", tooltip: "マスか港をクリックするか、船をドラッグします。" },
    delivered: "{name}が納品した{tile}",
    wallDisc: { name: "{name}の城壁ディスク", tooltip: "{space, number}マス目、城壁順は{place}です。" },
    prestigeDisc: "{name}：名声{count, number}点",
    tribute: { name: "貢ぎ物", tooltip: "{gold, number}金で名声{prestige, number}点を得られます。" },
    heap: "ラウンド{round, number}で使えます。",
    die: {
      name: `${COLOUR}のダイス`,
      capped: "出目は{rolled, number}ですが、1として扱います。",
    },
    rose: { name: "羅針盤", tooltip: "ラウンドごとに1つ回り、矢印が指したキューブが使えるようになります。" },
  },

  // Nouns, so that a particle can follow them.
  moves: {
    decline: "カードの辞退",
    startCubes: "最初のキューブの選択",
    deliver: "納品",
    payTribute: "貢ぎ物の支払い",
    useJoker: "ワイルドの使用",
    pass: "パス",
    reveal: "カードの公開",
    roll: "ダイスロール",
    score: "得点計算",
    takeCard: "「{card}」の獲得",
    discardCard: "「{card}」の破棄",
    activate: "「{card}」の活性化",
    useCard: "「{card}」の使用",
    chooseDice: "<and>{colours}</and>のダイスの選択",
    takeQuarter: "区画{number, number}の獲得",
    advanceWall: "城壁の{steps, number}歩前進",
    sailToPort: "{port}への航海",
    sailToSea: "外洋への航海",
  },

  advice: {
    startCubes: "最初のキューブは、1の枠に{first}、2の枠に{second}",
    joker: "ワイルドを{gain}に交換",
    keep: "{cubes}を残してパス",
    raised: `{move}（${COLOUR}の目を+{by, number}）`,
    lowered: `{move}（${COLOUR}の目を-{by, number}）`,
    paying: "{move}（支払いは{cubes}）",
    gaining: "{move}（得る色は<and>{hues}</and>）",
    trading: "{move}（支払いは{cubes}、得る色は<and>{hues}</and>）",
    draft: "羅針盤で払えそうなカードの中で、最も有望です。",
    dice: "手持ちのカードと今後のラウンドに最も役立ちます。",
    nothingLeft: "ほかに得になる手はありません。",
    enoughFor: "その後も{moves}ができます。",
    betweenMoves: "、",
    litSpace: "光っているマスへ航海する",
  },

  terms: {
    activate: "「{card}」を{cost}で活性化します。",
    bonus: "「{card}」で{gain}も得ます。",
    forPlayer: "{cost}（{name}の場合）",
    nextDelivery: "次のタイルで{name}は名声{prestige, number}を得ます。",
    deliver: "ここでタイルを1枚納品し、名声{prestige, number}を得ます。",
    noDelivery: "納品するには、積み荷を受け入れる港に船がいる必要があります。",
    tribute: "{gold, number}金を払い、名声{prestige, number}を得ます。",
    joker: "ワイルドを使い、好きな色のキューブ{count, number}個か、{gold, number}金を得ます。",
  },

  news: { marked: "新しい動き（青い枠）：<and>{things}</and>。", quarter: "区画{number, number}" },

  design: {
    map: "地図は独自のもので、製品版とは異なります。",
    cards: "カードの{share, select, most {多く} some {一部} other {}}は独自のものです。",
  },

  presets: {
    firstGame: {
      label: "はじめて",
      summary: "ルールどおり、順番に\nダイスを選びます。",
      tooltip: "製品版どおりのルールです。",
    },
    quick: {
      label: "スピード",
      summary: "全員が同時に\nダイスを選びます。",
      tooltip: "全員が同意すれば、ルール上も認められています。",
    },
  },

  lessons: {
    draft:
      "カードは、上端のキューブを1ラウンドでまとめて払うまでボードで待機します。待機できるのは5枚までです。",
    rose: "キューブは羅針盤の数字の横で待ち、そのラウンド数のあとに使えます。カードに必要な色を選びましょう。",
    dice: "1なら今すぐ1個、4なら3ラウンド後に4個です。キューブのないラウンドは名声-3です。",
    actions:
      "キューブは今使わないとなくなります。光るカードと区画は払えるもので、海の数字はそこまでの航海の費用です。",
  },

  log: {
    revealed: "ラウンド{round, number}/12です。貢ぎ物は{gold, number}金で名声{prestige, number}点です。",
    dropped: "<and>{cards}</and>は捨て札になりました。",
    tookCard: "{player}が「{card}」を取りました。",
    discarded: "{player}が「{card}」を捨てました。",
    declined: "{player}はカードを取りませんでした。",
    rolled: "ダイスの目は{rolls}です。",
    put: "{player}が{dice}を置きました。",
    rosesTurned: "羅針盤が回ります。",
    punished:
      "{player}は{cause, select, overflow {待機エリアがあふれた} emptySupply {ストックが空の} endTableau {待機エリアにカードが残った} other {}}ため、ペナルティを{count, number}個受けました。",
    triggered: "{player}が「{card}」で{gain}を得ました。",
    activated: "{player}が{cubes}で「{card}」を活性化しました。",
    tookGood: `{player}が{cubes}で区画{number, number}を取り、${GOOD}を積みました。`,
    tookJoker: "{player}が{cubes}で区画{number, number}を取り、ワイルドを得ました。",
    advanced: "{player}が{cubes}で城壁の{space, number}マス目に進みました。",
    toPort:
      "{how, select, paid {{player}が{cubes}で{port}まで{spaces, number}マス航海しました。} free {{player}が船の移動を使い、{port}まで{spaces, number}マス航海しました。} other {}}",
    toSea:
      "{how, select, paid {{player}が{cubes}で外洋へ{spaces, number}マス航海しました。} free {{player}が船の移動を使い、外洋へ{spaces, number}マス航海しました。} other {}}",
    delivered: `{player}が{port}に${GOOD}を納品し、名声{prestige, number}点を得ました。`,
    paidTribute: "{player}が貢ぎ物に{gold, number}金を払い、名声{prestige, number}点を得ました。",
    usedJoker: "{player}がワイルドで{gain}を得ました。",
    usedCard: "{player}が「{card}」を使い、{gain}を得ました。",
    traded: "{player}が「{card}」を使い、{paid}を払って{gain}を得ました。",
    passed: "{player}がパスしました。",
    passedLosing: `{player}がパスし、${CUBES}を失いました。`,
    passedKeeping: "{player}が{cubes}を残してパスしました。",
    passedBoth: `{player}が{cubes}を残してパスし、${CUBES}を失いました。`,
    scored: "{player}は{total, number}点です：<and>{parts}</and>。",
    won: "{other}が名声{prestige, number}点で勝利しました！",
    wonTie: "名声{prestige, number}点の同点ですが、城壁で{second}より前の{other}が勝利しました！",
  },
  scoreParts: {
    play: "獲得済み{points, number}点",
    punish: "ペナルティ{count, number}個で-{points, number}点",
    cards: "カードで{points, number}点（{cards}）",
    card: "{card}{points, number}点",
    city: "{count, number}区画のグループで{points, number}点",
  },

  refused: {
    over: "ゲームは終了しました。",
    hasChosen: "ダイスは選択済みです。",
    notInRow: "そのカードは場にありません。",
    mustTake: "カードは必ず取ります。",
    notOnTableau: "そのカードは自分の待機エリアにありません。",
    twoColours: "1の枠と2の枠の色を、1つずつ選んでください。",
    twoDice: "異なるダイスを2個選んでください。",
    badAdjustment: "その目には変更できません。",
    quarterTaken: "その区画には所有者がいます。",
    noSteps: "城壁では前にしか進めません。",
    wallEnd: "すでに城壁の最後のマスにいます。",
    alreadyThere: "船はすでにそこにいます。",
    notInPort: "船が港にいません。港をクリックすると航海できます。",
    noJoker: "ワイルドがありません。暗い色の区画で手に入ります。",
    notUsable: "それは、使用できる自分の活性化済みカードではありません。",
    badForgo: "辞退できるのは、自分の活性化済みカードによる城壁の前進だけです。",
    notNow:
      "{phase, select, openingDraft {今は最初のカードを取る時間です。} openingCubes {今は最初のキューブを選ぶ時間です。} reveal {今は次のラウンドのカードを準備中です。} draft {今はカードを取る時間です。} overflow {先に、満杯の待機エリアから1枚捨てる必要があります。} roll {今はダイスを振っています。} dice {今はダイスを選ぶ時間です。} actions {今はアクションを行う時間です。} scoring {今は得点を計算しています。} over {ゲームは終了しました。} other {}}",
    notYourTurn: "今は{player}の手番です。",
    noCargo: `この港に納品できるのは${GOOD}ですが、積んでいません。`,
    limit:
      "{action, select, takeQuarter {区画の獲得} advanceWall {城壁の前進} payTribute {貢ぎ物の支払い} other {}}は手番に{limit, number}回までです。",
    cannotAfford: "コストは{price}です。ストックは{supply}なので、{short, number}個足りません。",
    wrongPayment: "ストックから{price}を払う必要があります。",
    lacksGold: "{cost, number}金が必要ですが、手持ちは{gold, number}金です。",
    choiceCount: "{count, number}回選ぶ必要があります。",
    keepNone: "キューブは残せません。",
    keepAtMost: "ストックから残せるのは{count, number}個までです。",
    usedUp: "「{card}」は、この手番ではもう使えません。",
    unmet:
      "「{card}」は、{condition, select, firstOnWall {城壁で先頭の} lastOnWall {城壁で最後尾の} shipInPort {船がヨーロッパの港にいる} other {}}ときだけ使えます。",
  },

  printed: {
    about: {
      pitch:
        "数ラウンド先を見据えてダイスを選び、羅針盤を回して、キューブをカード、街の区画、ヨーロッパへの航海に使いましょう。",
      credit:
        "『マカオ』はシュテファン・フェルトの作品です。このテーブルは非公式で、イラストと文章は独自のものです。",
    },

    faces: {
      tribute: "貢ぎ物",
      phases: { cards: "カードフェイズ", dice: "ダイスフェイズ", end: "ゲーム終了時" },
      active: "活性化済み",
      tableau: "待機エリア",
      cargo: "積み荷",
    },

    notebook: {
      titles: {
        rules: "ルール",
        table: "このテーブル",
        ports: "港",
        office: "役職",
        building: "建物",
        person: "人物",
      },
      design: {
        heading: "[b]マップとカードは製品版と異なります[/b]",
        rules: "ルールは製品版の説明書に従っています。",
        map: "マップは独自デザインで、区画と航路は製品版のボードと異なります。",
        allCards: "カードは{all, number}枚すべて、名前、コスト、効果のいずれかが独自のものです。",
        someCards:
          "カードは{all, number}枚中{count, number}枚で、名前、コスト、効果のいずれかが独自のものです。",
        remedy: "製品版をお持ちなら、どちらもTablewrightプロジェクトのデータファイルで修正できます。",
      },
      limit: "ラウンド{round, number}で{limit, number}",
      rules: `[b]目的[/b]
12ラウンド後に名声が最も高い人の勝ちです。同点なら、城壁順が先の人が勝ちます。

[b]城壁順[/b]
城壁で最も進んでいるディスクが先頭です。重なっていれば、上のディスクが先です。

[b]準備ラウンド[/b]
全員が5金を持って始めます。城壁順の逆順で、カードを1枚ずつ取ります。次に、羅針盤の1の枠にキューブを1個、2の枠に同じ色のキューブを2個置きます。

[b]ラウンドの流れ：1. カード[/b]
そのラウンドの役職2枚と、山札からの4枚が場に並びます。黄色の数字の合計が貢ぎ物の価格、赤の数字の合計がその報酬です。その後、3人なら最後の1枚、2人なら最後の2枚を捨てます。城壁順に、全員が必ず1枚を取って待機エリアに置きます。6枚になったら好きな1枚を捨て、ペナルティを1個受けます。

[b]2. ダイス[/b]
6個すべてを振り、各自が2個を選びます。ほかの人と同じダイスでもかまいません。ダイスの色のキューブを目の数だけ、その数字の枠に置きます。ラウンドの上限を超える目は1として扱います。上限は、<and>{limits}</and>です。その後、全員の羅針盤が回り、1の枠がストックになります。ストックが空ならペナルティを1個受けます。

[b]3. アクション[/b]
城壁順に、次のアクションを好きな順番で行い、最後にパスします。残ったキューブは失われます。
・コストを払い、待機エリアのカードを活性化します。効果はすぐに始まり、ゲーム終了まで続きます。
・活性化済みのカードを、そのテキストに従って使います。
・1回まで：コストを払い、空いている好きな区画を取ります。商品は、船がどこにいても積み込まれます。ワイルドは手元に残ります。
・1回まで：城壁を進みます。1歩目はキューブ1個、以降は1歩につき2個です。ほかのディスクの上に重ねますが、最後のマスでは下に入ります。
・1マスにつき好きな色のキューブ1個で航海します。カードで得た船の移動が先に使われます。
・対応する港で商品を納品し、空いている最も高いマスの名声を得ます。
・1回まで：貢ぎ物の価格を金貨で払い、報酬の名声を得ます。
・ワイルドを、好きな色のキューブ1個か3金に換えます。

[b]最終得点計算[/b]
待機エリアに残ったカード1枚につきペナルティを1個受け、ペナルティ1個につき3点を失います。活性化済みの終了時カードが得点になります。隣接する自分の区画の最大グループは、1区画につき2点です。`,
      table: `[b]始め方[/b]
色を選び、その色のボードで「参加」を押します。プレイヤー1かホストが設定を選び、プレイヤー1が「開始」を押します。

[b]自分のボード[/b]
最上段に城壁順、名声、ペナルティの数が出ます。その下に羅針盤、待機エリア、活性化済みのカードがあり、さらに下に積み荷、ストック、金貨があります。

[b]カードとダイス[/b]
場のカードをクリックします。ダイスは右側か自分のボードで2個選びます。増えるキューブが、羅針盤に青い縁取りで表示されます。よければ「決定」を押します。

[b]自分の手番[/b]
払えるものは光ります。海の数字は必要なキューブの数で、数字が緑の港には積み荷を納品できます。払い方が1通りなら、クリックだけで支払われます。複数あるときは、払う色をボードで押すか、「決定」でステータスバーの提案どおりに払います。提案されるのは、自分のカードに最も必要のない色です。

[b]警告[/b]
赤いカード、「決定」、「パス」は、ペナルティにつながります。まだ避けられるときや、納品や活性化を残してパスするときは、先に確認が出ます。

[b]調べる[/b]
カード、タイル、キューブにカーソルを合わせると説明が出ます。Altキーを押している間はカードが拡大されます。左側の捨て札をクリックすると一覧が出ます。

[b]戻す[/b]
パスするまでは、手番の操作を1つずつ取り消せます。パスの後は、ほかの人の同意が必要です。ダイスロールや新しいカードの公開より前には戻せません。

[b]セーブ[/b]
セーブ、ロード、巻き戻しはいつでもできます。セーブファイルには山札の順番が入っているので、ホストは中を見ないでください。`,
      port: `[b]{port}[/b]：${GOOD}を納品でき、名声は先着順に{slots}点です。マカオから{spaces, number}マスです。`,
      card: "[b]{card}[/b]（{cost}）：{text}",
    },
    aids: [
      {
        title: "12ラウンドで名声を競う",
        lines: [
          "1. カードを1枚取る。",
          "2. ダイスを2個選ぶ。大きい目ほど後で届く。",
          "3. このラウンドのキューブを使う。",
          "キューブなし、6枚目のカード、未活性化のカードで減点。",
        ],
      },
      {
        title: "アクション",
        lines: [
          "カードを活性化する、または使う。",
          "1回：区画とそのタイルを取る。",
          "1マスにつきキューブ1個で航海し、港で納品する。",
          "1回：城壁を進む。1歩目は1個、以降は2個。",
          "1回：貢ぎ物を払う。",
          "ワイルドはキューブ1個か3金。",
        ],
      },
    ],
  },

  data: {
    Genova: "ジェノヴァ",
    Marseille: "マルセイユ",
    Barcelona: "バルセロナ",
    Lisboa: "リスボン",
    London: "ロンドン",
    Antwerpen: "アントワープ",
    Amsterdam: "アムステルダム",
    Hamburg: "ハンブルク",
    "Red Toll Office": "赤の徴税官",
    "Once a turn: pay 1 red cube to gain 1 gold.": "手番に1回：赤キューブ1個で1金を得ます。",
    "Red Council Office": "赤の参事官",
    "Once a turn: pay 1 red cube to gain 2 prestige.": "手番に1回：赤キューブ1個で名声2点を得ます。",
    "Red Market Office": "赤の市場監督",
    "Up to three times a turn: pay 1 red cube to gain 1 gold.": "手番に3回まで：赤キューブ1個で1金を得ます。",
    "Red Treasury Office": "赤の財務官",
    "Once a turn: pay 1 red cube to gain 1 gold and 2 prestige.":
      "手番に1回：赤キューブ1個で1金と名声2点を得ます。",
    "Blue Toll Office": "青の徴税官",
    "Once a turn: pay 1 blue cube to gain 1 gold.": "手番に1回：青キューブ1個で1金を得ます。",
    "Blue Council Office": "青の参事官",
    "Once a turn: pay 1 blue cube to gain 2 prestige.": "手番に1回：青キューブ1個で名声2点を得ます。",
    "Blue Market Office": "青の市場監督",
    "Up to three times a turn: pay 1 blue cube to gain 1 gold.":
      "手番に3回まで：青キューブ1個で1金を得ます。",
    "Blue Treasury Office": "青の財務官",
    "Once a turn: pay 1 blue cube to gain 1 gold and 2 prestige.":
      "手番に1回：青キューブ1個で1金と名声2点を得ます。",
    "Green Toll Office": "緑の徴税官",
    "Once a turn: pay 1 green cube to gain 1 gold.": "手番に1回：緑キューブ1個で1金を得ます。",
    "Green Council Office": "緑の参事官",
    "Once a turn: pay 1 green cube to gain 2 prestige.": "手番に1回：緑キューブ1個で名声2点を得ます。",
    "Green Market Office": "緑の市場監督",
    "Up to three times a turn: pay 1 green cube to gain 1 gold.":
      "手番に3回まで：緑キューブ1個で1金を得ます。",
    "Green Treasury Office": "緑の財務官",
    "Once a turn: pay 1 green cube to gain 1 gold and 2 prestige.":
      "手番に1回：緑キューブ1個で1金と名声2点を得ます。",
    "Black Toll Office": "黒の徴税官",
    "Once a turn: pay 1 black cube to gain 1 gold.": "手番に1回：黒キューブ1個で1金を得ます。",
    "Black Council Office": "黒の参事官",
    "Once a turn: pay 1 black cube to gain 2 prestige.": "手番に1回：黒キューブ1個で名声2点を得ます。",
    "Black Market Office": "黒の市場監督",
    "Up to three times a turn: pay 1 black cube to gain 1 gold.":
      "手番に3回まで：黒キューブ1個で1金を得ます。",
    "Black Treasury Office": "黒の財務官",
    "Once a turn: pay 1 black cube to gain 1 gold and 2 prestige.":
      "手番に1回：黒キューブ1個で1金と名声2点を得ます。",
    "Gray Toll Office": "灰の徴税官",
    "Once a turn: pay 1 gray cube to gain 1 gold.": "手番に1回：灰キューブ1個で1金を得ます。",
    "Gray Council Office": "灰の参事官",
    "Once a turn: pay 1 gray cube to gain 2 prestige.": "手番に1回：灰キューブ1個で名声2点を得ます。",
    "Gray Market Office": "灰の市場監督",
    "Up to three times a turn: pay 1 gray cube to gain 1 gold.":
      "手番に3回まで：灰キューブ1個で1金を得ます。",
    "Gray Treasury Office": "灰の財務官",
    "Once a turn: pay 1 gray cube to gain 1 gold and 2 prestige.":
      "手番に1回：灰キューブ1個で1金と名声2点を得ます。",
    "Violet Toll Office": "紫の徴税官",
    "Once a turn: pay 1 violet cube to gain 1 gold.": "手番に1回：紫キューブ1個で1金を得ます。",
    "Violet Council Office": "紫の参事官",
    "Once a turn: pay 1 violet cube to gain 2 prestige.": "手番に1回：紫キューブ1個で名声2点を得ます。",
    "Violet Market Office": "紫の市場監督",
    "Up to three times a turn: pay 1 violet cube to gain 1 gold.":
      "手番に3回まで：紫キューブ1個で1金を得ます。",
    "Violet Treasury Office": "紫の財務官",
    "Once a turn: pay 1 violet cube to gain 1 gold and 2 prestige.":
      "手番に1回：紫キューブ1個で1金と名声2点を得ます。",
    "Lacquerware Warehouse": "漆器の倉庫",
    "Each tile of lacquerware you deliver scores double its port space.":
      "漆器を納品すると、港のマスの名声が2倍になります。",
    "Rice Warehouse": "米の倉庫",
    "Each tile of rice you deliver scores double its port space.":
      "米を納品すると、港のマスの名声が2倍になります。",
    "Tea Warehouse": "茶の倉庫",
    "Each tile of tea you deliver scores double its port space.":
      "茶を納品すると、港のマスの名声が2倍になります。",
    "Jade Warehouse": "翡翠の倉庫",
    "Each tile of jade you deliver scores double its port space.":
      "翡翠を納品すると、港のマスの名声が2倍になります。",
    "Silk Warehouse": "絹の倉庫",
    "Each tile of silk you deliver scores double its port space.":
      "絹を納品すると、港のマスの名声が2倍になります。",
    "Paper Warehouse": "紙の倉庫",
    "Each tile of paper you deliver scores double its port space.":
      "紙を納品すると、港のマスの名声が2倍になります。",
    "Porcelain Warehouse": "磁器の倉庫",
    "Each tile of porcelain you deliver scores double its port space.":
      "磁器を納品すると、港のマスの名声が2倍になります。",
    "Spice Warehouse": "香辛料の倉庫",
    "Each tile of spices you deliver scores double its port space.":
      "香辛料を納品すると、港のマスの名声が2倍になります。",
    Fountain: "噴水",
    "Once a turn, when you take a quarter: gain 1 wall step.":
      "手番に1回：区画を取ると、城壁の前進1歩を得ます。",
    Smithy: "鍛冶場",
    "Game end: 1 prestige per quarter you own.": "終了時：自分の区画1つにつき名声1点。",
    Statue: "彫像",
    "Game end: 1 prestige per quarter in your largest group.": "終了時：最大グループの区画1つにつき名声1点。",
    Gate: "城門",
    "Wall steps after the first cost 1 cube each, not 2.":
      "城壁の2歩目以降のコストは、1歩につき2個ではなく1個です。",
    Tower: "塔",
    "Once a turn: gain 1 wall step.": "手番に1回：城壁の前進1歩を得ます。",
    Cooperage: "樽工房",
    "Each time you deliver a tile: gain 1 prestige.": "商品を納品するたびに、名声1点を得ます。",
    Lighthouse: "灯台",
    "Once a turn: gain 2 ship steps.": "手番に1回：船の移動2歩を得ます。",
    Brickworks: "レンガ工場",
    "When you choose the red die, add 1 more red cube to the same slot.":
      "赤のダイスを選ぶと、同じ枠に赤キューブを1個追加します。",
    "Dye Works": "染物工房",
    "When you choose the blue die, add 1 more blue cube to the same slot.":
      "青のダイスを選ぶと、同じ枠に青キューブを1個追加します。",
    "Timber Yard": "材木置き場",
    "When you choose the green die, add 1 more green cube to the same slot.":
      "緑のダイスを選ぶと、同じ枠に緑キューブを1個追加します。",
    "Charcoal Kiln": "炭焼き窯",
    "When you choose the black die, add 1 more black cube to the same slot.":
      "黒のダイスを選ぶと、同じ枠に黒キューブを1個追加します。",
    Quarry: "採石場",
    "When you choose the gray die, add 1 more gray cube to the same slot.":
      "灰のダイスを選ぶと、同じ枠に灰キューブを1個追加します。",
    Vineyard: "ぶどう園",
    "When you choose the violet die, add 1 more violet cube to the same slot.":
      "紫のダイスを選ぶと、同じ枠に紫キューブを1個追加します。",
    "Potters Guild": "陶工ギルド",
    "Once a turn: pay 3 red cubes to gain 4 prestige.": "手番に1回：赤キューブ3個で名声4点を得ます。",
    "Sailors Guild": "船乗りギルド",
    "Once a turn: pay 3 blue cubes to gain 4 prestige.": "手番に1回：青キューブ3個で名声4点を得ます。",
    "Growers Guild": "農民ギルド",
    "Once a turn: pay 3 green cubes to gain 4 prestige.": "手番に1回：緑キューブ3個で名声4点を得ます。",
    "Printers Guild": "印刷ギルド",
    "Once a turn: pay 3 black cubes to gain 4 prestige.": "手番に1回：黒キューブ3個で名声4点を得ます。",
    "Silversmiths Guild": "銀細工ギルド",
    "Once a turn: pay 3 gray cubes to gain 4 prestige.": "手番に1回：灰キューブ3個で名声4点を得ます。",
    "Weavers Guild": "織物ギルド",
    "Once a turn: pay 3 violet cubes to gain 4 prestige.": "手番に1回：紫キューブ3個で名声4点を得ます。",
    Mint: "造幣所",
    "Once a turn, when you use an office: gain 1 gold.": "手番に1回：役職を使うと、1金を得ます。",
    "Customs House": "税関",
    "Each time you deliver a tile: gain 1 gold.": "商品を納品するたびに、1金を得ます。",
    Bank: "銀行",
    "Once a turn: gain 1 gold.": "手番に1回：1金を得ます。",
    "Market Hall": "市場",
    "Once a turn: pay 1 cube of any colour to gain 1 cube of your choice.":
      "手番に1回：任意のキューブ1個で好きな色のキューブ1個を得ます。",
    Bazaar: "バザール",
    "Twice a turn: pay 2 cubes of any colour to gain 1 gold.":
      "手番に2回まで：任意のキューブ2個で1金を得ます。",
    Shipyard: "造船所",
    "Once a turn: pay 1 gold to gain 3 ship steps.": "手番に1回：1金で船の移動3歩を得ます。",
    Cathedral: "大聖堂",
    "Game end: 8 prestige.": "終了時：名声8点。",
    Chapel: "礼拝堂",
    "Game end: 2 prestige.": "終了時：名声2点。",
    "Town Hall": "市庁舎",
    "Game end: 1 prestige per active office.": "終了時：活性化済みの役職1枚につき名声1点。",
    Palace: "宮殿",
    "Game end: 1 prestige per active person.": "終了時：活性化済みの人物1枚につき名声1点。",
    Senate: "議事堂",
    "Game end: 1 prestige per active building.": "終了時：活性化済みの建物1枚につき名声1点。",
    Fortress: "要塞",
    "Game end: 6 prestige if you are first on the wall.": "終了時：城壁で先頭なら名声6点。",
    Cellar: "地下貯蔵庫",
    "When you pass, you may move up to 2 unspent cubes to slot 1 of your wind rose.":
      "パスするとき、残ったキューブを2個まで羅針盤の1の枠に移せます。",
    Hospice: "救貧院",
    "You take no punish marker for an empty supply.": "ストックが空でもペナルティを受けません。",
    Observatory: "天文台",
    "Once a round, you may count one of your two dice 1 higher or lower.":
      "ラウンドに1回、選んだダイスの一方の目を1だけ増減できます。",
    Vault: "金庫室",
    "Game end: 1 prestige per 2 gold (at most 6 prestige).": "終了時：2金につき名声1点（最大6点）。",
    "Trading Post": "交易所",
    "Game end: 1 prestige per tile you delivered.": "終了時：納品した商品1枚につき名声1点。",
    Idler: "怠け者",
    "In the card phase you may decline to take a card.": "カードフェイズにカードを取らないことを選べます。",
    Juggler: "曲芸師",
    "Each joker gives you 2 cubes, or 1 cube and 3 gold, or 6 gold.":
      "ワイルド1枚で、キューブ2個か、キューブ1個と3金か、6金を得ます。",
    Herald: "布告官",
    "Once a turn, when you take a quarter: gain 1 prestige.": "手番に1回：区画を取ると、名声1点を得ます。",
    "Night Watchman": "夜警",
    "Once a turn, when you take a quarter: gain 1 gold.": "手番に1回：区画を取ると、1金を得ます。",
    Soldier: "兵士",
    "Each quarter costs you 1 cube fewer (your choice).": "区画のコストから好きなキューブを1個減らします。",
    Speculator: "投機家",
    "You may take two quarters a turn.": "手番に区画を2つまで取れます。",
    Carpenter: "大工",
    "You may pay for each quarter with cubes of any colours.": "区画のコストを好きな色のキューブで払えます。",
    Cannoneer: "砲手",
    "Once a turn, when you pay to advance on the wall: gain 1 gold.":
      "手番に1回：キューブを払って城壁を進むと、1金を得ます。",
    Guard: "衛兵",
    "Once a turn, when you pay to advance on the wall: gain 1 wall step.":
      "手番に1回：キューブを払って城壁を進むと、城壁の前進1歩を得ます。",
    Captain: "船長",
    "Each cube you spend on sailing moves your ship 2 spaces.":
      "航海に払うキューブ1個につき、船が2マス進みます。",
    "Cabin Boy": "見習い水夫",
    "Once a turn: gain 1 ship step.": "手番に1回：船の移動1歩を得ます。",
    "Sail Maker": "帆職人",
    "Once a turn: pay 1 cube of any colour to gain 3 ship steps.":
      "手番に1回：任意のキューブ1個で船の移動3歩を得ます。",
    Helmsman: "操舵手",
    "Each time you deliver a tile: gain 1 ship step.": "商品を納品するたびに、船の移動1歩を得ます。",
    Messenger: "使者",
    "Each tribute costs you 1 gold less.": "貢ぎ物の価格が毎回1金安くなります。",
    Diplomat: "外交官",
    "You may pay tribute twice a turn.": "手番に貢ぎ物を2回まで払えます。",
    Envoy: "特使",
    "Once a turn, when you pay tribute: gain 2 prestige.": "手番に1回：貢ぎ物を払うと、名声2点を得ます。",
    Abbot: "修道院長",
    "Game end: you take no punish markers for cards left on your tableau.":
      "終了時：待機エリアに残ったカードでペナルティを受けません。",
    Professor: "教授",
    "Once a round, when you choose a die that counts as 1: gain 1 gold.":
      "ラウンドに1回：1として扱うダイスを選ぶと、1金を得ます。",
    Baroness: "男爵夫人",
    "Game end: 1/2/3/4/5/6 Baronesses score 3/8/15/20/25/30 prestige in total.":
      "終了時：男爵夫人1～6枚で、計3/8/15/20/25/30点の名声。",
    Butcher: "肉屋",
    "Once a turn: gain 1 red cube.": "手番に1回：赤キューブ1個を得ます。",
    Fisherman: "漁師",
    "Once a turn: gain 1 blue cube.": "手番に1回：青キューブ1個を得ます。",
    Gardener: "庭師",
    "Once a turn: gain 1 green cube.": "手番に1回：緑キューブ1個を得ます。",
    Collier: "炭焼き職人",
    "Once a turn: gain 1 black cube.": "手番に1回：黒キューブ1個を得ます。",
    Stonemason: "石工",
    "Once a turn: gain 1 gray cube.": "手番に1回：灰キューブ1個を得ます。",
    Vintner: "ワイン職人",
    "Once a turn: gain 1 violet cube.": "手番に1回：紫キューブ1個を得ます。",
    "Coral Merchant": "サンゴ商人",
    "Once a turn: pay 1 red cube to gain 2 gold.": "手番に1回：赤キューブ1個で2金を得ます。",
    "Indigo Merchant": "藍商人",
    "Once a turn: pay 1 blue cube to gain 2 gold.": "手番に1回：青キューブ1個で2金を得ます。",
    "Herb Merchant": "薬草商人",
    "Once a turn: pay 1 green cube to gain 2 gold.": "手番に1回：緑キューブ1個で2金を得ます。",
    "Ink Merchant": "墨商人",
    "Once a turn: pay 1 black cube to gain 2 gold.": "手番に1回：黒キューブ1個で2金を得ます。",
    "Pewter Merchant": "すず商人",
    "Once a turn: pay 1 gray cube to gain 2 gold.": "手番に1回：灰キューブ1個で2金を得ます。",
    "Amethyst Merchant": "紫水晶商人",
    "Once a turn: pay 1 violet cube to gain 2 gold.": "手番に1回：紫キューブ1個で2金を得ます。",
    Clerk: "事務官",
    "Each office you activate later costs 1 cube fewer (your choice).":
      "以後、役職の活性化コストから好きなキューブを1個減らします。",
    Architect: "建築家",
    "Each building you activate later costs 1 cube fewer (your choice).":
      "以後、建物の活性化コストから好きなキューブを1個減らします。",
    Recruiter: "周旋人",
    "Each person you activate later costs 1 cube fewer (your choice).":
      "以後、人物の活性化コストから好きなキューブを1個減らします。",
    Scribe: "書記",
    "Each time you activate an office: gain 1 gold.": "役職を活性化するたびに、1金を得ます。",
    Surveyor: "測量士",
    "Each time you activate a building: gain 1 prestige.": "建物を活性化するたびに、名声1点を得ます。",
    Hostess: "女将",
    "Each time you activate another person: gain 1 prestige.":
      "ほかの人物を活性化するたびに、名声1点を得ます。",
    Governor: "総督",
    "Once a turn: gain 1 prestige.": "手番に1回：名声1点を得ます。",
    Commander: "司令官",
    "Once a turn, if you are first on the wall: gain 2 prestige.":
      "手番に1回：城壁で先頭なら、名声2点を得ます。",
    Beggar: "物乞い",
    "Once a turn, if you are last on the wall: gain 1 gold.": "手番に1回：城壁で最後尾なら、1金を得ます。",
    "Harbour Master": "港長",
    "Once a turn, if your ship is in a European port: gain 1 gold.":
      "手番に1回：船がヨーロッパの港にいれば、1金を得ます。",
    Smuggler: "密輸人",
    "Once a turn: pay 1 gold to gain 1 cube of your choice.":
      "手番に1回：1金で好きな色のキューブ1個を得ます。",
    Alchemist: "錬金術師",
    "Once a turn: gain 1 cube of your choice.": "手番に1回：好きな色のキューブ1個を得ます。",
    Patron: "パトロン",
    "Once a turn: pay 2 gold to gain 3 prestige.": "手番に1回：2金で名声3点を得ます。",
    Cartographer: "地図職人",
    "Game end: 1 prestige per kind of good you delivered.": "終了時：納品した商品1種類につき名声1点。",
    Steward: "執事",
    "You take no punish marker for discarding from a full tableau.":
      "満杯の待機エリアからカードを捨ててもペナルティを受けません。",
    Missionary: "宣教師",
    "Twice a turn: pay 3 cubes of any colour to gain 2 prestige.":
      "手番に2回まで：任意のキューブ3個で名声2点を得ます。",
  },
};
