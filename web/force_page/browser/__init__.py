"""The thin layer that binds the page's logic to the DOM, through PyScript."""
