## Small parts

list-separator = 、
term = { $name }{ "\u2060" }{ $value }
gm = GM
done = 完了しました。
more = その他の操作…
and-others = ほか{ $count }件
days = { $count }日
hours = { $count }時間
minutes = { $count }分
seconds = { $count }秒
roll-success = 成功
roll-failure = 失敗
roll-successes = 成功数
roll-highest-and-total = (最大/合計)
word-true = オン
word-false = オフ
word-none = なし
word-both = 両陣営
word-name = 名前
word-ship = 船
word-narrator = ナレーション
word-en = 英語
word-ja = 日本語
word-gms = 各GMの言語
word-pass = パス
word-auto = 自動操縦
word-remind = リマインドのみ
word-record = 記録（JSON、再開・再生用）
word-report = テキスト版（Markdown、読み物）
word-html = リプレイ（ウェブページ、共有用）
word-xlsx = Excel（xlsx）
word-csv = CSV
word-view_channel = チャンネルを見る
word-send_messages = メッセージを送信
word-send_messages_in_threads = スレッドでメッセージを送信
word-embed_links = 埋め込みリンク
word-attach_files = ファイルを添付

## The board

lobby-title = { $name }・準備中
decided-prompt = **{ $outcome }**。GMは戦闘を終了するか、直前の結果を取り消せます。
details-in-status = 表示を省略しています。/battle status で船名を指定すると詳細を確認できます。
earlier-in-the-log = …この結果の前半は `/battle log` で確認できます。
deadline = ⏰ 期限:
timer-is-paused = ⏸ 誰かが行動するまでタイマーは止まっています。
reminder = ⏰ まもなく時間切れです（{ $when }）。
next-reminder = 🔔 次のリマインド:
still-waiting = 🔔 リマインドです。戦闘が止まっています。
call-to-rule = 特殊行動の裁定をお願いします: { $text }
call-to-plan = 予約した行動が無効になりました。理由は「行動」で確認できます。
call-to-agree = 相手側が取り消しを求めています。
call-to-end = { $outcome }。戦闘を終了するか、結果を取り消してください。
call-to-roll = { $what }。{ $wanted }
panel-was-old = このパネルを開いたあとで戦闘が進んだため、何も取り消していません。現在の状況は次のとおりです。
outcome-undecided = 決着せず
battle-ended = 戦闘終了
ended-undecided = 決着していません。続きを遊ぶには、GMが `/battle export` で書き出した記録を `/battle start` に添付してください。
damage-kept = 損傷と乗員を格納庫に保存しました
not-kept-yet = この戦闘の{ $ships }は保存されていません。この損傷と乗員のまま次回も使うには、GMが「持ち船にする」を押してください。
home-discarded = 格納庫の{ $ships }には、この戦闘の内容を反映していません。
home-deleted = { $ships }は格納庫から削除されていたため、保存していません。`/hangar keep` で改めて保存できます。
home-moved-on = { $ships }は、この戦闘に出たあとで呼び戻されたか格納庫側で変更されたため、保存していません。上書きするには `/hangar keep` で「上書き」を指定してください。
home-refit-dropped = { $ships }は損傷と乗員だけを保存しました。回復を含むそれ以外の変更は、持ち主かGMロールの人だけが行えます。その人がこの戦闘のGMなら、`/hangar keep` の「上書き」ですべて保存できます。
home-renamed = 格納庫でも名前を変更しました: { $ships }
home-name-dropped = { $ships }は、格納庫では元の名前のままです。持ち主かGMロールの人が `/hangar show` から変更できます。
home-name-taken = { $ships }は、同じ名前の船がほかにあるため、格納庫では元の名前のままです。`/hangar show` から変更できます。
in-progress = 進行中
elsewhere = 別のチャンネル
log-is-full = 投稿しましたが、ログに発言の空きがないため、リプレイには残りません。
final-state = 戦闘後の状態
undone = ↩（取り消し済み）
log-empty = まだ何も起きていません。
exported-record = このファイルを `/battle start` に添付すると再開でき、`cannonade replay` で再生できます。
exported-report = 卓に公開された内容だけでまとめたリプレイです。
exported-replay = ダウンロードしてブラウザで開いてください。秘密の情報は含まないので、誰にでも見せられます。
saved-but-not-shown = 保存しましたが、まだ投稿できていません。`/battle status` で表示できます。
needs-permissions = コマンドは使えますが、タイマーにはボットが自分で投稿する権限が必要です。管理者に次の権限を付けてもらってください: { $permissions }
trouble-gone = 先ほどこのチャンネルが見つからず、投稿を止めていました。再開します。
trouble-forbidden = 先ほど投稿が許可されず、タイマーを止めていました。「チャンネルを見る」「メッセージを送信」「埋め込みリンク」「ファイルを添付」の権限が必要です。
trouble-locked = スレッドがロックされていたため、タイマーを止めていました。再開します。
trouble-automod = 結果は保存しましたが、名前かセリフがAutoModにブロックされました。`/ship edit` で名前を変えるか、`/battle undo` で取り消してください。

