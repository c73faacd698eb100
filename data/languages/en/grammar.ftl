decimal-mark = { "." }
thousands-mark = { "," }
