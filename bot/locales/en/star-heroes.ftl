## Words

word-star-heroes = Star Heroes
word-heroes = the heroes
word-enemies = the enemies
word-intellect = intellect
word-dexterity = dexterity
word-body = body
word-combat = combat
word-mind = mind
word-agility = agility
word-initiative = initiative
word-maneuver = maneuver
word-armor = armor
word-accuracy = accuracy
word-reload = reload
word-pierce = pierce
word-weapon = Weapon
word-detection = detection
word-effects = effects
word-attack = attack
word-evasion = evasion
word-damage = damage
word-mob = mob
word-pilot = pilot
word-hand = Crew { $number }
word-modifier = modifier
word-weapons = weapons
word-do = what happens
word-when = when
word-effect = effect
word-area = area
word-amount = credits
word-why = what for
word-next = next battle
word-reward = reward
word-briefing = briefing
word-round = round
word-front_break = Front Break
word-wrecked = wrecked
word-down = down
word-destroyed = destroyed
word-wiped_out = wiped out
word-surrendered = surrendered
word-fled = fled
word-present = in the fight
word-intact = intact
word-damaged = damaged
word-critical = badly damaged
word-visibility = What players see
word-open = numbers shown
word-hidden = numbers hidden
word-held = out of sight
word-own = own ship
word-ally = an ally
word-enemy = an enemy
word-fumble = Fumble (house ruling)
word-all_ones = all dice show 1
word-any_one = any die shows 1
word-ones_over_sixes = more 1s than 6s
word-detection_bonus = Detection's +4 lasts (house ruling)
word-battle = the whole battle
word-first_strike = the first strike only
edit-dp = DP
edit-max_dp = maximum DP
edit-initiative = initiative
edit-maneuver = maneuver
edit-armor_points = armor
edit-autopilot = autopilot
edit-visibility = visibility
edit-presence = state
edit-side = side
edit-lead = lead ship
edit-mob = mob
edit-max_mp = maximum MP
edit-max_hp = maximum HP
edit-mp = MP
edit-hp = HP
edit-intellect = intellect
edit-dexterity = dexterity
edit-body = body
edit-combat = combat
edit-mind = mind
edit-agility = agility
edit-intellect_check = intellect check
edit-dexterity_check = dexterity check
edit-body_check = body check
edit-combat_check = combat check
edit-mind_check = mind check
edit-agility_check = agility check
outcome-heroes_defeated = The heroes are defeated
outcome-enemies_defeated = The heroes win
outcome-heroes_withdrew = The heroes withdraw
outcome-enemies_withdrew = The enemies withdraw
outcome-heroes_broke_through = The heroes break through
outcome-enemies_broke_through = The enemies break through
purpose-intellect = the intellect check
purpose-dexterity = the dexterity check
purpose-body = the body check
purpose-combat = the combat check
purpose-mind = the mind check
purpose-agility = the agility check
purpose-damage = damage
purpose-repair = the repair
purpose-withdrawal = the withdrawal

## Results

