# The heroes start short of half the blockade's DP: they must hurt it before Front Break can carry them through.
name: {en: Blockade Run, ja: 封鎖線突破}
ships:
  - use: standard-cruiser
    name: {en: Kestrel, ja: ケストレル}
    side: heroes
    dp: 38 # refitted
    crew:
      - {name: {en: Rin, ja: リン}, intellect: 25, dexterity: 18, skills: [{use: target-lock}]}
      - {name: {en: Jun, ja: ジュン}, intellect: 18, dexterity: 27, skills: [front_break, {use: evasive-action}]}
      - {name: {en: Mika, ja: ミカ}, intellect: 21, dexterity: 20, skills: [{use: shield-boost}]}
  - {use: dreadnought, side: enemies, lead: true}
  - {use: raider, side: enemies}
