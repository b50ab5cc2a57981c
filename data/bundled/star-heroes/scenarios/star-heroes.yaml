name: {en: Starship combat, ja: 宇宙船戦闘}
