# The heading of a zine's index, and what follows a link, in brackets, to give its page.

publishing-index = Index
publishing-page = p. { $number }
