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
courier:
  name: {en: Courier, ja: 快速運送艇}
  dp: 45
  initiative: 8
  maneuver: 15
  armor: 3
  crew: 4
  weapons:
    - {name: {en: Beam Cannon, ja: ビーム砲}, damage: 2d+2, accuracy: 15}
    - {name: {en: Ion Gun, ja: イオン砲}, damage: 1d+2, accuracy: 18, effect: {attack: -3, duration: 1}}
    - {name: {en: Flak Burst, ja: 拡散弾}, damage: 1d+2, accuracy: 16, area: true, reload: 1}
    - {name: {en: Torpedo, ja: 宇宙魚雷}, damage: 3d+2, accuracy: 14, pierce: 6, uses: 3}
torpedo-boat:
  name: {en: Torpedo Boat, ja: 雷撃艇}
  dp: 10
  initiative: 3
  maneuver: 16
  armor: 1
  weapons:
    - {name: {en: Heavy Torpedo, ja: 重魚雷}, damage: 3d, accuracy: 13, pierce: 2, reload: 1}
ion-corvette:
  name: {en: Ion Corvette, ja: イオン砲艦}
  dp: 22
  initiative: 6
  maneuver: 14
  armor: 3
  weapons:
    - {name: {en: Snare Beam, ja: 拘束ビーム}, damage: 1d+3, accuracy: 19, effect: {evasion: -2, duration: 1}}
warship:
  name: {en: Pirate Flagship, ja: 海賊旗艦}
  dp: 70
  initiative: 5
  maneuver: 12
  armor: 3
  crew:
    - {name: "#1", skills: [{use: snap-shot}]}
    - {name: "#2"}
  weapons:
    - {name: {en: Beam Battery, ja: ビーム砲列}, damage: 2d+2, accuracy: 16}
    - {name: {en: Shock Cannon, ja: 衝撃砲}, damage: 2d+3, accuracy: 15, area: true, reload: 1}