## Notes

note-said = 💬 **{ $who }**「{ $line }」
note-spoke = 💬 { $who }
note-narrated = 📖 ナレーション
note-rolled = 🎲 { $who }
note-hangar-moved-on = ⚠ 格納庫の{ $ship }は、この戦闘を離れたあとで変更されているため、そのままにします。この戦闘は複製で続け、その損傷は保存されません。
note-hangar-deleted = ⚠ { $ship }は格納庫から削除されています。この戦闘は複製で続けます。`/hangar keep` で改めて保存できます。
note-unkept = { $ship }の格納庫への保存を取り消しました。
note-unkept-but-stays = 格納庫の{ $ship }は元のまま残ります。この戦闘の内容は反映されません。
note-added = { WORD($side) }に加わりました: { $ships }
note-removed = { $ship }を取り除きました。
note-edited = { $ship }の{ WORD($field, of: "edit") }: { $before } → { $value }
note-switched = { $ship }の{ WORD($field, of: "edit") }: { WORD($value) }
note-autopilot-on = 🤖 { WORD($side) }を自動操縦にしました。
note-autopilot-off = { WORD($side) }の自動操縦を解除しました。
note-autopilot-paused = 自動操縦が長く続いたため、いったん止めました。続けるには「おまかせ」を押してください。
note-stalemate = 膠着状態のため、自動操縦を解除しました。GMは手動で続けるか、`/gm declare` で結果を宣言してください。
note-resumed = 戦闘を続行します。
note-resumed-from-file = 記録から戦闘を再開します。
note-secrets-lost = ⚠ ファイルに片方の陣営の秘密が入っていませんでした。その陣営のこのフェイズの命令は失われ、発射管と射線はダミーも含めて満数として扱われます。
note-undid = ↩ { $who }が直前の結果を取り消しました。
note-undone-result = 対象: { $line }
note-undo-asked = ↩ { $who }が直前の結果（とその後の命令）の取り消しを求めています。同意するなら相手側が `/battle undo` を実行してください。そのまま続けてもかまいません。
note-cancel-asked = ↩ { $who }が、命令を直すためにこのフェイズのダイスの中止を求めています。同意するなら相手側が `/battle undo` を実行してください。そのまま振り続けてもかまいません。
note-real-dice = 🎲 { $who }が実際のダイスの出目を入力しました。
note-timed-out = ⏰ 時間切れ（{ WORD($expiry) }）。
note-settings = 出目の手入力: { WORD($real_dice) }、メンション通知: { WORD($pings) }
note-timer = { $expiry ->
    [remind] 🔔 行動待ちの人に{ $time }ごとにリマインドします（3回まで）。代わりに行動することはありません。
   *[other] ⏰ 手番の制限時間は{ $time }です。時間切れになると{ WORD($expiry) }になります。
}
note-timer-off = タイマー: オフ
note-no-timer-to-set = タイマーがオフのため、時間切れの動作は設定していません。制限時間と一緒に指定してください。
note-timer-rolls = ⏰ 時間切れのため、残りのダイスはボットが振ります。
note-evade-on = プレイヤーの船への攻撃は、操縦担当が「回避」を押すまで待ちます。
note-evade-off = 攻撃は「回避」を待たずに解決します。
note-autopilot-stuck = 自動操縦ではこの先に進めません。手動で行動してください。
note-roll-cancelled = ↩ { $who }が判定を取り消しました: { $what }
note-roll-void = ↩ この判定は続けられなくなりました（行動や回数は消費しません）: { $what }
note-attack-lapsed = { $ship }が戦闘から外れました。{ $who }の武器は使用回数に限りがあるため、別の目標には自動で向けません。
note-attack-retargeted = ↪ { $ship }が戦闘から外れたため、{ $who }の目標は自動操縦が選び直します。
note-faces-void = それまでの出目: { $faces }
note-plans-changed = 予約が変わりました。
note-plan-lapsed = 📝 { $who }の予約は実行できませんでした。理由は本人が「行動」で確認できます。
note-plan-undone = 📝 { $who }の予約も取り消されました。自動では再実行しません。
note-gm-added = { $who }がこの戦闘のGMになりました。
note-gm-removed = { $who }はこの戦闘のGMではなくなりました。

