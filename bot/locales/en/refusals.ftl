## Where

refused-at = { $place }: { $cause }
place-step = step { $place }
place-line = line { $place }
place-row = row { $place }
place-column = column { $place }
place-key = { $place }

## Names

thing-ship = ship
thing-campaign_ship = campaign ship
thing-crew = crew member
thing-seat = seat or kept character
thing-weapon = weapon
thing-skill = skill
thing-target = possible target
thing-effect = effect
thing-gun = gun
thing-class = class
thing-scenario = scenario
thing-item = hangar entry
thing-field = field
thing-range = range band or number of hexes
thing-choice = choice
thing-battle = battle of this channel
thing-speaker = speaker that is yours
thing-character = character that is yours to roll for
refused-unknown-name = “{ $name }” matches no { WORD($kind, of: "thing") }. Choose from: { $names }
refused-near-name = “{ $name }” matches no { WORD($kind, of: "thing") }. Did you mean { $suggestion }?
refused-ambiguous-name = “{ $name }” could be { $names }. Which do you mean? Give its full name.
refused-name-taken = The name { $name } is used twice. Give each its own.

## The table

refused-no-battle = There is no battle here. Open one with `/battle start`.
refused-battle-here-already = There is a battle here already. Use `/battle status` to see it, `/battle end` to close it, or start the new one in a thread.
refused-too-many-battles = This server has { $most } open battles, which is the limit. End one with `/battle end`.
refused-scenario-or-file = Give a scenario or a file, not both.
refused-other-game = That belongs to the other game: this battle is { WORD($system) }. `/help` shows what to use.
refused-old-battle = That control is from an earlier battle. Use `/battle status` for the present one.
refused-no-such-battle = This channel has no such battle. An ended one is deleted after a time that the bot's operator sets.
refused-report-is-not-a-record = That is the report, which is for reading. Use the record: `/battle export` gives it, as a .json file.
refused-stale-control = That control is from an earlier turn. Use the newest message, or `/battle status`.
refused-double-click = You have already done that, so this press was ignored. Go on from the newest message.
refused-choice-gone = That choice is no longer there. Open the panel again.
refused-ship-gone = That ship is no longer in the battle. Open the panel again.
refused-nothing-entered = The form was empty, so nothing changed. Fill in what you want to change.
refused-gm-only = Only this battle's GM can do that. Ask them, or have them add you with `/gm appoint`.
refused-admin-only = That takes the Manage Server permission. Ask an admin.
refused-takeover-needs-admin = Only a GM, or someone with Manage Server, can change who the GMs are. Ask one of them.
refused-already-a-gm = { $who } is a GM already. Name somebody else.
refused-not-a-gm = { $who } is not a GM. Name somebody who is.
refused-number-of-gms = A battle has from 1 to { $most } GMs. Add or remove another first.
refused-not-a-person = That is a bot. Name a person.
refused-not-begun = The battle has not begun. The GM begins it with `/battle begin`.
refused-already-begun = The battle has already begun. `/battle status` shows whose turn it is.
refused-decided = The battle is decided. The GM can use `/battle undo` or `/battle end`.
refused-empty-side = No ship can fight for { WORD($side) }. Add one with `/ship add`; a wreck must be repaired first.
refused-too-many-ships = The limit is { $most } ships. Use fewer.
refused-nothing-to-auto = There is nothing for Auto to play for you now. Wait for the others; the GM can use `/battle advance`.
refused-nothing-to-undo = There is nothing more to undo: it goes back { $most } results at most. `/ship edit` can correct things by hand.
refused-nothing-done-yet = There is nothing to undo: this is how the battle was opened.
refused-undo-before-the-record = This battle was resumed from a record, and undo cannot go back past that. `/ship edit` can correct things by hand.
refused-undo-is-the-gms = You can take back only your own last action, and only if it rolled no dice and revealed nothing. { $system ->
    [solomon] For a secret order, use `/order cancel`. For anything else, ask the GM.
   *[other] Ask the GM.
}
refused-export-is-the-gms = This battle has secrets, so its record is the GM's. You can export the report instead.
refused-save-before-begin = An encounter is saved before it begins. For a battle under way, use `/battle export`.
refused-real-dice-are-the-gms = Only the GM enters dice, unless they switch real dice on in `/battle settings`. Leave the dice out.
refused-real-dice-would-leak = Entering dice now would show you the other side's orders. Wait until both sides are ready.
refused-roll-under-way = A roll is under way, and this would interfere with it: { $what }. Choose something else, or wait for it. Once it has faces, only the GM can cancel it.
refused-roll-is-over = That roll has been finished or cancelled. Go on from the newest message.
refused-roll-has-moved-on = That roll now asks for other dice, so nothing was entered. Go on from the newest message.
refused-not-your-roll = These dice are somebody else's. Wait for them; the GM can roll in their place.
refused-cancel-is-the-gms = Only the GM can cancel this roll. Ask them.
refused-nobody-evades = Nobody rolls to evade in this game. Leave that setting out.
refused-bad-duration = “{ $text }” is not a time from 1 minute to { $most } days. Try 5m, 2h, 1d or off.
refused-forecast-busy = Too many forecasts are running. Try again in a minute.
refused-forecast-too-slow = The forecast took too long, and was stopped. Try it with fewer ships.
refused-too-slow-for-a-form = I was too slow to open the form. Please try again.
refused-slow-down = You have { $most } commands running already. Wait for them to finish.
refused-restarting = I am restarting, and nothing was changed. Try again in a moment.
refused-automod = This server's AutoMod blocked a name or line in the reply. Use other words.
refused-unexpected = Something went wrong on my side. Check `/battle status`, and give the bot's operator this reference: { $reference }
refused-corrupt-battle = This battle (number { $battle }) is damaged in storage. Someone with Manage Server can close it with `/battle end`.
storage-full = the disk is full
storage-locked = the database is locked
storage-failed = the disk or the database failed
refused-database-unavailable = I could not save that, because { WORD($cause, of: "storage") }. Nothing changed. Try again shortly, or tell the bot's operator.

