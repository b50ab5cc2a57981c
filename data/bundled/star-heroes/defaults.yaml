# Our house rulings. A server or a scenario can replace them.
rulings: {check: 2d+A/5, fumble: all_ones, detection_bonus: battle}
