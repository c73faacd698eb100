# The roll that the pantry and guild systems share: 3d6, at or under effective skill.
rules:
  three_d6:
    always_critical: 4
    critical_margin: 10
    highest_critical: 6
    always_fails: 17
    shaky_skill: 15
    always_fumbles: 18
    fumble_margin: 10
