## Words

word-star-heroes = スターヒーローズ
word-heroes = 味方
word-enemies = 敵
word-intellect = 知力
word-dexterity = 器用
word-body = 体力
word-combat = 戦闘
word-mind = 精神
word-agility = 敏捷
word-initiative = 先制値
word-maneuver = 機動値
word-armor = 装甲点
word-accuracy = 命中値
word-reload = 再装填
word-pierce = 貫通
word-weapon = 武器
word-detection = 索敵
word-effects = 効果
word-attack = 命中力
word-evasion = 回避力
word-damage = ダメージ
word-mob = モブ
word-pilot = 操縦担当
word-hand = 乗員{ $number }
word-modifier = 修正
word-weapons = 武器
word-do = 内容
word-when = いつ
word-effect = 効果
word-area = 範囲
word-amount = 金額
word-why = 理由
word-next = 次の戦闘
word-reward = 報酬
word-briefing = ブリーフィング
word-round = ラウンド
word-front_break = フロントブレイク
word-wrecked = 大破
word-down = 戦闘不能
word-destroyed = 爆発四散
word-wiped_out = 全滅
word-surrendered = 降伏
word-fled = 逃走
word-present = 戦闘中
word-intact = 無傷
word-damaged = 損傷あり
word-critical = 損傷大
word-visibility = プレイヤーへの公開
word-open = 数値を公開
word-hidden = 数値を秘匿
word-held = 増援として待機
word-own = 自船
word-ally = 味方1隻
word-enemy = 敵1隻
word-fumble = ファンブルの条件（独自裁定）
word-all_ones = すべての出目が1
word-any_one = 1の出目がある
word-ones_over_sixes = 1の数が6の数より多い
word-detection_bonus = 索敵の+4が続く期間（独自裁定）
word-battle = 戦闘中ずっと
word-first_strike = 先制攻撃のみ
edit-dp = DP
edit-max_dp = 最大DP
edit-initiative = 先制値
edit-maneuver = 機動値
edit-armor_points = 装甲点
edit-autopilot = 自動操縦
edit-visibility = 公開設定
edit-presence = 状態
edit-side = 陣営
edit-lead = リーダー指定
edit-mob = モブ扱い
edit-max_mp = 最大MP
edit-max_hp = 最大HP
edit-mp = MP
edit-hp = HP
edit-intellect = 知力
edit-dexterity = 器用
edit-body = 体力
edit-combat = 戦闘
edit-mind = 精神
edit-agility = 敏捷
edit-intellect_check = 知力の判定値
edit-dexterity_check = 器用の判定値
edit-body_check = 体力の判定値
edit-combat_check = 戦闘の判定値
edit-mind_check = 精神の判定値
edit-agility_check = 敏捷の判定値
outcome-heroes_defeated = 味方の敗北
outcome-enemies_defeated = 味方の勝利
outcome-heroes_withdrew = 味方が離脱
outcome-enemies_withdrew = 敵が離脱
outcome-heroes_broke_through = 味方が強行突破
outcome-enemies_broke_through = 敵が強行突破
purpose-intellect = 知力チェック
purpose-dexterity = 器用チェック
purpose-body = 体力チェック
purpose-combat = 戦闘チェック
purpose-mind = 精神チェック
purpose-agility = 敏捷チェック
purpose-damage = ダメージ
purpose-repair = 修理
purpose-withdrawal = 離脱判定

## Results
## Japanese breaks a line anywhere, so a weapon's name comes first in its sentence, where it has a whole line of room.

