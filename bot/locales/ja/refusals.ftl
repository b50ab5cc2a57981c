## Where

refused-at = { $place }: { $cause }
place-step = ステップ{ $place }
place-line = { $place }行目
place-row = { $place }行目
place-column = 列{ $place }
place-key = 項目 { $place }

## Names

thing-ship = 船
thing-campaign_ship = 持ち船
thing-crew = 乗員
thing-seat = キャラクター
thing-weapon = 武器
thing-skill = スキル
thing-target = 対象
thing-effect = 効果
thing-gun = 主砲
thing-class = 船種
thing-scenario = シナリオ
thing-item = 格納庫のデータ
thing-field = 項目
thing-range = 距離（ヘクス数か距離帯）
thing-choice = 選択肢
thing-battle = このチャンネルの戦闘
thing-speaker = 発言者
thing-character = キャラクター
refused-unknown-name = 「{ $name }」という{ WORD($kind, of: "thing") }はありません。候補: { $names }
refused-near-name = 「{ $name }」という{ WORD($kind, of: "thing") }はありません。{ $suggestion }のことですか？
refused-ambiguous-name = 「{ $name }」には複数の候補があります（{ $names }）。正確な名前で指定してください。
refused-name-taken = 「{ $name }」という名前が重複しています。別の名前にしてください。

## The table