## Dice

purpose-roll = the roll
refused-need-dice = Roll **{ $number }D{ $sides }** for { WORD($purpose, of: "purpose") } ({ $subject }).
refused-impossible-face = A D{ $sides } cannot show { $face }. Enter faces from 1 to { $sides }.
refused-too-many-faces = { $given } faces were given, but only { $used } are used. Leave out the rest.
refused-bad-faces = “{ $text }” is not a list of faces. Write them like 3,4.
refused-bad-expression = I cannot read “{ $text }” as dice. Write them like 2d6+3.
refused-bad-formula = I cannot read “{ $text }” as a check. Write it like 2d+A/5, where A is the ability.
refused-no-dice = There are no dice in that. Write it like 2d6+3.
refused-dice-not-allowed-here = Dice cannot stand for a target, a number of dice or sides, or a divisor in a ship's values. Use a number there.
refused-division-by-zero = That divides by zero. Change the divisor.
refused-bad-sides = A die has from 1 to { $most } sides.
refused-too-many-dice = Roll at most { $most } dice at a time.
refused-expression-too-long = Keep an expression to { $most } characters, and its comment short.
refused-expression-too-deep = Nest brackets at most { $most } deep.
refused-expression-too-big = That is too big for exact odds. Keep dice × sides to { $pips } (such as 20d6), and the result to { $most }.

## Star Heroes

