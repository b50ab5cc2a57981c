# An example to start from. `use` takes a class, a skill or a kept thing by its name, and keys beside it change that.
# A text can be plain, or in both languages as these are.
name: {en: The Dead Beacon, ja: 消えた灯台}
briefing:
  en: A distress call led you to a dead beacon, and a pirate flagship was waiting behind it. Wreck it, or break through.
  ja: 救難信号をたどった先は、灯の消えた宇宙灯台だった。その陰で海賊の旗艦が待っている。撃破するか、強行突破せよ。
reward: 5000 # paid into the purse of the heroes' campaign ship if they win
next: blockade-run # a bundled id, or the name of a saved encounter
ships:
  - use: courier
    name: {en: Kestrel, ja: ケストレル}
    side: heroes
    lead: true # the last battle's ship takes the place of one that has its name, or else of the lead
    crew:
      - {name: {en: Rin, ja: リン}, intellect: 25, dexterity: 18, body: 22, skills: [{use: snap-shot}]}
      - {name: {en: Jun, ja: ジュン}, intellect: 18, dexterity: 27, skills: [front_break, {use: evasive-action}]}
      - {name: {en: Mika, ja: ミカ}, intellect: 21, mind: 26, skills: [{use: damage-control}]}
      - {name: {en: Gen, ja: ゲン}, intellect: 19, body: 28, skills: [{use: jamming}]}
  - {use: warship, name: {en: Jackal, ja: ジャッカル}, side: enemies}
cues: # each fires once, and players learn nothing of it until then
  - when: {round: 2}
    do:
      - {do: say, text: {en: "Two more contacts, astern!", ja: 後方にさらに2隻！}}
      - {do: add, count: 2, ship: {use: torpedo-boat, side: enemies}}
  - when: {ship: {en: Jackal, ja: ジャッカル}, dp: 25}
    do:
      - {do: say, who: {en: Jackal, ja: ジャッカル}, text: {en: All power to the guns!, ja: 全エネルギーを砲に回せ！}}
      - do: effect
        ship: {en: Jackal, ja: ジャッカル}
        name: {en: Overdrive, ja: オーバードライブ}
        adds: {attack: 3, duration: 9}
  - when: {ship: {en: Jackal, ja: ジャッカル}, dp: 0}
    do: [{do: declare, outcome: enemies_withdrew}]
