publishing-index = Índice alfabético
publishing-page = pág. { $number }