hit-title = { $weapon }が命中（{ $who } → { $target }）
miss-title = { $weapon }は外れ（{ $who } → { $target }）
parting-title = { $weapon }で突破への攻撃（必中　{ $who } → { $target }）
attack-total = 命中力 { $working }
evasion-total = 回避力 { $working }
helpless = 回避力 **0**（大破した船は回避できません）
fumble = **ファンブル**
damage = ダメージ **{ $total }** = { $working }
raw-damage = 原ダメージ **{ $total }** = { $working }
dp-left = DP { $before } → **{ $after }**
ships-left = 残り { $before }隻 → **{ $after }隻**
now-wrecked = 💥 **{ $ship }は大破しました。**
now-destroyed = 💥 **{ $ship }は爆発四散しました。**
mob-wiped-out = 💥 **{ $ship }は全滅しました。**
crew-damage = 乗員は全員 **{ $points }** 点のダメージを受けます。
brief-hit = 🎯 { $who } → { $target } 命中 **{ $points }**
brief-hit-unseen = 🎯 { $who } → { $target } 命中
brief-miss = 💨 { $who } → { $target } 外れ
brief-affected = ✦ { $effect }の効果 → { $ship }
detection-title = 索敵判定
detection-won = { WORD($side) }が索敵に成功。命中力+4と先制攻撃を得ます。
detection-tied = 索敵は引き分け。先制攻撃はありません。
withdrawal-title = 離脱判定
withdrawal-won = 成功。{ WORD($side) }は戦場を離れます。
withdrawal-tied = 失敗。この船の手番は終わります。
stunt-title = { $who }の特殊行動
stunt-waiting = GMの裁定待ち: { $text }
check-title = { $who }の{ WORD($ability) }チェック
check-against = 目標値{ $target }: **{ $verdict }**
check-is-secret = 数値を秘匿しているため、あなたにだけ表示し、ログにも残しません。
affected = ✦ { $effect }の効果 → { $ship }（{ $plural ->
    [zero] 先制攻撃の
   *[other] 第{ $count }ラウンド
}終了まで）
effect-ended = { $effect }の効果が切れました（{ $ship }）。
round-title = 第{ $round }ラウンド（{ $count }分経過）
first-strike-title = 先制攻撃
round-losses = 前のラウンドの損失: { $ships }
and-more = ほか{ $count }隻
battle-length = 第{ $count }ラウンドで決着。
tally = 命中 { $hits }/{ $shots }
crew-took = 乗員に{ $points }点のダメージ
note-passed = { $who }はパスしました。
note-delayed = { $ship }は{ $other }の直後まで行動を遅らせます。
note-breaking-through = 🚀 { $ship }がフロントブレイクで強行突破を図ります。
note-used-skill = { $who }が{ $skill }を使用。
note-effect-lifted = { $ship }の{ $effect }を解除しました。
note-effect-prepared = { $ship }に{ $effect }を付けました。
note-stunt-works = ✅ 特殊行動は成功: { $text }
note-stunt-fails = ❌ 特殊行動は失敗: { $text }
note-stunt-skipped = 特殊行動は裁定せずに進めます: { $text }
note-held-fire = { WORD($side) }は突破する船への攻撃を見送りました。
note-no-parting-shot = 撃てる武器がないため、突破する船への攻撃はありません。
note-brought-down = 💥 **{ $ship }は{ $fate ->
    [wrecked] 大破
    [destroyed] 爆発四散
   *[other] 全滅
}しました。**
note-crew-damage = 乗員は全員 **{ $points }** 点のダメージを受けます。
note-fights-on = { $ship }が戦闘に復帰しました。
note-fights-next-round = { $ship }が戦闘に復帰しました。このラウンドの手番は失っているため、次のラウンドから行動します。
note-scouts-unused = 索敵の結果を宣言したため、指名した代表は判定していません。
note-plan-played = 📝 { $who }の予約どおりに行動します。
note-plan-retargeted = 📝 { $who }の予約: { $ship }がいないため、目標は自動操縦が選びます。
note-plan-dropped = 📝 GMが{ $who }の予約を取り消しました。
note-stepped-away-autopilot = 🤖 { $who }は離席中です。自動操縦が代わりに行動します（回数制限のある武器やスキルは使いません）。
note-seat-autopilot-on = 🤖 { $who }を自動操縦にしました（回数制限のある武器やスキルは使いません）。
note-seat-autopilot-off = { $who }の自動操縦を解除しました。
note-joined = { $who }が{ $ship }に乗り込みました。
note-stepped-away = { $who }は離席中です。GMが代わりに行動します。
note-came-back = { $who }が戻りました。
note-handed-over = { $who }の担当プレイヤーが替わりました。
note-seat-freed = { $who }は空席になりました。
note-took-helm = { $who }が{ $ship }の操縦担当になりました。
note-kept = { $ship }を持ち船にしました。戦闘終了時に損傷が引き継がれます。
note-kept-in-place = { $ship }を持ち船「{ $name }」にしました。戦闘終了時に格納庫の船を上書きします。
note-crew-edited = { $who }の{ WORD($field, of: "edit") }: { $before } → { $value }
note-crew-skills = { $who }のスキル: { $skills }
note-crew-removed = { $who }が{ $ship }を降りました。
note-renumbered = 待機中の増援の数が番号からわからないよう、{ $before }を{ $ship }に変更しました。
note-short-handed = ⚠ { $ship }は武器が{ $weapons }つ、乗員が{ $count }人です。1ラウンドに撃てるのは1人1つまでです。乗員は船のパネルの「乗員」か `/crew edit` で追加できます。
note-rulings = 独自裁定／チェック: { $check }／ファンブル: { WORD($fumble) }／索敵の+4: { WORD($detection_bonus) }
note-rearmed = { $ship }の武器: { $weapons }
note-looks = { $ship }の様子: { WORD($condition) }
note-removed-unkept = { $ship }を取り除きました。この損傷は格納庫に反映されません。反映するには、取り消してから状態を「逃走」にしてください。