## Controls

button-begin = 戦闘開始
button-prepare = 準備（GM）
button-gm = GM
button-details = 詳細
button-play-again = もう一度遊ぶ
button-swap-sides = 陣営を交代して遊ぶ
button-replay = リプレイを保存
button-auto = おまかせ
button-advance = 先へ進める
button-undo = 取り消し
button-end = 戦闘を終了
button-end-now = 終了する
button-end-keeping = 損傷を反映して終了
button-end-discarding = 損傷を破棄して終了
button-end-keeping-changes = 変更を反映して終了
button-end-discarding-changes = 変更を破棄して終了
button-keep = { $ship }を持ち船にする
button-use-kept = 持ち船の{ $ship }を使う
button-reveal = 卓に公開する
button-rename = 名前を変更
button-ask-delete = 削除…
button-add = 船を追加
button-forecast = 戦況予測
button-edit = 編集
button-remove = 取り除く
button-back = 戻る
button-enter-dice = 出目を入力
button-roll-the-rest = ボットに任せる
button-evade = 回避
button-roll-of = 🎲 { $who }
button-cancel-roll = 判定を取り消す
button-change-orders = 命令を直す
button-cancel-roll-gm = 判定を取り消す（GM）
button-delete = 削除する
button-save-over = 上書きする
button-erase = すべて消去する
more-rulings = ルールの設定
more-settings = タイマー・出目の手入力・言語
more-evade-on = 攻撃は操縦担当の「回避」を待つ
more-evade-off = 「回避」を待つのをやめる
more-log = ログ（秘匿情報を含む）
more-save = この編成を保存
more-autopilot-on = { WORD($side) }を自動操縦にする
more-autopilot-off = { WORD($side) }の自動操縦を解除
more-declare = 結果を宣言: { $outcome }
more-resume = 結果を撤回して続行
choose-target = 目標
choose-ship = 船を選ぶ
choose-ship-to-edit = 船を確認・変更…
choose-switch = 状態を切り替え…
choose-action = 操作を選ぶ
confirm-end = この戦闘を終了しますか？　終了後は元に戻せません（記録の書き出しはできます）。
lobby-has-changes = 準備中に持ち船が変更されています。格納庫に反映できます。
edit-title = { $ship }（数値は +3 や -3 で増減）
real-dice = 出目の手入力
roll-wanted = { WORD($purpose, of: "purpose") }に{ $number }D{ $sides }を振ってください（{ $subject }）。
roll-wanted-secret = { WORD($purpose, of: "purpose") }を振ってください。
roll-is-whose = **{ $who }**: { $wanted }
rolled-for = { WORD($purpose, of: "purpose") }（{ $subject }） { $faces }
press-evade = 「回避」を押してください。
field-dice = 出目（例: 3 4）
field-classes = 船種
field-some-classes = 船種（ほかは /ship add から）
field-side = 陣営（空欄なら船の設定、なければ{ WORD($side) }）
field-count = それぞれの隻数
field-timer = 手番の制限時間（5分、2時間、1日、オフ）
field-on-timeout = 時間切れのとき
field-pings = 必要な人にメンション通知する
field-language = 言語
edit-name = 名前
edit-armor = 装甲
origin-published = 公式データ
origin-partly = 一部は公式、残りは独自の値
origin-house = 独自の値
origin-own = 自作の船種
origin-campaign = 持ち船

