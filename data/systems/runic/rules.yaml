rules:
  runic:
    money: "# gp"