hit-title = { $who } fires { $weapon } at { $target }: HIT
miss-title = { $who } fires { $weapon } at { $target }: miss
parting-title = Parting shot: { $who } fires { $weapon } at { $target }
attack-total = Attack { $working }
evasion-total = Evasion { $working }
helpless = Evasion **0**: a wreck cannot evade
fumble = **fumble**
damage = Damage **{ $total }** = { $working }
raw-damage = Raw damage **{ $total }** = { $working }
dp-left = DP { $before } → **{ $after }**
ships-left = Ships { $before } → **{ $after }**
now-wrecked = 💥 **{ $ship } is wrecked.**
now-destroyed = 💥 **{ $ship } explodes.**
mob-wiped-out = 💥 **{ $ship } is wiped out.**
crew-damage = Everyone aboard takes **{ $points }** damage.
brief-hit = 🎯 { $who } hits { $target }: **{ $points }**
brief-hit-unseen = 🎯 { $who } hits { $target }
brief-miss = 💨 { $who } misses { $target }
brief-affected = ✦ { $effect } is on { $ship }.
detection-title = Detection
detection-won = Won by { WORD($side) }: +4 to attack, and the first strike.
detection-tied = Nobody wins detection, so there is no first strike.
withdrawal-title = Withdrawal
withdrawal-won = It works: { WORD($side) } get away.
withdrawal-tied = It fails, and takes the ship's turn.
stunt-title = { $who } tries a stunt
stunt-waiting = For the GM to rule on: { $text }
check-title = { $who }: { WORD($ability) } check
check-against = Target number { $target }: **{ $verdict }**
check-is-secret = Their numbers are hidden, so only you see this, and it is not in the log.
affected = ✦ { $effect } is on { $ship } until the end of { $plural ->
    [zero] the first strike
   *[other] round { $count }
}.
effect-ended = { $effect } has ended on { $ship }.
round-title = Round { $round } · { $count } { $plural ->
    [one] minute
   *[other] minutes
} elapsed
first-strike-title = First strike
round-losses = Lost last round: { $ships }
and-more = and { $count } more
battle-length = Decided in round { $count }.
tally = { $hits }/{ $shots } hits
crew-took = crew took { $points } damage each
note-passed = { $who } passes.
note-delayed = { $ship } waits until after { $other }.
note-breaking-through = 🚀 { $ship } leads a Front Break.
note-used-skill = { $who } uses { $skill }.
note-effect-lifted = { $effect } is lifted from { $ship }.
note-effect-prepared = { $effect } is on { $ship }.
note-stunt-works = ✅ The stunt works: { $text }
note-stunt-fails = ❌ The stunt fails: { $text }
note-stunt-skipped = The battle goes on without a verdict on the stunt: { $text }
note-held-fire = The parting shot is not taken: { WORD($side) } hold their fire.
note-no-parting-shot = There is no parting shot: no weapon is left to take it.
note-brought-down = 💥 **{ $ship } { $fate ->
    [wrecked] is wrecked
    [destroyed] explodes
   *[other] is wiped out
}.**
note-crew-damage = Everyone aboard takes **{ $points }** damage.
note-fights-on = { $ship } is back in the fight.
note-fights-next-round = { $ship } is back in the fight. It has lost this round's turn, and acts in the next.
note-scouts-unused = Detection was declared, so no scout rolled for it.
note-plan-played = 📝 { $who } acts as planned.
note-plan-retargeted = 📝 { $who } acts as planned, but { $ship } is gone, so the autopilot picks the target.
note-plan-dropped = 📝 The GM has dropped { $who }'s plan.
note-stepped-away-autopilot = 🤖 { $who } is away. The autopilot acts for them, sparing limited weapons and skills.
note-seat-autopilot-on = 🤖 The autopilot acts for { $who }, sparing limited weapons and skills.
note-seat-autopilot-off = The autopilot no longer acts for { $who }.
note-joined = { $who } is aboard { $ship }.
note-stepped-away = { $who } is away. The GM acts for them.
note-came-back = { $who } is back.
note-handed-over = { $who } has a new player.
note-seat-freed = { $who } has no player now.
note-took-helm = { $who } takes the helm of { $ship }.
note-kept = { $ship } is now a campaign ship. Its damage is kept when the battle ends.
note-kept-in-place = { $ship } is now the campaign ship { $name }. It takes the old one's place in the hangar when the battle ends.
note-crew-edited = { $who } · { WORD($field, of: "edit") }: { $before } → { $value }
note-crew-skills = { $who }'s skills: { $skills }
note-crew-removed = { $who } has left { $ship }.
note-renumbered = { $before } is now { $ship }, so that the numbers do not give away what is out of sight.
note-short-handed = ⚠ { $ship } has { $weapons } weapons and a crew of { $count }. Each member fires one a round. To add crew, use **Crew** on the ship's panel, or `/crew edit`.
note-rulings = House rulings · check: { $check } · fumble: { WORD($fumble) } · detection's +4: { WORD($detection_bonus) }
note-rearmed = { $ship }'s weapons: { $weapons }
note-looks = { $ship } looks { WORD($condition) }.
note-removed-unkept = { $ship } is removed, so the hangar will not keep its damage. To keep it, undo and mark the ship as fled.