## The story

say-title = { $who }として発言
field-speech = 発言の内容
field-speaker = 発言者（どんな名前でも可）
opens-the-next-story = 次の戦闘のリプレイの冒頭に入ります。
button-unsay = 発言を取り消す
line-taken-back = ↩ 発言が取り消されました。
line-is-gone = 発言を取り消しました（書き出し済みの記録には残ります）。内容は次のとおりです。
speaker-gone = その発言者はもういないため、投稿していません。入力した内容は次のとおりです。
revealed-roll = 🎲 { $who }がシークレットダイスを公開
story-cast = 登場する船と人物
story-opening = 開幕
story-deeds = 戦果
replay = リプレイ
replay-story = 戦闘の経過
replay-dice = ダイスの内訳を表示
replay-map = ターンごとの海図
replay-start = 開始時
replay-back = 前へ
replay-on = 次へ
replay-unharmed = 損耗なし: { $ships }
replay-undecided = 記録はここまでです。決着していないため、秘密の情報は伏せたままです。
replay-made-by = Cannonadeが進行しました。
played-by = { $who }（{ $player }）

## Forecast

forecast = 戦況予測
forecast-bill = 味方のドック代の期待値: { $credits }クレジット（爆発四散した船を除く）
forecast-assumes = 全員が自動操縦で最後まで戦う前提で、{ $runs }回試した結果です。±は95%の誤差範囲です。
forecast-length = 決着の目安は{ $middle }です。
forecast-absent = ⚠ 増援として待機中のため、この予測には参加していません: { $ships }
forecast-spread = 8割は{ $low }～{ $high }で決着します。
forecast-progress = ⏳ { $done }完了。ここまでの{ $count }回では:

## Hangar and server