refused-not-aboard = You have no character in this battle. Press Join, or use `/crew join`.
refused-not-your-turn = It is { $ship }'s turn. Wait for your own ship's, or plan for it with Act.
refused-not-your-character = { $who } is not your character. Act as your own, or ask the GM.
refused-member-has-acted = { $who } has acted this round. Wait for the rest of the crew.
refused-ship-has-acted = Someone aboard { $ship } has already acted. Do that first thing next round.
refused-weapon-has-fired = { $weapon } has fired this round. Choose another weapon, a skill, or pass.
refused-no-uses-left = { $name } has no uses left. Choose something else.
refused-own-side = { $ship } is on the same side. Choose an enemy.
refused-not-a-target = { $ship } is no target ({ WORD($status) }). Choose another.
refused-already-delayed = { $ship } has already delayed this round. Act or pass.
refused-cannot-delay-behind = { $ship } is not still to act after this ship. Choose one that is.
refused-not-the-lead = Only the lead ship, { $ship }, can order a withdrawal. Do it on that ship's turn.
refused-no-front-break = Nobody aboard { $ship } has Front Break. Fight on, or withdraw.
refused-too-weak-to-break-through = Breaking through takes half the other side's DP, and it is { $own } against { $theirs }. Do more damage first.
refused-break-through-is-the-gms = Some DP is hidden, so the GM judges whether you can break through. Ask them to do it for you.
refused-parting-shot-first = A ship is breaking through. The other side takes its parting shot first, with Act.
refused-no-parting-shot = Nobody is breaking through. Use `/attack`.
refused-cannot-take-parting-shot = { $ship } cannot take the parting shot. Choose an active ship of the blocking side.
refused-skill-needs-target = { $skill } needs a target. Name one.
refused-too-many-effects = { $ship } has { $most } effects, which is the limit. Remove one with `/ship effect`.
refused-no-stunt = No stunt is waiting for a verdict. A player tries one with `/act stunt`.
refused-stunt-was-ruled-on = That stunt has had its verdict. Go on from the newest message.
refused-is-gone = { $name } is no longer there. Choose again.
refused-target-gone = { $ship } is out of the fight, and { $weapon } has too few uses to spend on a target that you did not choose. Choose again.
refused-plan-dropped = The GM has dropped it. Choose again.
refused-plan-is-gone = That plan has been played or dropped. Press Act to see how things stand.
refused-back-or-autopilot = Either come back, or step away and leave it to the autopilot, not both at once.
refused-lift-or-apply = Either take an effect off or give it values, not both at once.
refused-amount-of-nothing = Choose what { $amount } is added to. For an effect that is only a name, leave the amount empty.
refused-no-amount = Say by how much it changes them, such as +2.
refused-already-aboard = You already play { $who }. Give them up first with `/crew give`.
refused-seat-taken = Somebody already plays { $who }. Take another seat.
refused-no-ship-to-join = The heroes have no ship to board. Ask the GM to add one.
refused-ship-full = { $ship } has a full crew of { $most }. Board another ship, or take a free seat.
refused-players-aboard = A ship with players aboard cannot be hidden. Reveal { $ship }, or free its seats with `/crew give`.
refused-odds-are-hidden = { $ship }'s numbers are hidden, and so are the odds. Choose another ship.
refused-dp-over-max = { $ship } cannot have more than its maximum of { $most } DP. Lower the DP, or raise the maximum.
refused-crew-count = Give a list of crew members, or a number up to { $most }.
refused-more-crew-than-counted = The crew is given as { $count }, but { $described } members are described. Raise the count, or leave it out.
refused-acted-in-another-seat = You have had this round's action, and that seat would give you another. Take it once that ship's turn is over.
refused-correct-in-the-lobby = The battle has begun, so only the GM can change a character. Ask them to use `/crew edit`.
refused-last-hand = { $ship } needs somebody aboard. Edit this member instead, or add another first.
refused-needs-a-pilot = Somebody has to pilot { $ship }. Make another member the pilot instead.
refused-which-crew = Say which crew member, with the crew option.
refused-add-needs-a-ship = To add a crew member, give the ship, and at most one name.
refused-remove-or-change = Either remove a crew member or change them, not both at once.
refused-no-character = You have no character here. Join the battle, or keep one with `/hangar character`.
refused-which-character = Say whose check it is, with the character option: { $names }

