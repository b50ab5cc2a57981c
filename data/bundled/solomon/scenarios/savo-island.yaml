# The order of battle of 9 August 1942. The set-up, and all values that the designer's example does not give, are ours.
name: {en: Savo Island, ja: 第一次ソロモン海戦}
phase: gunnery
turns: 8
visibility: 9
sides:
  japan: {command: 6, cp: 8}
  allies: {command: 4, cp: 2}
ships:
  - {use: takao, name: {en: Chokai, ja: 鳥海}, id: CA1, side: japan, group: &flag {en: Flag, ja: 旗艦},
     hex: [12, 14], heading: SE, speed: 3}
  - {use: aoba, name: {en: Aoba, ja: 青葉}, id: CA2, side: japan, group: &six {en: Sentai 6, ja: 第六戦隊},
     hex: [11, 13], heading: SE, speed: 3}
  - {use: aoba, name: {en: Kako, ja: 加古}, id: CA3, side: japan, group: *six,
     hex: [10, 13], heading: SE, speed: 3}
  - {use: aoba, name: {en: Kinugasa, ja: 衣笠}, id: CA4, side: japan, group: *six,
     hex: [9, 12], heading: SE, speed: 3}
  - {use: aoba, name: {en: Furutaka, ja: 古鷹}, id: CA5, side: japan, group: *six,
     hex: [8, 12], heading: SE, speed: 3}
  - {use: japanese-light-cruiser, name: {en: Tenryu, ja: 天龍}, id: CL1, side: japan, group: &rear {en: Rear, ja: 後衛},
     hex: [7, 11], heading: SE, speed: 3}
  - {use: japanese-light-cruiser, name: {en: Yubari, ja: 夕張}, id: CL2, side: japan, group: *rear,
     hex: [6, 11], heading: SE, speed: 3, firepower: 3-6-3}
  - {use: japanese-destroyer, name: {en: Yunagi, ja: 夕凪}, id: DD1, side: japan, group: *rear,
     hex: [5, 10], heading: SE, speed: 3, hull: 4, firepower: 1-4-2}
  - {use: county, name: {en: Canberra, ja: キャンベラ}, id: CA1, side: allies, group: &south {en: South, ja: 南方部隊},
     hex: [11, 19], heading: NW, speed: 2}
  - {use: northampton, name: {en: Chicago, ja: シカゴ}, id: CA2, side: allies, group: *south,
     hex: [12, 20], heading: NW, speed: 2}
  - {use: us-destroyer, name: {en: Bagley, ja: バグレイ}, id: DD1, side: allies, group: *south,
     hex: [12, 18], heading: NW, speed: 2}
  - {use: us-destroyer, name: {en: Patterson, ja: パターソン}, id: DD2, side: allies, group: *south,
     hex: [9, 20], heading: NW, speed: 2}
  - {use: northampton, name: {en: Vincennes, ja: ヴィンセンス}, id: CA3, side: allies, group: &north {en: North, ja: 北方部隊},
     hex: [23, 10], heading: NW, speed: 2}
  - {use: northampton, name: {en: Quincy, ja: クインシー}, id: CA4, side: allies, group: *north,
     hex: [24, 11], heading: NW, speed: 2}
  - {use: northampton, name: {en: Astoria, ja: アストリア}, id: CA5, side: allies, group: *north,
     hex: [25, 11], heading: NW, speed: 2}
  - {use: us-destroyer, name: {en: Wilson, ja: ウィルソン}, id: DD3, side: allies, group: *north,
     hex: [23, 8], heading: NW, speed: 2}
  - {use: us-destroyer, name: {en: Helm, ja: ヘルム}, id: DD4, side: allies, group: *north,
     hex: [21, 11], heading: NW, speed: 2}
