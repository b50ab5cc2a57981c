## Words

word-solomon = ソロモン夜襲戦
word-japan = 日本軍
word-allies = 連合軍
word-movement = 移動フェイズ
word-gunnery = 射撃フェイズ
word-end = 終了フェイズ
word-launching = 雷撃（終了フェイズ）
word-port = 左舷
word-starboard = 右舷
word-columns = 単縦陣（命令のない艦は前の艦に続く）
helm-p = 左
helm-s = 右
word-small = 小型艦
word-medium = 中型艦
word-large = 大型艦
word-n = 北
word-ne = 北東
word-se = 南東
word-s = 南
word-sw = 南西
word-nw = 北西
word-group = グループ
word-hex = ヘクス（列, 行）
word-turns = ターン数
word-gunnery_only = 射撃のみ（ほかは手動で処理）
edit-damage = 損害
edit-speed = 速度
edit-group = グループ
edit-id = 記号
edit-hull = 固有船体数
edit-gun = 主砲
edit-firepower = 火力
edit-hex = ヘクス
edit-burning = 火災
edit-turned = このターンの旋回
edit-engines_hit = 機関損傷
edit-director_hit = 方位盤損傷
edit-shocked = このターン射撃不能
edit-size = 艦の大きさ
edit-heading = 針路
edit-torpedo = 魚雷の型
edit-torpedoes = 魚雷の残数
edit-tubes = 発射管数
band-close = { $count }ヘクス以内
band-short = 短距離
band-medium = 中距離
band-long = 長距離
arc-fore = 前方
arc-side = 側方
arc-aft = 後方
level-light = 小破
level-medium = 中破
level-heavy = 大破
level-sunk = 沈没
level-none = 小破未満
modifier-target_stopped = 目標停止
modifier-target_slow = 目標低速
modifier-target_burning = 目標火災
modifier-turned = 旋回
modifier-concentrated = 集中射撃
modifier-massed = 多数の集中射撃
modifier-sustained = 連続射撃
modifier-smoke = 煙幕
modifier-director = 方位盤損傷
modifier-combing = 射線と平行
table-bands = 射程距離
table-straddle = 夾叉値
table-modifiers = 夾叉の修正
table-hit_dice = 命中ダイス数
table-hits = 命中判定
table-damage = 損害判定
table-special = 特殊損傷
table-burning = 火災判定
table-torpedoes = 雷撃
outcome-japan = 日本軍の勝利
outcome-allies = 連合軍の勝利
outcome-draw = 引き分け
purpose-straddle = 夾叉判定
purpose-hits = 命中判定
purpose-blows = 損害判定（命中1発につき1個）
purpose-green = 追加打撃（緑）
purpose-special = 特殊損傷（赤）
purpose-burning = 火災判定
purpose-on_target = 捕捉判定
purpose-torpedo_hits = 魚雷の命中判定（1本につき1個）

## The report