refused-no-battle = ここでは戦闘が行われていません。`/battle start` で始めてください。
refused-battle-here-already = ここではすでに戦闘中です。`/battle status` で表示するか、`/battle end` で終了するか、スレッドで始めてください。
refused-too-many-battles = このサーバーで進行中の戦闘が上限の{ $most }件です。`/battle end` で終了してください。
refused-scenario-or-file = シナリオとファイルは、どちらか一方だけ指定してください。
refused-other-game = この戦闘は『{ WORD($system) }』なので、それは使えません。`/help` を確認してください。
refused-old-battle = それは以前の戦闘のボタンです。`/battle status` で現在の戦闘を表示してください。
refused-no-such-battle = このチャンネルにその戦闘はありません。終了した戦闘は、ボットの運営者が決めた期間を過ぎると削除されます。
refused-report-is-not-a-record = これは読み物のリプレイです。再開には記録を使ってください。`/battle export` で「記録」（.json）を書き出せます。
refused-stale-control = それは以前の手番のボタンです。最新のメッセージか `/battle status` を使ってください。
refused-double-click = その操作は実行済みのため、無視しました。最新のメッセージから続けてください。
refused-choice-gone = その選択肢はもうありません。パネルを開き直してください。
refused-ship-gone = その船はもう戦闘にいません。パネルを開き直してください。
refused-nothing-entered = 入力がないため何も変更していません。変更したい欄を入力してください。
refused-gm-only = それができるのはこの戦闘のGMだけです。GMに頼むか、`/gm appoint` でGMに加えてもらってください。
refused-admin-only = 「サーバー管理」の権限が必要です。管理者に頼んでください。
refused-takeover-needs-admin = GMを変更できるのは、GMか「サーバー管理」の権限を持つ人だけです。どちらかに頼んでください。
refused-already-a-gm = { $who }はすでにGMです。別の人を指定してください。
refused-not-a-gm = { $who }はGMではありません。GMを指定してください。
refused-number-of-gms = GMは1～{ $most }人です。先にほかのGMを追加または解除してください。
refused-not-a-person = ボットは指定できません。人を指定してください。
refused-not-begun = 戦闘はまだ始まっていません。GMが `/battle begin` で開始します。
refused-already-begun = 戦闘はすでに始まっています。`/battle status` で手番を確認してください。
refused-decided = 戦闘は決着しています。GMは `/battle undo` か `/battle end` を使えます。
refused-empty-side = { WORD($side) }に戦える船がいません。`/ship add` で追加してください（大破した船は先に修理が必要です）。
refused-too-many-ships = 船は{ $most }隻までです。数を減らしてください。
refused-nothing-to-auto = いま自動で行える行動はありません。ほかの人を待つか、GMが `/battle advance` で進めてください。
refused-nothing-to-undo = これ以上は取り消せません（最大{ $most }件まで）。`/ship edit` で手動で修正できます。
refused-nothing-done-yet = 戦闘を開いたときのままなので、取り消すものがありません。
refused-undo-before-the-record = この戦闘は記録から再開したため、再開より前の結果は取り消せません。`/ship edit` で手動で修正できます。
refused-undo-is-the-gms = プレイヤーが取り消せるのは、ダイスも情報の公開もなかった自分の直前の行動だけです。{ $system ->
    [solomon] 命令の取り消しは `/order cancel` で行います。それ以外はGMに頼んでください。
   *[other] GMに頼んでください。
}
refused-export-is-the-gms = 秘匿情報があるため、記録を書き出せるのはGMだけです。形式に「リプレイ」を選べば書き出せます。
refused-save-before-begin = 編成を保存できるのは戦闘開始前だけです。進行中の戦闘は `/battle export` で保存してください。
refused-real-dice-are-the-gms = 出目を入力できるのはGMだけです（`/battle settings` で許可できます）。出目を指定せずに実行してください。
refused-real-dice-would-leak = いま出目を入力すると相手の命令が見えてしまいます。両軍の命令完了を待ってください。
refused-roll-under-way = 進行中の判定（{ $what }）と重なるため、できません。別の行動を選ぶか、終わるまで待ってください。出目のある判定を取り消せるのはGMだけです。
refused-roll-is-over = その判定は終わったか、取り消されました。最新のメッセージから続けてください。
refused-roll-has-moved-on = その判定は次のダイスに進んでいるため、何も入力していません。最新のメッセージから続けてください。
refused-not-your-roll = ほかの人が振るダイスです。待つか、GMに代わりを頼んでください。
refused-cancel-is-the-gms = この判定を取り消せるのはGMだけです。GMに頼んでください。
refused-nobody-evades = このゲームには回避の判定がありません。この設定は指定しないでください。
refused-bad-duration = 「{ $text }」は使えません。制限時間は1分～{ $most }日で、「5分」「2時間」「1日」「オフ」のように指定してください。
refused-forecast-busy = 予測の計算が混み合っています。少し待ってからやり直してください。
refused-forecast-too-slow = 予測に時間がかかりすぎたため中止しました。船を減らして試してください。
refused-too-slow-for-a-form = 応答が遅れてフォームを開けませんでした。もう一度お試しください。
refused-slow-down = 処理中のコマンドがすでに{ $most }件あります。終わるまでお待ちください。
refused-restarting = 再起動中のため、何も変更していません。少し待ってからやり直してください。
refused-automod = 返信に含まれる名前かセリフがAutoModにブロックされました。別の言葉にしてください。
refused-unexpected = ボット側でエラーが起きました。`/battle status` で状態を確認し、運営者にこの番号を伝えてください: { $reference }
refused-corrupt-battle = この戦闘（番号{ $battle }）の保存データが壊れています。「サーバー管理」の権限を持つ人が `/battle end` で終了できます。
storage-full = ディスクに空きがありません
storage-locked = データベースがロックされています
storage-failed = ディスクかデータベースの障害です
refused-database-unavailable = 保存できませんでした（{ WORD($cause, of: "storage") }）。何も変更していません。少し待ってやり直すか、運営者に連絡してください。

## Dice