kind-character = キャラクター
kind-ship = 持ち船
kind-class = 船種
kind-skill = スキル
kind-encounter = 保存した編成
kind-template = ひな形
in-battle = （戦闘中）
no-owner = サーバー所有
hangar-empty = 格納庫は空です。`/hangar character`、`/hangar keep`、`/hangar import` で登録できます。
kept = { $name }を格納庫に保存しました。
imported = { $count }件読み込みました（{ $names }）。`/ship add` で使えます。
ignored-columns = 次の列は無視しました: { $names }
ignored-sheets = 次のシートは読んでいません: { $names }
hidden-rows = ⚠ 次の行は非表示またはフィルターで除外されていますが、読み込みました: { $names }。不要なら行を削除してください。
unread-notes = ⚠ 次の記述は、全部または一部を反映していません。必要なら船のデータを直してください。
unread-note = ・{ $place }: { $text }
rest-is-attached = 全体は添付ファイルにあります。
as-read = 次のように読み込みました。
exported-sheet = この形式の表は `/hangar import` や `/ship import` で読み込めます。スキルは名前だけで、担当プレイヤーは含まれません。
exported-scenario = 自由に書き換えて、`/battle start file:` で開いてください。
encounter-saved = 「{ $name }」として保存しました。`/battle start` で開けます。
twin-replaced = 持ち船の{ $ship }が、損傷と乗員はそのままで参加します。
twin-not-yours = { $ship }はあなたには出せません。乗員・持ち主・GMロールの人が追加できます。
twins = この戦闘にいるのは同じ名前の別の船で、損傷は保存されません。代わりに持ち船を使いますか？
twins-title = 格納庫に同じ名前の持ち船があります
talk-left-out = ⚠ 1つの戦闘に記録できる発言とダイスは{ $most }文字までのため、最後の{ $count }件は読み込みませんでした。戦闘そのものはすべて入っています。
confirm-save-over = 格納庫には{ $name }という編成がすでにあります。まだ何も変更していません。今の内容で上書きしますか？
resumed-with-copies = この戦闘での{ $ships }の損傷は格納庫に反映されません。記録のあとで格納庫の船が変更・削除されたか、別の戦闘に出ているか、あなたの使える船ではないためです。反映するには、`/hangar keep` で「上書き」を指定してください。
confirm-delete = { $kind }「{ $name }」を削除しますか？　元に戻せません。
confirm-delete-many = 次の{ $count }件を削除しますか？　元に戻せません。
of-a-kind = **{ $kind }（{ $count }件）** { $names }
not-deleting = 戦闘中のため残すもの: { $names }
copies-stay = 削除するデータを使っている船・キャラクター・編成には、複製が残ります。
opened-with-copies = ⚠ { $ships }は格納庫から削除されたか、あなたの使える船ではありません。この編成では保存したときの複製になり、`/hangar keep` をしないかぎり損傷は引き継がれません。
encounter-opens = この編成は /battle start で開けます。
rename-title = { $name }の名前を変更
renamed = { $before }の名前を{ $name }に変更しました。
deleted = { $names }（{ $count }件）を削除しました。
server-settings = GMロール: { $role }／言語: { WORD($language) }／メンション通知: { WORD($pings) }
for-new-battles = これから始める戦闘に適用されます。
exported-server = このサーバーの設定・格納庫・戦闘のすべてです（秘密の情報を含みます）。`/server import` で復元できます。
exported-one-sided = ⚠ あなたが陣営を担当しているため、相手の命令と魚雷の数が入っていない戦闘：{ $count }件。完全な控えが必要なら、陣営を担当していない管理者に書き出してもらってください。
confirm-erase = このサーバーの戦闘・格納庫・設定をすべて消去しますか？　元に戻せません。先に `/server export` で保存しておくと、`/server import` で復元できます。
erased = このサーバーのデータを消去しました。

## Discordのクライアント

open-the-form = ボタンを押すと入力欄が開きます。
upload-failed = ⚠ Discordへのアップロードが失敗したか時間切れになったため、地図やファイルを添付できませんでした。もう一度お試しください。
uploads-limited = ⚠ このサーバーではDiscordがアップロードを制限しているため、地図やファイルを添付できません。
mention-me = このプライベートスレッドにはまだ参加していないため、戦況の更新やタイマーが使えません。ここで一度メンションしてください。
log-part = 第{ $part }部
log-part-of = 第{ $part }部（全{ $parts }部）
log-part-empty = この部には、あなたに表示できる内容がありません。
exported-present = この戦闘は長すぎて1つのファイルに収まらないため、現在の状況だけを書き出しました。`/battle start` で再開できます。すべての手順は `/server export` で書き出せます。
exported-server-part = このサーバーのデータ、その{ $part }です（非公開情報を含みます）。続きがあります。
exported-server-last = その{ $part }で最後です。`/server import` で順に1つずつ読み込めます。
choose-scenario = シナリオを開く…（GM）
choose-saved = 保存した編成…
choose-encounter = 保存した編成
encounters-panel = どの編成をここで開きますか？
more-encounters = 残りは /battle start で選べます。

## Privacy

