# The designer's worked example, die for die. Values that it does not give are ours, and do not affect the result.
# `/battle start` opens it before the first step; `cannonade replay published-example` plays the steps.
name: {en: The Published Example, ja: 公開されている射撃の例}
phase: gunnery
sides:
  japan: {command: 5, cp: 4}
  allies: {command: 4, cp: 0}
ships:
  - {use: takao, name: {en: Chokai, ja: 鳥海}, id: CA1, side: japan, group: &flag {en: Flag, ja: 旗艦},
     speed: 6, turned: true}
  - {use: aoba, name: {en: Aoba, ja: 青葉}, id: CA2, side: japan, group: &six {en: Sentai 6, ja: 第六戦隊},
     speed: 6, turned: true}
  - {use: aoba, name: {en: Kako, ja: 加古}, id: CA3, side: japan, group: *six,
     speed: 6, turned: true}
  - {use: aoba, name: {en: Kinugasa, ja: 衣笠}, id: CA4, side: japan, group: *six,
     speed: 6, turned: true}
  - {use: aoba, name: {en: Furutaka, ja: 古鷹}, id: CA5, side: japan, group: *six,
     speed: 6, turned: true}
  - {use: county, name: {en: Canberra, ja: キャンベラ}, id: CA1, side: allies, group: &south {en: South, ja: 南方部隊},
     speed: 2}
  - {use: northampton, name: {en: Chicago, ja: シカゴ}, id: CA2, side: allies, group: *south,
     speed: 2}
steps:
  - {do: begin}
  - {do: fire, side: japan, ships: [CA1], target: CA1, range: 5, arc: side}
  - {do: fire, side: japan, ships: [CA2, CA3], target: CA2, range: 5, arc: side}
  - {do: fire, side: japan, ships: [CA4, CA5], target: CA2, range: 6, arc: side}
  - {do: advance, dice: [9,  2, 10, 4, 1,  1, 2, 2, 3, 4, 6, 6, 9, 10,  2, 3, 5, 6, 7, 8,  9,  3]}