purpose-roll = ダイスロール
refused-need-dice = { WORD($purpose, of: "purpose") }に **{ $number }D{ $sides }** を振ってください（{ $subject }）。
refused-impossible-face = D{ $sides }で{ $face }は出ません。1～{ $sides }で入力してください。
refused-too-many-faces = 出目が{ $given }個ありますが、使うのは{ $used }個です。余分を除いてください。
refused-bad-faces = 「{ $text }」は出目として読めません。「3,4」のように入力してください。
refused-bad-expression = 「{ $text }」はダイスの式として読めません。「2d6+3」のように書いてください。
refused-bad-formula = 「{ $text }」はチェックの式として読めません。Aを能力値として「2d+A/5」のように書いてください。
refused-no-dice = 振るダイスがありません。「2d6+3」のように書いてください。
refused-dice-not-allowed-here = 目標値、ダイスの個数・面数、船のデータの除数にはダイスを使えません。数値にしてください。
refused-division-by-zero = 0で割ることはできません。除数を変えてください。
refused-bad-sides = ダイスの面数は1～{ $most }にしてください。
refused-too-many-dice = 一度に振るダイスは{ $most }個までにしてください。
refused-expression-too-long = 式は{ $most }文字までにし、コメントも短くしてください。
refused-expression-too-deep = かっこの入れ子は{ $most }段までにしてください。
refused-expression-too-big = 確率を計算するには大きすぎます。個数×面数は{ $pips }まで（20d6など）、結果は{ $most }までにしてください。

## Star Heroes

refused-not-aboard = この戦闘に参加していません。「参加」を押すか、`/crew join` を使ってください。
refused-not-your-turn = いまは{ $ship }の手番です。自分の船の手番を待つか、「行動」で予約してください。
refused-not-your-character = { $who }はあなたのキャラクターではありません。自分のキャラクターで行動するか、GMに頼んでください。
refused-member-has-acted = { $who }はこのラウンドは行動済みです。ほかの乗員を待ってください。
refused-ship-has-acted = { $ship }ではすでに誰かが行動しています。次のラウンドの最初に宣言してください。
refused-weapon-has-fired = { $weapon }はこのラウンドは使用済みです。別の武器、スキル、パスから選んでください。
refused-no-uses-left = { $name }は使用回数が残っていません。ほかを選んでください。
refused-own-side = { $ship }は同じ陣営です。相手側の船を選んでください。
refused-not-a-target = { $ship }は目標にできません（{ WORD($status) }）。別の船を選んでください。
refused-already-delayed = { $ship }はこのラウンドにもう行動を遅らせています。行動するかパスしてください。
refused-cannot-delay-behind = { $ship }はこのあと行動する船ではありません。まだ行動していない船を選んでください。
refused-not-the-lead = 離脱を宣言できるのはリーダーの船（{ $ship }）だけです。その手番で宣言してください。
refused-no-front-break = { $ship }にはフロントブレイクを持つ乗員がいません。戦うか、離脱してください。
refused-too-weak-to-break-through = 強行突破には相手のDP合計の半分以上が必要です（いまは{ $own }対{ $theirs }）。先にダメージを与えてください。
refused-break-through-is-the-gms = DPが秘匿されているため、強行突破できるかはGMが判断します。GMに宣言してください。
refused-parting-shot-first = 強行突破の最中です。先に相手側が「行動」から攻撃を選びます。
refused-no-parting-shot = 強行突破している船はありません。`/attack` を使ってください。
refused-cannot-take-parting-shot = { $ship }はこの攻撃を行えません。突破される側の行動できる船を選んでください。
refused-skill-needs-target = { $skill }には対象が必要です。対象を指定してください。
refused-too-many-effects = { $ship }の効果が上限の{ $most }個です。`/ship effect` で解除してください。
refused-no-stunt = 裁定待ちの特殊行動はありません。特殊行動は `/act stunt` で行います。
refused-stunt-was-ruled-on = その特殊行動は裁定済みです。最新のメッセージから続けてください。
refused-is-gone = { $name }はもうありません。選び直してください。
refused-target-gone = { $ship }は戦闘から外れました。{ $weapon }は回数に限りがあるため、別の目標には撃ちません。選び直してください。
refused-plan-dropped = GMがこの予約を取り消しました。選び直してください。
refused-plan-is-gone = その予約は実行済みか、取り消されています。「行動」で確認してください。
refused-back-or-autopilot = 席に戻るか、離席して自動操縦に任せるか、どちらか一方にしてください。
refused-lift-or-apply = 効果の解除と値の指定は、どちらか一方にしてください。
refused-amount-of-nothing = { $amount }で修正する値を選んでください。名前だけの効果にするなら、修正量を空欄にしてください。
refused-no-amount = 修正量を入力してください（例: +2）。
refused-already-aboard = すでに{ $who }を担当しています。先に `/crew give` で手放してください。
refused-seat-taken = { $who }はほかの人が担当しています。別のキャラクターを選んでください。
refused-no-ship-to-join = 乗り込める味方の船がありません。GMに追加してもらってください。
refused-ship-full = { $ship }は定員の{ $most }人です。別の船か空席を選んでください。
refused-players-aboard = プレイヤーが乗る船は秘匿できません。{ $ship }を公開するか、`/crew give` で席を空けてください。
refused-odds-are-hidden = { $ship }の数値は秘匿されているため、確率も表示できません。別の船を選んでください。
refused-dp-over-max = { $ship }のDPが最大値{ $most }を超えています。DPを下げるか、最大DPを上げてください。
refused-crew-count = 乗員は一覧か、{ $most }までの人数で指定してください。
refused-more-crew-than-counted = 乗員数は{ $count }ですが、乗員が{ $described }人分書かれています。乗員数を増やすか、空欄にしてください。
refused-acted-in-another-seat = このラウンドはすでに行動しているため、もう一度行動できる席には移れません。その船の手番が終わってから参加してください。
refused-correct-in-the-lobby = 戦闘が始まったあとは、GMだけがキャラクターを変更できます。GMに `/crew edit` を頼んでください。
refused-last-hand = { $ship }には乗員が1人は必要です。この乗員を編集するか、先に別の乗員を追加してください。
refused-needs-a-pilot = { $ship }には操縦担当が必要です。代わりに別の乗員を操縦担当にしてください。
refused-which-crew = どの乗員か、「乗員」で指定してください。
refused-add-needs-a-ship = 乗員を追加するには「船」を指定してください。名前は1つだけ指定できます。
refused-remove-or-change = 乗員を降ろす操作と変更する操作は、同時にはできません。
refused-no-character = あなたのキャラクターがいません。戦闘に参加するか、`/hangar character` で保存してください。
refused-which-character = 誰のチェックか、「キャラクター」で指定してください: { $names }