## The board

lobby-ready = プレイヤーは「参加」を（もう一度押すとキャラクターを直せます）、そろったらGMは「戦闘開始」を押してください。
lobby-empty = 両陣営に戦える船が必要です。GMは「準備」から追加してください。味方の船ができたら「参加」できます。
turn-title = 第{ $round }ラウンド・{ $ship }の手番
first-strike-turn-title = 先制攻撃・{ $ship }の手番
to-act = 行動待ち: { $who }
gm-acts-for = 行動待ち: GM（{ $who }の代理）
parting-prompt = { $who }は「行動」を押して、突破する船への攻撃（必中）を選んでください。
held-by-stunt = 行動待ち: GM。特殊行動を裁定するかスキップするまで、自動操縦は止まっています。
who-has-planned = 📝 予約あり: { $who }
who-is-on-autopilot = 🤖 自動操縦: { $who }
call-to-act = { $plural ->
    [zero] 先制攻撃
   *[other] 第{ $count }ラウンド
}、{ $ship }の手番です。行動してください。
call-to-act-for = { $plural ->
    [zero] 先制攻撃
   *[other] 第{ $count }ラウンド
}、{ $ship }の手番です。{ $who }の代わりに行動してください。
call-to-part = { $ship }が強行突破します。突破する船への攻撃を選んでください。
mob-attacks-left = { $ships }隻・残り{ $count }回攻撃
mob-strength = { $ships }隻・{ $count }回攻撃
effect-until = { $effect }（{ $plural ->
    [zero] 先制攻撃のあいだ
   *[other] 第{ $count }ラウンドまで
}）
is-away = （離席中）
lasts = このラウンドと、あと{ $count }ラウンド
uses-left = 残り{ $left }/{ $uses }回
skill-on-own = 対象: 自船
skill-on-ally = 対象: 味方
skill-on-enemy = 対象: 敵
button-join = 参加
button-crew = 参加・離席
button-act = 行動
button-repeat = 同じ攻撃
button-pass = パス
button-stunt-works = 特殊行動は成功（GM）
button-stunt-fails = 特殊行動は失敗（GM）
button-skip-stunts = 裁定をスキップ（GM）

## Plans and open rolls

