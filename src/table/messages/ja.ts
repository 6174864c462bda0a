// The words that every table shares, in Japanese. Model-translated.
import { browser } from "../page/messages/ja";
import type { messages as english } from "./en";
import type { Grammar } from "./grammar";
import type { Translation } from "./spoken";

export const grammar: Grammar = { comma: "、", and: { word: "、" }, or: { word: "または" }, space: "" };

export const messages: Translation<typeof english> = {
  colors: {
    White: "白",
    Brown: "茶",
    Red: "赤",
    Orange: "オレンジ",
    Yellow: "黄",
    Green: "緑",
    Teal: "青緑",
    Blue: "青",
    Purple: "紫",
    Pink: "ピンク",
    Black: "黒",
    Grey: "グレー",
  },
  ordinals: { first: "1位", second: "2位", third: "3位", later: "{number, number}位" },
  twinName: "{name}（{color}）",
  statusLine: "{headline}  –  {prompt}",
  status: {
    turn: "<and>{names}</and>の手番",
    prompt: "テーブルのボタンを押してください。",
    won: "<and>{names}</and>の勝利！",
    draw: "引き分け",
    overPrompt: "「再戦」でもう一度遊べます。",
  },
  refused: { notYourTurn: "{player}の番です。", over: "ゲームは終了しました。" },
  chosen: "• {value}",
  hint: { move: "ヒント：{move}。", call: "ヒント：{move}" },

  buttons: {
    setup: { label: "参加", tooltip: "このボードでゲームに参加します。手番は参加した順です。" },
    start: { label: "開始", tooltip: "プレイヤー1がゲームを開始します。" },
    leave: { label: "抜ける", tooltip: "ゲームが始まる前に、このボードを空けます。" },
    rematch: { label: "再戦", tooltip: "同じメンバーと設定でもう一度遊びます。" },
    addBot: {
      label: "ボット追加",
      tooltip: "このボードをボットが担当します。プレイヤー1かホストが追加します。",
    },
    addSelf: {
      label: "自分で操作",
      tooltip: "プレイヤー1かホストが、自分のボードに加えてこのボードも担当します。",
    },
    handOver: {
      label: "交代",
      tooltip: "ホストがこの席をボットやほかの人に渡したり、元の人に戻したりします。",
    },
    moveOn: {
      label: "進める",
      tooltip: "ゲームが止まらないよう、離席中の人に代わってホストが最も無難な手を打ちます。",
    },
    undo: {
      label: "戻す",
      tooltip: "直前の手を取り消します。手番が終わったあとは、先に全員の同意を求めます。",
    },
    allow: { label: "許可", tooltip: "取り消しを認めます。ダイスの振り直しや配り直しにはなりません。" },
    refuse: { label: "拒否", tooltip: "その手を有効のままにします。申し出た本人もここで取り下げられます。" },
    hint: { label: "ヒント", tooltip: "上級ボットならどうするかを、あなただけに教えます。" },
    levels: [
      { label: "初級", tooltip: "このボットは、打てる手から適当に選びます。" },
      { label: "中級", tooltip: "このボットは、その場で一番よさそうな手を選びます。" },
      { label: "上級", tooltip: "このボットは先を読みます。" },
    ],
    repair: { label: "並べ直す" },
    cancel: { label: "やめる", tooltip: "この選択を始める前に戻ります。" },
    menu: { label: "メニュー", tooltip: "自動進行、操作前に確認、ボットの速さ、並べ直す、最初から。" },
    moreOptions: { label: "詳しい設定", tooltip: "すべての設定を表示して、ひとつずつ選べるようにします。" },
    fewerOptions: { label: "設定を閉じる", tooltip: "設定の一覧を閉じます。選んだ内容はそのままです。" },
  },

  lobby: {
    optionsTitle: "設定",
    optionsHint: "設定：プレイヤー1かホストが選びます",
    needPlayers: "あと{missing, number}人の参加を待っています",
    freeBoard: "{color}：空席",
    playerNumber: "プレイヤー{number, number}",
    howToJoin: "自分の色のボードで「参加」を押してください。空席にはボットを入れられます。",
    ready: "{players, number}人の準備ができました",
    howToStart: "{name}が「{start}」を押すと始まります。",
    anyoneStarts: "誰かが「{start}」を押すと始まります。",
    stillOpen: "まだ参加できます。",
    joined: "{name}がプレイヤー{number, number}になりました。",
    left: "{name}がゲームから抜けました。",
    optionSet: "{name}が「{option}」を「{value}」にしました。",
    notEveryoneJoined:
      "<and>{names}</and>はまだ「参加」を押していません。このまま始めるには、もう一度「{start}」を押してください。",
    started: "『{title}』を始めます。手番は<and>{names}</and>の順です。",
    hintsOn: "{name}がヒントをありにしました。",
    hintsOff: "{name}がヒントをなしにしました。",
    levelSet: "{name}が{bot}を{level}にしました。",
    reallyRestart: "このゲームをやめて開始前に戻しますか？メンバーと設定はそのままです。",
    restarted: "{name}がテーブルを最初に戻しました。",
    rematch: "{name}が再戦の準備をしました。",
    presetSet: "{name}が「{preset}」を選びました。",
    setting: "{option}：{value}",
    usualOptions: "標準の設定",
    ownOptions: "独自の設定",
    starter: "最初は{name}です。",
    modded: "MOD「{mod}」。{headline}",
  },

  seats: {
    away: "{name}（離席）",
    hasTurn: "► {name}",
    waitingFor: "{name}を待っています",
    comeBack: "席は確保されています。ホストは「交代」で別の人に渡せます。",
    bot: "ボット",
    botLevels: [{ name: "初級ボット" }, { name: "中級ボット" }, { name: "上級ボット" }],
    botPlays: "ボットが考えています。",
    yourMove: "{name}さん、あなたの番です。",
    welcome:
      "『{title}』へようこそ。席に着くには、右上の自分の名前をクリックして、空いている色に変更してください。",
    welcomeBack:
      "おかえりなさい。席は確保されています。右上の自分の名前をクリックして、色を{color}に変更してください。",
    pressSetup: "参加するには、{color}のボードで「参加」を押してください。",
    askForSeat: "このゲームにあなたの席はありません。ホストがボードの「交代」で席を渡せます。",
    held: "ここは{name}の席です。代わりに遊んでよいか、ホストに確認しています。",
    giveHeld: "{guest}が{owner}の席に着きました。{guest}に任せますか？",
    whoPlays: "{color}のボードは{name}が担当しています。誰に交代しますか？",
    movedOn: "離席中の{name}に代わって、{host}が進めます。",
    backTo: "{name}に戻す",
    handedOver: "{color}のボードは、これから{name}が担当します。",
    gameMaster: "{name}がゲームマスターの席（黒）に移りました。手札は黒にも見えません。",
  },

  sheet: { title: "得点表", finalTitle: "最終得点", notYet: "–", ranked: "{place} {name}" },

  undo: {
    withLater: "{move}（その後の{later, number}手を含む）",
    undone: "{name}が取り消しました：{move}。",
    asked: "{name}が取り消しを求めています：{move}。",
    pleaseAnswer: "{name}が手の取り消しを求めています。「許可」か「拒否」を押してください。",
    ballot: "{name}の\n取り消しは？",
    headline: "{name}が手の取り消しを求めています",
    prompt: "<and>{names}</and>は「許可」か「拒否」を押してください。",
    allowed: "{name}が取り消しを許可しました。",
    refused: "{name}が取り消しを拒否しました。",
    withdrawn: "{name}が取り消しの申し出を取り下げました。",
    choiceCancelled: "途中だった選択をやめました。",
    lapsed: "ゲームが先に進んだため、取り消しは行われません。",
    alreadyAsked: "別の取り消しについて確認中です。",
    notYoursToAllow: "この取り消しに、あなたの返答は必要ありません。",
    noSeat: "席がないため、取り消せる手はありません。",
    notARoll: "直前の手はダイスロールです。振ったダイスは取り消せません。",
    tooFarBack: "最近の手に、取り消せるものはありません。",
    needsEveryone: "取り消しには全員の同意が必要ですが、{name}が離席中です。",
    rollStands: "取り消しても振り直しはできません。もう一度「{move}」を選んでください。",
    confirm: "「{move}」でよろしいですか？この手は取り消せません。",
    confirmFinal: "「{move}」でよろしいですか？取り消すには、ほかのプレイヤーの同意が必要です。",
    clickUndone: "直前のクリックを取り消しました。",
  },

  refusals: {
    spectator:
      "あなたは観戦中です。遊ぶには、右上の自分の名前をクリックして、空いている色に変更してください。",
    notYourBoard: "それは{color}のボードです。自分の色のボードで「参加」を押してください。",
    alreadyJoined: "すでに参加しています。",
    boardTaken: "このボードは{name}が使っています。",
    boardEmpty: "このボードには誰もいません。",
    notYourSeat: "それができるのは{name}だけです。",
    notYourPieces: "それは{name}のものです。",
    alreadyStarted: "ゲームはもう始まっています。",
    notStarted: "ゲームはまだ始まっていません。",
    notOver: "ゲームはまだ終わっていません。",
    playersOnly: "それができるのはプレイヤーとホストだけです。",
    notInCharge: "それができるのはプレイヤー1とホストだけです。",
    hostOnly: "それができるのはホストだけです。",
    joinFirst: "このゲームにあなたの席はありません。",
    optionUnchanged: "「{option}」はすでに「{value}」です。",
    tooFewPlayers:
      "{needed, number}人以上必要ですが、今は{joined, number}人です。まず各自が自分のボードで「参加」を押してください。",
    onlyFirstStarts: "ゲームを始めるのは、プレイヤー1の{name}です。",
    failed: "テーブルのエラーで実行できませんでした。何も変わっていません。",
    stale: "そのボタンが出てからゲームが進んでいます。何も変わっていません。",
    hintsOff: "このゲームはヒントなしです。",
    noHint: "今は決めることがないため、ヒントはありません。",
    notABot: "このボードの担当はボットではありません。",
    staysPut: "それはテーブルが置いた場所から動かせません。",
    notYourCard: "そのカードはあなたの手札にありません。",
    handChanged: "カードを持っている間に手札が変わりました。何も出していません。",
    staysSorted: "手札の順番は変えられません。カードを使うには、テーブルへドラッグしてください。",
    endTurn: "「End Turn」ではゲームは進みません。テーブルのボタンを使ってください。",
    staysUpright: "全員が読めるよう、カードやコマは表向きでまっすぐに保たれます。",
    handStaysSecret: "他の人に見えてしまうため、手札はコピーしたり重ねたりできません。",
    presetUnchanged: "すでに「{preset}」が選ばれています。",
  },

  workshop: {
    label: "ワークショップ用に初期化",
    reallyClear:
      "このテーブルをワークショップ用に初期化しますか？セーブしていなければ、ゲームとメンバーと記録は失われます。",
    cleared: "ワークショップ用に初期化しました。席、名前、記録、乱数のシードは残っていません。",
    saveNow: "画像はオンラインにあります。セーブしてから「Modding」の「Workshop Upload」を開いてください。",
    uploadFirst:
      "画像はまだこのパソコン上のファイルです。公開する前に「Modding」の「Cloud Manager」で「Upload All」を押し、セーブしてください。",
    localImages:
      "画像がこのパソコン上のファイルのため、ゲストには無地に見えています。「Modding」の「Cloud Manager」で「Upload All」を押し、セーブしてください。",
  },

  missingImages: {
    showAnyway: "それでも画像を表示する",
    shownAnyway: "次にロードするまで、読み込めたかどうかにかかわらず画像を表示します。",
    local:
      "画像とモデル{images, number}個のうち{missing, number}個をこのパソコンから読み込めず、名前つきのブロックで代用しています。ファイルが移動したか、アドレスの形式が合っていません。「npx tablewright install」をもう一度実行するか、セーブデータに「npx tablewright upgrade」を実行してください。直らなければ、右クリックメニューのセルフテストで形式を調べられます。",
    web: "画像とモデル{images, number}個のうち{missing, number}個をウェブから取得できず、名前つきのブロックで代用しています。接続を確認し、TTSの設定で「Mod Caching」をオフにして、ロードし直してください。画像が消えている場合は、新しいテーブルを入手してください。",
    deleted:
      "画像とモデル{images, number}個のうち{missing, number}個を保持していた隠しタイルが削除され、名前つきのブロックで代用しています。セーブして、そのファイルに「npx tablewright upgrade」を実行してください。",
  },

  selfTest: {
    label: "セルフテスト",
    begun:
      "セルフテストは20秒ほどかかります。ゲームには影響しません。読み込めない画像アドレスも試すため、TTSが開いたウィンドウは閉じてください。",
    running: "セルフテストを実行中です。",
    passed: "合格",
    failed: "不合格",
    skipped: "未確認",
    allPassed: "セルフテスト：{checks, number}項目すべてに合格しました。",
    someFailed: "セルフテスト：{checks, number}項目中{failures, number}項目が不合格でした。",
    seeNotebook: "結果はノートにあります。",
    localImages: "画像はこのパソコン上のファイルです。",
    hostedImages: "画像はオンラインにあります。",
    closing: "結果にかかわらず、このページをTablewrightプロジェクトにお送りください。",
    readings: {
      noForm: "どの形式も読み込めません。ファイルが移動した可能性があります",
      otherForm: "npx tablewright install --address-form {form} を実行してください",
      square: "タイルが正方形のままになる",
      endless: "読み込みが終わらない",
      noChangeYet: "色を変えてから、もう一度実行してください",
      listFirst: "プレイヤー一覧がイベントより先に変わる",
      eventFirst: "イベントがプレイヤー一覧より最大{seconds}秒早い",
    },
    checks: {
      spawning: "新しいオブジェクトの識別と、出現までのフレーム数",
      block: "ブロックの大きさ",
      tile: "画像の読み込みと、タイルの形",
      model: "モデルが読み込まれ、正しい大きさになる",
      card: "カードの大きさ",
      die: "ダイスの大きさ",
      faces: "ダイスが指定した目を示す",
      facing: "正位置のオブジェクトの軸",
      gliding: "固定したコマが滑らかに動き、止められる",
      merging: "固定したカードが山にまとまらない",
      buttons: "ボタンの作成、変更、消去",
      destroying: "削除したオブジェクトが消える",
      addresses: "読み込めるローカルアドレスの形式",
      missingImage: "画像がないことを検出できる",
      buttonSize: "ボタンの大きさと位置",
      handZone: "手札ゾーンの位置と大きさ",
      handOrder: "手札の順番が保たれる（枚数と間隔）",
      colorChange: "色を変えたときのイベントの順序",
      screen: "ステータスバーが文字を保つ",
      text: "アクセント記号、漢字、絵文字の読み取り",
      timers: "1秒のタイマーと、止めたタイマー",
      frames: "1秒あたりのフレーム数",
      speed: "1ミリ秒あたりの命令数",
      seeds: "ゲームごとに新しいシードになる",
      replay: "記録を再生すると想定どおりになる",
    },
  },

  trouble: {
    repaired: "{name}がテーブルを並べ直しました。",
    handCardCopied: "誰かが手札のコピーを貼り付けました。すぐに削除しましたが、表が見えた可能性があります。",
    unreadableHeadline: "セーブデータを読み込めません",
    unreadablePrompt: "データはそのまま残ります。チャットをご覧ください。",
    unreadable:
      "セーブデータを読み込めません：{cause}。再びセーブしても、データはそのまま残ります。以前のセーブか新しいテーブルを読み込んでください。（Tablewright {version}）",
    causes: {
      foreign: "Tablewrightのゲームではありません",
      newer: "このテーブルより新しいバージョンで作られています",
      otherGame: "別のゲームのものです",
      tooLong: "ゲームのデータとしては長すぎます",
      damaged: "データが壊れています",
      otherData:
        "別のデータファイルで保存されています。そのファイルに戻して、一度 upgrade を実行してください",
      gone: "このバージョンにないものが使われています：{names}",
      misfit: "このバージョンのゲームデータと合いません：{names}",
    },
    reportAt: "報告先：{address}",
    scriptError:
      "テーブルでエラーが起きましたが、ゲームは元のままです。報告するには、セーブしたファイルに次の行を添えてテーブルの作者にお送りください：Tablewright {version}, {detail}",
  },

  menu: {
    quickPlay: {
      turnOn: "自動進行をオンにする（選択肢のないクリックを省く）",
      turnOff: "自動進行をオフにする",
      isOn: "あなたの自動進行をオンにしました。ほかに選択肢のない手は自動で進みます。ダイスは自動では振りません。",
      isOff: "あなたの自動進行をオフにしました。",
    },
    confirming: {
      turnOn: "操作前の確認をオンにする",
      turnOff: "操作前の確認をオフにする",
      isOn: "自分だけでは取り消せない手の前に、毎回確認します。",
      isOff: "手を打つ前の確認をやめました。",
    },
    hints: { turnOn: "全員のヒントをありにする", turnOff: "全員のヒントをなしにする" },
    paces: { slow: "ボットの速さ：ゆっくり", normal: "ボットの速さ：ふつう", fast: "ボットの速さ：はやい" },
    paceSet:
      "{name}がボットの速さを「{pace, select, slow {ゆっくり} fast {はやい} other {ふつう}}」にしました。",
    repair: "並べ直す：すべてのコマを置き直す",
    restart: "最初から：このゲームをやめる",
  },
  working: "お待ちください…",

  printed: {
    notebook: {
      title: "ルール",
      savingSecrets: `[b]セーブ[/b]
セーブ、ロード、巻き戻しはいつでもできます。セーブファイルには全員の秘密の情報が入っているので、ホストは中を見ないでください。`,
      botsAndHints: `[b]ボットとヒント[/b]
「ボット追加」で空席にボットが入ります。強さは初級、中級、上級です。ボットは、その席のプレイヤーが知りうることしか知りません。「ヒント」は、上級ボットならどうするかをあなただけに教えます（開始前にヒントなしにした場合を除く）。`,
      blankPieces: `[b]ゲストにカードやコマが無地に見えるとき[/b]
画像がホストのパソコンにあります。ホストが「Modding」の「Cloud Manager」で「Upload All」を押し、セーブしてください。`,
    },

    workshop: {
      players: "{fewest, number}～{most, number}人用",
      minutes: "約{minutes, number}分",
      scripted: "全自動スクリプト",
      unofficial: "非公式",
      tryIt: "今すぐブラウザで試す",
      noticeTitle: "サブスクライブの前に",
      untried:
        "このテーブルはまだTabletop Simulatorで動かしていません。テストは専用のシミュレーターで行っており、画像はブラウザーでの表示です。",
      source: "ソースコード",
      bugs: "不具合を報告",
      featuresTitle: "ルールを知っているテーブル",
      features: [
        "準備、配札、支払い、得点計算は自動です。打てない手は、その理由を本人だけに伝えます。",
        "誰の番で何をすればよいかを、いつも1行で表示します。",
        "どの席にも初級、中級、上級のボットを入れられます。「ヒント」で上級ボットの手も聞けます。",
        "セーブ、ロード、巻き戻しはいつでも可能です。途中で抜けても席は残ります。",
        "不公平にならない手は取り消せます。動かしたり消したりしたコマは元に戻ります。",
      ],
      startTitle: "始め方",
      steps: [
        "色を選び、その色のボードで「参加」を押します。",
        "プレイヤー1が設定を選び、空席を「ボット追加」で埋めます。",
        "プレイヤー1が「{start}」を押します。ルールはノートにあります。",
      ],
      creditsTitle: "クレジット",
      ownIt:
        "出版社およびBerserk Gamesとは関係ありません。遊ぶゲームは、ぜひ製品版をお求めください。日本語の文章は言語モデルによる翻訳です。",
      licences:
        "Tablewright {version}（MITライセンス）で作成。アイコン：Fluent Emoji, © Microsoft Corporation（MITライセンス）。フォント：M PLUS Rounded 1c, © The M+ FONTS Project Authors（SIL Open Font License 1.1）。",
    },

    browser,
  },
};
