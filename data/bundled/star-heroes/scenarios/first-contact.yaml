name: {en: First Contact, ja: ファーストコンタクト}
ships:
  - use: standard-cruiser
    name: {en: Kestrel, ja: ケストレル}
    side: heroes
    dp: 30 # refitted
    crew:
      - {name: {en: Rin, ja: リン}, intellect: 25, dexterity: 18, skills: [{use: target-lock}]}
      - {name: {en: Jun, ja: ジュン}, intellect: 18, dexterity: 27, skills: [{use: evasive-action}]}
      - {name: {en: Mika, ja: ミカ}, intellect: 21, dexterity: 20, skills: [{use: jamming}]}
  - {use: raider, name: {en: Raider 1, ja: 海賊艇1}, side: enemies}
  - {use: raider, name: {en: Raider 2, ja: 海賊艇2}, side: enemies}
  - {use: raider, name: {en: Raider 3, ja: 海賊艇3}, side: enemies}
