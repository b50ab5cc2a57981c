## Small parts

list-separator = { ", " }
term = { $value } { $name }
gm = GM
done = Done.
more = More…
and-others = and { $count } more
days = { $count } { $plural ->
    [one] day
   *[other] days
}
hours = { $count } { $plural ->
    [one] hour
   *[other] hours
}
minutes = { $count } { $plural ->
    [one] minute
   *[other] minutes
}
seconds = { $count } { $plural ->
    [one] second
   *[other] seconds
}
roll-success = Success
roll-failure = Failure
roll-successes = Successes{ " " }
roll-highest-and-total = { " " }(max/sum)
word-true = on
word-false = off
word-none = none
word-both = both sides
word-name = Name
word-ship = Ship
word-narrator = Narrator
word-en = English
word-ja = Japanese
word-gms = each GM's own
word-pass = pass
word-auto = autopilot
word-remind = only remind
word-record = record (JSON, to resume or replay)
word-report = report (Markdown, to read)
word-html = replay (a web page, to share)
word-xlsx = Excel (xlsx)
word-csv = CSV
word-view_channel = View Channel
word-send_messages = Send Messages
word-send_messages_in_threads = Send Messages in Threads
word-embed_links = Embed Links
word-attach_files = Attach Files

## The board

lobby-title = { $name } · preparing
decided-prompt = **{ $outcome }.** The GM can end the battle, or undo.
details-in-status = Shortened to fit. /battle status with a ship's name shows all about it.
earlier-in-the-log = … The start of this result is in `/battle log`.
deadline = ⏰ Deadline:
timer-is-paused = ⏸ The timer is paused until somebody acts.
reminder = ⏰ Your time runs out { $when }.
next-reminder = 🔔 Next reminder:
still-waiting = 🔔 A reminder: the battle is still waiting.
call-to-rule = A stunt waits for your verdict: { $text }
call-to-plan = Your plan no longer stands. Act shows why.
call-to-agree = The other side asks to take something back.
call-to-end = { $outcome }. End the battle, or undo.
call-to-roll = { $what }. { $wanted }
panel-was-old = More has happened since you opened this panel, so nothing was undone. This is how things stand now.
outcome-undecided = Undecided
battle-ended = The battle is over
ended-undecided = It was not decided. To go on with it, the GM gives the record from `/battle export` to `/battle start`.
damage-kept = Kept in the hangar, with damage and crew
not-kept-yet = Not kept from this battle: { $ships }. To fly on next time with this damage and crew, the GM presses **Keep**.
home-discarded = In the hangar, this battle has changed nothing of { $ships }.
home-deleted = Not kept, because it was deleted from the hangar: { $ships }. `/hangar keep` keeps it anew.
home-moved-on = Not kept, because the hangar's ship was recalled or has changed since this battle took it: { $ships }. `/hangar keep replace:True` writes over it.
home-refit-dropped = Only damage and crew were kept for { $ships }: any other change, a repair included, is for its owner or the GM role to make. As this battle's GM, they can keep it all with `/hangar keep replace:True`.
home-renamed = Renamed in the hangar too: { $ships }
home-name-dropped = The hangar keeps the old name of { $ships }: only its owner or the GM role can rename it, from `/hangar show`.
home-name-taken = The hangar keeps the old name of { $ships }, because another ship there has the new one. `/hangar show` can rename it.
in-progress = in progress
elsewhere = another channel
log-is-full = That is posted, but the log has no room for more talk, so it will not be in the replay.
final-state = After the battle
undone = ↩ (undone)
log-empty = Nothing has happened yet.
exported-record = `/battle start` with this file resumes the battle, and `cannonade replay` plays it.
exported-report = The battle as the table saw it. It holds no secrets.
exported-replay = Download it, and open it in any browser. It holds no secrets, so you can show it to anybody.
saved-but-not-shown = That is saved, but I could not post it yet. `/battle status` shows it.
needs-permissions = Commands work here, but for the timer I must be able to post by myself. Ask an admin to give me: { $permissions }.
trouble-gone = I could not find this channel earlier, so I stopped posting. I have started again.
trouble-forbidden = I was not allowed to post here earlier, so the timer stopped. I need View Channel, Send Messages, Embed Links and Attach Files.
trouble-locked = This thread was locked, so the timer stopped. It runs again now.
trouble-automod = The result is saved, but this server's AutoMod blocked a name or line in it. Rename with `/ship edit`, or use `/battle undo`.