## The board

lobby-ready = Players: press **Join**, and again to correct your character. GM: press **Begin** when everyone is aboard.
lobby-empty = Each side needs a ship that can fight. GM: press **Prepare** to add one. Players can **Join** once the heroes have one.
turn-title = Round { $round } · { $ship }'s turn
first-strike-turn-title = First strike · { $ship }'s turn
to-act = To act: { $who }
gm-acts-for = To act: GM, for { $who }
parting-prompt = { $who }: press **Act** to choose the parting shot, which always hits.
held-by-stunt = To act: GM. The autopilot waits for a verdict on the stunt, or a skip.
who-has-planned = 📝 Planned: { $who }
who-is-on-autopilot = 🤖 On autopilot: { $who }
call-to-act = Your move: { $ship }'s turn in { $plural ->
    [zero] the first strike
   *[other] round { $count }
}.
call-to-act-for = Act for { $who }: { $ship }'s turn in { $plural ->
    [zero] the first strike
   *[other] round { $count }
}.
call-to-part = { $ship } is breaking through. Choose the parting shot.
mob-attacks-left = { $ships } ships, { $count } { $plural ->
    [one] attack
   *[other] attacks
} left
mob-strength = { $ships } ships, { $count } { $plural ->
    [one] attack
   *[other] attacks
}
effect-until = { $effect } ({ $plural ->
    [zero] for the first strike
   *[other] to round { $count }
})
is-away = (away)
lasts = this round and { $count } more
uses-left = { $left }/{ $uses } uses
skill-on-own = own ship
skill-on-ally = an ally
skill-on-enemy = an enemy
button-join = Join
button-crew = Join / my seat
button-act = Act
button-repeat = Repeat
button-pass = Pass
button-stunt-works = Stunt works (GM)
button-stunt-fails = Stunt fails (GM)
button-skip-stunts = Skip (GM)

## Plans and open rolls

intent-attack = { $who } fires { $weapon } at { $target }
intent-area = { $who } fires { $weapon } at every enemy
intent-parting_shot = Parting shot: { $who } fires { $weapon } at { $target }
intent-skill = { $who } uses { $skill }
intent-skill-on = { $who } uses { $skill } on { $target }
intent-stunt = { $who } tries a stunt: { $text }
intent-pass = { $who } passes
intent-delay = { $who } waits until after { $after }
intent-withdraw = { $who } tries to withdraw
intent-break_through = { $who } breaks through
intent-begin = Detection
planning-title = Plan: { $who } → { $target }
planning-hint = It is not your turn yet. What you choose here is played as soon as it is.
plan-title = 📝 Your plan for { $plural ->
    [zero] the first strike
   *[other] round { $count }
}
plan-is-private = Only you and the GM see it. To change it, choose again below.
plan-weapon-taken = ⚠ A crewmate has planned to fire that weapon first, so this plan would lapse. Choose another below.
plan-lapsed-title = 📝 Your plan could not be carried out
plan-undone-title = 📝 Your plan was undone
plans-title = 📝 Plans
plan-offer = 📝 You can make it your plan: **{ $what }**
plan-takes-no-dice = A plan holds no dice: they are rolled when it is played.
no-plan-either = Nor can it be your plan. { $cause }
button-make-plan = Make it my plan
button-plan-line = Add a line
button-drop-plan = Drop the plan
button-plan-again = The same again
choose-plan-to-drop = Drop a plan…

## Panels

panel-title = { $who } → { $target }
target-summary = DP { $dp }/{ $most } · maneuver { $maneuver } · armor { $armor }
odds-line = **{ $weapon }** ({ $dice }) · **{ $hit }** to hit
    { $mean } damage on average · { $wreck } to wreck
