places:
  "0": {de: Einer, en: ones, pt: unidades}
  "1": {de: Zehntel, en: tenths, pt: décimos}
  "2": {de: Hundertstel, en: hundredths, pt: centésimos}
  "3": {de: Tausendstel, en: thousandths, pt: milésimos}
as_decimal: {de: Schreibe als Dezimalzahl., en: Write as a decimal., pt: Escreva na forma decimal.}
as_fraction:
  de: Schreibe als vollständig gekürzten Bruch.
  en: Write as a fraction in simplest form.
  pt: Escreva como fração irredutível.
in_columns: {de: Rechne schriftlich., en: Use the standard algorithm., en-GB: Use a written method., pt: Resolva pelo algoritmo.}
count_places:
  de: "Die Faktoren haben zusammen {places} {places:Nachkommastelle|Nachkommastellen}."
  en: "The factors have {places} decimal {places:place|places} in total."
  pt: "Os fatores têm, juntos, {places} {places:casa decimal|casas decimais}."
mistakes:
  point_left:
    de: Das Komma steht eine Stelle zu weit links.
    en: The decimal point is one place too far left.
    pt: A vírgula está uma casa à esquerda do lugar certo.
  point_right:
    de: Das Komma steht eine Stelle zu weit rechts.
    en: The decimal point is one place too far right.
    pt: A vírgula está uma casa à direita do lugar certo.
  point_far_left:
    de: Das Komma steht zwei Stellen zu weit links.
    en: The decimal point is two places too far left.
    pt: A vírgula está duas casas à esquerda do lugar certo.
  point_far_right:
    de: Das Komma steht zwei Stellen zu weit rechts.
    en: The decimal point is two places too far right.
    pt: A vírgula está duas casas à direita do lugar certo.
  point_lost: {de: Das Komma wird vergessen., en: The decimal point is left out., pt: A vírgula é esquecida.}
  other_operation: {de: Die Rechenart ist verwechselt., en: The wrong operation is used., pt: Usa-se a operação errada.}
  bar_as_point:
    de: Der Bruchstrich wird als Komma gelesen.
    en: The fraction bar is read as a decimal point.
    pt: O traço de fração é lido como vírgula.
  zero_lost: {de: Eine Null als Platzhalter fehlt., en: A zero that holds a place is left out., pt: Falta um zero que ocupa uma casa.}
