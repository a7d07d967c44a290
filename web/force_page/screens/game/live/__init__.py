"""Playing and watching through a relay. Nothing here is imported until it is used."""