odds-unknown = **{ $weapon }** ({ $dice }) · ❔ odds hidden
odds-title = { $who } firing { $weapon } at { $target }
odds-hit = hits
odds-damage = gets through the armor
odds-wreck = wrecks it, or worse
odds-destroy = destroys it
odds-mean = Average damage, misses included: **{ $mean }**
volley = A weapon's button makes all { $count } attacks.
no-weapon-ready = No weapon is ready. Use a skill, try a stunt, or pass.
more-speak = Attack, with a line of your own
more-single = Make one attack only
more-stunt = Try a stunt
more-delay = Delay the ship's turn
more-withdraw = Withdraw
more-break-through = Break through (Front Break)
more-pass = Pass
more-as = Act as { $who }
fire-at = Fire at { $target }
field-say = Your line
field-stunt = What do you try?
field-ability = Check
delay-panel = Act directly after which ship?
parting-panel = The parting shot always hits. Choose the weapon that { $ship } fires at { $target }.
confirm-withdraw = Withdraw? Both lead ships roll 2d + initiative, and your side leaves if it rolls higher. It takes the whole ship's turn.
confirm-break-through = Break through? Your side takes one attack that always hits, and then the battle is over.
button-withdraw = Withdraw
button-break-through = Break through
button-act-instead = Do something else
join-title = Join the battle
join-panel = Take a ready-made seat, or bring a character. `/hangar character` keeps one for next time.
more-seats = /crew join has the other seats.
choose-seat = A ready-made seat…
choose-character = One of your characters…
button-new-character = New character
seat-away = Step away: the GM plays me
seat-autopilot = Step away: the autopilot plays me
seat-back = Come back
seat-pilot = Take the helm
seat-leave = Give up this character
hand-over-hint = /crew give hands the character to somebody else.
short-handed = ⚠ { $weapons } weapons, but hands to fire only { $count } a round
imported-short-handed = ⚠ More weapons than hands to fire them in a round: { $names }. The `crew` column says how many there are.
imported-new-dp = ⚠ DP is now as the file says: { $names }. `/hangar correct` sets it.
imported-players-stay = Players' characters stay aboard: { $names }
imported-kept-crew = These stay as `/hangar character` has them, whatever the file says: { $names }
columns-star-heroes = `  DP init  man  arm crew`
this-battle-only = The kept character { $who } is unchanged, so this lasts for this battle. `/hangar character` changes them for good; before the battle begins, that also replaces this change.
kept-one-too = The kept character { $who } is changed too, which undo does not take back.
is-the-pilot = Pilots the ship.
choose-member = See or change a crew member…
field-intellect_check = Intellect check, such as 3d+6 (- clears it)
field-dexterity_check = Dexterity check, such as 3d+6 (- clears it)
field-skills = Separated by commas
skills-hint = Target Lock, Patch Up (repair 2d, an ally, 2 uses), Aim (free, attack +2)
button-crew-list = Crew
button-add-member = Add a crew member
button-edit-member = Change a value
button-edit-skills = Skills
button-give-helm = Make pilot
button-remove-member = Remove

## The GM's forms

button-paste = Paste a stat block
button-detection = Begin, declaring detection
button-weapons = Weapons
button-effect = Effect
field-stat-block = Stat block (one or more)
stat-block-hint =
    【Raider】
    DP 10
    Initiative 10 Maneuver 20 Armor 2
    Intellect 25
    Missile | d×4+2 | +15 | 2 uses
field-weapons = One a line: name | damage | accuracy | note
field-mob = As one mob of that many ships
field-check = Check (house ruling; A is the ability)
field-stats = It changes
field-amount = By
field-duration = Rounds after this one
effect-title = Effect on { $ship }
detection-panel = Begin without the detection roll. `/gm detection` can name who rolls instead.

## Repair

button-repair = Repair { $ship }
button-dock = Dock { $ship }
button-pay-dock = Go ahead
more-repairs = For the other ships, use /hangar repair and /hangar dock.
repair-title = { $who } repairs { $ship }
repair-result = Half is { $half }: DP { $before } → **{ $after }**
dock-title = Dock: { $ship }
dock-quote = **{ $count } { $plural ->
    [one] day
   *[other] days
}** and **{ $credits } credits**, for DP { $before } → { $after }.
docked = It took **{ $count } { $plural ->
    [one] day
   *[other] days
}** and **{ $credits } credits**.
money-is-yours = This ship has no purse yet, so keep track of the credits yourselves.
recalled = It is out of the battle in <#{ $channel }>, with the damage that it had there. That battle will write nothing more to it.

