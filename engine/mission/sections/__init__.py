"""Reading each section of a mission into the model, reporting every mistake on the way."""