## Hangar

refused-not-yours = { $name }はほかの人のデータです。持ち主かGMロールの人に頼んでください。
refused-name-is-anothers = 格納庫の{ $name }はほかの人のデータです。別の名前にする（`/hangar keep` では「名前」で指定できます）か、持ち主かGMロールの人に頼んでください。
refused-already-kept = { $names }はすでに格納庫にあります。何も変更していません。名前を変えるか、「上書き」を指定してください。戦闘の船なら `/hangar keep` でどちらも指定できます。
refused-no-longer-kept = それはもう格納庫にありません。`/hangar show` で確認してください。
refused-hangar-full = 格納庫に入るのは種類ごとに{ $most }件までです。`/hangar delete` で空けてください。
refused-share-full = { WORD($kind, of: "kind") }は1人{ $most }件まで保存できます。現在{ $own }件あり、{ $adding }件は追加できません。`/hangar delete` で空けるか、この上限のないGMロールの人に頼んでください。
refused-name-in-use = 格納庫にはすでに別の{ $name }があります。ほかの名前にしてください。
refused-several-kinds = { $name }という名前のデータが複数あります。候補から選ぶか、次のように入力してください: { $names }
refused-no-room-for-players = 乗船中のプレイヤーのキャラクターを合わせると、{ $ship }の乗員が{ $most }人を超えます。ファイルにその名前を書くか、ほかの乗員を減らしてください。
refused-hangar-changed = ちょうど誰かが格納庫のそのデータを変更したため、何もしていません。もう一度試してください。
refused-rename-in-the-battle = { $ship }は <#{ $channel }> で戦闘中です。そこで `/ship edit` で名前を変えると、終了時に格納庫にも反映されます。
refused-already-a-campaign-ship = { $ship }はすでに持ち船です。損傷と乗員は戦闘終了時に保存されます。
refused-was-kept-already = { $ship }はすでに格納庫にあります（`/hangar show`）。この戦闘の内容で上書きするには、`/hangar keep` で「上書き」を指定してください。
refused-keep-is-the-gms = この戦闘のGMか、GMロールの人だけが行えます。どちらかに頼んでください。
refused-what-to-delete = 名前（カンマ区切りで複数可）か、まとめて削除する種類や持ち主を指定してください。
refused-nothing-to-delete = 格納庫に該当するデータがありません。`/hangar show` で確認してください。
refused-nothing-to-export = 格納庫に該当するデータがありません。新しく表を作るなら「ひな形」を選んでください。
refused-ship-in-battle = { $ship }は <#{ $channel }> で戦闘中です。先にその戦闘を `/battle end` で終了してください。終了できない場合は `/hangar correct` で呼び戻せます。
refused-campaign-ship-twice = { $ship }は1隻しかありません。複製したいときは `/hangar keep` で船種として保存してください。
refused-no-campaign-ships = このゲームに持ち船はありません。船種として保存してください。
refused-undamaged = { $ship }は無傷です。そのまま出撃できます。
refused-beyond-repair = { $ship }は爆発四散したため修理できません。GMは `/hangar correct` で変更できます。
refused-wreck-needs-dock = { $ship }は大破しています。`/hangar dock` を使ってください。
refused-already-repaired = { $ship }は応急修理済みです。`/hangar dock` を使うか、GMに `/hangar correct` で再修理を許可してもらってください。
refused-quote-is-old = 見積もりのあとでDPが変わりました。`/hangar dock` で見積もり直してください。