button-privacy = プライバシー
button-ask-forget = 自分のデータを削除…
button-forget = 完全に削除する
privacy =
    { "**" }保存するもの**　DiscordのIDと表示名、戦闘中にコマンドやボタンで行った操作と発言、戦闘の合間の `/say`、格納庫に保存したデータです。チャットは読めません。
    { "**" }見られる人**　同じ卓の参加者、サーバーの管理者、このボットの運用者です。ほかの場所には送りません。
    { "**" }保存期間**　サーバーのデータは、ボットを外してから{ $removed }日後まで保存します。管理者は `/server erase` ですぐに消去できます。
privacy-retention = 戦闘は終了から{ $count }日後に削除します。
privacy-idle = { $count }日間だれも操作しなかった戦闘は終了します。
privacy-url = 運用者のポリシーと連絡先: { $url }
confirm-forget =
    このボットがいる**すべてのサーバー**から、あなたのデータを削除しますか？　元には戻せません。
    ・格納庫に保存したものは削除されます。ほかの人も使っている持ち船とスキルは、サーバー所有として残ります。
    ・あなたの席は空きます。あなただけの戦闘は終了し、ほかの戦闘は続きます。
    ・ID、名前、`/say`・`/roll`・`/check` の記録がログから消えます。
    残る船に乗っているキャラクターは、行動や行動時のセリフとともに残ります。あなたと同じ名前のキャラクターは、名前が消えます。投稿済みのメッセージはDiscordに残ります。
forgotten = あなたのデータを削除しました。また遊ぶと、あらためて保存されます。
note-forgotten = 参加者の1人がデータを削除し、この戦闘から抜けました。その人の席は空き、取り消しでも元には戻りません。
note-no-gm-left = この戦闘にはGMがいません。「サーバー管理」権限のある人が `/gm appoint` で任命できます。
note-gm-forgotten = GMがデータを削除したため、この戦闘を終了しました。
note-closed-idle = { $count }日間だれも操作しなかったため、この戦闘を終了しました。

## Importing a server

button-import = 読み込む
import-replaces = 上書きされるもの
import-adds = 追加されるもの
import-nothing = ありません。
import-nothing-new = このファイルから追加・上書きするものはありません。
import-settings = GMロール・言語・通知の設定
import-rulings = スターヒーローズの裁定（サーバー設定）
import-tables = ソロモン夜襲戦の表（サーバー設定）
import-new-settings = サーバーの設定（裁定と表を含む）
import-outdated = **ファイルのほうが先まで進んでいる戦闘:** { $count }
import-reopened = **再開する戦闘（{ $count }）:** { $channels }
import-stories = **終了した戦闘:** { $count }
import-already-here = すでにあるため、そのままにする戦闘: { $count }
import-filed-here = 元のチャンネルが見つからず、このチャンネルの戦闘として保存する（ここにいる全員が読めます）終了済みの戦闘: { $count }
import-closed = 空いているチャンネルがないため、終了済みとして読み込む戦闘: { $count }。続きは、`/battle export` の記録を `/battle start` に渡すと遊べます。
import-no-gm = ファイルにGMの記載がなく、あなたがGMになる戦闘: { $count }
import-long = 長すぎるため、最後の状況だけを復元する戦闘: { $count }
import-secrets = 書き出した人が陣営を担当していたため、相手側の秘密を含まない戦闘（戦場の霧のものは保存のみで、続行できません）: { $count }
import-damaged = 書き出し時に破損していたため、ファイルに入っていない戦闘: { $count }
import-in-battle = ここで戦闘中のため、そのままにします: { $names }
import-lost-role = ファイルのGMロールはこのサーバーにないため、GMロールは変更しません。`/server settings` で設定できます。
import-not-in-an-export = 書き出したファイルには、予約、入力途中のダイス、次の戦闘を待つ発言、取り消しの履歴は含まれません。
import-has-changed = その後サーバーのデータが変わったため、まだ読み込んでいません。現在の内容は次のとおりです。
import-done = 読み込みました。格納庫は `/hangar show`、戦闘は `/battle log` の「戦闘」オプションで確認できます。
import-cut-short = 長すぎるか再生できないため、経過の一部または全部を復元できなかった戦闘: { $count }。最後の状況はそのまま残っています。
