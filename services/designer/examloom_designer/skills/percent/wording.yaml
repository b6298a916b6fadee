mistakes:
  rest: {de: Statt des gefragten Teils wird der Rest berechnet., en: The rest is found instead of the part asked for., pt: Calcula-se o restante em vez da parte pedida.}
  tenths: {de: Es wird mit Zehnteln statt mit Hundertsteln gerechnet., en: Percent is treated as tenths instead of hundredths., pt: A porcentagem é tratada como décimos em vez de centésimos.}
  thousandths: {de: Das Komma rutscht eine Stelle zu weit., en: The decimal point moves one place too far., pt: A vírgula anda uma casa a mais.}
  as_amount: {de: Der Prozentsatz wird wie ein Betrag behandelt., en: The percentage is treated as an amount., pt: A taxa é tratada como se fosse uma quantidade.}
  count_as_rate: {de: Die Anzahl wird als Prozentsatz übernommen., en: The count is copied as the percentage., pt: A quantidade é copiada como porcentagem.}
  wrong_base: {de: Es wird mit dem falschen Grundwert gerechnet., en: The percentage is taken of the wrong amount., pt: A porcentagem é calculada sobre o valor errado.}
  change_only: {de: Nur die Änderung wird berechnet., en: Only the change is found., pt: Calcula-se apenas a variação.}
  wrong_way: {de: Zunahme und Abnahme werden verwechselt., en: Increase and decrease are confused., pt: Confundem-se aumento e desconto.}
  one_period: {de: Die Laufzeit wird nicht beachtet., en: The length of time is ignored., pt: O tempo de aplicação é ignorado.}
  with_capital: {de: Das Kapital wird zu den Zinsen gezählt., en: The amount invested is counted as interest., pt: O capital é somado aos juros.}
