"""The computer: an opponent for every phase, and a teacher."""
