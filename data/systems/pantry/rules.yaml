rules:
  pantry:
    money: "# gp"