## Hangar

refused-not-yours = { $name } belongs to somebody else. Ask its owner, or someone with the GM role.
refused-name-is-anothers = The hangar's { $name } belongs to somebody else. Use another name (`/hangar keep` has an option for one), or ask its owner or someone with the GM role.
refused-already-kept = The hangar already has { $names }. Nothing was changed. Use other names, or the replace option. For a battle's ship, `/hangar keep` offers both.
refused-no-longer-kept = That is no longer in the hangar. `/hangar show` lists what is.
refused-hangar-full = The hangar holds { $most } of each kind. Make room with `/hangar delete`.
refused-share-full = Each member keeps up to { $most } of a kind ({ WORD($kind, of: "kind") }). You have { $own }, and this would add { $adding }. Make room with `/hangar delete`, or ask someone with the GM role, who has no such share.
refused-name-in-use = The hangar already has another { $name }. Choose a different name.
refused-several-kinds = Several things are called { $name }. Pick one from the suggestions, or type one of these: { $names }
refused-no-room-for-players = With the players' characters who are aboard, { $ship } would have a crew of more than { $most }. Name them in the file, or list fewer others.
refused-hangar-changed = Somebody has just changed that in the hangar, so I did nothing. Try again.
refused-rename-in-the-battle = { $ship } is in the battle in <#{ $channel }>. Rename it there with `/ship edit`, and the hangar follows when that ends.
refused-already-a-campaign-ship = { $ship } is a campaign ship already. Its damage and crew are kept when the battle ends.
refused-was-kept-already = { $ship } is in the hangar already, as `/hangar show` tells. To write this battle's over it, use `/hangar keep replace:True`.
refused-keep-is-the-gms = That is for the battle's GM, or someone with the GM role. Ask one of them.
refused-what-to-delete = Give names, separated by commas; or a kind or an owner, for all of those.
refused-nothing-to-delete = The hangar has none of those. `/hangar show` lists what it has.
refused-nothing-to-export = The hangar has none of those. Choose the template to start a sheet.
refused-ship-in-battle = { $ship } is in the battle in <#{ $channel }>, until `/battle end` closes that. If it is out of reach, `/hangar correct` can recall the ship.
refused-campaign-ship-twice = There is only one { $ship }. For copies, keep it as a class with `/hangar keep`.
refused-no-campaign-ships = This game has no campaign ships. Keep it as a class.
refused-undamaged = { $ship } is undamaged, and ready to fly.
refused-beyond-repair = { $ship } was destroyed, and cannot be repaired. The GM can overrule that with `/hangar correct`.
refused-wreck-needs-dock = { $ship } is wrecked. Use `/hangar dock`.
refused-already-repaired = { $ship } has had its field repair. Use `/hangar dock`, or ask the GM to allow another with `/hangar correct`.
refused-quote-is-old = The ship's DP has changed since that quote. Get a new one with `/hangar dock`.

## Solomon Night Battle

