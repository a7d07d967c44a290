"""The choice between the system's theme, the dark one and the light one."""
