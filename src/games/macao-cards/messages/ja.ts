// Everything that this table says, in Japanese. Model-translated.
import type { Translation } from "tablewright";
import type { messages as english } from "./en";

const TOO_FEW = "{due, number}枚のところ、カードが足りず{count, number}枚引きました";
const RANK =
  "{rank, select, 2 {2} 3 {3} 4 {4} 5 {5} 6 {6} 7 {7} 8 {8} 9 {9} 10 {10} J {J} Q {Q} K {K} A {A} other {}}";
const SIGN = "{suit, select, spades {♠} hearts {♥} clubs {♣} diamonds {♦} other {}}";
const SUIT = "{suit, select, spades {スペード} hearts {ハート} clubs {クラブ} diamonds {ダイヤ} other {}}";

export const messages: Translation<typeof english> = {
  title: "マカオ（トランプ）",

  // prettier-ignore
  ranks: {
    "2": "2", "3": "3", "4": "4", "5": "5", "6": "6", "7": "7", "8": "8", "9": "9",
    "10": "10", J: "ジャック", Q: "クイーン", K: "キング", A: "エース",
  },
  letters: { J: "J", Q: "Q", K: "K", A: "A" },
  suits: { spades: "スペード", hearts: "ハート", clubs: "クラブ", diamonds: "ダイヤ" },
  cards: "{count, number}枚",
  card: { short: "{sign}{index}", long: `${SUIT}の{value}`, plain: "効果のないカードです。" },

  powers: {
    skip: { name: "スキップ", rule: "次の人を飛ばします。" },
    reverse: { name: "リバース", rule: "手番の回る向きが逆になります。" },
    attack: {
      name: "+{count, number}",
      rule: "次の人は{count, number}枚引くか、数字かマークの合う攻撃カードで返します。",
    },
    attackBack: {
      name: "前の人+{count, number}",
      rule: "前の人は{count, number}枚引くか、数字かマークの合う攻撃カードで返します。",
    },
    wait: { name: "休み", rule: "次の人は1回休むか、4で返します。" },
    demand: {
      name: "数字指定",
      rule: "5から10の数字を指定します。全員が1回ずつその数字を出さなければならず、最後はあなたです。",
    },
    wild: {
      name: "ワイルド",
      rule: "効果が残っていなければ、どのカードの上にも出せて、この上にはどのカードも出せます。",
    },
    suit: { name: "マーク指定", rule: "次に出すマークを指定します。" },
    cancel: { name: "打ち消し", rule: "最後のカードがKの攻撃を打ち消します。それ以外では効果がありません。" },
    joker: { name: "ジョーカー", rule: "出せるカードのどれかの代わりになり、その効果を持ちます。" },
  },

  wanted: {
    any: "好きなカード",
    basic: `${RANK}か${SIGN}`,
    traditional: `${RANK}、${SIGN}、Qのどれか`,
    attack: "{card}に合う攻撃カード",
    wait: "4",
    demand: `${RANK}かJ`,
    suit: `${SIGN}かA`,
    rank: RANK,
    either: "{card}か{other}",
    attackOrKing: "Kか、{card}に合う攻撃カード",
  },

  options: {
    ruleSet: {
      name: "ルール",
      values: [
        {
          label: "基本",
          tooltip: "出せるなら出し、出せなければ出せるまで引きます。4はスキップ、10はリバースです。",
        },
        {
          label: "伝統",
          tooltip: "ポーランド式です。攻撃、休み、数字指定、ワイルドのQ、マーク指定のAがあります。",
        },
      ],
    },
    announce: {
      name: "数字の読み上げ",
      values: [
        { label: "自動", tooltip: "出したカードの数字を、テーブルが本人に代わって読み上げます。" },
        { label: "自分で", tooltip: "カードを出すたびに数字を選びます。間違えると1枚引きます。" },
      ],
    },
    sets: {
      name: "重ね出し",
      values: [
        { label: "なし", tooltip: "1手番に1枚だけ出します。" },
        { label: "あり", tooltip: "同じ数字のカードを1手番に何枚でも出せます。効果は合計されます。" },
      ],
    },
    jokers: {
      name: "ジョーカー",
      values: [
        { label: "なし", tooltip: "ジョーカーは使いません。" },
        {
          label: "あり",
          tooltip: "1組に2枚のジョーカーを入れます。出せるカードのどれかの代わりになります。",
        },
      ],
    },
    kingsCancel: {
      name: "Kで打ち消し",
      values: [
        { label: "なし", tooltip: "♣Kと♦Kに効果はありません。" },
        { label: "あり", tooltip: "伝統ルールで、♣Kか♦KがKの攻撃を打ち消します。" },
      ],
    },
  },
  callPenalty: { name: "宣言忘れ", tooltip: "宣言忘れを指摘された人は{count, number}枚引きます。" },

  buttons: {
    start: { label: "開始", tooltip: "プレイヤー1がゲームを始めます。" },
    draw: {
      label: "引く",
      basic: "合うカードがないとき、合うカードが出るまで引きます。",
      traditional: "1枚引きます。出せるカードなら、出してもかまいません。",
    },
    play: {
      label: "出す…",
      tooltip: "出せるカードの中から選びます。カードをここに置くか、パネルでクリックするほうが手軽です。",
    },
    pass: { label: "パス", tooltip: "カードを出さずに手番を終えます。" },
    accept: { label: "受ける", tooltip: "攻撃や休みを、返さずに受けます。" },
    macao: { label: "マカオ！", tooltip: "残り1枚になるカードを出す直前か直後に押します。" },
    catch: {
      label: "指摘",
      tooltip:
        "{name}は残り1枚なのに宣言していません。ほかの人は誰でも、指摘して{count, number}枚引かせられます。",
    },
  },

  status: {
    turn: "{name}の番",
    won: "{name}の勝ちです！",
    shared: "{count, number}人の同時優勝です！",
    blocked: "決着がつかず、手札が最も少ない人の勝ちです。",
    again: "もう一度遊ぶには「再戦」を押してください。",
  },
  prompts: {
    callFirst: "次の手の前に「マカオ！」を押してください。",
    drawn: "引いたカードを出すか、「パス」を押してください。",
    attack: "{wanted}を出すか、「受ける」で{count, number}枚引いてください。",
    wait: "{wanted}を出すか、「受ける」で{count, number}回休んでください。",
    mayDraw: "{wanted}を出すか、「引く」を押してください。",
    elseDraw: "{wanted}を出してください。出せなければ「引く」を押します。",
    elsePass: "{wanted}を出してください。出せなければ「パス」を押します。",
    inSet: "続けて{wanted}を出してください。",
  },

  ask: {
    whichCard: "どのカードを出しますか？",
    withPower: "{card}（{power}）",
    whichValue: "{card}：数字を読み上げ",
    whichRank: "{card}：数字を指定",
    whichSuit: "{card}：マークを指定",
    suit: "{sign} {suit}",
    demand: "{rank}を指定",
    noDemand: { long: "指定しない", short: "なし" },
    whichName: "どのカードの代わり？",
    whetherMore: "{card}：続けて出す？",
    addMore: "続けて出す",
    addNone: "これで終わり",
  },

  notes: {
    noneFits: {
      attack: "出せるカードがありません。「受ける」を押して{count, number}枚引いてください。",
      wait: "出せるカードがありません。「受ける」を押して{count, number}回休んでください。",
      draw: "出せるカードがありません。「引く」を押してください。",
      pass: "出せるカードがありません。「パス」を押してください。",
    },
    willCall: "次のカードと一緒に「マカオ！」と宣言します。",
    callTakenBack: "宣言をやめました。次のカードと一緒に宣言するには、もう一度「マカオ！」を押してください。",
    tooLate: "間に合いませんでした。その人はもう指摘できません。",
    tooEarly: "宣言には{seconds, number}秒の猶予があり、その間は指摘できません。",
    onPile: "カードを出すには、中央の捨て札の上に置いてください。",
    offStock: "引くには、カードを山札の外へドラッグするか、「引く」を押してください。",
  },

  centre: {
    top: "場札：{card}",
    pileSize: "捨て札は{count, number}枚です。",
    under: "この下：{cards}",
    clockwise: { name: "回る向き", tooltip: "手番は時計回りです。" },
    anticlockwise: { name: "回る向き", tooltip: "手番は反時計回りです。" },
    stock: { name: "山札", tooltip: "クリックするか、一番上のカードを外へドラッグすると引けます。" },
    stockSize: "山札：{count, number}枚",
    reshuffles: "切り直し\n{count, number}/{most, number}回",
  },
  effect: {
    attack: "攻撃",
    draw: "{count, number}枚\n引く",
    miss: "{count, number}回\n休む",
    orAnswer: "または返す",
    lasts: "あと{count, number}手番",
  },
  board: {
    exposed: "未宣言",
    waits: "{count, number}回休み",
    dealer: "親",
    out: "あがり！",
    played: "{cards}を出した",
    drew: "{count, number}枚引いた",
    showCards: "手札を見る",
  },
  standings: { cards: "手札", wins: "勝数" },
  panel: { title: "{name}の手札", copies: "{card}×{count, number}" },

  log: {
    played: "{player}が{card}を出しました：「{value}！」",
    playedSilently: "{player}が数字を読み上げずに{card}を出しました。",
    drew: "{reason, select, turn {{player}が{count, number}枚引きました。} attack {{player}が攻撃を受けて{count, number}枚引きました。} slip {{player}は数字を正しく読み上げなかったため、{count, number}枚引きました。} other {}}",
    drewTooFew: `{reason, select, turn {{player}は${TOO_FEW}。} attack {{player}は攻撃を受け、${TOO_FEW}。} slip {{player}は数字を正しく読み上げなかったため、${TOO_FEW}。} other {}}`,
    caught: "{player}が{other}の宣言忘れを指摘しました。{other}は{count, number}枚引きました。",
    caughtTooFew: `{player}が{other}の宣言忘れを指摘しました。{other}は${TOO_FEW}。`,
    called: "{player}：「マカオ！」",
    passed: "{player}がパスしました。",
    skipped: "{player}はスキップされました。",
    missed: "{player}はこの手番を休みます。",
    missedWithMore: "{player}はこの手番を休みます。休みはあと{count, number}回です。",
    clockwise: "手番が時計回りになりました。",
    anticlockwise: "手番が反時計回りになりました。",
    attack: "{player}に{count, number}枚の攻撃です。",
    wait: "{player}に{count, number}回休みが回ってきました。",
    demand: `{player}が${RANK}を指定しました。`,
    suit: `{player}が${SUIT}を指定しました。`,
    demandOver: "数字指定が終わりました。",
    reshuffled: "捨て札を切り直して、新しい山札にしました。",
    lastReshuffle: "捨て札を切り直して、新しい山札にしました。切り直しはこれが最後です。",
    won: "<and>{players}</and>の勝ちです！",
    blocked:
      "{count, number}回切り直しても決着がつきませんでした。手札が最も少ない<and>{players}</and>の勝ちです！",
    standsFor: "{card}の代わりです。",
    cancelled: "{player}が攻撃を打ち消しました。",
  },

  refused: {
    over: "ゲームは終了しました。",
    noSeat: "その席はゲームに参加していません。",
    notYourTurn: "今は{player}の番です。",
    callFirst: "手札が残り1枚です。次の手の前に「マカオ！」を押してください。",
    notHeld: "{card}は手札にありません。",
    notPlayable: "{card}は出せません。出せるのは{wanted}です。",
    onlyDrawn: "{card}を引きました。そのカードを出すか、「パス」を押してください。",
    needsRank: "Jでは、5から10の数字か「指定しない」を選びます。",
    needsSuit: "Aではマークを指定します。",
    mustPlay: "出せるカードがあるので、出さなければなりません。",
    mustDraw: "パスできるのは、引くカードがないときだけです。「引く」を押してください。",
    answerAttack: "攻撃をカードで返すか、「受ける」を押してください。",
    answerWait: "4をカードで返すか、「受ける」を押してください。",
    nothingToDraw: "引くカードがもうありません。「パス」を押してください。",
    nothingToAccept: "受ける攻撃や休みはありません。",
    notExposed: "今は宣言できません。「マカオ！」は、残り1枚になるカードを出すときに宣言します。",
    nobodyExposed: "今は指摘できる相手がいません。",
    catchSelf: "自分は指摘できません。ほかの人に指摘される前に「マカオ！」を押してください。",
    needsName: "ジョーカーは、どのカードの代わりかを決めて出します。",
    notAJoker: "ほかのカードの代わりになるのはジョーカーだけです。",
    oneCardOnly: "このゲームでは1手番に1枚だけ出せます。",
    nothingToAdd: "続けて出せるカードがありません。",
    drawnAlone: "引いたばかりのカードは1枚だけで出します。",
    finishSet: "重ね出しの途中です。次のカードを出すか、「戻す」を押してください。",
  },

  moves: {
    play: "{card}を出す",
    draw: "引く",
    pass: "パス",
    accept: "受ける",
    call: "マカオ！",
    catch: "指摘",
  },
  hints: {
    attack: "「受ける」で{count, number}枚引く",
    wait: "「受ける」で{count, number}回休む",
    quiet: {
      suit: `{card}を出して${SUIT}を指定する`,
      demand: "{card}を出して{rank}を指定する",
      noDemand: "{card}を出して何も指定しない",
    },
    calling: {
      plain: "{card}を出して「マカオ！」と宣言する",
      suit: `{card}を出して${SUIT}を指定し、「マカオ！」と宣言する`,
      demand: "{card}を出して{rank}を指定し、「マカオ！」と宣言する",
      noDemand: "{card}を出して何も指定せず、「マカオ！」と宣言する",
    },
    reasons: {
      hinders: "手札の少ない人を足止めできます。",
      keeps: "特殊カードを後に残しておけます。",
      more: "そのあと同じ数字を続けて出しましょう。",
    },
    joker: "ジョーカー（{card}）",
  },

  table: {
    menu: {
      quickPlay: {
        isOn: "あなたの自動進行をオンにしました。基本ルールでは、合うカードがない人はクリックなしで引きます。伝統ルールでは何も変わりません。",
      },
    },
    buttons: {
      setup: { tooltip: "このボードでゲームに参加します。手番はテーブルを時計回りに進みます。" },
      rematch: {
        tooltip: "「開始」の前に戻ります。メンバー、設定、勝数はそのままで、親が次の人に移ります。",
      },
    },
    undo: {
      choiceCancelled: "途中だった手をやめました。「マカオ！」を押していた場合は、それも取り消されます。",
      tooFarBack: "取り消せる手はありません。カードを引く前には戻れません。",
    },
    refusals: { staysSorted: "カードを出すには、捨て札へドラッグするか、パネルでクリックします。" },
  },
  news: {
    since: "前の手番から：<and>{turns}</and>。",
    played: "{name}（{cards}）",
    drew: "{name}（{count, number}枚引いた）",
  },
  lessons: {
    playing: "出せるカードはパネルで明るく表示されます。クリックするか、手札から捨て札へドラッグします。",
    calling: "手札は2枚です。出す前に「マカオ！」を押さないと、指摘されるかもしれません。",
    threat: "赤い札はあなたへの効果です。明るいカードで返すか、「受ける」を押します。",
  },
  presets: {
    firstGame: {
      label: "はじめて",
      tooltip: "1分で覚えられる基本ルールです。",
      summary: "同じ数字かマークを出します。\n4はスキップ、10はリバース。",
    },
    traditional: {
      label: "伝統ルール",
      tooltip: "ポーランド式で、1手番に1枚出します。",
      summary: "攻撃、休み、数字指定、\nワイルドのQがあります。",
    },
    houseRules: {
      label: "ハウスルール",
      tooltip: "伝統ルールに3つのハウスルールをすべて加えます。",
      summary: "伝統ルールに重ね出し、\nジョーカー、打ち消しを追加。",
    },
  },

  printed: {
    title: "マカオ",
    about: {
      pitch:
        "同じ数字かマークのカードを出し、次の人を攻撃し、残り1枚を指摘される前に「マカオ！」と宣言しましょう。基本ルールと伝統ルールで遊べます。",
      credit:
        "マカオは作者も公式ルールもない伝承ゲームのため、ここでは2通りのルールを選んで定めています。同名のボードゲームとは関係ありません。このテーブルは非公式で、絵と文章は独自のものです。",
    },
    notebook: {
      rules: {
        title: "ルール",
        body: `[b]目的[/b]
最初に手札をなくした人の勝ちです。ほかの人は、手札の少ない順に順位がつきます。

[b]配り方[/b]
2人から4人ではトランプを1組、5人から8人では2組使います。5枚ずつ配り、効果のないカード1枚を最初の捨て札にします。親の左隣から始めて、時計回りに進みます。場札（捨て札の一番上）と数字かマークが同じカードが、合うカードです。J、Q、K、Aも数字として扱います。

[b]基本ルールの手番[/b]
合うカードがあれば、必ず1枚出します。なければ合うカードが出るまで引き、それを出します。4は次の人をスキップし、10は回る向きを逆にします。2人のときは、4を出すともう一度自分の番になり、10では何も起きません。

[b]数字の読み上げ[/b]
カードを出すときは、その数字を読み上げます。設定を「自分で」にしない限り、テーブルが代わりに読み上げます。自分で読み上げて間違えると、最後の1枚を出したときでも1枚引きます。

[b]マカオ！[/b]
カードを出して残り1枚になるたびに宣言します。宣言するまでは、ほかの誰からでも指摘されることがあり、指摘されるとペナルティの枚数を引きます。ほかの人が手を打ったあとは、もう指摘されません。宣言するまで、自分は次の手を打てません。

[b]山札がなくなったら[/b]
場札を残して捨て札を切り直し、新しい山札にします。引くカードがなく、出すこともできなければパスします。51回目の切り直しが必要になったらゲームは終わり、手札が最も少ない人の勝ちです。`,
      },
      traditional: {
        title: "伝統ルール",
        body: `[b]手番[/b]
1枚出すか、1枚引きます。出せるカードがあっても引けます。引いたカードが出せるなら、すぐに出してもかまいません。回る向きは変わりません。

[b]2、3、♥K、♠K：攻撃[/b]
次の人が、2なら2枚、3なら3枚、Kなら5枚引きます。♠Kでは前の人が引きます。合う攻撃カードで返すと、合計の枚数を回せます。攻撃で引いたカードは、その手番には出せません。その後は、引いた人から時計回りに進みます。

[b]4：休み[/b]
次の人は1回休みます。どの4でも返すことができ、休みを1回増やして回せます。休み中の人は何も返せません。攻撃されれば引き、休みは自分の休みに加えます。

[b]J：数字指定[/b]
5から10の数字を指定します。指定しなくてもかまいません。自分で終わる1周の間、全員がその数字を出すか、カードを引きます。代わりにどのJでも出すことができ、指定は置き換わります。

[b]A：マーク指定[/b]
マークを指定します。次に出せるのは、そのマークのカードかAだけです。

[b]Q：ワイルド[/b]
どのカードの上にも出せて、この上にはどのカードも出せます。効果が残っている間は、普通のカードです。

♣Kと♦Kに効果はありません。JとAも、ほかのカードと同じく場札に合う必要があります。最後の1枚は効果を発揮しません。`,
      },
      table: {
        title: "このテーブル",
        body: `[b]始め方[/b]
色を選び、その色のボードで「参加」を押します。プレイヤー1かホストが設定を選び、プレイヤー1が「開始」を押します。

[b]カードを出す[/b]
手札から捨て札へドラッグするか、画面右のパネルでクリックします。パネルでは、出せるカードが明るく表示されます。パネルが見えないときは、「出す…」で一覧が出ます。出せないカードは手札に戻り、理由はあなただけに表示されます。

[b]カードを引く[/b]
「引く」を押すか、山札からカードをドラッグします。基本ルールでは、合うカードが出るまで続けて引きます。

[b]「マカオ！」と「指摘」[/b]
手札2枚で自分の番になったら、「マカオ！」を押してから出します。出したあとに押してもかまいません。宣言せずに出すと2秒後に「指摘」が現れ、ボットは手番を4秒待ちます。どちらも「Options」の「Game Keys」でキーに割り当てられます。

[b]再戦[/b]
勝数は引き継がれ、親は時計回りに1席移ります。ボードから抜けた人の勝数は消えます。

[b]戻す[/b]
出したカードは、ほかの人が許可すれば取り消せます。カードを引く前には戻れません。`,
      },
      house: {
        title: "ハウスルール",
        body: `どれも開始前に設定で選べます。

[b]重ね出し[/b]
同じ数字のカードを1手番に何枚でも出せます。最初の1枚は出せるカードでなければならず、最後の1枚が場札になります。攻撃、休み、スキップ、リバースは合計されます。指定するのは最後のJかAだけで、攻撃の向きは最後のKで決まります。攻撃のKのあとに効果のないKは出せません。伝統ルールで引いたばかりのカードは1枚だけで出します。重ね出しの途中でも、残り1枚になるときに「マカオ！」と宣言します。

[b]ジョーカー[/b]
1組に2枚入ります。出せるカードを1枚決めると、次のカードが重なるまで、効果も含めてそのカードになります。合うカードとして数え、重ね出しにも使えます。

[b]Kで打ち消し[/b]
伝統ルールでは、最後のカードが♥Kか♠Kの攻撃を、♣Kか♦Kで終わらせられます。誰も引かず、次の人の番になります。`,
      },
    },
    aid: {
      turn: {
        title: "先に手札をなくせば勝ち",
        lines: ["同じ数字かマークを出す", "残り1枚になるとき「マカオ！」"],
      },
      basic: {
        title: "基本ルール",
        lines: ["出せなければ、出せるまで引く", "次の人を飛ばす", "向きが逆になる"],
      },
      traditional: {
        title: "1枚出すか、1枚引く",
        lines: [
          "2・3・5枚引くか、返す",
          "1回休むか、4で返す",
          "5～10の数字を指定",
          "どのカードにも出せる",
          "マークを指定",
        ],
      },
      sets: { title: "重ね出し", lines: ["同じ数字を\n続けて出す"] },
      jokers: { title: "ジョーカー", lines: ["どのカード\nにもなる"] },
      kingsCancel: { title: "Kで打ち消し", lines: ["Kの攻撃を\n打ち消す"] },
    },
  },
};
