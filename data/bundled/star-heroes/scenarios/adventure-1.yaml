# The story, the ships and all their numbers are ours.
name: {en: "The Skylark's Debt 1: The Convoy", ja: スカイラークの借金 第1話 護衛}
no_gm: true
rulings: {check: 2d+A/5, fumble: all_ones, detection_bonus: first_strike}
briefing:
  en: |
    You owe 15,000 credits on the Skylark, and the bank wants them this month. So you have taken the job that nobody else would: see the freighter Marigold, and her fever medicine, through to the colony of Amber Reach.
    Wreck every pirate. If the Marigold or the Skylark is wrecked, you lose.
    The raider is the bigger ship, but it is torpedoes that sink freighters.
  ja: |
    スカイラーク号の借金は15,000クレジット。返済期限は今月だ。そこで君たちは、誰も受けない仕事を受けた。熱病の薬を積んだ貨物船マリーゴールドを、植民星アンバーリーチまで送り届けるのだ。
    海賊をすべて大破させれば勝ち。マリーゴールドかスカイラークが大破すれば負け。
    大きいのは海賊艇だが、貨物船を沈めるのは魚雷だ。
reward: 5000
next: adventure-2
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
  - name: &marigold {en: Marigold, ja: マリーゴールド}
    side: heroes
    autopilot: true
    dp: 56
    maneuver: 12
    armor: 3
    weapons: [{name: {en: Debris Laser, ja: デブリ除去レーザー}, damage: 1d, accuracy: 16}]
  - use: raider
    side: enemies
    dp: 40
    weapons: [{name: {en: Scatter Gun, ja: 散弾砲}, damage: 1d+5, accuracy: 19, area: true}]
  - {use: torpedo-boat, name: {en: Torpedo Boat 1, ja: 雷撃艇1}, side: enemies}
  - {use: torpedo-boat, name: {en: Torpedo Boat 2, ja: 雷撃艇2}, side: enemies}
cues:
  - when: {round: 1}
    do:
      - do: say
        who: {en: Captain Vesper, ja: ヴェスパー船長}
        text:
          en: "This is the Basilisk. That medicine is worth a fortune to whoever lets the fever run a little longer. Leave it, little bird, and fly home."
          ja: こちらバジリスク。熱病がもう少し広がれば、その薬はひと財産になる。積荷を置いて巣へ帰りな、小鳥ちゃん。
  - when: {round: 2}
    do:
      - do: say
        who: *yuna
        text:
          en: "Two more, out of the ice field. They are going for the Marigold!"
          ja: 氷塊の陰からもう2隻！　マリーゴールドを狙ってる！
      - {do: add, count: 2, ship: {use: torpedo-boat, side: enemies}}
  - when: {ship: *marigold, dp: 0}
    do:
      - do: say
        text:
          en: "The Marigold's engines go dark, and the pirates close in on her cargo."
          ja: マリーゴールドの機関が止まり、海賊たちが積荷に群がっていく。
      - {do: declare, outcome: heroes_defeated}
  - when: {ship: *marigold, dp: 20}
    do:
      - do: say
        who: *marigold
        text:
          en: "We are holed! Shields, a patch, anything. We cannot take another of those!"
          ja: 被弾した！　シールドでも応急修理でもいい、次は耐えられない！
  - when: {ship: *skylark, dp: 0}
    do:
      - do: say
        text:
          en: "The Skylark drifts, and the Marigold has nobody left to guard her."
          ja: スカイラークは漂い、マリーゴールドを守る者はいなくなった。
      - {do: declare, outcome: heroes_defeated}
