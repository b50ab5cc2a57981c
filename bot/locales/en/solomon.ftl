## Words

word-solomon = Solomon Night Battle
word-japan = Japan
word-allies = Allies
word-movement = movement
word-gunnery = gunnery
word-end = end phase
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
band-close = 2 hexes or less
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
table-bands = ranges
table-straddle = straddle
table-modifiers = modifiers
table-hit_dice = number of hit dice
table-hits = hits
table-damage = damage
table-special = special damage
table-burning = fires
outcome-japan = Japan wins
outcome-allies = The Allies win
outcome-draw = A draw
purpose-straddle = straddles, one for each ship
purpose-hits = hits
purpose-blows = damage, one for each hit
purpose-green = green results
purpose-special = special damage (red)
purpose-burning = the fire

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
special-bridge = bridge hit: the side loses { $cp } CP
special-turret = turret hit: { $points } damage and a fire
special-engines = engines hit: top speed falls
special-director = director hit: harder to straddle
special-shock = shock: cannot fire next turn
special-fire = a fire
special-nothing = no effect
damage-of-hull = Damage { $damage }/{ $hull }
house-tables = House values, not the game's, were used for: { $tables }
fire-out = `{ $face }` The fire on { $ship } is out.
fire-burns = `{ $face }` 🔥 { $ship } burns on.
fire-damage = `{ $face }` 🔥 The fire does 1 damage to { $ship }.
turn-began = Turn { $turn } · { $minutes } minutes elapsed
cp-now = CP: Japan { $japan }, Allies { $allies }
slowed = { $ship } slows to { $speed }.
final-damage = Turn { $turn }. Damage taken: Japan { $japan }, Allies { $allies }.
cast-japan = Japan
cast-allies = The Allies
deed-straddles = { $straddles }/{ $shots } straddles
deed-struck = { $hits } on { $ships }
ship-sunk = Sunk: { $ship }
note-cp-spent = { WORD($side) }: **{ $cost } CP** spent ({ $before } → { $after })
note-command-fell = { WORD($side) }: command value falls to **{ $command }**.
note-new-level = { $ship }: **{ WORD($level, of: "level") }**
note-no-fire = Nobody fires.
note-held-course = All ships hold their course and speed.
note-ran-path = `{ $path }` speed { $speed }, now heading { WORD($heading) } · { $ships }
note-turned = Speed { $speed }, turning · { $ships }
note-steamed = Speed { $speed }, straight on · { $ships }
note-took-side = { $who } takes a side: { WORD($side) }.
note-left-side = { $who } leaves their side ({ WORD($side) }).
note-points = { WORD($side) }: CP { $cp }, command value { $command }
note-options = Gunnery only: { WORD($mode) } · turns: { $turns } · visibility: { $visibility }
note-orders-void = Both sides give this phase's orders afresh.
note-unpaid = { WORD($side) } can no longer pay for an order, which is dropped.

## The board

fleet-line = **{ WORD($side) }** · CP { $cp } · command { $command } · { $who }
is-ready = ✅ ready
speed-of = spd { $speed }
on-fire = 🔥 fire
engines-hit = engines hit
director-hit = director hit
is-shocked = shocked
has-turned = ↪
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
orders-prompt = Waiting for orders: { $sides }. The GM can **Advance** without them.
end-prompt = Record torpedoes and the like now; going on rolls for fires. Waiting for: { $sides }.
dice-prompt = Both sides are ready. Press **Advance** to enter the dice.
call-to-order = Turn { $turn }, { WORD($phase) }: give your orders.
call-to-go-on = Turn { $turn }, { WORD($phase) }: press Go on when you are done.
call-to-advance = Turn { $turn }, { WORD($phase) }: both sides are ready, so press Advance.
gunnery-only = Gunnery only: you settle CP recovery, speed, fires and victory by hand.
button-take-side = Play { WORD($side) }
button-orders = Orders: { WORD($side) }
button-done = Go on: { WORD($side) }
button-points = Set CP
button-sheets = Record sheets
sheets-panel = Set a ship's damage, speed, fire and the rest by hand.
field-cp = { WORD($side) }: CP
field-command = { WORD($side) }: command value
field-visibility = Visibility in hexes (0 for no limit)

## The order screen

screen-title = { WORD($side) } · { WORD($phase) } · CP { $left } of { $cp }
no-orders-yet = No orders yet.
earlier-orders = … and { $count } before these
fire-order = ✓ { $ships } → { $target } ({ $details })
path-order = ✓ { $ships }: `{ $path }`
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
condition-slow = Target speed 1–2
condition-fast = Target speed 3 or more
move-straight = Speed { $speed }, straight on · { $cost } CP
move-turned = Speed { $speed }, turning · { $cost } CP
turn-port = Port 60° · { $cost } CP
turn-starboard = Starboard 60° · { $cost } CP
turn-hard-port = Port 120° · { $cost } CP
turn-hard-starboard = Starboard 120° · { $cost } CP
turn-began-of = Turn { $turn } of { $turns } · { $minutes } minutes elapsed
field-path = Path
path-hint = 2 P 3 is two ahead, 60° to port, three ahead. S is starboard.
button-type-path = Type a path
button-give-fire = Fire
button-smoke = Smoke: off
button-no-smoke = Smoke: on
button-next-group = Next group
button-fire-again = All as last turn
button-cancel-order = Cancel last order
button-ready = Ready
button-ready-without-firing = Ready, without firing
button-unready = Change my orders

## Tables, forecast and help

tables-attached = These are the tables that new battles use. Type your game's values over those marked with an asterisk, and give the file to `/server tables`.
tables-loaded = New battles use these tables. Values still marked as house values: { $count }.
tables-reset = New battles use the bundled tables again.
forecast-stage-solomon = turn { $count }
forecast-risks-solomon = Risk: heavy damage or worse / sunk
credit-solomon = An unofficial aid for Solomon Night Battle (ソロモン夜襲戦). Most table values, and the plot, are our own. Torpedoes and spotting are not modelled.
help-solomon =
    { "**" }To start.** The GM runs `/battle start scenario:destroyer-action` for a drawn plot, or `/battle start scenario:solomon` for your own board. Players take a side, and the GM presses **Begin**.

    { "**" }A turn** is movement, gunnery and an end phase. Press your side's **Orders**, give them in secret, and press **Ready**. When both sides are ready, the phase resolves. **Auto** gives the orders for you.

    { "**" }CP** pays for orders: 1 for one ship to fire, 2 for a group on one target, 1 to turn and 1 to change speed. Each turn a side gains its command value.

    { "**" }Gunnery.** Each ship rolls a D10 to straddle. A straddle rolls for hits, and each hit for damage. Green rolls again, and red is special damage.

    { "**" }To win,** sink the enemy, or have taken less damage after the last turn.

    { "**" }By hand,** `/ship edit` records torpedoes and the rest, and `/battle settings` switches to real dice.
order-warning = ⚠ The order stands, but if it is a slip, cancel it: { $cause }
