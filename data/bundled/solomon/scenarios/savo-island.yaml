# 9 August 1942, opening on the designer's example: Chokai can fire at Canberra and Sentai 6 at Chicago, as published.
# The order of battle is history. The coasts, the set-up, and all values that the example does not give are ours.
name: {en: Savo Island, ja: 第一次ソロモン海戦}
phase: gunnery
turns: 8
visibility: 9
columns: true
sides:
  japan: {command: 6, cp: 4, handicap: 25}
  allies: {command: 4, cp: 0}
ships:
  - {use: takao, name: {en: Chokai, ja: 鳥海}, id: CA1, side: japan,
     group: &flag {en: Flag, ja: 旗艦}, hex: [21, 20], heading: SE, speed: 4, turned: true}
  - {use: aoba, name: {en: Aoba, ja: 青葉}, id: CA2, side: japan,
     group: &six {en: Sentai 6, ja: 第六戦隊}, hex: [20, 20], heading: SE, speed: 4, turned: true}
  - {use: aoba, name: {en: Kako, ja: 加古}, id: CA3, side: japan,
     group: *six, hex: [19, 19], heading: SE, speed: 4, turned: true}
  - {use: aoba, name: {en: Kinugasa, ja: 衣笠}, id: CA4, side: japan,
     group: *six, hex: [18, 19], heading: SE, speed: 4, turned: true}
  - {use: aoba, name: {en: Furutaka, ja: 古鷹}, id: CA5, side: japan,
     group: *six, hex: [17, 18], heading: SE, speed: 4, turned: true}
  - {use: japanese-light-cruiser, name: {en: Tenryu, ja: 天龍}, id: CL1, side: japan,
     group: &rear {en: Rear, ja: 後衛}, hex: [16, 18], heading: SE, speed: 4, turned: true,
     torpedo: 53cm, torpedoes: 6, tubes: 6}
  - {use: japanese-light-cruiser, name: {en: Yubari, ja: 夕張}, id: CL2, side: japan,
     group: *rear, hex: [15, 17], heading: SE, speed: 4, turned: true, firepower: 3-6-3}
  - {use: japanese-destroyer, name: {en: Yunagi, ja: 夕凪}, id: DD1, side: japan,
     group: *rear, hex: [14, 17], heading: SE, speed: 4, turned: true, hull: 4, firepower: 1-4-2,
     torpedo: 53cm, torpedoes: 6, tubes: 6}
  - {use: county, name: {en: Canberra, ja: キャンベラ}, id: CA1, side: allies,
     group: &south {en: South, ja: 南方部隊}, hex: [19, 24], heading: SE, speed: 2}
  - {use: northampton, name: {en: Chicago, ja: シカゴ}, id: CA2, side: allies,
     group: *south, hex: [18, 24], heading: SE, speed: 2}
  - {use: us-destroyer, name: {en: Bagley, ja: バグレイ}, id: DD1, side: allies,
     group: *south, hex: [21, 24], heading: SE, speed: 2}
  - {use: us-destroyer, name: {en: Patterson, ja: パターソン}, id: DD2, side: allies,
     group: *south, hex: [20, 26], heading: SE, speed: 2}
  - {use: northampton, name: {en: Vincennes, ja: ヴィンセンス}, id: CA3, side: allies,
     group: &north {en: North, ja: 北方部隊}, hex: [30, 15], heading: NW, speed: 2}
  - {use: northampton, name: {en: Quincy, ja: クインシー}, id: CA4, side: allies,
     group: *north, hex: [31, 15], heading: NW, speed: 2}
  - {use: northampton, name: {en: Astoria, ja: アストリア}, id: CA5, side: allies,
     group: *north, hex: [32, 16], heading: NW, speed: 2}
  - {use: us-destroyer, name: {en: Wilson, ja: ウィルソン}, id: DD3, side: allies,
     group: *north, hex: [30, 14], heading: NW, speed: 2}
  - {use: us-destroyer, name: {en: Helm, ja: ヘルム}, id: DD4, side: allies,
     group: *north, hex: [28, 15], heading: NW, speed: 2}
places:
  - {name: {en: Savo, ja: サボ島}, hex: [19, 14]}
  - {name: {en: Guadalcanal, ja: ガダルカナル島}, hex: [17, 31]}
  - {name: {en: Florida, ja: フロリダ島}, hex: [44, 9]}
