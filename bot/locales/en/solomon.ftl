## Words

word-solomon = Solomon Night Battle
word-japan = Japan
word-allies = Allies
word-movement = movement
word-gunnery = gunnery
word-end = end phase
word-launching = torpedoes
word-port = port
word-starboard = starboard
word-columns = Ships without an order follow the ship ahead
helm-p = P
helm-s = S
word-small = small
word-medium = medium
word-large = large
word-n = north
word-ne = north-east
word-se = south-east
word-s = south
word-sw = south-west
word-nw = north-west
word-group = Group
word-hex = Hex: column, row
word-turns = Number of turns
word-gunnery_only = Gunnery only (the rest is by hand)
word-e = east
word-w = west
word-night = Night
word-coast = Coast
word-land = land
word-radius = Radius in hexes
word-points = points
word-eyes = eyes
word-approaches = approaches
word-goal = goal
word-star_shell = star shell
word-searchlight = searchlight
word-main = main battery
word-secondary = secondary battery
word-eye = by eye
word-lit = lit
word-radar = by radar
word-flash = by gun flashes
word-blind = blind
thing-contact = contact
thing-coast = coast
night-open = Open: both sides see every ship
night-sighting = Sighting: ships fire only at contacts
night-fog = Fog: each side sees only its contacts
edit-damage = damage
edit-speed = speed
edit-group = group
edit-id = id
edit-hull = hull
edit-gun = gun
edit-firepower = firepower
edit-hex = hex
edit-burning = fire
edit-turned = turned this turn
edit-engines_hit = engines hit
edit-director_hit = director hit
edit-shocked = cannot fire this turn
edit-size = size
edit-heading = heading
edit-torpedo = torpedo type
edit-torpedoes = torpedoes left
edit-tubes = torpedo tubes
edit-secondary = secondary battery
edit-radar = radar range
edit-top_speed = top speed
band-close = { $count } { $plural ->
    [one] hex
   *[other] hexes
} or less
band-short = short range
band-medium = medium range
band-long = long range
arc-fore = fore
arc-side = side
arc-aft = aft
level-light = light damage
level-medium = medium damage
level-heavy = heavy damage
level-sunk = sunk
level-none = under light damage
modifier-target_stopped = target stopped
modifier-target_slow = slow target
modifier-target_burning = target burning
modifier-turned = turned
modifier-concentrated = concentrated fire
modifier-massed = massed fire
modifier-sustained = sustained fire
modifier-smoke = smoke
modifier-director = director hit
modifier-combing = combing
modifier-target_lit = target lit
modifier-eye = by eye
modifier-radar = by radar
modifier-flash = at flashes
modifier-blind = blind fire
seeing-lit = lit
seeing-eye = eye
seeing-radar = radar
seeing-flash = flash
seeing-blind = blind
table-sighting = sighting
purpose-star_shell = the star shell
purpose-approach = the approach
table-bands = ranges
table-straddle = straddle
table-modifiers = modifiers
table-hit_dice = number of hit dice
table-hits = hits
table-damage = damage
table-special = special damage
table-burning = fires
table-torpedoes = torpedoes
outcome-japan = Japan wins
outcome-allies = The Allies win
outcome-draw = A draw
purpose-straddle = straddles, one for each ship
purpose-hits = hits
purpose-blows = damage, one for each hit
purpose-green = green results
purpose-special = special damage (red)
purpose-burning = the fire
purpose-on_target = whether the spread is on target
purpose-torpedo_hits = hits, one for each torpedo

## The report