intent-attack = { $weapon }（{ $who } → { $target }）
intent-area = { $weapon }（{ $who } → 敵全体）
intent-parting_shot = { $weapon }で突破への攻撃（{ $who } → { $target }）
intent-skill = { $who }の{ $skill }
intent-skill-on = { $who }の{ $skill } → { $target }
intent-stunt = { $who }の特殊行動: { $text }
intent-pass = { $who }はパス
intent-delay = { $who }は{ $after }の直後まで行動を遅らせる
intent-withdraw = { $who }の離脱
intent-break_through = { $who }の強行突破
intent-begin = 索敵判定
planning-title = 予約: { $who } → { $target }
planning-hint = まだ手番ではありません。ここで選んだ行動は、手番が来るとすぐに実行されます。
plan-title = 📝 { $plural ->
    [zero] 先制攻撃
   *[other] 第{ $count }ラウンド
}の予約
plan-is-private = 見えるのはあなたとGMだけです。変更するには下で選び直してください。
plan-weapon-taken = ⚠ その武器は、ほかの乗員が先に予約しています。このままでは実行できないので、下から選び直してください。
plan-lapsed-title = 📝 予約を実行できませんでした
plan-undone-title = 📝 予約の結果は取り消されました
plans-title = 📝 予約
plan-offer = 📝 この行動を予約できます: **{ $what }**
plan-takes-no-dice = 出目は予約できません。ダイスは実行のときに振ります。
no-plan-either = 予約もできません。{ $cause }
button-make-plan = 予約する
button-plan-line = セリフをつける
button-drop-plan = 予約を取り消す
button-plan-again = 同じ行動にする
choose-plan-to-drop = 予約を取り消す…

## Panels

panel-title = { $who } → { $target }
target-summary = DP { $dp }/{ $most }・機動値{ $maneuver }・装甲点{ $armor }
odds-line = **{ $weapon }**（{ $dice }）
    命中 **{ $hit }**・期待値 { $mean }・大破 { $wreck }
odds-unknown = **{ $weapon }**（{ $dice }）❔ 命中率は不明
odds-title = { $weapon }（{ $who } → { $target }）
odds-hit = 命中する
odds-damage = 装甲を抜く
odds-wreck = 大破以上にする
odds-destroy = 爆発四散させる
odds-mean = ダメージの期待値（外れを含む）: **{ $mean }**
volley = 武器のボタンで{ $count }回まとめて攻撃します。
no-weapon-ready = 撃てる武器がありません。スキル、特殊行動、パスから選んでください。
more-speak = セリフをつけて攻撃
more-single = 1回だけ攻撃
more-stunt = 特殊行動
more-delay = 行動を遅らせる
more-withdraw = 離脱
more-break-through = 強行突破（フロントブレイク）
more-pass = パス
more-as = { $who }として行動
fire-at = { $target }を攻撃
field-say = セリフ
field-stunt = 何をしますか？
field-ability = 使う能力値
delay-panel = どの船の直後に行動しますか？
parting-panel = この攻撃は必ず命中します。{ $ship }が{ $target }に撃つ武器を選んでください。
confirm-withdraw = 離脱しますか？　リーダーの船同士で 2d+先制値 を比べ、上回れば陣営ごと離脱します。この船の手番をすべて使います。
confirm-break-through = 強行突破しますか？　必ず命中する攻撃を1回受けたあと、戦闘は終わります。
button-withdraw = 離脱する
button-break-through = 強行突破する
button-act-instead = やめる
join-title = 戦闘に参加
join-panel = 用意されたキャラクターを選ぶか、自分のキャラクターで参加してください。`/hangar character` で保存しておくと、次から1クリックです。
more-seats = ほかの空席は /crew join から選べます。
choose-seat = 用意されたキャラクター…
choose-character = 自分のキャラクター…
button-new-character = 新しいキャラクター
seat-away = 離席する（GMに任せる）
seat-autopilot = 離席する（自動操縦に任せる）
seat-back = 席に戻る
seat-pilot = 操縦担当になる
seat-leave = このキャラクターを手放す
hand-over-hint = ほかの人に任せるには /crew give を使います。
short-handed = ⚠ 武器は{ $weapons }つですが、乗員{ $count }人では1ラウンドに撃ちきれません
imported-short-handed = ⚠ 武器が乗員より多く、1ラウンドに撃ちきれない船: { $names }。人数は「乗員」の列で指定できます。
imported-new-dp = ⚠ DPをファイルの値に変更しました: { $names }。`/hangar correct` で直せます。
imported-players-stay = プレイヤーのキャラクターは乗ったままです: { $names }
imported-kept-crew = 次の乗員は、ファイルの値ではなく `/hangar character` の値に従います: { $names }
columns-star-heroes = `  DP 先制 機動 装甲 乗員`
this-battle-only = この変更はこの戦闘かぎりで、保存したキャラクター「{ $who }」は変わりません。ずっと変えるには `/hangar character` を使ってください（戦闘開始前に使うと、この変更は消えます）。
kept-one-too = 保存したキャラクター「{ $who }」も変更しました。これは「取り消し」では戻りません。
is-the-pilot = 操縦担当です。
choose-member = 乗員を確認・変更…
field-intellect_check = 知力の判定値（例: 3d+6。「-」で消去）
field-dexterity_check = 器用の判定値（例: 3d+6。「-」で消去）
field-skills = スキル（「、」区切り）
skills-hint = ターゲットロック、応急修理（修理2d、味方、2回）、狙撃（フリー、命中力+2）
button-crew-list = 乗員
button-add-member = 乗員を追加
button-edit-member = 数値を変更
button-edit-skills = スキル
button-give-helm = 操縦担当にする
button-remove-member = 船から降ろす

