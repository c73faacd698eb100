# Model-translated. The English file of this name says what each message is for.

publishing-index = Índice alfabético
publishing-page = pág. { $number }
