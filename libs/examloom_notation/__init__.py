"""School mathematics as text: parsed safely, printed per locale."""