## The GM's forms

button-paste = データを貼り付け
button-detection = 索敵の結果を決めて開始
button-weapons = 武器
button-effect = 効果を付ける
field-stat-block = 船のデータ（複数可）
stat-block-hint =
    【宇宙戦闘機】
    DP10
    先制値10 機動値20 装甲点2
    乗員1 知力25 器用30
    対艦ミサイル d×4+2 +15 2回まで使用可能
field-weapons = 1行に1つ: 武器名 | 攻撃力 | 命中修正 | 備考
field-mob = その隻数の1つのモブにする
field-check = チェックの式（独自裁定、Aは能力値）
field-stats = 修正する値
field-amount = 修正量
field-duration = このラウンドのあと続くラウンド数
effect-title = { $ship }への効果
detection-panel = 索敵判定を振らずに開始します。判定する代表を指名するには `/gm detection` を使います。

## Repair

button-repair = { $ship }を修理
button-dock = { $ship }をドックへ
button-pay-dock = 修理を頼む
more-repairs = ほかの船は /hangar repair と /hangar dock で修理できます。
repair-title = { $who }が{ $ship }を修理
repair-result = 達成値の半分は{ $half }。DP { $before } → **{ $after }**
dock-title = ドック: { $ship }
dock-quote = **{ $count }日**、**{ $credits }クレジット**でDP { $before } → { $after } になります。
docked = 修理に**{ $count }日**、費用は**{ $credits }クレジット**かかりました。
money-is-yours = この船にはまだ財布がないので、所持金は各自で管理してください。
recalled = <#{ $channel }> の戦闘から、その時点の損傷のまま呼び戻しました。その戦闘の今後の内容はこの船に反映されません。

## The report

cast-heroes = 味方
cast-enemies = 敵
cast-mob = モブ{ $count }隻
deed-damage = 与えたダメージ{ $points }点
deed-wrecked = { $ships }を撃破
deed-skills = { $skills }を使用
replay-chart-star-heroes = DPの推移
replay-end-star-heroes = { $plural ->
        [zero] 先制攻撃
       *[other] 第{ $count }ラウンド
    }
ships-battles = これまでの戦闘
earlier-battles = …ほか{ $count }件
button-ships-story = 全戦闘のリプレイを保存
deed-stunted = 特殊行動{ $count }回
deed-checked = チェック{ $count }回

## Forecast and help

