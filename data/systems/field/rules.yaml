rules:
  field:
    money: "# gp"