## Notes

note-said = 💬 **{ $who }**: “{ $line }”
note-spoke = 💬 { $who }
note-narrated = 📖 Narrator
note-rolled = 🎲 { $who }
note-hangar-moved-on = ⚠ The hangar's { $ship } has changed since it left this battle, and stays as it is. This battle goes on with a copy, whose damage will not be kept.
note-hangar-deleted = ⚠ { $ship } has been deleted from the hangar. This battle goes on with a copy, which `/hangar keep` can keep anew.
note-unkept = { $ship } is out of the hangar again.
note-unkept-but-stays = The hangar still has { $ship }, as it was, and this battle will no longer change it.
note-added = Joining { WORD($side) }: { $ships }
note-removed = { $ship } is removed.
note-edited = { $ship } · { WORD($field, of: "edit") }: { $before } → { $value }
note-switched = { $ship } · { WORD($field, of: "edit") }: { WORD($value) }
note-autopilot-on = 🤖 Autopilot is on for { WORD($side) }.
note-autopilot-off = Autopilot is off for { WORD($side) }.
note-autopilot-paused = The autopilot has paused after a very long run. Press Auto to go on.
note-stalemate = Stalemate: the autopilots are getting nowhere, so they are switched off. The GM can play on, or use `/gm declare`.
note-resumed = The battle goes on.
note-resumed-from-file = The battle resumes from a record.
note-secrets-lost = ⚠ The file lacked one side's secrets. Its orders for this phase are gone, and its tubes and spreads are presumed full, bluffs included.
note-undid = ↩ { $who } undid the last result.
note-undone-result = That was: { $line }
note-undo-asked = ↩ { $who } asks to undo the last result, and any orders given since. The other side agrees with `/battle undo`, or just plays on.
note-cancel-asked = ↩ { $who } asks to call off this phase's dice, so that orders can be changed. The other side agrees with `/battle undo`, or just rolls on.
note-real-dice = 🎲 Real dice, entered by { $who }.
note-timed-out = ⏰ Time is up: { WORD($expiry) }.
note-settings = Real dice: { WORD($real_dice) }. Pings: { WORD($pings) }.
note-timer = { $expiry ->
    [remind] 🔔 Whoever keeps the battle waiting is reminded after { $time }, up to three times. Nothing is played for them.
   *[other] ⏰ Each turn has { $time }. Then: { WORD($expiry) }.
}
note-timer-off = Timer: off.
note-no-timer-to-set = There is no timer, so on_timeout was not set. Give it together with a time.
note-timer-rolls = ⏰ Time is up: the bot rolls the rest.
note-evade-on = An attack on a player's ship waits for its pilot to press Evade.
note-evade-off = Attacks do not wait for Evade.
note-autopilot-stuck = The autopilot cannot go on from here, so somebody must act.
note-roll-cancelled = ↩ { $who } cancelled the roll: { $what }
note-roll-void = ↩ This roll can no longer be made, and spends nothing: { $what }
note-attack-lapsed = { $ship } is out of the fight, and { $who }'s weapon has too few uses to spend on another target unasked.
note-attack-retargeted = ↪ { $ship } is out of the fight, so the autopilot picks another target for { $who }.
note-faces-void = Its faces were { $faces }.
note-plans-changed = The plans have changed.
note-plan-lapsed = 📝 { $who }'s plan cannot be carried out. **Act** tells its player why.
note-plan-undone = 📝 { $who }'s plan is taken back with it, and will not be played again by itself.
note-gm-added = { $who } is now a GM of this battle.
note-gm-removed = { $who } is no longer a GM of this battle.

## Controls