forecast-stage-star-heroes = { $plural ->
    [zero] 先制攻撃
   *[other] 第{ $count }ラウンド
}
forecast-risks-star-heroes = 大破以上になる確率／爆発四散する確率
credit-star-heroes = 『スターヒーローズ』の非公式支援ツールです。チェックの式とファンブルの条件は独自裁定です。
help-star-heroes =
    { "**" }手番**　先制値の高い船から行動します。1ラウンドに乗員は1回ずつ行動でき、同じ武器は1回しか撃てません。
    「行動」で目標と命中率を確認できます。「同じ攻撃」は前回の攻撃を繰り返し、「おまかせ」は自動で選びます。手番でないときに「行動」を押すと、次の行動を予約できます。

    { "**" }攻撃**　知力チェック＋命中値が、操縦担当の器用チェック＋機動値を上回れば命中です。原ダメージから装甲点を引いてDPを減らします。DPが0で大破、−10で爆発四散します。

    { "**" }勝敗**　敵をすべて大破させれば勝ちです。「行動」からは特殊行動も、「その他の操作」からは離脱、強行突破、行動を遅らせる、スキルも選べます。

    { "**" }GM**　敵を動かし、**GM**ボタンから何でも変更できます。`/battle undo` で結果を取り消し、`/battle status` でボタンを呼び戻せます。
check-total = 達成値 { $working }
weapons-title = { $ship }の武器
decided-at-once = 先制攻撃で決着。
this-round = このラウンドのみ
fumbled-title = { $weapon }はファンブル（{ $who } → { $target }）

## Special weapons and skills

weapon-area = 敵全体を攻撃
weapon-pierce = 装甲点を{ $points }点無視
weapon-reload = 撃つと再装填に{ $count }ラウンド
weapon-effect = 命中すると{ $adds }
weapon-ready-in = ⏳ { $weapon }は再装填中です（第{ $count }ラウンドから使えます）。
skill-is-free = 行動を消費しない
skill-repairs = DPを{ $dice }回復
free-skills-first = ✦ 行動の前に使えます（その他の操作から）: { $skills }
mended-title = 🔧 { $ship }を修理
repair-total = 回復量 **{ $total }** = { $dice } { $faces }
note-flourish = 💬 { $text }
note-no-room-for-effect = { $ship }にはすでに効果が{ $most }つあるため、{ $effect }の効果は付きません。
button-special = 特殊な武器
weapons-hint = 衝撃砲 | 3d | +10 | 2回、貫通3、範囲、再装填1、効果: 回避力-2
field-pierce = 貫通（無視する装甲点）
field-area = 範囲（敵全体を攻撃）
field-reload = 再装填（撃ったあと休むラウンド数）
field-weapon-effect = 命中時の効果（「-」で消去）
weapon-effect-hint = 命中力-2 回避力-1 持続1

## A character's sheet

sheet-outside-battle = 戦闘中に減ったHPとMPは、その戦闘の終了時にこのシートへ反映されます。
field-which = 変更する項目
field-new = 新しい値
new-hint = +3 や -3 で増減、=-3 でその値に
button-roll-abilities = 能力値を振る
rolled-abilities = 🎲 3d+7 を6回
assign-them = 好きなように入れ替えてください。決定するまでシートは変わりません。
choose-two-to-swap = 入れ替える2つを選ぶ…
may-roll-again = 20以上が2つ未満なので、6つとも振り直せます。
button-keep-scores = これで決定
button-roll-again = 振り直す
button-paste-character = ココフォリア形式で貼り付け
field-ccfolia = ココフォリア用にコピーした駒データ
character-imported = { $name }を格納庫に保存しました。「参加」から選べます。
character-updated = { $name }を更新しました。データにない項目はそのままです。
not-imported = ⚠ 次の項目は読み取れないか、対応する欄がないため取り込んでいません: { $names }
went-home-hurt = 🩹 { $who }のシートは HP { $hp }、MP { $mp } になりました。

## The purse

