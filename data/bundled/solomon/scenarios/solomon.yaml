name: {en: Gunnery on your own board, ja: 手持ちの盤で砲撃戦}
gunnery_only: true
sides:
  japan: {command: 5, cp: 5}
  allies: {command: 4, cp: 4}