button-begin = Begin
button-prepare = Prepare (GM)
button-gm = GM
button-details = Details
button-play-again = Play again
button-swap-sides = Swap sides
button-replay = Get the replay
button-auto = Auto
button-advance = Advance
button-undo = Undo
button-end = End the battle
button-end-now = End it
button-end-keeping = End, and keep the damage
button-end-discarding = End, and discard the damage
button-end-keeping-changes = End, and keep the changes
button-end-discarding-changes = End, and discard the changes
button-keep = Keep { $ship }
button-use-kept = Use the kept { $ship }
button-reveal = Show the table
button-rename = Rename
button-ask-delete = Delete…
button-add = Add ships
button-forecast = Forecast
button-edit = Edit
button-remove = Remove
button-back = Back
button-enter-dice = Enter the dice
button-roll-the-rest = Let the bot roll
button-evade = Evade
button-roll-of = 🎲 { $who }
button-cancel-roll = Cancel the roll
button-change-orders = Change the orders
button-cancel-roll-gm = Cancel (GM)
button-delete = Delete
button-save-over = Replace it
button-erase = Erase everything
more-rulings = Rulings
more-settings = Timer, real dice and language
more-evade-on = Attacks wait for the pilot to press Evade
more-evade-off = Attacks no longer wait for Evade
more-log = Log, with secrets
more-save = Save this encounter
more-autopilot-on = Autopilot on: { WORD($side) }
more-autopilot-off = Autopilot off: { WORD($side) }
more-declare = Declare: { $outcome }
more-resume = No outcome: fight on
choose-target = Target
choose-ship = Ship
choose-ship-to-edit = See or change a ship…
choose-switch = Switch…
choose-action = What would you like to do?
confirm-end = End this battle? It cannot be reopened, though it can still be exported.
lobby-has-changes = Campaign ships were changed in this lobby. The hangar can keep that.
edit-title = { $ship } (+3 and -3 change a number)
real-dice = Real dice
roll-wanted = Roll { $number }D{ $sides } for { WORD($purpose, of: "purpose") } ({ $subject }).
roll-wanted-secret = Roll { WORD($purpose, of: "purpose") }.
roll-is-whose = **{ $who }:** { $wanted }
rolled-for = { $faces } for { WORD($purpose, of: "purpose") } ({ $subject })
press-evade = Press Evade.
field-dice = Faces, such as 3 4
field-classes = Classes
field-some-classes = Classes (/ship add has the rest)
field-side = Side (blank: its own, else { WORD($side) })
field-count = How many of each
field-timer = Time for a turn: 5m, 2h, 1d or off
field-on-timeout = When time runs out
field-pings = Ping whoever is needed
field-language = Language
edit-name = name
edit-armor = armor
origin-published = published by the game
origin-partly = partly published, partly our values
origin-house = our own values
origin-own = your class
origin-campaign = campaign ship

## The story

say-title = Speak as { $who }
field-speech = What is said
field-speaker = Who says it: any name
opens-the-next-story = This will open the next battle's story.
button-unsay = Take back
line-taken-back = ↩ A line was taken back.
line-is-gone = Taken back, except from what was exported before now. You had written:
speaker-gone = That speaker is no longer here, so nothing was posted. This is what you wrote:
revealed-roll = 🎲 { $who } shows a secret roll
story-cast = The cast
story-opening = How it began
story-deeds = Who did what
replay = Replay
replay-story = The story
replay-dice = Show the dice
replay-map = The map, turn by turn
replay-start = Start
replay-back = Back
replay-on = Next
replay-unharmed = At full strength: { $ships }
replay-undecided = Here the record ends, with the battle undecided. Whatever was secret still is.
replay-made-by = Refereed by Cannonade.
played-by = { $who } ({ $player })

## Forecast