salvo-title = Fire at { $ship }: { $count } { $plural ->
    [one] straddle
   *[other] straddles
}, { $hits }, { $points } damage
salvo-missed-title = Fire at { $ship }: no straddle
hits = { $count } { $plural ->
    [one] hit
   *[other] hits
}
hexes = { $count } { $plural ->
    [one] hex
   *[other] hexes
}
straddle-value = Straddle on **{ $needed }** = { $working }
straddled = ○ straddle
missed = × miss
hit-dice = Hit dice { $dice } → **{ $count }** at firepower { $firepower } ({ $arc }) · { $ship }
damage-dice = Damage (die + armor): { $dice }
green-dice = Green: { $dice }
green = 🟢G
red = 🔴R
red-die = Red: `{ $face }` → { $result }
special-magazine = magazine hit: { $points } damage and a fire
special-bridge = bridge hit: the side { $plural ->
    [zero] has no CP left to lose
   *[other] loses { $count } CP
}
special-turret = turret hit: { $points } damage and a fire
special-engines = engines hit: top speed falls
special-director = director hit: harder to straddle
special-shock = shock: cannot fire next turn
special-fire = a fire
special-nothing = no effect
special-bridge-unseen = bridge hit: the side loses CP
secondary-of = { $ship } (secondary)
star-shell-lit = ✨ `{ $face }` against **{ $needed }**: { $ship }'s star shell lights up { $target }.
star-shell-failed = × `{ $face }` against **{ $needed }**: { $ship }'s star shell fails to light { $target }.
searchlight-on = 🔦 { $ship } turns a searchlight on { $target }.
at-its-range = at its range
cp-of = { WORD($side) } { $cp }
final-total = { WORD($side) }: with { $parts }, **{ $total }**.
launched-title = Torpedoes in the water
at-hexes = at { $count } { $plural ->
    [one] hex
   *[other] hexes
}
launched = { WORD($side) }, to { WORD($beam) }{ $held } · { $ships }
spread-holds = { " " }({ $plural ->
    [zero] a bluff
   *[other] { $count } each
})
on-target-roll = `{ $face }` against **{ $needed }** = { $working }
spread-wide = × { $launcher }'s spread passes { $ship }: { $roll }
spread-on-target = ○ { $launcher }'s spread is on target at { $ship }: { $roll }
spread-was-a-bluff = The spread at { $ship } was a bluff
meeting-title = Torpedoes at { $ship }: { $hits }, { $points } damage
torpedo-dice = Hit dice { $dice } → **{ $count }** at { $most } or less
torpedo-damage = Damage: { $dice }
damage-of-hull = Damage { $damage }/{ $hull }
house-tables = House values, not the game's, were used for: { $tables }
has-house-values = Some values are house values.
brief-moved = 🧭 Maneuvering: { $ships }
brief-lit = ✨ Lit up: { $ships }
brief-unlit = × Star shells fail over { $ships }
brief-salvo = 🎯 { $ships } → { $ship }: **{ $points }** damage
brief-missed = 💨 Fire without effect from { $ships }
brief-launched = 🌊 Torpedoes away: { $ships }
brief-torpedoed = 🌊 { $launcher } torpedoes { $ship }: **{ $points }** damage
brief-wide = 💨 Torpedoes pass { $ships }
brief-bluffed = 💨 Only a bluff, at { $ships }
brief-fire-out = 🧯 Fire out: { $ships }
brief-fire-burns = 🔥 Burning on: { $ships }
brief-fire-damage = 🔥 1 damage from fire: { $ships }
brief-sunk = 💥 **{ $ship } sinks.**
fire-out = `{ $face }` The fire on { $ship } is out.
fire-burns = `{ $face }` 🔥 { $ship } burns on.
fire-damage = `{ $face }` 🔥 The fire does 1 damage to { $ship }.
turn-began = Turn { $turn } · { $minutes } minutes elapsed
cp-now = CP: { $sides }
slowed = { $ship } slows to { $speed }.
final-damage = Turn { $turn }. Damage taken: Japan { $japan }, Allies { $allies }.
cast-japan = Japan
cast-allies = The Allies
deed-straddles = { $straddles }/{ $shots } straddles
deed-struck = { $hits } on { $ships }
replay-chart-solomon = Damage over time
slight-damage = { $damage }/{ $hull } damage
replay-end-solomon = Turn { $count }
replay-view-whole = The truth
replay-view-japan = Japan's view
replay-view-allies = Allies' view
replay-fog-key = In a side's view, the paler sea is what its eyes and radar reached. A dot is a contact out of sight, and a ring a lost one.
ship-sunk = Sunk: { $ship }
note-cp-spent = { WORD($side) }: **{ $cost } CP** spent ({ $before } → { $after })
note-command-fell = { WORD($side) }: command value falls to **{ $command }**.
note-new-level = { $ship }: **{ WORD($level, of: "level") }**
note-no-fire = Nobody fires.
note-held-course = All ships hold their course and speed.
note-ran-path = `{ WORDS($path, of: "helm") }` speed { $speed }, now heading { WORD($heading) } · { $ships }
note-followed = Following in column · { $ships }
note-stopped-by-land = 🏝 Stopped short of land · { $ships }
note-command-restored = { WORD($side) }: command value is back to **{ $command }**.
note-handicap = { WORD($side) }: handicap { $points }
note-columns = Columns: { WORD($mode) }
note-cannot-launch = { $ship } can no longer launch, and its order is dropped.
counts-left-out = ⚠ This file lacks the secret torpedo counts of: { $sides }. A battle resumed from it presumes that each ship began with full tubes and one reload, until a GM sets them with `/ship edit`. The export of a GM who has no side is whole.
usual-points = ⚠ The file gives no CP for { WORD($side) } under `sides`, so it has our usual command value of { $command }, and { $cp } CP. `/order points` changes them.
note-turned = Speed { $speed }, turning · { $ships }
note-steamed = Speed { $speed }, straight on · { $ships }
note-took-side = { $who } takes a side: { WORD($side) }.
note-left-side = { $who } leaves their side ({ WORD($side) }).
note-points = { WORD($side) }: CP { $cp }, command value { $command }
note-options = Gunnery only: { WORD($mode) } · turns: { $turns } · visibility: { $visibility }
note-orders-void = Both sides give this phase's orders afresh.
note-orders-reopened = The orders given so far stand, and both sides can change them. Press Ready again to go on.
note-unpaid = { WORD($side) } can no longer pay for an order, which is dropped.
note-moved-unseen = 🌙 The ships move through the dark.
note-approach = 🧭 { WORD($side) }: the approach begins at hex { $hex } (a roll of { $face }).
note-contact-eye = 👁 { WORD($side) }, in sight: **{ $ships }**
note-contact-lit = 💡 { WORD($side) }, lit up: **{ $ships }**
note-contact-radar = 📡 { WORD($side) }, radar contact: **{ $ships }**
note-contact-flash = 💥 { WORD($side) }, gun flashes: **{ $ships }**
note-contact-lost = ❔ { WORD($side) }, contact lost: { $ships }
note-contact-named = 🏷 { WORD($side) }, now known: { $ships }
end-under-fog = ⚠ It is not decided, so the fog stays, and your export cannot resume it. To see both sides' tracks, first declare an outcome with `/gm declare`.
ended-under-fog = It was not decided, so the fog stays. Only the export of a GM who had no side can resume it.
note-goal-scored = 🎯 { WORD($side) }: **{ $points } points** for reaching { $goal } · { $ships }
note-hold-ended = 🔔 { WORD($side) }, orders needed again{ $cause ->
    [enemy] : the enemy is near
    [land] : land ahead
    [goal] : a goal is near
   *[other] {""}
}.
note-launch-lapsed = ⚠ Too damaged to launch, so the order has lapsed: { $ships }
note-launch-unpaid = ⚠ The gunnery left no CP to launch, so the order has lapsed: { $ships }
note-edited-unseen = The GM changes something about { $ship } that the fog hides.
note-points-unseen = { WORD($side) }: points set by hand, command value { $command }
note-night = { WORD($night, of: "night") }
note-coast = The coast is set.
note-eyes = { WORD($side) }: eyes { $count }
note-approaches = { WORD($side) }: approaches { $count }
note-goal-set = { WORD($side) }: a goal at { $goal }
note-goal-removed = { WORD($side) }: no goal at { $goal } any more
fog-left-out = ⚠ Under fog this file holds only what you know, without the orders, so it cannot be replayed or resumed. The export of a GM who has no side is whole, and so is anybody's once the battle is decided.

