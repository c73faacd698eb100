publishing-index = Register
publishing-page = S. { $number }
