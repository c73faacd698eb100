decimal-mark = { "," }
thousands-mark = { "\u00A0" }
