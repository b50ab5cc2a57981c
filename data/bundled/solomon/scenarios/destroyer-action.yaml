# A small invented action to learn on. All of it is ours.
name: {en: Destroyer Action, ja: 駆逐艦の遭遇戦}
phase: gunnery
turns: 6
columns: true
sides:
  japan: {command: 4, cp: 4}
  allies: {command: 4, cp: 4}
ships:
  - {use: japanese-destroyer, name: {en: Fubuki, ja: 吹雪}, id: DD1, side: japan,
     group: &division {en: Division, ja: 駆逐隊}, hex: [3, 4], heading: SE, speed: 2}
  - {use: japanese-destroyer, name: {en: Shirayuki, ja: 白雪}, id: DD2, side: japan,
     group: *division, hex: [2, 4], heading: SE, speed: 2}
  - {use: us-destroyer, name: {en: Fletcher, ja: フレッチャー}, id: DD1, side: allies,
     group: &squadron {en: Squadron, ja: 駆逐隊}, hex: [1, 9], heading: NE, speed: 2, hull: 6, firepower: 2-5-3}
  - {use: us-destroyer, name: {en: Nicholas, ja: ニコラス}, id: DD2, side: allies,
     group: *squadron, hex: [0, 10], heading: NE, speed: 2, hull: 6, firepower: 2-5-3}