## The board

fleet-line = **{ WORD($side) }** · CP { $cp } · command { $command } · { $who }
fleet-line-unseen = **{ WORD($side) }** · command { $command } · { $who }
is-ready = ✅ ready
unharmed-count = { $count } unharmed
unharmed-ships = Unharmed, spd { $speed }: { $ships }
speed-of = spd { $speed }
on-fire = 🔥 fire
engines-hit = engines hit
director-hit = director hit
is-shocked = shocked
has-turned = ↪
has-straddled = ○→{ $target }
score = Points against: **{ $total }**
score-of = Points against: **{ $total }** ({ $parts })
score-and-secret = { $score } + secret goals
score-handicap = handicap { $points }
score-goals = the enemy's goals { $points }
is-lit = 💡
map-contact = First contact
map-launch = Launch
map-sunk = Sunk
sheet-secondary = Secondary: { $value }
sheet-radar = Radar: { $value } hexes
sheet-top_speed = Top speed: { $value }
map-turn = Turn { $turn }
map-tracks = Track chart
sheet-size = Size: { $value }
sheet-torpedo = Torpedoes: { $kind }, { $tubes } a launch, { $left }
torpedoes-left = { $count } left
number-secret = number left secret
torpedo-type-type93 = Type 93
torpedo-type-53cm = 53 cm
sheet-group = Group: { $value }
sheet-armor = Armor (short/medium/long): { $value }
sheet-gun = Gun: { $value }
sheet-firepower = Firepower (fore-side-aft): { $value }
sheet-speed = Speed: { $value }
sheet-hex = Hex: { $value }
sheet-heading = Heading: { $value }
columns-solomon = `hull    armor     fire`
fleets-ready = Players: take a side. GM: press **Begin**. The GM runs any side that nobody takes.
fleets-empty = Build both fleets: the GM with **Prepare**, or whoever takes a side with `/ship add` or `/ship import`.
phase-title = Turn { $turn } · { WORD($phase) }
orders-prompt = Waiting for orders: { $sides }.
end-prompt = Record on the sheets whatever you settle on your own board; going on rolls for fires. Waiting for: { $sides }.
dice-prompt = Both sides are ready. Press **Advance** to enter the dice.
idle-prompt = There are no orders left to wait for. Press **Advance**.
offer-of-a-side = Nobody plays { WORD($side) } yet. Take the side, and then press its **Orders** again. `/order side` leaves it.
call-to-order = Turn { $turn }, { WORD($phase) }: give your orders.
call-to-go-on = Turn { $turn }, { WORD($phase) }: press Go on when you are done.
call-to-advance = Turn { $turn }, { WORD($phase) }: both sides are ready, so press Advance.
gunnery-only = Gunnery only: you settle CP recovery, speed, fires and victory by hand.
button-take-side = Play { WORD($side) }
button-autopilot-side = Let the bot play { WORD($side) }
button-orders = Orders: { WORD($side) }
button-done = Go on: { WORD($side) }
button-points = Set CP
button-sheets = Record sheets
sheets-panel = Set a ship's damage, speed, fire and the rest by hand.
field-cp = { WORD($side) }: CP
field-command = { WORD($side) }: command value
field-visibility = Visibility in hexes (0 for no limit)
button-contacts = Map and contacts
contacts-title = { WORD($side) } · contacts in turn { $turn }
no-contact = 🌙 No contact.
held-lit = 💡 Lit:
held-eye = 👁 In sight:
held-radar = 📡 On radar:
held-flash = 💥 By flashes:
held-lost = ❔ Lost:
unnamed-contact = { $tag } ({ WORD($size) })
whereabouts = { $plural ->
    [zero] here
    [one] 1 hex { WORD($point) }
   *[other] { $count } hexes { WORD($point) }
}
course-seen = heading { WORD($heading) } at { $speed }
course-plotted = roughly { WORD($heading) } at { $speed }
last-held = last held in turn { $turn }
goal-ahead = 🎯 { $goal }: { $where } (ships yet to reach it: { $count })
goal-line = 🎯 **{ $goal }**: { $points } points for each ship that ends a move within { $count } hexes of ({ $hex })
goal-for = ({ $ships })
map-key-night = The paler sea is what your eyes and radar reach. A dot is a contact out of sight, a ring a lost one, and a dashed outline a goal.
briefing-eyes = eyes { $count } hexes
briefing-radar = radar { $count } hexes
briefing-approaches = { $count } possible approaches
briefing-victory = After turn { $count }, the side with fewer points against it wins: its damage, its handicap, and the enemy's goals. A ship with heavy damage scores no goal.
briefing-fog = 🌙 Each side sees only what its own ships make out.
briefing-is-ours = Sighting, goals and their values are house rules.
button-set-coast = Coast
button-set-night = Night and handicap
button-set-approaches = Approaches
button-set-goal = Goal
open-sea = Open sea
field-place = Hex and heading
field-eyes = { WORD($side) }: eyes, in hexes
field-handicap = { WORD($side) }: handicap
field-approaches = { WORD($side) }: where its first ship may start
approaches-hint = 10, 4; 14, 2; 6, 8
field-goal-side = Whose goal
field-goal-name = Name (the same name replaces a goal)
field-goal-points = Points for each ship (0 removes it)

