"""Share: a link, a picture, a blog snippet or the record."""