forecast = Forecast
forecast-bill = Expected dock bill for the heroes: { $credits } credits, not counting destroyed ships.
forecast-assumes = From { $runs } battles with everyone on autopilot, which fights on to the end. People may do better. ± is the 95% margin.
forecast-length = Likely to end in { $middle }.
forecast-absent = ⚠ Out of sight, and so taking no part in this forecast: { $ships }
forecast-spread = 8 times in 10, it ends between { $low } and { $high }.
forecast-progress = ⏳ { $done } done. From { $count } so far:

## Hangar and server

kind-character = Character
kind-ship = Campaign ship
kind-class = Class
kind-skill = Skill
kind-encounter = Saved encounter
kind-template = Template
in-battle = (in a battle)
no-owner = the server's
hangar-empty = The hangar is empty. Fill it with `/hangar character`, `/hangar keep` or `/hangar import`.
kept = { $name } is in the hangar.
imported = Imported { $count }: { $names }. Use `/ship add` to bring { $plural ->
    [one] it
   *[other] them
} into a battle.
ignored-columns = These columns were ignored: { $names }
ignored-sheets = These sheets were not read: { $names }
hidden-rows = ⚠ These rows are hidden or filtered out, and were read all the same: { $names }. To leave one out, delete it.
unread-notes = ⚠ I did not understand these, or only in part. If one matters, correct the ship.
unread-note = • { $place }: { $text }
rest-is-attached = The attached file has all of it.
as-read = This is what I read:
exported-sheet = `/hangar import` and `/ship import` read sheets like this. Skills are in it by name only, and players not at all.
exported-scenario = Change it as you like, and open it with `/battle start file:`.
encounter-saved = Saved as { $name }. `/battle start` opens it.
twin-replaced = The kept { $ship } flies in this battle, with its damage and crew.
twin-not-yours = { $ship } is not yours to take: its crew, its owner or the GM role can add it.
twins = This lobby has a new ship of the same name, whose damage will not be kept. Fly the kept one instead?
twins-title = The hangar has its own
talk-left-out = ⚠ A battle holds { $most } characters of talk and rolls, so the last { $count } entries of this record's were left out. The fight itself is whole.
confirm-save-over = The hangar already has an encounter called { $name }. Nothing was changed yet. Replace it with this lobby?
resumed-with-copies = The hangar will not keep this battle's damage to { $ships }: since the record was made, its ship has changed, gone, or entered another battle, or it is not yours to take. To have it kept, use `/hangar keep replace:True`.
confirm-delete = Delete { $name } ({ $kind }) for good?
confirm-delete-many = Delete these { $count } for good?
of-a-kind = **{ $kind } ({ $count }):** { $names }
not-deleting = These are in a battle, and stay: { $names }
copies-stay = Ships, characters and encounters that use what is deleted keep their own copy of it.
opened-with-copies = ⚠ The hangar no longer has { $ships }, or not for you to take. The encounter has a copy from when it was saved, whose damage is not kept without `/hangar keep`.
encounter-opens = /battle start opens this encounter.
rename-title = Rename { $name }
renamed = { $before } is now { $name }.
deleted = { $plural ->
    [one] { $names } is deleted.
   *[other] Deleted { $count }: { $names }
}
server-settings = GM role: { $role } · Language: { WORD($language) } · Pings: { WORD($pings) }
for-new-battles = This holds for battles that start from now on.
exported-server = All of this server's settings, hangar and battles, secrets included. `/server import` brings them back.
exported-one-sided = ⚠ Battles that lack the other side's orders and torpedo counts, since you have a side in them: { $count }. For a whole copy, ask an admin who has none.
confirm-erase = Erase all of this server's battles, hangar and settings, for good? To keep a copy that `/server import` can bring back, use `/server export` first.
erased = This server's data is erased.

## Discord's clients

