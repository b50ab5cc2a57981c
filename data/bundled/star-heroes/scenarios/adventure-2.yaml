# The story, the ships and all their numbers are ours.
name: {en: "The Skylark's Debt 2: The Blockade", ja: スカイラークの借金 第2話 封鎖線}
no_gm: true
rulings: {check: 2d+A/5, fumble: all_ones, detection_bonus: first_strike}
briefing:
  en: |
    The Marigold is safe, but Captain Vesper has closed the last gate to Amber Reach. The medicine is in your own hold now.
    Hold out until round 6, when the patrol comes. Or get there first, for three times the pay: once the pirates have no more than twice your DP, choose Break through under More, before anyone aboard has acted. You then take one sure hit.
    More pirates are on their way, so the gap will not stay open.
  ja: |
    マリーゴールドは無事だ。だがヴェスパー船長は、アンバーリーチへの最後のゲートを封鎖した。薬は今、君たちの船倉にある。
    巡視隊が来る第6ラウンドまで耐え抜けば勝ち。先に届ければ報酬は3倍だ。海賊のDPの合計が味方の2倍以下になったら、誰も行動しないうちに「その他の操作」から強行突破を選ぼう。ただし必中の攻撃を1回受ける。
    海賊は増援を呼んでいる。隙はいつまでも開いてはいない。
reward: {heroes_broke_through: 7500, enemies_defeated: 7500, enemies_withdrew: 2500}
next: adventure-3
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
  - use: frigate
    name: {en: Gatekeeper, ja: ゲートキーパー}
    side: enemies
    lead: true
    dp: 64
    crew: 1
    weapons: [{name: {en: Beam Battery, ja: ビーム砲列}, damage: 2d+4, accuracy: 18}]
  - {use: ion-corvette, side: enemies}
  - {use: torpedo-boat, name: {en: Torpedo Boat 1, ja: 雷撃艇1}, side: enemies}
  - {use: torpedo-boat, name: {en: Torpedo Boat 2, ja: 雷撃艇2}, side: enemies}
  - {use: torpedo-boat, name: {en: Torpedo Boat 3, ja: 雷撃艇3}, side: enemies}
cues:
  - when: {round: 1}
    do:
      - do: say
        who: *kai
        text:
          en: "Knock out the small ones, and I can thread us through. Just tell me when."
          ja: 小さいのを落としてくれたら、隙間を抜けてみせる。合図をくれ。
  - when: {round: 4}
    do:
      - do: say
        who: {en: Captain Vesper, ja: ヴェスパー船長}
        text:
          en: "Still here, little bird? Then meet the rest of the family."
          ja: まだいたのかい、小鳥ちゃん。じゃあ、うちの連中を紹介しよう。
      - {do: add, ship: {use: raider, side: enemies}}
  - when: {round: 5}
    do:
      - do: say
        who: *yuna
        text:
          en: "The patrol has answered. One more minute!"
          ja: 巡視隊から応答！　あと1分だけ持たせて！
  - when: {round: 6}
    do:
      - do: say
        text:
          en: "Six patrol ships drop out of warp, and the pirates scatter. The medicine arrives late, but it arrives."
          ja: 6隻の巡視艦がワープアウトし、海賊は散り散りに逃げていく。薬は遅れたが、確かに届いた。
      - {do: declare, outcome: enemies_withdrew}
