convert: {de: Wandle in die angegebene Einheit um., en: Convert to the unit shown., pt: Transforme na unidade indicada.}
equal: {de: "Welche Angabe ist gleich groß?", en: "Which amount is equal to this one?", pt: "Qual medida é igual a esta?"}
compare: {de: "Setze $<$, $>$ oder $=$ ein.", en: "Write $<$, $>$ or $=$.", pt: "Complete com $<$, $>$ ou $=$."}
fill_up: {all: "{part} + ___ {unit} = {whole}"}
in_unit: {de: "Berechne. Gib das Ergebnis in {unit} an.", en: "Give the total in the smaller unit ({unit}).", pt: "Calcule. Dê o resultado em {unit}."}
mistakes:
  zero_short: {de: Die Umrechnungszahl ist zu klein gewählt., en: The conversion factor is too small., pt: O fator de conversão usado é pequeno demais.}
  zero_extra: {de: Die Umrechnungszahl ist zu groß gewählt., en: The conversion factor is too large., pt: O fator de conversão usado é grande demais.}
  unconverted: {de: "Die Zahlen werden verwendet, ohne umzurechnen.", en: The numbers are used without converting., pt: Os números são usados sem conversão.}
  last_step: {de: Der letzte Rechenschritt fehlt., en: The last step is left out., pt: Falta a última etapa.}
  once: {de: Eine mehrfach vorkommende Größe wird nur einmal gezählt., en: A repeated amount is counted only once., pt: Um valor que se repete é contado só uma vez.}
  opposite: {de: Plus und Minus werden verwechselt., en: Adding and subtracting are confused., pt: Confundem-se adição e subtração.}
  scale: {de: Die Skala wird falsch abgelesen., en: The scale is misread., pt: A escala é lida de forma errada.}
  hundred_minutes: {de: Es wird mit 100 Minuten für eine Stunde gerechnet., en: An hour is treated as 100 minutes., pt: A hora é tratada como se tivesse 100 minutos.}
  hour_off: {de: Die Stunde wird um eins verfehlt., en: The hour is off by one., pt: Erra-se a hora por uma unidade.}
  whole_difference: {de: Der ganze Unterschied wird verschoben statt der Hälfte., en: The whole difference is moved instead of half of it., pt: Passa-se a diferença toda em vez da metade.}
  numbered: {de: Es wird die Zahl darunter abgelesen., en: The number below the level is read., pt: Lê-se o número logo abaixo.}
  downwards: {de: Die Striche werden nach unten gezählt., en: The marks are counted downwards., pt: Os traços são contados para baixo.}
read_both: {de: "Abgelesen: {a} bei A und {b} bei B.", en: "The readings are {a} for A and {b} for B.", pt: "Leitura: {a} em A e {b} em B."}
level: {de: "Die Anzeige steht bei {answer}.", en: "The level is at {answer}.", pt: "O nível está em {answer}."}