## The report

cast-heroes = The heroes
cast-enemies = The enemies
cast-mob = a mob of { $count }
deed-damage = { $points } damage
deed-wrecked = brought down { $ships }
deed-skills = used { $skills }
replay-chart-star-heroes = DP over time
replay-end-star-heroes = { $plural ->
        [zero] First strike
       *[other] Round { $count }
    }
ships-battles = Its battles
earlier-battles = … and { $count } before these
button-ships-story = Get its whole story
deed-stunted = { $count } { $plural ->
    [one] stunt
   *[other] stunts
}
deed-checked = { $count } { $plural ->
    [one] check
   *[other] checks
}

## Forecast and help

forecast-stage-star-heroes = { $plural ->
    [zero] the first strike
   *[other] round { $count }
}
forecast-risks-star-heroes = Risk: wrecked or worse / destroyed
credit-star-heroes = An unofficial aid for Star Heroes (スターヒーローズ). The check formula and the fumble are house rulings.
help-star-heroes =
    { "**" }Your turn.** Ships act from the highest initiative down. Each crew member acts once, and each weapon fires once a round.
    { "**" }Act** shows targets and your exact odds. **Repeat** makes your last attack again. **Auto** chooses for you. Out of turn, **Act** plans your next action.

    { "**" }An attack** hits if intellect check + accuracy beats the pilot's dexterity check + maneuver. Damage less armor comes off DP. At 0 DP a ship is wrecked, and at −10 it explodes.

    { "**" }To win,** wreck every enemy. Under Act you can also try a stunt, and under its More withdraw, break through, delay or use a skill.

    { "**" }The GM** plays the enemy, and the **GM** button changes anything. `/battle undo` takes a result back, and `/battle status` brings the buttons back down.
check-total = Check { $working }
weapons-title = Weapons of { $ship }
decided-at-once = Decided by the first strike.
this-round = this round
fumbled-title = { $who } fires { $weapon } at { $target }: fumble

## Special weapons and skills

weapon-area = attacks every enemy
weapon-pierce = ignores { $points } armor
weapon-reload = then reloads for { $count } { $plural ->
    [one] round
   *[other] rounds
}
weapon-effect = a hit leaves { $adds }
weapon-ready-in = ⏳ { $weapon } is reloading, and is ready in round { $count }.
skill-is-free = takes no action
skill-repairs = repairs { $dice } DP
free-skills-first = ✦ Free before you act, under More: { $skills }
mended-title = 🔧 { $ship } is repaired
repair-total = Repair **{ $total }** = { $dice } { $faces }
note-flourish = 💬 { $text }
note-no-room-for-effect = { $ship } has { $most } effects already, so { $effect } leaves none.
button-special = Special weapon
weapons-hint = Wave Cannon | 3d | +10 | 2 uses, pierce 3, area, reload 1, effect: evasion -2
field-pierce = Pierce: the armor that it ignores
field-area = Area: it attacks every enemy
field-reload = Reload: the rounds that it then waits
field-weapon-effect = Effect of a hit (- clears it)
weapon-effect-hint = attack -2 evasion -1 duration 1

## A character's sheet

sheet-outside-battle = What a battle costs in HP and MP comes off this sheet when that battle ends.
field-which = What to change
field-new = The new value
new-hint = +3 and -3 change a number, and =-3 sets it
button-roll-abilities = Roll the abilities
rolled-abilities = 🎲 3d+7, six times
assign-them = Swap them until they suit you. Nothing changes until you keep them.
choose-two-to-swap = Pick two to swap…
may-roll-again = Fewer than two are 20 or more, so you may roll all six again.
button-keep-scores = Keep these
button-roll-again = Roll again
button-paste-character = Paste from a sheet site
field-ccfolia = A character copied for CCFOLIA
character-imported = { $name } is in the hangar. **Join** now offers them.
character-updated = { $name } is updated. What the sheet does not give is as it was.
not-imported = ⚠ I did not understand these, or have no place for them: { $names }
went-home-hurt = 🩹 { $who } goes home with HP { $hp } and MP { $mp }.