salvo-title = { $ship }への射撃：夾叉{ $count }、{ $hits }、損害{ $points }
salvo-missed-title = { $ship }への射撃：夾叉せず
hits = 命中{ $count }発
hexes = { $count }ヘクス
straddle-value = 夾叉値 **{ $needed }** = { $working }
straddled = ○ 夾叉
missed = × 外れ
hit-dice = 命中判定 { $dice } → **{ $count }発**（{ $arc }火力{ $firepower }）{ $ship }
damage-dice = 損害判定（出目＋装甲）: { $dice }
green-dice = 追加打撃: { $dice }
green = 🟢緑
red = 🔴赤
red-die = 特殊損傷: `{ $face }` → { $result }
special-magazine = 弾薬庫被弾。損害{ $points }、火災発生
special-bridge = 艦橋被弾。{ $plural ->
    [zero] 失うCPは残っていない
   *[other] { $count }CPを失う
}
special-turret = 砲塔被弾。損害{ $points }、火災発生
special-engines = 機関損傷。最大速度が低下
special-director = 方位盤損傷。夾叉しにくくなる
special-shock = 衝撃。次のターンは射撃できない
special-fire = 火災発生
special-nothing = 効果なし
launched-title = 魚雷発射
at-hexes = { $count }ヘクスの基本値
launched = { WORD($side) }・{ WORD($beam) }{ $held }　{ $ships }
spread-holds = （{ $plural ->
    [zero] ダミー
   *[other] 各{ $count }本
}）
on-target-roll = `{ $face }` 捕捉値 **{ $needed }** = { $working }
spread-wide = × { $launcher }の射線は{ $ship }を外れました: { $roll }
spread-on-target = ○ { $launcher }の射線が{ $ship }を捕捉: { $roll }
spread-was-a-bluff = { $ship }への雷撃はダミーでした
meeting-title = { $ship }への雷撃：{ $hits }、損害{ $points }
torpedo-dice = 命中判定 { $dice } → **{ $count }本**（{ $most }以下で命中）
torpedo-damage = 損害判定: { $dice }
damage-of-hull = 損害 { $damage }/{ $hull }
house-tables = 公式ではない独自の値を使用: { $tables }
fire-out = `{ $face }` { $ship }の火災は鎮火しました。
fire-burns = `{ $face }` 🔥 { $ship }の火災は続いています。
fire-damage = `{ $face }` 🔥 { $ship }は火災で損害1を受けました。
turn-began = 第{ $turn }ターン（{ $minutes }分経過）
cp-now = CP: 日本軍 { $japan }、連合軍 { $allies }
slowed = { $ship }は速度{ $speed }に落ちました。
final-damage = 第{ $turn }ターン。受けた損害は日本軍{ $japan }、連合軍{ $allies }。
final-handicap = { WORD($side) }はハンデ{ $points }を加えて**{ $total }**。
cast-japan = 日本軍
cast-allies = 連合軍
deed-straddles = 夾叉 { $straddles }/{ $shots }
deed-struck = { $ships }に{ $hits }
ship-sunk = 沈没: { $ship }
note-cp-spent = { WORD($side) }: **{ $cost }CP**消費（{ $before } → { $after }）
note-command-fell = { WORD($side) }の指揮値は**{ $command }**に下がりました。
note-new-level = { $ship }: **{ WORD($level, of: "level") }**
note-no-fire = 射撃はありません。
note-held-course = 全艦、針路・速度そのまま。
note-ran-path = `{ WORDS($path, of: "helm") }` 速度{ $speed }、針路{ WORD($heading) }　{ $ships }
note-followed = 単縦陣で続航　{ $ships }
note-stopped-by-land = 🏝 陸地の手前で停止　{ $ships }
note-command-restored = { WORD($side) }の指揮値は**{ $command }**に戻りました。
note-handicap = { WORD($side) }: ハンデ { $points }
note-columns = 単縦陣: { WORD($mode) }
note-cannot-launch = { $ship }は雷撃できなくなったため、命令を実行しません。
counts-left-out = ⚠ このファイルには{ $sides }の魚雷の数（秘密）が入っていません。ここから再開した戦闘では、GMが `/ship edit` で設定するまで、各艦が最初に全門2回分を積んでいたものとして扱います。陣営を担当していないGMの書き出しには、すべて入ります。
usual-points = ⚠ ファイルの `sides` に{ WORD($side) }のCPがないため、このボットの標準値（指揮値{ $command }、CP{ $cp }）にしました。`/order points` で変更できます。
note-turned = 速度{ $speed }、旋回　{ $ships }
note-steamed = 速度{ $speed }、直進　{ $ships }
note-took-side = { $who }が{ WORD($side) }を担当します。
note-left-side = { $who }が{ WORD($side) }の担当を外れました。
note-points = { WORD($side) }: CP { $cp }、指揮値 { $command }
note-options = 射撃のみ: { WORD($mode) }／ターン数: { $turns }／視界: { $visibility }
note-orders-void = このフェイズの命令は両軍とも出し直してください。
note-orders-reopened = ここまでの命令は残っています。両軍とも命令を直せます。済んだらもう一度「命令完了」を押してください。
note-unpaid = { WORD($side) }はCPが足りなくなったため、命令を1件実行できません。

## The board

