# 6 October 1943, the designer's introductory battle. The ships are history. The coast, set-up and values are ours.
name: {en: Vella Lavella, ja: 第二次ベララベラ海戦}
turns: 8
visibility: 10
columns: true
coast: vella-lavella
briefing:
  en: |
    6 October 1943. Six Japanese destroyers are covering an evacuation, and three American ones have come to stop it.
    After turn 8, the side that has taken less damage wins, with one point counted against the Allies.
    Torpedoes decide it. The American ones run only 6 hexes and the Japanese 20, so Japan should not steam straight in.
  ja: |
    1943年10月6日。撤収作戦を援護する日本の駆逐艦6隻の前に、米駆逐艦3隻が現れた。
    第8ターン終了時に損害の少ない側が勝つ（連合軍には1点を加える）。
    決め手は魚雷だ。米軍の魚雷は6ヘクス、日本軍のものは20ヘクス走る。日本軍はまっすぐ突っ込んではいけない。
sides: # `eyes` and `radar` count only if the GM switches sighting on.
  japan: {command: 5, cp: 5, eyes: 6}
  allies: {command: 5, cp: 5, handicap: 1, eyes: 3}
ships:
  - {use: japanese-destroyer, name: {en: Akigumo, ja: 秋雲}, id: DD1, side: japan,
     group: &support {en: Support, ja: 夜襲隊}, hex: [12, 10], heading: S, speed: 3}
  - {use: japanese-destroyer, name: {en: Isokaze, ja: 磯風}, id: DD2, side: japan,
     group: *support, hex: [12, 9], heading: S, speed: 3}
  - {use: japanese-destroyer, name: {en: Kazagumo, ja: 風雲}, id: DD3, side: japan,
     group: *support, hex: [12, 8], heading: S, speed: 3}
  - {use: japanese-destroyer, name: {en: Yugumo, ja: 夕雲}, id: DD4, side: japan,
     group: *support, hex: [12, 7], heading: S, speed: 3}
  - {use: japanese-destroyer, name: {en: Shigure, ja: 時雨}, id: DD5, side: japan,
     group: &div27 {en: Division 27, ja: 第二十七駆逐隊}, hex: [9, 7], heading: S, speed: 3, firepower: 2-4-2}
  - {use: japanese-destroyer, name: {en: Samidare, ja: 五月雨}, id: DD6, side: japan,
     group: *div27, hex: [9, 6], heading: S, speed: 3, firepower: 2-4-2}
  - {use: us-destroyer, name: {en: Selfridge, ja: セルフリッジ}, id: DD1, side: allies,
     group: &desron {en: Squadron 4, ja: 第4駆逐戦隊}, hex: [16, 16], heading: N, speed: 3, hull: 7, firepower: 4-8-4, radar: 13}
  - {use: us-destroyer, name: {en: Chevalier, ja: シャヴァリア}, id: DD2, side: allies,
     group: *desron, hex: [16, 17], heading: N, speed: 3, hull: 6, firepower: 2-5-3, radar: 13}
  - {use: us-destroyer, name: {en: O'Bannon, ja: オバノン}, id: DD3, side: allies,
     group: *desron, hex: [16, 18], heading: N, speed: 3, hull: 6, firepower: 2-5-3, radar: 13}
