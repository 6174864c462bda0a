// Everything that this table says, in Japanese. Model-translated.
import type { Translation } from "tablewright";
import type { messages as english } from "./en";

const SHOP =
  "{business, select, photo {写真館} tea_house {茶館} seafood {海鮮店} jewellery {宝石店} tropical_fish {熱帯魚店} florist {花屋} take_out {テイクアウト店} laundry {ランドリー} dim_sum {飲茶の店} antiques {骨董品店} factory {工場} restaurant {レストラン} other {}}";
const NTH = "{nth, select, first {1} second {2} third {3} fourth {4} fifth {5} sixth {6} other {}}";
const YEAR = "{year, number}年（{round, number}/{rounds, number}年目）";

export const messages: Translation<typeof english> = {
  title: "チャイナタウン",
  businesses: {
    photo: "写真館",
    "tea-house": "茶館",
    seafood: "海鮮店",
    jewellery: "宝石店",
    "tropical-fish": "熱帯魚店",
    florist: "花屋",
    "take-out": "テイクアウト",
    laundry: "ランドリー",
    "dim-sum": "飲茶",
    antiques: "骨董品店",
    factory: "工場",
    restaurant: "レストラン",
  },

  money: {
    none: "0ドル",
    round: "{tens, number}万ドル",
    millions: "{millions, number}{hundreds, number}{tens, number}万ドル",
    small: "{ones, number}千ドル",
    uneven: "{tens, number}万{ones, number}千ドル",
    more: "+{amount}",
    less: "-{amount}",
  },

  things: {
    lot: "{lot, number}番地",
    shop: "{lot, number}番地（{business}）",
    tiles: "{business}{count, number}枚",
    lots: "{numbers}番地",
    noLot: "土地0か所",
  },
  deal: { gift: "{from}から{to}へ<and>{things}</and>", both: "{first}／{second}" },
  earnings: { oneTile: "{business} {amount}", groups: "{business}（{sizes}）{amount}" },

  options: {
    openCash: {
      name: "所持金",
      values: [
        { label: "非公開", tooltip: "説明書どおり、所持金はゲーム終了まで本人にしか見えません。" },
        { label: "公開（独自ルール）", tooltip: "全員の所持金が誰にでも見えます。" },
      ],
    },
    rotateStartPlayer: {
      name: "開始プレイヤー",
      values: [
        { label: "固定", tooltip: "説明書どおり、最後まで同じプレイヤーから建設します。" },
        { label: "持ち回り", tooltip: "最初に建設する人が、毎年次のプレイヤーに移ります。" },
      ],
    },
  },

  buttons: {
    start: { label: "開始", tooltip: "プレイヤー1がゲームを始めると、最初の土地が配られます。" },
    cash: { label: "所持金", tooltip: "このボードのプレイヤーだけに、今の所持金を伝えます。" },
  },

  help: {
    dealTitle: "配る土地／残す土地／引くタイル",
    dealRow: "{players, number}人",
    houseRow: "{players, number}人（独自ルール）",
    dealYear: "{dealt, number}/{kept, number}/{tiles, number}",
    dealNote: "製品版は3～5人用です。",
  },

  status: {
    keep: `${YEAR}：土地{dealt, number}枚中{kept, number}枚を残す`,
    keepPrompt: "残す土地を{kept, number}つクリックして「決定」を押します。",
    trade: `${YEAR}：交渉`,
    tradePrompt: "クリックで提案するか、「準備完了」を押します。",
    waitingFor: "あとは<and>{names}</and>です。",
    waitingForMany: "あと{players, number}人です。",
    build: `${YEAR}：{name}の建設`,
    buildPrompt: "タイルと光る土地を選ぶかドラッグし、最後に「建設終了」を押します。",
    builtPrompt: "もう建てられるものはありません。「建設終了」を押してください。",
    won: "{name}の勝利！",
    shared: "{players, number}人が勝利を分け合いました！",
    overPrompt: "もう一度遊ぶには「再戦」を押してください。",
  },
  yearMarker: { name: "年マーカー", tooltip: YEAR },

  board: {
    income: "年収{amount}",
    choosing: "選択中…",
    chosen: "選択済み",
    trading: "交渉中…",
    ready: "準備完了",
    building: "建設中…",
    buildsLater: `${NTH}番目に建設`,
    built: "建設済み",
    place: `${NTH}位`,
    count: "×{count, number}",
    tileTooltip: "{size, number}枚で完成し、年収は{amount}になります。",
  },
  yourCash: "あなたの所持金は{amount}です。",
  ownCash: "{name}：{amount}",

  lot: {
    owned: "{lot, number}番地：{name}",
    unowned: "{lot, number}番地：所有者なし",
    empty: "空き地なので、収入はありません。",
    incomplete: "{lots}の{business}：{size, number}枚中{tiles, number}枚。年収は{amount}です。",
    complete: "{lots}の{business}：{tiles, number}枚で完成済み。年収は{amount}です。",
    touches: "{lots}と隣接しています。",
  },

  keep: {
    card: "{lot, number}番地",
    dragCard: "残すには、テーブルへドラッグします。",
    button: {
      label: "決定",
      tooltip: "選んだ土地を残します。足りないときは次の土地をたずねます。",
    },
    pickMore: "あと{missing, number}枚選んでください。",
    pressKeep: "「決定」を押してください。",
    question: "どの土地を残しますか？あと{missing, number}つ選びます。",
    noRetraction: "全員が選び終えるまでは、そのまま選び直せます。",
    title: "残す金色の土地をあと{missing, number}つクリック",
    titleFull: "「決定」を押してください",
    titleSent: "選択済み。まだ変更できます",
    whose: "{name}の土地：{initial}",
    keptChip: "{lot, number}\n残す",
    initials: ["白", "赤", "黄", "緑", "青", "紫"],
    keeping: "選んだ土地：{lots}。",
    putBack: "どの土地を戻しますか？",
    full: "これ以上は残せません。選んだ土地をクリックすると戻せます。",
  },

  trade: {
    unowned: "{lot, number}番地は誰のものでもないため、取引できません。",
    alreadyGoes: "それはすでに{name}に渡すことになっています。",
    ownThing: "それを出すのは{name}です。受け取る人の名前をクリックしてください。",
    pickFirst: "先に土地、タイル、紙幣のどれかをクリックし、次に受け取る人の名前をクリックしてください。",
    begun:
      "やり取りする土地、タイル、紙幣をクリックして「送信」を押してください。どのボードのものでも選べます。",
    offerStands:
      "そのあとにほかの人が動いています。やめるには、提案{offer, number}の「断る」か「撤回」を押してください。",
    nothingToUndo: "準備完了にしておらず、出している提案もないため、取り消すものはありません。",
    nameTooltip: "作成中の提案で、最後にクリックしたものを{name}に渡します。",
    note: {
      label: "{tens, number}万ドル",
      tooltip: "作成中の提案で、{name}の支払いを{amount}増やします。誰の所持金も明かされません。",
    },
    tileTooltip:
      "クリックすると、{name}の{business}タイルを1枚、提案に加えます。続けてクリックすると増え、最後は0枚に戻ります。",
    lotTooltip: "クリックで提案に加えたり、外したりできます。",
    inOffer: "提案{offer, number}に含まれています。",
    buttons: {
      begin: {
        label: "新しい提案",
        tooltip: "このボードの提案を作り始めます。土地、タイル、紙幣をクリックしても始まります。",
      },
      prune: { tooltip: "持ち主が変わったものを、作成中の提案から外します。" },
      clear: { label: "クリア", tooltip: "作成中の提案を破棄します。" },
      send: { label: "送信", tooltip: "この提案を出します。あなたは承諾したことになります。" },
      ready: {
        label: "準備完了",
        tooltip:
          "全員が準備完了になると建設が始まります。取引が成立するたびに、全員の準備完了が解除されます。",
      },
      notReady: { label: "待った", tooltip: "準備完了を解除して、交渉を続けます。" },
    },
    unsent: "提案はまだ送信されておらず、建設が始まると消えます。それでも準備完了にしますか？",
  },

  composer: {
    hint: "渡すものと欲しいものを\nクリックします。",
    partner: "渡す相手：\n{name}",
    outdated: "持ち主が変わりました。\n更新",
    whoGetsIt: "名前か、欲しいものをクリックします。",
    toWhom: "相手は？",
  },

  offer: {
    closed: {
      traded: "成立！",
      withdrawn: "撤回",
      declined: "不成立",
      countered: "差し替え",
      voided: "無効",
    },
    income: "年収{change}",
    gets: "{name}が得る",
    whole: "提案{offer, number}：{deal}。",
    deciding: "返事待ち",
    accept: { label: "承諾" },
    counter: { label: "逆提案" },
    change: { label: "変更" },
    decline: { label: "断る" },
    withdraw: { label: "撤回" },
    copyTooltip: "この提案を自分のボードに写します。内容を変えて送信すると、元の提案と差し替わります。",
    number: "提案{offer, number}",
    nothing: "なし",
    noChange: "±0",
    among: "{players, number}人の取引です。\nクリックで表示します。",
    cancelTooltip: "当事者ならだれでも提案を取り下げられます。",
    replaceDraft: "別の提案を作成中です。提案{offer, number}の写しに置き換えますか？",
    replace: "置き換える",
  },

  build: {
    pick: "{business}を選び、次に土地を選びます。もう一度押すと選択をやめます。",
    here: "{lot, number}番地に建てます。手持ちのタイルと、それぞれの収入の一覧が出ます。",
    preview: {
      label: "+{tens, number}",
      tooltip: `{lot, number}番地に${SHOP}を建てます（年収{change}）。`,
    },
    takeBack: { label: "回収", tooltip: "この手番で建てた店を回収します。" },
    done: { label: "建設終了", tooltip: "手番を終えます。建てた店舗は、以後動かせません。" },
    question: "{lot, number}番地に何を建てますか？",
    answer: "{business}：年収{change}",
    dropOnLot: "建てるには、タイルを自分の空き地に置いてください。",
    noTiles: "建てるタイルがありません。",
    lastChance: "最後の年です。店を建てればまだ収入が増えます。それでも終了しますか？",
  },

  ending: {
    title: "最終結果",
    standing: "{place, number}位 {name}",
    wealth: "{amount}（地図上のタイル{tiles, number}枚）",
  },

  bag: { name: "袋", tooltip: "土地を選び終えたら、全員がここからタイルを引きます。" },

  news: "新しい店（青い枠）：{shops, number}軒。",

  presets: {
    firstGame: {
      label: "はじめて",
      summary: "所持金を公開するので、\n値段を決めやすくなります。",
      tooltip: "ルールどおりですが、全員の所持金が見えます。",
    },
    rulebook: {
      label: "公式ルール",
      summary: "所持金は最後まで\n秘密です。",
      tooltip: "製品版どおりのルールです。",
    },
  },

  lessons: {
    keep: "配られた土地は小さな地図に金色で出ます。隣り合う土地ほど、店を大きくできます。",
    trade: "欲しいものと渡すもの（地図の土地、ボードのタイルと紙幣）をクリックして、「送信」を押します。",
    answer:
      "地図の横に提案が届いています。名前の下がその人の得るもので、対象の土地はピンクの枠で示されます。",
    build: "タイルの横の数字を押すと、光る土地に年収が何万ドル増えるかが出ます。",
  },

  log: {
    yearBegan:
      "{year, number}年が始まります。全員に土地が{dealt, number}枚配られ、{kept, number}枚を残します。",
    chose: "{player}が選び終えました。",
    keeping: "{player}さんは{lots}を残します。全員が選び終えるまでは変更できます。",
    revealed: "{player}は{lots}を手に入れ、{businesses}を引きました。",
    revealedNoTile: "{player}は{lots}を手に入れました。引いたタイルはありません。",
    tradingBegan: "交渉を始めます。",
    proposed: "{player}が提案{offer, number}を出しました：{deal}。",
    offered:
      "{other}の提案{offer, number}：{player}さんは<and>{gives}</and>を渡し、<and>{gets}</and>を受け取ります。",
    offeredGift: "{other}の提案{offer, number}：{player}さんは何も渡さず、<and>{gets}</and>を受け取ります。",
    askedGift: "{other}の提案{offer, number}：{player}さんは<and>{gives}</and>を渡し、何も受け取りません。",
    incomeStays: "年収は変わりません。",
    incomeChanges: "年収の増減は{change}です。",
    accepted: "{player}が提案{offer, number}を承諾しました。ほかの人の返事を待っています。",
    traded: "提案{offer, number}が成立しました：{deal}。",
    cancelled:
      "{how, select, withdrawn {{player}が提案{offer, number}を撤回しました。} declined {{player}が提案{offer, number}を断りました。} countered {{player}が提案{offer, number}を差し替えました。} other {}}",
    voided: "提案{offer, number}は、含まれるものの持ち主が変わったため無効になりました。",
    unaccepted: "提案{offer, number}には、{player}の承諾がもう一度必要です。",
    ready: "{player}さんは準備完了です。全員がそろうまでは交渉を続けられます。",
    notReady: "{player}さんの準備完了を解除しました。",
    buildingBegan: "建設を始めます。",
    offersLapsed: "建設を始めます。交渉中だった提案{lapsed, number}件は無効になります。",
    skipped: "{player}はタイルか空き地がないため、建設しません。",
    placed: `{player}が{lot, number}番地に${SHOP}を建てました（年収{change}）。`,
    tookBack: "{player}が{lot, number}番地の{tile}を回収しました。",
    built: "{player}が建設を終えました。",
    earned: "{player}の収入は{amount}です：{earnings}。",
    earnedNothing: "{player}は店舗がないため、収入はありません。",
    cash: "{player}さんの所持金は{amount}になりました。",
    ended: "<and>{players}</and>が{amount}で勝利しました！",
  },

  refused: {
    noSeat: "そのプレイヤーはいません。",
    wrongPhase:
      "{phase, select, keep {今はできません。全員が残す土地を選んでいます。} trade {今は交渉中のため、できません。全員が準備完了になると建設が始まります。} build {今はできません。順番に建設しているところです。} over {ゲームは終了しました。} other {}}",
    notYourTurn: "今は{player}が建設する番です。",
    keepCount: "土地をちょうど{count, number}枚残してください。",
    notDealt: "{lot, number}番地は、あなたに配られたカードにありません。",
    listedTwice: "{lot, number}番地が重複しています。",
    emptyOffer: "提案が空です。土地、タイル、紙幣をクリックして加えてください。",
    offerTooLong: "1つの提案に入れられるのは{limit, number}点までです。",
    tooManyOffers:
      "同時に出せる提案は全体で{limit, number}件までです。先にどれかに答えるか、撤回してください。",
    noReceiver: "受け取る人を決めてください。その人のボードの名前をクリックします。",
    badAmount: "お金は{step}単位で、{most}まで渡せます。",
    notOwner: "{lot, number}番地は{player}の土地ではありません。",
    noTile: "{player}は{tile}タイルを持っていません。",
    tooFewTiles: "{player}は{tile}タイルを{held, number}枚しか持っていません。",
    notParty: "あなたはその提案の当事者ではありません。",
    offerGone: "提案{offer, number}はもう締め切られています。何も変わっていません。",
    alreadyAccepted: "その提案はすでに承諾しています。",
    cannotPay: "{needed}必要ですが、所持金は{cash}です。",
    alreadyReady: "すでに準備完了です。",
    notReady: "まだ準備完了にしていません。",
    lotTaken: "{lot, number}番地にはすでに店舗があります。",
    notPlacedNow: "{lot, number}番地の店舗はこの手番に建てたものではないため、回収できません。",
  },

  moves: {
    keep: "選んだ土地を残す",
    propose: "提案を出す",
    accept: "提案{offer, number}を承諾する",
    cancel: "提案{offer, number}を取りやめる",
    ready: "準備完了にする",
    notReady: "準備完了を解除する",
    place: `{lot, number}番地に${SHOP}を建てる`,
    "take-back": "{lot, number}番地のタイルを回収する",
    done: "建設を終える",
  },

  advice: {
    keep: "{lots}を残す",
    propose: "「{deal}」と提案する",
    withdraw: "提案{offer, number}を撤回する",
    decline: "提案{offer, number}を断る",
    reasons: {
      worth: "この取引の終了時までの損得は、あなたがおよそ{gain}、相手が{rivalGain}です。",
      tooLittle: "得が少なすぎます。終了時までの損得は、およそ{gain}です。",
      helpsThemMore: "終了時までの損得は、あなたがおよそ{gain}なのに対し、相手は{rivalGain}です。",
      together: "互いの位置も、あなたの土地との相性も一番よい組み合わせです。",
      cannotPay: "所持金が足りません。",
      oneAtATime:
        "そのあと、届いている提案を承諾しましょう。両方あると、この提案が損になるおそれがあります。",
      noDeal: "今は、持ちかける価値のある取引が見当たりません。",
      income: "年収の増減は{change}です。",
    },
  },

  printed: {
    about: {
      pitch:
        "1965年、ニューヨーク。相手さえうなずけば条件は自由。土地、店舗タイル、お金を取引して、6年間で一番もうかる商売を築きましょう。",
      credit:
        "『チャイナタウン』のデザイナーはKarsten Hartwigです。このテーブルは非公式で、絵と文章は独自のものです。",
    },
    district: "第{number, number}地区",
    income: {
      title: "年収表（ドル）",
      tiles: "枚数",
      incomplete: "未完成",
      complete: "完成",
      amount: "{tens, number}万",
    },

    notebook: {
      rules: {
        title: "ルール",
        body: `[b]目的[/b]
6年後に所持金が最も多い人の勝ちです。同額なら地図上のタイルが多い人の勝ちで、それも同じなら勝利を分け合います。最初の所持金は{cash}で、所持金は非公開です。

[b]1. 土地選び[/b]
全員に土地カードが配られ、各自ひそかに2枚を返します。全員が選び終えると、残した土地がその人のものになり、全員が店舗タイルを引きます。タイルは公開されます。

[b]2. 交渉[/b]
土地（店舗があれば店舗ごと）、手持ちのタイル、1万ドル単位のお金を交換します。贈与や、3人以上での取引もできます。当事者全員が承諾すると取引が成立します。将来の約束に拘束力はありません。全員が準備完了になると交渉は終わります。

[b]3. 建設[/b]
開始プレイヤーから順に、手持ちのタイルを好きなだけ、自分の空き地に無料で置けます。建てた店舗は二度と動かせず、持ち主が変わるのは土地ごと渡すときだけです。建てなかったタイルは持ち越せます。

[b]4. 収入[/b]
辺で接している自分の同じ業種の店舗は、1つのグループになります。角で接するだけの店舗、通りを挟んだ店舗、持ち主の違う店舗はつながりません。各グループは毎年、大きさに応じた収入を生みます。タイルの点の数は、完成に必要な枚数です。それより大きいグループは、完成した店舗と残りに分けて数えます。`,
      },
      table: {
        title: "このテーブル",
        body: `[b]始め方[/b]
色を選び、その色のボードで「参加」を押します。プレイヤー1かホストが右側で設定を選び、プレイヤー1が「開始」を押します。

[b]土地を選ぶ[/b]
配られたカードは手札にあり、画面の小さな地図にも金色で表示されます。残す土地をクリックして「決定」を押します。小さな地図が出ないときは、残すカードを手札の外へドラッグするか、自分のボードの「決定」を押して一覧から選びます。

[b]提案を出す[/b]
地図の土地や、ボードのタイルと紙幣を直接クリックします。ほかの人のものはあなたが受け取り、あなたのものは、最後に持ち物をクリックした相手に渡ります。別の人に渡すには、それをクリックしてから、その人の名前をクリックします。提案の内容は自分のボードに表示されます。「送信」を押してください。
紙幣は、そのボードのプレイヤーの支払いを増やすだけで、所持金を表すものではありません。自分の残高は「所持金」で確認できます。

[b]提案に答える[/b]
交渉中の提案は地図の横に並び、各当事者が得るものと年収の増減が表示されます。「承諾」か「断る」を押します。「逆提案」は提案を自分のボードに写します。内容を変えて送信すると、元の提案と差し替わります。
1つの提案には{things, number}点まで入れられます。同時に出せる提案は全体で{offers, number}件です。

[b]建設[/b]
タイルの横の数字を押してから光る土地を押すか、タイルをそこへドラッグします。各土地には、収入がいくら増えるかが表示されます。「建設終了」を押すまでは「回収」できます。`,
      },
      figures: {
        title: "収入と配る枚数",
        complete: "完成した店舗",
        completeLine:
          "<and>{businesses}</and>：{size, number}枚で完成し、{amount}。タイルは各{count, number}枚あります。",
        incomplete: "未完成の店舗",
        incompleteLine: "{size, number}枚：{amount}",
        dealLine: "{players}：{years}",
      },
    },
    note: "{tens, number}万",
    market: "提案はここに並びます",
    aid: [
      { title: "目的", line: "6年後に所持金が最も多い人の勝ちです。" },
      { title: "1. 土地を選ぶ", line: "配られた土地から選び、全員がタイルを引きます。" },
      { title: "2. 交渉", line: "土地、店、タイル、お金を自由に交換します。" },
      { title: "3. 建設", line: "自分の空き地にタイルを置きます。" },
      { title: "4. 収入", line: "同じ店が隣り合うと収入が増え、点の数だけそろうと完成です。" },
    ],
  },
};
