decimal-mark = { "," }
thousands-mark = { "." }
