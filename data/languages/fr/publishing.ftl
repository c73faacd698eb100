publishing-index = Index
publishing-page = p. { $number }