refused-take-a-side = You have no side. Take one with `/order side`.
refused-already-on-side = That side is already theirs. Go on with `/battle status`.
refused-not-your-side = You do not command that side ({ WORD($side) }). Use your own side's orders.
refused-side-full = That side has { $most } players, which is the limit. Take the other.
refused-sides-are-set = Orders are secret, so ask the GM to seat you with `/order side`.
refused-which-side = Say which side this is for.
refused-wrong-phase = That order is for another phase. It is now { WORD($phase) }: see `/battle status`.
refused-side-is-ready = Your side is ready. Press “Change my orders” on the order screen first.
refused-orders-are-locked = Both sides are ready, so the orders stand. Use `/battle advance`.
refused-has-an-order = { $ship } has an order already. Cancel it first with `/order cancel`.
refused-fires-twice = A ship in this order fires twice.
refused-not-enough-cp = The orders would cost { $cost } CP, and your side has { $cp }. Use fewer ships, or cancel an order.
refused-too-many-orders = A side gives at most { $most } orders in a phase. Cancel one.
refused-no-order-to-cancel = Your side has no order to cancel. Give one, or press Ready.
refused-nothing-to-repeat = None of last turn's orders can be given again. Choose targets afresh.
refused-one-group-only = A move order is for ships of one group. Give each group its own.
refused-plot-takes-a-path = On the plot, give just a path, such as 2 P 3.
refused-board-takes-a-speed = On your own board, give the speed and whether they turned, not a path.
refused-plot-knows-the-range = On the plot I work out range, arc and speeds. Leave them out.
refused-needs-range-and-arc = On your own board, an order needs both the range and the arc. Give it again with both.
refused-bad-path = I cannot read “{ $text }” as a path. Write it like 2 P 3: hexes ahead, P for port, S for starboard.
refused-turn-needs-a-hex = In “{ $text }”, each turn must follow at least one hex ahead, as in 1 P 1 P.
refused-too-fast = { $ship } can make speed { $most } at most. Go slower.
refused-already-sunk = { $ship } has sunk. Choose another ship.
refused-no-gun = { $ship } has no gun. Give it one with `/ship edit`.
refused-too-damaged-to-fire = By our house rule, { $ship } cannot fire ({ WORD($level, of: "level") }). Leave it out.
refused-shocked = By our house rule, { $ship } is shocked and cannot fire this turn. Leave it out.
refused-out-of-range = { $target } is beyond { $ship }'s range of { $most } hexes. Choose a nearer target.
refused-out-of-sight = { $ship } cannot see { $target }, which is over { $most } hexes away and not burning. Choose a nearer target.
refused-no-guns-bear = { $ship } has no firepower in that arc ({ WORD($arc, of: "arc") }). Choose another target.
refused-too-many-ships-a-side = A side has at most { $most } ships. Remove one first.
refused-all-or-no-hexes = { $ship }: on a plot every ship needs a hex, and on your own board none has one.
refused-three-numbers = “{ $value }” should be three numbers up to { $most }, like { $example }.
refused-became-a-date = A spreadsheet has turned this into the date { $value }. Format the cell as text, or write it like { $example }.
refused-table-gap = This has { $given } values, and should have { $wanted }.
refused-table-typo = Value { $position }, “{ $value }”, is not one that can stand here. Examples: { $example }.
refused-table-rows = The table for { WORD($size) } targets needs one row for each firepower from 1 to { $most }. Missing or extra: { $rows }.
refused-table-bands = The ranges “{ $value }” must rise from short to long.

## Files