## Solomon Night Battle

refused-take-a-side = 陣営を担当していません。`/order side` で選んでください。
refused-already-on-side = すでにその陣営の担当です。`/battle status` から続けてください。
refused-not-your-side = { WORD($side) }の担当ではありません。自軍の命令を使ってください。
refused-side-full = その陣営は上限の{ $most }人です。もう一方を選んでください。
refused-sides-are-set = 命令は秘密なので、GMに `/order side` で陣営を割り当ててもらってください。
refused-which-side = どちらの陣営か指定してください。
refused-wrong-phase = いまは{ WORD($phase) }なので、その命令は出せません。`/battle status` で確認してください。
refused-side-is-ready = すでに命令完了です。先に命令画面で「命令をやり直す」を押してください。
refused-orders-are-locked = 両軍の命令がそろったため変更できません。`/battle advance` で進めてください。
refused-has-an-order = { $ship }には命令済みです。先に `/order cancel` で取り消してください。
refused-fires-twice = この命令には2回射撃する艦があります。
refused-not-enough-cp = 命令の合計が{ $cost }CPになりますが、自軍のCPは{ $cp }です。艦を減らすか、命令を取り消してください。
refused-too-many-orders = 1フェイズの命令は{ $most }件までです。どれかを取り消してください。
refused-no-order-to-cancel = 取り消せる命令がありません。命令を出すか、「命令完了」を押してください。
refused-nothing-to-repeat = 前回の命令で繰り返せるものはありません。目標を選び直してください。
refused-one-group-only = 移動命令は同じグループの艦にしか出せません。グループごとに命令してください。
refused-plot-takes-a-path = 海図では「2 左 3」のような経路だけを指定してください。
refused-board-takes-a-speed = 手持ちの盤では、経路ではなく速度と旋回の有無を指定してください。
refused-plot-knows-the-range = 海図では距離・射界・速度をボットが求めます。指定せずに実行してください。
refused-needs-range-and-arc = 手持ちの盤では、距離と射界の両方を指定してください。
refused-bad-path = 「{ $text }」は経路として読めません。前進するヘクス数と左・右で「2 左 3」のように書いてください。
refused-turn-needs-a-hex = 「{ $text }」: 旋回の前には1ヘクス以上の前進が必要です（例: 1 左 1 左）。
refused-too-fast = { $ship }の最大速度は{ $most }です。速度を落としてください。
refused-already-sunk = { $ship }は沈没しています。別の艦を選んでください。
refused-no-gun = { $ship }には主砲がありません。`/ship edit` で設定してください。
refused-too-damaged-to-fire = { $ship }は{ WORD($level, of: "level") }のため射撃できません（独自ルール）。命令から外してください。
refused-shocked = { $ship }は衝撃のため、このターンは射撃できません（独自ルール）。命令から外してください。
refused-out-of-range = { $target }は{ $ship }の射程（{ $most }ヘクス）の外です。近い目標を選んでください。
refused-out-of-sight = { $target }は{ $ship }の視界（{ $most }ヘクス）の外で、炎上もしていません。近い目標を選んでください。
refused-no-guns-bear = { $ship }の{ WORD($arc, of: "arc") }火力は0です。別の目標を選んでください。
refused-too-many-ships-a-side = 1陣営は{ $most }隻までです。先にどれかを取り除いてください。
refused-all-or-no-hexes = { $ship }: 海図では全艦にヘクスを指定し、手持ちの盤ではどの艦にも指定しないでください。
refused-three-numbers = 「{ $value }」は{ $most }以下の数値3つで、{ $example } のように書いてください。
refused-became-a-date = 表計算ソフトが日付（{ $value }）に変換してしまっています。セルを文字列にするか、{ $example } のように書いてください。
refused-table-gap = 値が{ $given }個あります。{ $wanted }個にしてください。
refused-table-typo = { $position }番目の値「{ $value }」はここでは使えません。例: { $example }
refused-table-rows = { WORD($size) }の表には火力1～{ $most }の行が1つずつ必要です。不足または余分: { $rows }
refused-table-bands = 射程「{ $value }」は短距離から長距離へ大きくなるように書いてください。