## The order screen

screen-title = { WORD($side) } · { WORD($phase) } · CP { $left } of { $cp }
no-orders-yet = No orders yet.
earlier-orders = … and { $count } before these
fire-order = ✓ { $ships } → { $target } ({ $details })
path-order = ✓ { $ships }: `{ WORDS($path, of: "helm") }`
with-followers = (followed by { $ships })
launch-order = ✓ { $ships } → { WORD($beam) }: { $plural ->
    [zero] a bluff
    [one] 1 torpedo
   *[other] { $count } torpedoes
}
chosen-ships = **Chosen:** { $ships }
order-in-hand = **Target:** { $target } ({ $details })
hexes-between = { $hexes } hexes
would-follow = **Following:** { $ships }
no-order-follows = A ship without an order follows the ship ahead, or holds on, for free. For a column to turn together, choose all its ships.
the-rest-follow = The other ships follow in column. Press **Ready**, or choose ships to take out of the line.
warning-land = ⚠ Land will stop { $ships }.
warning-turn-lost = ⚠ A ship that land stops makes only its next 60° turn, so these will not make all of theirs: { $ships }
at-the-shore = Land is dead ahead. A turn swings the ship 60° where it stands, and it can get under way next turn.
warning-met = ⚠ Enemy spreads will meet, with this chance of being on target: { $ships }.
warning-wedge = ⚠ Still in an enemy wedge after this move: { $ships }.
ship-at-risk = { $ship } { $chance }
hazard-land = ⚠ land
hazard-torpedoes = ⚠ torpedoes { $chance }
too-dear = That takes { $cost } CP, and { $left } is left. Choose fewer ships, cancel an order, or press **Ready**.
too-dear-set-cp = That takes { $cost } CP, and { $left } is left. Choose fewer ships, or correct it with **Set CP**.
cannot-repeat = Ships whose fire there is no CP to repeat: { $count }.
cannot-repeat-at-all = Not all of last turn's fire is still possible for: { $ships }. Repeating leaves that out.
cannot-repeat-set-cp = Ships whose fire there is no CP to repeat: { $count }. **Set CP** adds this turn's.
nothing-to-order = Your side has nothing that it could order in this phase, so it is ready.
waiting-for-turn = Ready for the rest of the turn. Waiting for the other side.
wedge-on-beam = **In the wedge to { WORD($beam) }:**
wedge-is-empty = No enemy.
quarry = { $ship } · { $hexes } · { $chance }
quarry-footnote = The chance is of being on target next turn, if the enemy holds on.
last-turn-launch = ⚠ This is the last turn, so the battle ends before they run.
button-beam = To { WORD($beam) } · { $count } in the wedge
button-launch = Launch { $count } · { $cost } CP
button-bluff = Bluff · { $cost } CP
button-ready-for-turn = Ready for the rest of the turn
button-fire-some-again = As last turn, while CP lasts
all-ordered = No ship is left to give an order to. Press **Ready**.
waiting-for-other = Ready. Waiting for the other side.
no-legal-target = These ships have nothing to fire at. Choose others, or press **Ready**.
choose-a-target-to-fire = Choosing a target gives the order.
fire-gives-the-order = This is not an order until you press **Fire**.
no-order-holds-course = Ships without an order hold their course and speed, for free.
prospect = straddle { $straddle } · { $damage } damage expected · { $cost } CP
target-offer = { $target } · { $hexes } hexes · { $arcs } · { $able }/{ $count } can fire
choose-ships = Ships
choose-range = Range and arc
choose-conditions = Modifiers
choose-speed = Straight on, or change speed…
condition-turned = Firers turned
condition-smoke = Smoke
condition-stopped = Target stopped
condition-slow = Target speed 1–{ $slow }
condition-fast = Target speed { $fast } or more
move-straight = Speed { $speed }, straight on · { $cost } CP
move-turned = Speed { $speed }, turning · { $cost } CP
move-at-speed = Speed { $speed } · { $turn }
turn-port = Port 60° · { $cost } CP
turn-starboard = Starboard 60° · { $cost } CP
turn-hard-port = Port 120° · { $cost } CP
turn-hard-starboard = Starboard 120° · { $cost } CP
turn-began-of = Turn { $turn } of { $turns } · { $minutes } minutes elapsed
field-path = Path
path-hint = 2 P 3 is two ahead, 60° to port, three ahead. S is starboard.
button-type-path = Type a path
button-give-fire = Fire
button-next-group = Next group
button-fire-again = All as last turn
button-fire-rest-again = As last turn, where possible
button-cancel-order = Cancel last order
button-ready = Ready
button-ready-without-firing = Ready, without firing
button-unready = Change my orders
torpedo-risk-is = “⚠ torpedoes” is the chance that a spread is on target at one or more of the ships that take that course.
duty-main = Guns
duty-secondary = Secondary
duty-light = Illuminate
duty-launch = Torpedoes
button-hold = Hold on until something happens
button-launch-afterwards = Ready, but launch after the gunnery
waiting-for-holding = Your ships hold on until there is a contact, a shot, land ahead or a goal. Waiting for the other side.
launch-follows-gunnery = They are launched after the gunnery, if the ships still can.
no-contact-to-fire-at = There is no contact to fire at.
firing-shows-you = Your flashes will show the enemy where you are.
light-order = ✓ { $ships } → { $target } ({ WORD($means) })
light-offer = { $target } · { WORD($means) } · { $hexes }
light-star_shell = { $chance } to light it and its neighbors · { $cost } CP
light-searchlight = Never fails, but lights your ship too · { $cost } CP
light-hint = Light comes before any shot, and every ship aims better at a lit target. Choosing a target gives the order.
nothing-to-light = No contact is within this ship's reach: { $shell } hexes for a star shell, { $light } for a searchlight.
condition-lit = Target lit
condition-radar = By radar
condition-flash = At gun flashes
condition-blind = Blind fire
condition-secondary = Secondary battery

