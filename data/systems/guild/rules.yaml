rules:
  guild:
    money: "# gp"