fleet-line = **{ WORD($side) }**　CP { $cp }・指揮値 { $command }・{ $who }
is-ready = ✅ 命令完了
speed-of = 速{ $speed }
on-fire = 🔥火災
engines-hit = 機関損傷
director-hit = 方位盤損傷
is-shocked = 衝撃
has-turned = ↪
has-straddled = ○→{ $target }
score = 失点 **{ $total }**
score-with-handicap = 失点 **{ $total }**（ハンデ{ $points }を含む）
map-turn = 第{ $turn }ターン
map-tracks = 航跡図
sheet-size = 大きさ: { $value }
sheet-torpedo = 魚雷: { $kind }（1回{ $tubes }本まで、{ $left }）
torpedoes-left = 残り{ $count }本
number-secret = 残数は秘密
torpedo-type-type93 = 九三式
torpedo-type-53cm = 53cm
sheet-group = グループ: { $value }
sheet-armor = 装甲（短/中/長）: { $value }
sheet-gun = 主砲: { $value }
sheet-firepower = 火力（前方-側方-後方）: { $value }
sheet-speed = 速度: { $value }
sheet-hex = ヘクス: { $value }
sheet-heading = 針路: { $value }
columns-solomon = `船体     装甲     火力`
fleets-ready = プレイヤーは陣営を選び、GMは「戦闘開始」を押してください。担当のいない陣営はGMが動かします。
fleets-empty = 両軍の艦隊を用意してください。GMは「準備」から、陣営を選んだ人は `/ship add` や `/ship import` で追加できます。
phase-title = 第{ $turn }ターン・{ WORD($phase) }
orders-prompt = 命令待ち: { $sides }。GMは「先へ進める」で打ち切れます。
end-prompt = 盤上で処理した結果はここで記録します。次へ進むと火災判定です。確認待ち: { $sides }
dice-prompt = 両軍の命令がそろいました。「先へ進める」を押して出目を入力してください。
idle-prompt = 待っている命令はありません。「先へ進める」を押してください。
offer-of-a-side = { WORD($side) }にはまだ担当者がいません。参加してから、もう一度「命令」を押してください。担当は `/order side` で外れられます。
call-to-order = 第{ $turn }ターン・{ WORD($phase) }です。命令してください。
call-to-go-on = 第{ $turn }ターン・{ WORD($phase) }です。済んだら「次へ」を押してください。
call-to-advance = 第{ $turn }ターン・{ WORD($phase) }の両軍の命令がそろいました。「先へ進める」を押してください。
gunnery-only = 射撃のみ: CPの回復、速度、火災、勝敗は手動で処理します。
button-take-side = { WORD($side) }で参加
button-autopilot-side = { WORD($side) }をボットに任せる
button-orders = { WORD($side) }の命令
button-done = { WORD($side) }：次へ
button-points = CPを変更
button-sheets = 記録シート
sheets-panel = 損害、速度、火災などを手動で変更する艦を選んでください。
field-cp = { WORD($side) }のCP
field-command = { WORD($side) }の指揮値
field-visibility = 視界のヘクス数（0で無制限）

## The order screen

screen-title = { WORD($side) }・{ WORD($phase) }・CP 残り{ $left }/{ $cp }
no-orders-yet = まだ命令はありません。
earlier-orders = …これより前に{ $count }件
fire-order = ✓ { $ships } → { $target }（{ $details }）
path-order = ✓ { $ships }: `{ WORDS($path, of: "helm") }`
with-followers = （続航: { $ships }）
launch-order = ✓ { $ships } → { WORD($beam) }: { $plural ->
    [zero] ダミー
   *[other] 魚雷{ $count }本
}
chosen-ships = **選択中:** { $ships }
order-in-hand = **目標:** { $target }（{ $details }）
hexes-between = { $hexes }ヘクス
would-follow = **続航:** { $ships }
no-order-follows = 命令のない艦はCPを使わず、前の艦に続くか直進します。一斉回頭するには、列の全艦を選んでください。
the-rest-follow = 残りの艦は単縦陣で続きます。「命令完了」を押すか、列から外す艦を選んでください。
warning-land = ⚠ 陸地の手前で止まります: { $ships }
warning-turn-lost = ⚠ 陸地で止まった艦は、次の60°旋回を1回しか行えません。旋回しきれない艦: { $ships }
at-the-shore = 正面は陸地です。旋回するとその場で60°だけ向きが変わり、次のターンから動けます。
warning-met = ⚠ 敵の射線にかかります（捕捉される確率）: { $ships }
warning-wedge = ⚠ 移動後も敵の射線の範囲内です: { $ships }
ship-at-risk = { $ship } { $chance }
hazard-land = ⚠陸地
hazard-torpedoes = ⚠{ $ships }隻
too-dear = { $cost }CP必要ですが、残りは{ $left }です。艦を減らすか、命令を取り消すか、「命令完了」を押してください。
too-dear-set-cp = { $cost }CP必要ですが、残りは{ $left }です。艦を減らすか、「CPを変更」で直してください。
cannot-repeat = CPが足りず前回の射撃を繰り返せない艦: { $count }隻
cannot-repeat-at-all = 前回の射撃を（一部または全部）繰り返せない艦: { $ships }。その射撃は繰り返しに含まれません。
cannot-repeat-set-cp = CPが足りず前回の射撃を繰り返せない艦: { $count }隻。このターンの分は「CPを変更」で加えます。
nothing-to-order = このフェイズに出せる命令はないため、命令完了として扱います。
waiting-for-turn = このターンの残りも命令完了。相手を待っています。
wedge-on-beam = **{ WORD($beam) }の射線内:**
wedge-is-empty = 敵はいません。
quarry = { $ship }・{ $hexes }・{ $chance }
quarry-footnote = 確率は、敵が針路を保った場合に次のターンで捕捉する見込みです。
last-turn-launch = ⚠ 最終ターンのため、魚雷が走る前に戦闘が終わります。
button-beam = { WORD($beam) }・射線内{ $count }隻
button-launch = { $count }本発射・{ $cost }CP
button-bluff = ダミー・{ $cost }CP
button-ready-for-turn = このターンの残りも完了
button-fire-some-again = CPの続く限り前回と同じ
all-ordered = 命令できる艦は残っていません。「命令完了」を押してください。
waiting-for-other = 命令完了。相手を待っています。
no-legal-target = 選択中の艦には撃てる目標がありません。別の艦を選ぶか、「命令完了」を押してください。
choose-a-target-to-fire = 目標を選ぶと、そのまま命令になります。
fire-gives-the-order = 「射撃を命令」を押すまで命令にはなりません。
no-order-holds-course = 命令のない艦は、CPを使わず針路と速度を保ちます。
prospect = 夾叉 { $straddle }・損害期待値 { $damage }・{ $cost }CP
target-offer = { $target }・{ $hexes }ヘクス・{ $arcs }・{ $able }/{ $count }隻
choose-ships = 命令する艦
choose-range = 距離と射界
choose-conditions = 修正
choose-speed = 速度を選ぶ…
condition-turned = 射撃艦が旋回した
condition-smoke = 煙幕
condition-stopped = 目標は停止
condition-slow = 目標速度1～{ $slow }
condition-fast = 目標速度{ $fast }以上
move-straight = 速度{ $speed }で直進・{ $cost }CP
move-turned = 速度{ $speed }で旋回・{ $cost }CP
move-at-speed = 速度{ $speed }・{ $turn }
turn-port = 左60°・{ $cost }CP
turn-starboard = 右60°・{ $cost }CP
turn-hard-port = 左120°・{ $cost }CP
turn-hard-starboard = 右120°・{ $cost }CP
turn-began-of = 第{ $turn }ターン（全{ $turns }ターン、{ $minutes }分経過）
field-path = 経路
path-hint = 「2 左 3」で、2前進、左へ60°、3前進。
button-type-path = 経路を入力
button-give-fire = 射撃を命令
button-next-group = 次のグループ
button-fire-again = 全艦前回と同じ
button-fire-rest-again = 可能な艦は前回と同じ
button-cancel-order = 最後の命令を取消
button-ready = 命令完了
button-ready-without-firing = 射撃せずに命令完了
button-unready = 命令をやり直す