credits = 💰 { $credits }クレジット
button-purse = 財布
button-earn = 入金する
button-spend = 支払う
purse-title = { $ship }の財布
purse-is-unused = まだ使われていません。使い始めると、ドックの費用はここから支払われます。
purse-holds = 財布には{ $credits }クレジットあります。何日預けますか？
purse-affords = 財布には{ $credits }クレジットあり、{ $plural ->
    [zero] 1日分にも足りません
   *[other] 払えるのは**{ $count }日**分です
}。
button-dock-for = { $count }日: { $credits } → DP { $dp }
field-credits = 金額（クレジット）
field-why = 理由
ledger-dock = ドック
ledger-reward = 報酬: { $battle }

## The briefing, the reward and the next battle

briefing-title = ブリーフィング
button-briefing = ブリーフィング
no-briefing = この戦闘にブリーフィングはありません。
button-story = ブリーフィングと報酬
field-briefing = 状況と勝利条件
field-reward = 勝利の報酬（クレジット）
field-next = 次の戦闘
next-hint = 保存した編成の名前
next-is-not-saved = 「{ $name }」という編成はまだありません。次へ進む前に `/battle save` で保存してください。
note-story-set = ブリーフィング、報酬、次の戦闘を設定しました。
reward-for-winning = 💰 勝利の報酬: { $credits }クレジット
reward-for = 💰 { $credits }クレジット・{ $outcome }
reward-paid = 報酬の**{ $credits }クレジット**を{ $ship }の財布に入れました。
reward-unpaid = 持ち船として保存された味方の船がないため、報酬の{ $credits }クレジットはどの財布にも入っていません。
reward-was-paid = 報酬の{ $credits }クレジットは、この戦闘が前に終了したときに支払い済みです。
as-before-the-battle = この戦闘の前の状態に戻りました
offer-next-battle = 修理を済ませてから「次の戦闘へ」を押してください。
offer-try-again = 失うものはありません。「もう一度遊ぶ」でこの戦闘をやり直せます。
is-a-rematch = 再戦のため、損傷、負傷、報酬は格納庫に反映されません。
button-next-battle = 次の戦闘へ
button-go-on = 続ける
button-call-off = 再戦をやめる
lobby-no-gm = GMはいません。「参加」で席を選び、そろったら「戦闘開始」を押してください。敵と空席はボットが担当します。
record-lacks-cues = ⚠ プレイヤーの記録には、これから起こるイベントが含まれません。この記録から再開すると、イベントのない戦闘になります。

## Cues

button-cues = イベント
cues-title = これから起こるイベント
no-cues = ありません。イベントは、ラウンドの開始時や船のDPが一定以下になったときに、自動で1回だけ起こります。
cues-are-secret = 起こるまでプレイヤーには見えません。1つの戦闘に{ $most }件まで置けます。
cue-at-round = { $plural ->
    [zero] 先制攻撃
   *[other] 第{ $count }ラウンド
}の開始時
cue-at-dp = { $ship }のDPが{ $dp }以下になったとき
cue-adds = ➕ { WORD($side) }に{ $ship }×{ $count }
button-cue-reinforcements = 増援
button-cue-line = セリフ
button-cue-form = 第二形態
button-cue-outcome = 決着
choose-cue-to-drop = イベントを取り消す…
field-cue-when = いつ
cue-when-round = ラウンドの開始時
cue-when-ship = { $ship }のDPが減ったとき
field-cue-number = ラウンド数、またはDP（0で大破したとき）
field-cue-dp = DPがこの値以下になったら
field-cue-ships = 登場する船
field-cue-line = セリフやナレーション
field-cue-speaker = 話し手（空欄ならナレーション）
field-cue-outcome = 結果
field-second-form = 変わる部分（船のデータと同じ書き方）
second-form-hint = 
    【覇王・真の姿】
    DP40 装甲点6
    衝撃砲 3d +14 範囲
note-cue-added = イベントを用意しました。
note-cue-dropped = イベントを取り消しました。
cue-skipped = ⚠ イベントの { $step } を実行できませんでした
cues-skipped = ⚠ 実行できなかったイベントの処理が{ $count }件あります。理由は `/battle log` で確認できます。