## Files

refused-download-failed = 添付ファイルを取得できませんでした。もう一度添付してください。
refused-unreadable-file = { $path } を読めません: { $cause }
refused-file-too-big = 大きすぎます（上限 { $kib } KiB）。分割するか、内容を減らしてください。
refused-empty-file = ファイルが空です。保存されているか確認してください。
refused-not-text = UTF-8、UTF-16、Shift_JISのテキストではありません。CSV、xlsx、YAML、JSONで保存してください。
refused-bad-workbook = xlsxとして読めません。パスワードなしの .xlsx か .csv で保存し直してください。
refused-bad-syntax = { $format }の書式が正しくありません。引用符、かっこ、字下げを確認してください。
refused-several-documents = YAMLの文書が複数あります。1つにしてください。
refused-several-sheets = 船の表が複数のシートにあります（{ $names }）。1ファイルに1つにしてください。
refused-sheet-too-big = 表は{ $rows }行、{ $columns }列までにしてください。
refused-nested-too-deep = 入れ子は{ $most }段までにしてください。
refused-too-many-values = エイリアスを展開すると値が{ $most }個を超えます。小さくしてください。
refused-bad-alias = エイリアスは先に定義したアンカーを指す必要があり、{ $most }個までです。
refused-duplicate-key = 「{ $key }」が2回あります。1つにしてください。
refused-no-header = 船が見つかりません。表には「船名」と「DP」（または「固有船体数」）の見出し行が必要です。ひな形は `/hangar export` で入手できます。
refused-no-ships = 船が1隻もありません。船の行を追加してください。
refused-missing-column = 「{ $japanese }」（{ $key }）の列がありません。追加してください。
refused-extra-cells = この行は見出しよりセルが多くなっています。カンマを含む文字は引用符で囲んでください。
refused-totals-row = 船ではなく合計の行のようです。削除してください。
refused-unreadable-cell = 「{ $value }」は日付、エラー、または結果が保存されていない数式です。値を文字列として入力してください。
refused-conflicting-cell = 「{ $value }」は同じ船の{ $row }行目の「{ $earlier }」と食い違っています。値をそろえるか、船名を分けてください。
refused-stat-block-needs-name = 各船は【宇宙戦闘機】のように船名から始めてください。
refused-bad-stat-line = 「{ $text }」を読めません。数値は「DP10」、武器は「レーザー 1d+2 +20」のように書いてください。
refused-newer-format = このファイルの形式は{ $found }ですが、このバージョンが読めるのは{ $known }までです。ボットを更新してください。
refused-inconsistent-state = 保存された状態に矛盾があります。書き出し直すか、state を削除してステップから再生してください。
refused-missing-value = 値が必要です。入力してください。
refused-missing-do = ステップには do（例: do: attack）が必要です。
refused-unknown-key = 「{ $key }」はここでは使えません。取り除いてください。
refused-near-key = 「{ $key }」は不明な項目です。{ $suggestion } のことですか？
refused-not-a-number = 「{ $value }」は整数にしてください。
refused-not-yes-or-no = 「{ $value }」は「はい」か「いいえ」にしてください。
refused-not-a-choice = 「{ $value }」は次のどれかにしてください: { $choices }
refused-not-a-list = 「{ $value }」はリストにしてください。
refused-not-a-mapping = 「{ $value }」は項目名と値の組にしてください。
refused-too-small = { $value }は小さすぎます。{ $limit }以上にしてください。
refused-too-large = { $value }は大きすぎます。{ $limit }以下にしてください。
refused-text-too-long = 「{ $value }…」は長すぎます。{ $limit }文字までにしてください。
refused-list-too-long = 数が多すぎます。{ $limit }個までにしてください。
refused-bad-characters = 「{ $value }」には使えない文字があります。文字列は1行に、記号は半角英数6文字までにしてください。
refused-bad-value = 「{ $value }」はここに書ける種類の値ではありません。書き出したファイルと見比べてください。

