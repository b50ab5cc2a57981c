# origin: `published` is from chapter 7 of Star Heroes; `partly` has a published hull and our weapons; the rest are ours.
space-fighter:
  origin: published
  name: {en: Space Fighter, ja: 宇宙戦闘機}
  dp: 10
  initiative: 10
  maneuver: 20
  armor: 2
  weapons:
    - {name: {en: Laser Cannon, ja: レーザーキャノン}, damage: 1d+2, accuracy: 20}
    - {name: {en: Anti-ship Missile, ja: 対艦ミサイル}, damage: d×4+2, accuracy: 15, uses: 2}
standard-cruiser:
  origin: partly
  name: {en: Standard Cruiser, ja: 通常型巡航艇}
  dp: 20
  initiative: 6
  maneuver: 16
  armor: 5
  weapons:
    - {name: {en: Beam Main Gun, ja: ビーム主砲}, damage: 2d+2, accuracy: 15}
    - {name: {en: Laser Turret, ja: レーザー砲塔}, damage: 1d+2, accuracy: 19}
    - {name: {en: Missile, ja: ミサイル}, damage: d×4+2, accuracy: 13, uses: 2}
raider:
  name: {en: Raider, ja: 海賊艇}
  dp: 20
  initiative: 7
  maneuver: 13
  armor: 2
  weapons:
    - {name: {en: Pulse Gun, ja: パルス砲}, damage: 2d+1, accuracy: 21}
patrol-boat:
  name: {en: Patrol Boat, ja: 哨戒艇}
  dp: 12
  initiative: 8
  maneuver: 17
  armor: 3
  weapons:
    - {name: {en: Twin Laser, ja: 連装レーザー}, damage: 2d+1, accuracy: 18}
armed-freighter:
  name: {en: Armed Freighter, ja: 武装貨物船}
  dp: 28
  initiative: 3
  maneuver: 12
  armor: 3
  crew: 2
  weapons:
    - {name: {en: Mining Beam, ja: 採掘ビーム}, damage: 2d+3, accuracy: 13}
    - {name: {en: Laser Turret, ja: レーザー砲塔}, damage: 1d+2, accuracy: 18}
frigate:
  name: {en: Frigate, ja: フリゲート}
  dp: 30
  initiative: 5
  maneuver: 14
  armor: 5
  crew: 2
  weapons:
    - {name: {en: Beam Battery, ja: ビーム砲列}, damage: 2d+4, accuracy: 16}
    - {name: {en: Laser Turret, ja: レーザー砲塔}, damage: 1d+4, accuracy: 19}
dreadnought:
  name: {en: Dreadnought, ja: 大型戦艦}
  dp: 60
  initiative: 2
  maneuver: 10
  armor: 7
  crew: 3
  weapons:
    - {name: {en: Spinal Cannon, ja: 艦首砲}, damage: 4d+4, accuracy: 12, uses: 3}
    - {name: {en: Beam Battery, ja: ビーム砲列}, damage: 2d+4, accuracy: 15}
    - {name: {en: Laser Turret, ja: レーザー砲塔}, damage: 1d+4, accuracy: 18}
drone-swarm:
  name: {en: Drone Swarm, ja: ドローン群}
  mob: true
  dp: 35
  initiative: 5
  maneuver: 15
  armor: 2
  weapons:
    - {name: {en: Needle Laser, ja: ニードルレーザー}, damage: 1d+2, accuracy: 18}
