# 6 October 1943, the designer's introductory battle. The ships are history. The coast, set-up and values are ours.
name: {en: Vella Lavella, ja: 第二次ベララベラ海戦}
turns: 8
visibility: 10
columns: true
sides:
  japan: {command: 5, cp: 5}
  allies: {command: 5, cp: 5}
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
     group: &desron {en: Squadron 4, ja: 第4駆逐戦隊}, hex: [16, 16], heading: N, speed: 3, hull: 7, firepower: 4-8-4}
  - {use: us-destroyer, name: {en: Chevalier, ja: シャヴァリア}, id: DD2, side: allies,
     group: *desron, hex: [16, 17], heading: N, speed: 3, hull: 6, firepower: 2-5-3}
  - {use: us-destroyer, name: {en: O'Bannon, ja: オバノン}, id: DD3, side: allies,
     group: *desron, hex: [16, 18], heading: N, speed: 3, hull: 6, firepower: 2-5-3}
places:
  - {name: {en: Vella Lavella, ja: ベララベラ島}, hex: [21, 19]}
land: [
  [19, 20], [19, 21], [19, 22], [20, 19], [20, 20], [20, 21], [20, 22], [20, 23], [20, 24], [21, 18], [21, 19],
  [21, 20], [21, 21], [21, 22], [21, 23], [21, 24], [22, 19], [22, 20], [22, 21], [22, 22], [22, 23], [22, 24],
  [22, 25], [23, 18], [23, 19], [23, 20], [23, 21], [23, 22], [23, 23], [23, 24], [23, 25], [24, 19], [24, 20],
  [24, 21], [24, 22], [24, 23], [24, 24], [24, 25], [25, 19], [25, 20], [25, 21], [25, 22], [25, 23], [25, 24],
  [26, 20], [26, 21], [26, 22], [26, 23], [26, 24], [27, 21], [27, 22], [27, 23]]
