"""A folder for each feature, with its controller, view and CSS. No feature imports another."""