## Running the bot

refused-no-token = DISCORD_TOKEN が未設定です。環境変数か .env にボットのトークンを設定するか、`cannonade sandbox` をお試しください。
refused-wrong-token = DISCORD_TOKEN がDiscordに拒否されました。アプリケーションのBotページで新しいトークンを取得してください。
refused-bad-setting = 設定 { $name } が正しくありません: { $cause }
refused-discord-unreachable = Discordに接続できません: { $cause }
close-token = DISCORD_TOKEN が無効です
close-shard = シャードの設定が不正です
close-sharding = シャードが足りません。CANNONADE_SHARD_COUNT を増やしてください
close-intents = インテントが拒否されました
close-other = 再接続では解決しません
refused-gateway-closed = Discordがゲートウェイをコード{ $code }で切断しました（{ WORD($cause, of: "close") }）。
refused-unusable-database = データベース { $path } に書き込めません（{ $cause }）。CANNONADE_DATABASE に書き込めるファイルを指定してください。
refused-newer-database = { $path } は新しいバージョンのものです（スキーマ{ $found }、対応は{ $known }まで）。変更はしていません。ボットを更新してください。
refused-foreign-database = { $path } は別のプログラムのデータベースです。変更はしていません。別のファイルを指定してください。
refused-already-running = { $path } では同じシャードを担当するCannonadeがすでに動いています。先に停止してください。
refused-no-database = { $path } にデータベースがありません。
refused-file-exists = { $path } はすでにあります。別の名前にしてください。
refused-backup-failed = データベースを複製できませんでした（{ $path }）: { $cause }
refused-unhealthy = 直近{ $seconds }秒間、ボットの接続とデータベースの動作を確認できません。
refused-no-sandbox = サンドボックスが未インストールです。プロジェクトのフォルダで pip install ".[sandbox]" を実行してください。
refused-sandbox-failed = サンドボックスを起動できません（{ $cause }）。--port で別のポートをお試しください。
refused-bad-hex = 「{ $value }」はヘクスとして読めません。列と行を「12, 8」のように指定してください。
refused-not-your-ship = { $ship }を操作できるのは、乗員・持ち主・GMロールの人だけです。どなたかに頼んでください。