## Tables, forecast and help

tables-attached = 新しい戦闘で使われる表です。アスタリスクつきの値をお手持ちのゲームの値に書き換え、`/server tables` に添付してください。
tables-loaded = これから始める戦闘はこの表を使います。独自の値のままの箇所: { $count }
tables-break = ⚠ この表では「{ $scenario }」を開けません: { $cause }
tables-reset = これから始める戦闘は、付属の表を使います。
forecast-stage-solomon = 第{ $count }ターン
forecast-risks-solomon = 大破以上になる確率／沈没する確率
credit-solomon = 『ソロモン夜襲戦』の非公式支援ツールです。表の値の多くと、海図・雷撃のルールは独自のものです。索敵は扱いません。
help-solomon =
    { "**" }はじめかた**　海図つきなら `/battle start scenario:vella-lavella`、手持ちの盤なら `/battle start scenario:solomon` をGMが実行します。プレイヤーが陣営を選び、GMが「戦闘開始」を押します。1人で遊ぶなら、片方を担当して、もう片方の「ボットに任せる」を押します。

    { "**" }ターン**　移動、射撃、終了の順に進みます。自軍の「命令」ボタンで秘密裏に命令し、「命令完了」を押します。両軍がそろうと解決されます。「おまかせ」なら自動で命令します。

    { "**" }CP**　旋回、変速、射撃、雷撃に使い、必要な数は命令ごとに表示されます。毎ターン、指揮値と同じだけ回復します。単縦陣は先頭艦に命令すれば、後続艦はCPなしで続きます。

    { "**" }射撃**　各艦がD10で夾叉判定を行い、夾叉したら命中判定、命中ごとに損害判定をします。緑は追加打撃、赤は特殊損傷です。○は前のターンの夾叉です。

    { "**" }雷撃**　海図では、終了フェイズに左右どちらかの舷へ扇形に発射し、移動フェイズに走ります。本数は秘密なので、ダミーも撃てます。避けるには、射線から離れる向きに回頭します。

    { "**" }勝敗**　敵を全滅させるか、最終ターン終了時に失点（損害とハンデの合計）が少ない側の勝ちです。

    { "**" }手動処理**　記録シートは `/ship edit` で直せます。実際のダイスを使うには `/battle settings` で切り替えます。
order-warning = ⚠ 命令は有効です。間違いなら取り消してください: { $cause }
