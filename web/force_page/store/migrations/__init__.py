"""Converting what earlier releases stored. Nothing else knows their shapes."""