## Tables, forecast and help

tables-attached = These are the tables that new battles use. Type your game's values over those marked with an asterisk, and give the file to `/server tables`.
tables-loaded = New battles use these tables. Values still marked as house values: { $count }.
tables-break = ⚠ With these, { $scenario } cannot be opened: { $cause }
tables-reset = New battles use the bundled tables again.
forecast-stage-solomon = turn { $count }
forecast-risks-solomon = Risk: heavy damage or worse / sunk
credit-solomon = An unofficial aid for Solomon Night Battle (ソロモン夜襲戦). Most table values, the plot, and its rules for torpedoes and sighting are our own.
help-solomon =
    { "**" }A turn** is two visits: movement, then guns and torpedoes. Give your **Orders** in secret, and press **Ready**. They cost CP, which you regain each turn. Steer a column's leader, and the rest follow.

    { "**" }Gunnery.** Each ship rolls a D10 to straddle (○), then for hits and damage. Green rolls again, and red is special damage.

    { "**" }Torpedoes** go into a wedge on either beam, and run as ships move. Their number is secret. To evade, turn away.

    { "**" }Under fog** you see only what your eyes and radar reach, what is lit, and gun flashes.

    { "**" }To win,** sink the enemy, or end with fewer points against you: damage, handicap and the enemy's goals.

    { "**" }By hand,** `/ship edit` corrects a sheet.
order-warning = ⚠ The order stands, but if it is a slip, cancel it: { $cause }