## The purse

credits = 💰 { $credits } credits
button-purse = Purse
button-earn = Add credits
button-spend = Spend credits
purse-title = { $ship }'s purse
purse-is-unused = It has never been used. Once it has, the dock is paid from it.
purse-holds = The purse holds { $credits } credits. How long should the ship stay?
purse-affords = The purse holds { $credits } credits, which pays for { $plural ->
    [zero] not even one day
    [one] **1 day**
   *[other] **{ $count } days**
}.
button-dock-for = { $count } { $plural ->
    [one] day
   *[other] days
}: { $credits } → DP { $dp }
field-credits = Credits
field-why = What for
ledger-dock = the dock
ledger-reward = reward: { $battle }

## The briefing, the reward and the next battle

briefing-title = Briefing
button-briefing = Briefing
no-briefing = This battle has no briefing.
button-story = Briefing and reward
field-briefing = What is going on, and how to win
field-reward = Credits for winning
field-next = The next battle
next-hint = A saved encounter's name
next-is-not-saved = No encounter is called { $name } yet. Save one with `/battle save` before you go on to it.
note-story-set = The briefing, the reward and the next battle are set.
reward-for-winning = 💰 { $credits } credits for winning
reward-for = 💰 { $credits } credits · { $outcome }
reward-paid = The reward of **{ $credits } credits** is in { $ship }'s purse.
reward-unpaid = The reward of { $credits } credits is in no purse, since no ship of the heroes was kept.
reward-was-paid = The reward of { $credits } credits was paid already, when this battle ended before.
as-before-the-battle = Back as it was before this battle
offer-next-battle = See to any repairs first, and then press **Next battle**.
offer-try-again = Nothing is lost: **Play again** starts this battle afresh.
is-a-rematch = This is a rematch, so no damage, wound or reward goes to the hangar.
button-next-battle = Next battle
button-go-on = Continue
button-call-off = Call it off
lobby-no-gm = There is no GM. Press **Join** for a seat, and **Begin** when everyone is aboard. The bot plays the enemies and any empty seats.
record-lacks-cues = ⚠ A player's record has nothing of the story that is still to come, so a battle that resumes from it is a plain fight.

## Cues

button-cues = Cues
cues-title = Cues still to come
no-cues = None. A cue happens by itself, once: as a round starts, or when a ship is down to so much DP.
cues-are-secret = Players learn nothing of a cue until it fires. A battle holds { $most }.
cue-at-round = As { $plural ->
    [zero] the first strike
   *[other] round { $count }
} starts
cue-at-dp = When { $ship } has { $dp } DP or less
cue-adds = ➕ { $count } × { $ship } for { WORD($side) }
button-cue-reinforcements = Reinforcements
button-cue-line = A line
button-cue-form = A second form
button-cue-outcome = An outcome
choose-cue-to-drop = Drop a cue…
field-cue-when = When
cue-when-round = As a round starts
cue-when-ship = At a DP of { $ship }
field-cue-number = Which round, or at what DP (0: it falls)
field-cue-dp = At this DP or less
field-cue-ships = Who comes
field-cue-line = What is said
field-cue-speaker = Who says it (blank: the narrator)
field-cue-outcome = The outcome
field-second-form = What changes, as in a stat block
second-form-hint = 
    【Warlord Unbound】
    DP 40 Armor 6
    Wave Cannon | 3d | +14 | area
note-cue-added = The cue is prepared.
note-cue-dropped = The cue is dropped.
cue-skipped = ⚠ A cue skipped its { $step } step
cues-skipped = ⚠ Steps of cues that could not be played: { $count }. Your `/battle log` says why.
