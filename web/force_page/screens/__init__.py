"""One screen is active at a time. None imports another: they meet through addresses."""