land: [
  [3, 27], [4, 26], [4, 27], [4, 28], [4, 29], [4, 30], [4, 31], [5, 25], [5, 26], [5, 27], [5, 28], [5, 29], [5, 30],
  [5, 31], [6, 25], [6, 26], [6, 27], [6, 28], [6, 29], [6, 30], [6, 31], [6, 32], [7, 24], [7, 25], [7, 26], [7, 27],
  [7, 28], [7, 29], [7, 30], [7, 31], [7, 32], [8, 25], [8, 26], [8, 27], [8, 28], [8, 29], [8, 30], [8, 31], [8, 32],
  [9, 25], [9, 26], [9, 27], [9, 28], [9, 29], [9, 30], [9, 31], [9, 32], [10, 25], [10, 26], [10, 27], [10, 28],
  [10, 29], [10, 30], [10, 31], [10, 32], [10, 33], [11, 25], [11, 26], [11, 27], [11, 28], [11, 29], [11, 30],
  [11, 31], [11, 32], [11, 33], [12, 26], [12, 27], [12, 28], [12, 29], [12, 30], [12, 31], [12, 32], [12, 33],
  [12, 34], [13, 27], [13, 28], [13, 29], [13, 30], [13, 31], [13, 32], [13, 33], [13, 34], [14, 28], [14, 29],
  [14, 30], [14, 31], [14, 32], [14, 33], [14, 34], [14, 35], [15, 28], [15, 29], [15, 30], [15, 31], [15, 32],
  [15, 33], [15, 34], [16, 30], [16, 31], [16, 32], [16, 33], [16, 34], [16, 35], [17, 13], [17, 14], [17, 30],
  [17, 31], [17, 32], [17, 33], [17, 34], [17, 35], [18, 13], [18, 14], [18, 15], [18, 16], [18, 31], [18, 32],
  [18, 33], [18, 34], [18, 35], [18, 36], [19, 12], [19, 13], [19, 14], [19, 15], [19, 16], [19, 31], [19, 32],
  [19, 33], [19, 34], [19, 35], [19, 36], [20, 13], [20, 14], [20, 15], [20, 16], [20, 32], [20, 33], [20, 34],
  [20, 35], [20, 36], [20, 37], [21, 13], [21, 14], [21, 32], [21, 33], [21, 34], [21, 35], [21, 36], [21, 37],
  [22, 33], [22, 34], [22, 35], [22, 36], [22, 37], [22, 38], [23, 33], [23, 34], [23, 35], [23, 36], [23, 37],
  [23, 38], [24, 34], [24, 35], [24, 36], [24, 37], [24, 38], [24, 39], [25, 34], [25, 35], [25, 36], [25, 37],
  [25, 38], [25, 39], [26, 35], [26, 36], [26, 37], [26, 38], [26, 39], [26, 40], [27, 35], [27, 36], [27, 37],
  [27, 38], [27, 39], [27, 40], [28, 36], [28, 37], [28, 38], [28, 39], [28, 40], [28, 41], [29, 36], [29, 37],
  [29, 38], [29, 39], [29, 40], [29, 41], [30, 37], [30, 38], [30, 39], [30, 40], [30, 41], [31, 36], [31, 37],
  [31, 38], [31, 39], [31, 40], [31, 41], [32, 37], [32, 38], [32, 39], [32, 40], [32, 41], [33, 36], [33, 37],
  [33, 38], [33, 39], [33, 40], [34, 36], [34, 37], [34, 38], [34, 39], [34, 40], [34, 41], [35, 36], [35, 37],
  [35, 38], [35, 39], [35, 40], [36, 36], [36, 37], [36, 38], [36, 39], [36, 40], [37, 35], [37, 36], [37, 37],
  [37, 38], [37, 39], [37, 40], [38, 4], [38, 5], [38, 6], [38, 7], [38, 35], [38, 36], [38, 37], [38, 38], [38, 39],
  [38, 40], [39, 4], [39, 5], [39, 6], [39, 7], [39, 8], [39, 35], [39, 36], [39, 37], [39, 38], [39, 39], [40, 4],
  [40, 5], [40, 6], [40, 7], [40, 8], [40, 9], [40, 35], [40, 36], [40, 37], [40, 38], [40, 39], [40, 40], [41, 4],
  [41, 5], [41, 6], [41, 7], [41, 8], [41, 9], [41, 10], [41, 35], [41, 36], [41, 37], [41, 38], [41, 39], [42, 5],
  [42, 6], [42, 7], [42, 8], [42, 9], [42, 10], [42, 11], [42, 35], [42, 36], [42, 37], [42, 38], [42, 39], [43, 5],
  [43, 6], [43, 7], [43, 8], [43, 9], [43, 10], [43, 11], [43, 35], [43, 36], [43, 37], [43, 38], [43, 39], [44, 7],
  [44, 8], [44, 9], [44, 10], [44, 11], [44, 12], [44, 35], [44, 36], [44, 37], [44, 38], [44, 39], [45, 7], [45, 8],
  [45, 9], [45, 10], [45, 11], [45, 12], [45, 35], [45, 36], [45, 37], [45, 38], [46, 8], [46, 9], [46, 10], [46, 11],
  [46, 12], [46, 13], [46, 36], [46, 37], [46, 38], [46, 39], [47, 8], [47, 9], [47, 10], [47, 11], [47, 12], [47, 13],
  [47, 14], [47, 38], [48, 10], [48, 11], [48, 12], [48, 13], [48, 14], [48, 15], [49, 10], [49, 11], [49, 12],
  [49, 13], [49, 14], [49, 15], [50, 11], [50, 12], [50, 13], [50, 14], [50, 15], [50, 16], [51, 11], [51, 12],
  [51, 13], [51, 14], [51, 15], [51, 16], [52, 12], [52, 13], [52, 14], [52, 15], [52, 16], [52, 17], [53, 13],
  [53, 14], [53, 15], [53, 16], [53, 17], [54, 16], [54, 17]]