refused-download-failed = I could not fetch the attachment. Attach it again.
refused-unreadable-file = Cannot read { $path }: { $cause }.
refused-file-too-big = That is too big: the limit is { $kib } KiB. Split it, or leave something out.
refused-empty-file = The file is empty. Check that it was saved.
refused-not-text = That is not text in UTF-8, UTF-16 or Shift_JIS. Save it as CSV, xlsx, YAML or JSON.
refused-bad-workbook = That is not a readable xlsx workbook. Save it again as .xlsx or .csv, without a password.
refused-bad-syntax = This is not valid { $format }. Check the quotes, brackets and indentation there.
refused-several-documents = The file holds several YAML documents. Keep one.
refused-several-sheets = Several sheets hold ships ({ $names }). Keep one in each file.
refused-sheet-too-big = Keep a sheet to { $rows } rows and { $columns } columns.
refused-nested-too-deep = Nest values at most { $most } deep.
refused-too-many-values = The file holds over { $most } values once its aliases are filled in. Make it smaller.
refused-bad-alias = An alias must name a finished anchor above it, and a file has at most { $most }.
refused-duplicate-key = “{ $key }” is given twice. Keep one.
refused-no-header = I found no ships. A sheet needs a header row with name and dp (or hull): `/hangar export` gives a template.
refused-no-ships = There are no ships in it. Add a row for each.
refused-missing-column = The column { $key } ({ $japanese }) is missing. Add it.
refused-extra-cells = This row has more cells than the header. Put quotes around any text that holds a comma.
refused-totals-row = This looks like a row of totals, not a ship. Delete it.
refused-unreadable-cell = “{ $value }” is a date, an error, or a formula with no saved result. Type the value in as text.
refused-conflicting-cell = “{ $value }” differs from “{ $earlier }” in row { $row }, for the same ship. Make them agree, or name the ships apart.
refused-stat-block-needs-name = Start each ship with its name in brackets, like 【Raider】.
refused-bad-stat-line = I cannot read “{ $text }”. Write values like DP 10, and weapons like Laser | 1d+2 | +20.
refused-newer-format = This file has format { $found }, and this version reads up to { $known }. Update the bot.
refused-inconsistent-state = The saved state contradicts itself. Export the battle again, or delete the state to replay the steps.
refused-missing-value = A value is needed here. Fill it in.
refused-missing-do = A step needs a “do” key, such as do: attack.
refused-unknown-key = “{ $key }” does not belong here. Leave it out.
refused-near-key = “{ $key }” is unknown. Did you mean { $suggestion }?
refused-not-a-number = “{ $value }” should be a whole number.
refused-not-yes-or-no = “{ $value }” should be yes or no.
refused-not-a-choice = “{ $value }” should be one of: { $choices }.
refused-not-a-list = “{ $value }” should be a list.
refused-not-a-mapping = “{ $value }” should be keys with values.
refused-too-small = { $value } is too small: the least is { $limit }.
refused-too-large = { $value } is too large: the most is { $limit }.
refused-text-too-long = “{ $value }…” is too long. Keep it to { $limit } characters.
refused-list-too-long = There are too many. Keep it to { $limit }.
refused-bad-characters = “{ $value }” has characters that cannot be used. Keep text to one line, and an id to six letters and digits.
refused-bad-value = “{ $value }” is not the kind of value that belongs here. Compare it with an exported file.

## Running the bot

refused-no-token = DISCORD_TOKEN is not set: put your bot's token in the environment or in .env, or try `cannonade sandbox`.
refused-wrong-token = Discord refused DISCORD_TOKEN: copy a new token from the Bot page of your application.
refused-bad-setting = The setting { $name } is wrong: { $cause }.
refused-discord-unreachable = Cannot reach Discord: { $cause }
close-token = DISCORD_TOKEN is no longer valid
close-shard = the shard settings are invalid
close-sharding = the bot needs more shards, so raise CANNONADE_SHARD_COUNT
close-intents = the intents were refused
close-other = it gave no reason that a retry would mend
refused-gateway-closed = Discord closed the gateway with code { $code }: { WORD($cause, of: "close") }.
refused-unusable-database = Cannot write the database { $path } ({ $cause }): set CANNONADE_DATABASE to a file that you can write.
refused-newer-database = { $path } is from a newer version (schema { $found }, and this one knows { $known }), so it was left untouched: update the bot.
refused-foreign-database = { $path } belongs to another program, so it was left untouched: choose another file.
refused-already-running = Another Cannonade is running on { $path } for the same shards: stop it first.
refused-no-database = There is no database at { $path }.
refused-file-exists = { $path } exists already: choose another name.
refused-backup-failed = Could not copy the database ({ $path }): { $cause }.
refused-unhealthy = The bot has not been connected with a working database in the last { $seconds } seconds.
refused-no-sandbox = The sandbox is not installed: in the project's folder, run pip install ".[sandbox]"
refused-sandbox-failed = The sandbox could not start ({ $cause }): try another --port.
refused-bad-hex = “{ $value }” is not a hex. Give its column and row, like 12, 8.
refused-not-your-ship = Only { $ship }'s crew, its owner and the GM role can do that. Ask one of them.