open-the-form = Press the button to open the form.
upload-failed = ⚠ The upload to Discord failed or took too long, so the map or file is missing here. Please try again.
uploads-limited = ⚠ Discord has limited uploads in this server, so I cannot attach the map or file.
mention-me = This thread is private and I have not joined it, so I cannot update the board or run a timer. Mention me here once.
log-part = Part { $part }
log-part-of = Part { $part } of { $parts }
log-part-empty = Nothing in this part is for you to see.
exported-present = This battle is too long for one file, so this has only how it stands now. `/battle start` resumes from it, and `/server export` has all the steps.
exported-server-part = Part { $part } of this server's data, secrets included. More follows.
exported-server-last = Part { $part }, the last. `/server import` takes them one by one, in order.
choose-scenario = Open a scenario… (GM)
choose-saved = A saved encounter…
choose-encounter = Saved encounter
encounters-panel = Which saved encounter should open here?
more-encounters = /battle start has the rest.

## Privacy

button-privacy = Privacy
button-ask-forget = Remove my data…
button-forget = Remove my data for good
privacy =
    { "**" }What I store.** Your Discord id and display name, what you do and say through my commands and buttons in a battle, your `/say` between battles, and what you keep in a hangar. I cannot read the chat.
    { "**" }Who sees it.** Your table, your server's admins, and whoever operates this bot. I send it nowhere else.
    { "**" }For how long.** A server's data is kept until { $removed } days after it removes me. An admin can erase it at once with `/server erase`.
privacy-retention = A battle is deleted { $count } { $plural ->
    [one] day
   *[other] days
} after it ends.
privacy-idle = A battle that nobody touches for { $count } { $plural ->
    [one] day
   *[other] days
} is ended.
privacy-url = The operator's policy and contact: { $url }
confirm-forget =
    Remove your data from **every server** that I am in? This cannot be undone.
    • What you keep in hangars is deleted. A campaign ship or a skill that others use stays, as the server's.
    • Your seats are freed. A battle that is yours alone is ended; the others go on.
    • Your id, your name, and your `/say`, `/roll` and `/check` entries leave the logs.
    Characters aboard ships that stay remain there, with what they did and said in action. One who has your own name loses it. Messages that are already posted stay on Discord.
forgotten = Your data is removed. If you play again, I store it afresh.
note-forgotten = Somebody has had their data removed, and has left this battle. Any seat of theirs is free, and undo cannot give it back.
note-no-gm-left = This battle has no GM now. Someone with Manage Server names one with `/gm appoint`.
note-gm-forgotten = The GM has had their data removed, so this battle is closed.
note-closed-idle = Nobody has played here for { $count } { $plural ->
    [one] day
   *[other] days
}, so this battle is closed.

## Importing a server

button-import = Import
import-replaces = This would replace
import-adds = This would add
import-nothing = Nothing.
import-nothing-new = This file has nothing to add or replace here.
import-settings = The GM role, the language and pings
import-rulings = The server's Star Heroes rulings
import-tables = The server's Solomon Night Battle tables
import-new-settings = The settings, with any rulings and tables
import-outdated = **Battles that the file has from a later point:** { $count }
import-reopened = **Battles that go on ({ $count }):** { $channels }
import-stories = **Ended battles:** { $count }
import-already-here = Battles that are here already, and stay as they are: { $count }
import-filed-here = Ended battles whose channel I cannot find, and which are filed under this one, for anybody here to read: { $count }
import-closed = Battles that come as ended, since they have no free channel: { $count }. To go on with one, give its record from `/battle export` to `/battle start`.
import-no-gm = Battles whose GM the file does not name, so that you become it: { $count }
import-long = Battles so long that only their final state comes back: { $count }
import-secrets = Battles without the other side's secrets, since whoever exported them had a side (one under fog is kept, but cannot go on): { $count }
import-damaged = Battles that were damaged when they were exported, and are not in the file: { $count }
import-in-battle = These are in a battle here, and stay as they are: { $names }
import-lost-role = The file's GM role is not in this server, so the GM role stays as it is. `/server settings` sets it.
import-not-in-an-export = An export holds no plans, no rolls in progress, no talk that waits for a battle, and nothing to undo.
import-has-changed = The server has changed since, so nothing was imported yet. This is how things stand now.
import-done = Imported. `/hangar show` lists the hangar, and the `battle` option of `/battle log` the battles.
import-cut-short = Battles that have come without all of their story, because it is too long or no longer replays: { $count }. Their final state is whole.
