rules:
  nebula:
    money: "# gp"
