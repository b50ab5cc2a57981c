# All of these are ours. The game's own starship skills, other than Front Break, were not available.
evasive-action:
  name: {en: Evasive Action, ja: 回避機動}
  uses: 2
  effect: {evasion: 3, duration: 1}
target-lock:
  name: {en: Target Lock, ja: ターゲットロック}
  effect: {attack: 2}
jamming:
  name: {en: Jamming, ja: ジャミング}
  target: enemy
  uses: 2
  effect: {attack: -3, duration: 1}
shield-boost:
  name: {en: Shield Boost, ja: シールド強化}
  target: ally
  uses: 1
  effect: {armor: 3, duration: 1}
snap-shot:
  name: {en: Snap Shot, ja: 速射照準}
  free: true
  uses: 2
  effect: {attack: 2}
damage-control:
  name: {en: Damage Control, ja: ダメージコントロール}
  target: ally
  uses: 2
  repair: 2d
