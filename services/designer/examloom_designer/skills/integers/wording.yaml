mistakes:
  sign: {de: Das Vorzeichen ist falsch., en: The sign is wrong., pt: O sinal está errado.}
  signs_ignored:
    de: Es wird nur mit den Beträgen gerechnet.
    en: The minus signs are ignored.
    pt: Os sinais de menos são ignorados.
  by_size:
    de: Die Zahl mit dem größeren Betrag wird für größer gehalten.
    en: The number farther from zero is taken to be greater.
    pt: O número mais distante do zero é considerado maior.
  wrong_way: {de: Addieren und Subtrahieren werden verwechselt., en: Adding and subtracting are mixed up., pt: Adição e subtração são confundidas.}
  minus_minus:
    de: Eine negative Zahl wird abgezogen, als wäre sie positiv.
    en: A negative number is subtracted as if it were positive.
    pt: Um número negativo é subtraído como se fosse positivo.
  left_to_right:
    de: Punkt vor Strich wird nicht beachtet.
    en: The addition or subtraction is done before the multiplication.
    pt: A adição ou subtração é feita antes da multiplicação.
  product_sign:
    de: Die Vorzeichenregel für Produkte und Quotienten wird falsch angewendet.
    en: The sign rule for products and quotients is misapplied.
    pt: A regra de sinais da multiplicação e da divisão é mal aplicada.
  bracket_sign:
    de: Das Minus vor der Klammer wird nur auf die erste Zahl angewendet.
    en: The minus in front of the brackets is applied to the first number only.
    en-US: The minus in front of the parentheses is applied to the first number only.
    pt: O sinal de menos antes dos parênteses é aplicado só ao primeiro número.
