# The story, the ships and all their numbers are ours.
name: {en: "The Skylark's Debt 3: The Basilisk", ja: スカイラークの借金 第3話 バジリスク}
no_gm: true
rulings: {check: 2d+A/5, fumble: all_ones, detection_bonus: first_strike}
briefing:
  en: |
    The fever has broken on Amber Reach, and Captain Vesper has come to burn the colony for it. Only the Skylark is in her way.
    Wreck the Basilisk before round 9, when the colony is in its range. They say that its hull is only a shell over something far harder, so think before you spend your three torpedoes.
    If 15,000 credits are in your purse afterwards, the Skylark is yours.
  ja: |
    アンバーリーチの熱病は収まった。その腹いせに、ヴェスパー船長が植民星を焼きに来る。立ちはだかれるのはスカイラークだけだ。
    植民星が射程に入る第9ラウンドより前に、バジリスクを大破させれば勝ち。あの船体は殻にすぎず、中にはずっと硬いものが隠れているという。3発の宇宙魚雷は、よく考えて使おう。
    終わったとき財布に15,000クレジットあれば、スカイラークは君たちのものだ。
reward: 10000
ships:
  - use: courier
    name: &skylark {en: Skylark, ja: スカイラーク}
    side: heroes
    lead: true
    crew:
      - {name: &noa {en: Noa, ja: ノア}, intellect: 26, dexterity: 17, combat: 23, skills: [{use: snap-shot}]}
      - name: &kai {en: Kai, ja: カイ}
        intellect: 19
        dexterity: 27
        agility: 24
        skills: [front_break, {use: evasive-action}]
      - {name: &sora {en: Sora, ja: ソラ}, intellect: 20, dexterity: 22, body: 24, skills: [{use: damage-control}]}
      - {name: &yuna {en: Yuna, ja: ユナ}, intellect: 22, dexterity: 18, mind: 25, skills: [{use: shield-boost}]}
  - use: warship
    name: &basilisk {en: Basilisk, ja: バジリスク}
    side: enemies
    dp: 53
cues:
  - when: {round: 1}
    do:
      - do: say
        who: {en: Captain Vesper, ja: ヴェスパー船長}
        text:
          en: "You cost me a fortune, little bird. I will take it out of your hull."
          ja: ひと財産ふいにしてくれたね、小鳥ちゃん。その船体で払ってもらうよ。
  - when: {ship: *basilisk, dp: 26}
    do:
      - do: say
        text:
          en: "The Basilisk's outer hull splits and falls away. What slides out of it is black, plated, and one long gun."
          ja: バジリスクの外殻が裂け、はがれ落ちる。中から現れたのは、黒い装甲に覆われた一門の巨砲だった。
      - do: edit
        ship: *basilisk
        name: &core {en: Basilisk Core, ja: バジリスク・コア}
        dp: 26
        armor: 7
        weapons:
          - {name: {en: Beam Battery, ja: ビーム砲列}, damage: 2d+4, accuracy: 18}
          - name: {en: The Gaze, ja: 魔眼砲}
            damage: 5d
            accuracy: 18
            pierce: 3
            reload: 1
            text: {en: The long gun opens like an eye., ja: 巨砲が、まぶたのように開く。}
      - do: say
        who: *sora
        text:
          en: "Beams will barely scratch that. Torpedoes, if we have any, and keep the ion gun on it!"
          ja: ビームじゃほとんど通らない！　残ってるなら魚雷を！　イオン砲も当て続けて！
  - when: {ship: *core, dp: 0}
    do:
      - do: say
        text:
          en: "The long gun cracks from end to end, and one small lifeboat runs for the dark. Below, the lights of Amber Reach come on, street by street. Now count your purse: with 15,000 credits the Skylark is yours. With less, there is always another job."
          ja: 巨砲が端から端まで割れ、小さな救命艇が一隻、闇へ逃げていく。眼下では、アンバーリーチの灯が通りごとにともりはじめた。さあ、財布を数えよう。15,000クレジットあれば、スカイラークは君たちのものだ。足りなければ、次の仕事が待っている。
  - when: {ship: *skylark, dp: 15}
    do:
      - do: say
        who: *noa
        text:
          en: "She will hold together. She always has. Give me one more clean shot."
          ja: まだ持つ。いつだって持ったんだ。あと一発、撃たせて。
  - when: {round: 7}
    do:
      - do: say
        who: *yuna
        text:
          en: Two minutes until she has the colony in range!
          ja: 植民星が射程に入るまで、あと2分！
  - when: {round: 9}
    do:
      - do: say
        text:
          en: The Basilisk turns away from you, and Amber Reach signals its surrender.
          ja: バジリスクは君たちに背を向けた。アンバーリーチから、降伏の信号が上がる。
      - {do: declare, outcome: heroes_defeated}
