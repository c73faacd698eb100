# Model-translated. The English file of this name says what each message is for.

publishing-index = Register
publishing-page = S. { $number }
