"""Games as text: the record and the link."""
