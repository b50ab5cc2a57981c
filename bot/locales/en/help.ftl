## The welcome and /help

welcome = 👋 I am **Cannonade**, and I referee ship battles: I roll the dice, keep the score and play the enemy.
ways-to-start =
    🚀 **Play now** puts you at a starship's guns, in *Star Heroes*. There is nothing to read first, and friends can join.
    🌙 **Night action** gives you six destroyers against the bot, in *Solomon Night Battle*.
    🎲 **Run a battle** opens a lobby with you as the GM.
button-play-now = Play now
button-play-night = Night action
button-play-gm = Run a battle
help-topics = Or choose what you want to do.
help-outside-a-server = Battles are played in a server, where `/help` starts one. Here you can read about them, and use `/roll`.
a-battle-is-here = This channel has a battle already, so I have brought its board down. To play another, use a thread or another channel.
your-battle-is-here = This channel has your battle, so I have brought its board down. To play another, end this one, or use a thread.
topic-home = Rules and commands
topic-star-heroes = Learn Star Heroes
topic-solomon = Learn Solomon
topic-turn = Fly a starship
    .first = In Star Heroes, **Join** gives you a seat, and **Act** has all that you can do in a turn. To type instead:
topic-fleet = Command a fleet
    .first = In Solomon Night Battle, your side's **Orders** button has all that you can order. To type instead:
topic-prepare = Prepare a battle
    .first = Open a lobby and choose a scenario from its menu, or press **Prepare** to build your own.
topic-run = Be the GM
    .first = The **GM** button changes anything, and shows you the secrets. **Auto** plays the enemy's turn for you.
topic-story = Tell and share the story
    .first = What you say and roll goes into the replay, a page that you can show to anybody. The closing report has a button for it.
topic-campaign = Keep a campaign
    .first = The hangar keeps characters, ships with their damage and purse, and saved encounters. Start with **Keep** on a closing report.
topic-server = Set up the server
    .first = These need the Manage Server permission.

## The first battle's lessons

lesson-act = Your character is up. Press **Act**, and then a weapon. Each shows its chance to hit.
lesson-hit = An attack hits if it beats the evasion. At 0 DP, a ship is out.
lesson-crew = Each of you acts once a round, in any order, and each weapon fires once.
lesson-mend = A ship is in danger. **Act** has skills and the way out, under **More**.
lesson-target = Under **Act**, the top menu changes your target.
lesson-friends = Friends can press **Join**. Until then, the bot plays the empty seats.
lesson-details = **Details** shows the dice behind each line.
lesson-repeat = **Repeat** fires as you last did, and **Auto** chooses for you.
lesson-say = `/say` speaks as your character, and goes into the replay.
lesson-steer = Press **Orders**, choose a course for each column's leader, and press **Ready**.
lesson-order = Ships act from the highest initiative down. That is the boxed number.
lesson-fire = Under **Orders**, choosing a target gives the order to fire. Then press **Ready**.
lesson-launch = Torpedoes sink ships. They are under **Orders**, and go out to one side.
lesson-comb = Enemy torpedoes run inside the wedge on the map. Turn away from it.
lesson-win = When the turns run out, the side with fewer points against it wins.
lesson-straddle = Guns must straddle before they can hit. **Details** shows the dice.
lesson-cp = Orders cost CP. Each turn you regain your command value.
