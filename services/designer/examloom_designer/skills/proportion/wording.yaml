mistakes:
  additive: {de: Es wird addiert oder subtrahiert statt vervielfacht., en: A difference is kept instead of a ratio., pt: Mantém-se a diferença em vez da razão.}
  last_step: {de: Der letzte Rechenschritt fehlt., en: The last step is left out., pt: Falta a última etapa.}
  inverted: {de: Es wird in der falschen Reihenfolge geteilt., en: The division is done the wrong way round., pt: A divisão é feita na ordem inversa.}
  not_divided: {de: "Es wird multipliziert, ohne vorher zu teilen.", en: The amount is multiplied without dividing first., pt: Multiplica-se sem dividir antes.}
  opposite: {de: Multiplizieren und Dividieren werden verwechselt., en: Multiplying and dividing are confused., pt: Confundem-se multiplicação e divisão.}
  part_whole: {de: Teil und Ganzes werden verwechselt., en: A part is confused with the whole., pt: Confunde-se a parte com o todo.}
  other_share: {de: Der andere Anteil wird angegeben., en: The other share is given., pt: Indica-se a outra parte.}
  unit_factor: {de: Beim Umrechnen wird der falsche Faktor benutzt., en: The wrong factor is used to change the unit., pt: Usa-se o fator errado na conversão de unidades.}
sold_by:
  kg: {de: Kirschen, en: cherries, pt: uva}
  m: {de: Stoff, en: cloth, pt: tecido}
  l: {de: Saft, en: juice, pt: suco}
