name: {en: The Swarm, ja: ドローン襲来}
ships:
  - use: standard-cruiser
    name: {en: Kestrel, ja: ケストレル}
    side: heroes
    crew:
      - {name: {en: Rin, ja: リン}, intellect: 25, dexterity: 18, skills: [{use: target-lock}]}
      - {name: {en: Jun, ja: ジュン}, intellect: 18, dexterity: 27, skills: [{use: evasive-action}]}
  - use: space-fighter
    name: {en: Swift, ja: スウィフト}
    side: heroes
    crew:
      - {name: {en: Mika, ja: ミカ}, intellect: 21, dexterity: 20, skills: [{use: jamming}]}
  - {use: drone-swarm, name: {en: Swarm A, ja: ドローン群A}, side: enemies}
  - {use: drone-swarm, name: {en: Swarm B, ja: ドローン群B}, side: enemies}
