title: {de: Reaktionsgleichungen ausgleichen, en: Balancing equations, pt: Balanceamento de equações}
subject: [chemistry, science]
concepts: [balancing_equations]
grades: [7, 12]
codes: [MS-PS1-5, HS-PS1-7, EF09CI02, EM13CNT101]
---
balance:
  de: Gleiche mit möglichst kleinen ganzen Zahlen aus.
  en: Balance with the smallest whole numbers.
  pt: Faça o balanceamento com os menores números inteiros.
balance_and_count:
  de: Gleiche mit möglichst kleinen ganzen Zahlen aus. Prüfe die Atomzahlen jedes Elements.
  en: Balance it with the smallest whole numbers. Check the atoms of each element.
  pt: Faça o balanceamento com os menores números inteiros. Confira os átomos de cada elemento.
result: {de: "Ausgeglichen: {answer}", en: "Balanced: {answer}", pt: "Equação balanceada: {answer}"}
all_right: {de: "Kleinste ganze Zahlen, Formeln unverändert", en: "Smallest whole numbers, with the formulas unchanged", pt: "Menores inteiros, sem alterar as fórmulas"}
tally: {de: "{symbol}-Atome links und rechts:", en: "{symbol} atoms on the left and on the right:", pt: "Átomos de {symbol} à esquerda e à direita:"}
tallied: {de: "{symbol}-Atome: links {left}, rechts {right}", en: "{symbol} atoms: {left} on the left, {right} on the right", pt: "Átomos de {symbol}: {left} à esquerda, {right} à direita"}
fill_in: {de: Ergänze den fehlenden Koeffizienten., en: Fill in the missing coefficient., en-GB: Fill in the missing balancing number., pt: Complete com o coeficiente que falta.}
needed: {de: "Jede Seite braucht {total} {symbol}-Atome.", en: "Each side needs {total} {symbol} atoms.", pt: "Cada lado precisa de {total} átomos de {symbol}."}
balanced: {de: "Die Gleichung {reaction} ist ausgeglichen.", en: "The equation {reaction} is balanced.", pt: "A equação {reaction} está balanceada."}
burns:
  de: "{fuel} verbrennt zu Kohlenstoffdioxid und Wasser. Das Schema {skeleton} ist noch nicht ausgeglichen."
  en: "{fuel} burns to form carbon dioxide and water. The equation {skeleton} is not yet balanced."
  pt: "{fuel} queima e forma gás carbônico e água. A equação {skeleton} ainda não está balanceada."
how_much_oxygen:
  de: "Wie viele Sauerstoffmoleküle sind nötig, um {count} Moleküle {formula} vollständig zu verbrennen?"
  en: "How many oxygen molecules are needed to burn {count} molecules of {formula} completely?"
  pt: "Quantas moléculas de oxigênio são necessárias para queimar totalmente {count} moléculas de {formula}?"
in_ratio:
  de: "Brennstoff und Sauerstoff reagieren im Verhältnis {burnt} zu {oxygen}."
  en: "The fuel and the oxygen react in the ratio {burnt} to {oxygen}."
  pt: "Combustível e oxigênio reagem na proporção de {burnt} para {oxygen}."
oxygen_last: {de: "Gleiche erst Kohlenstoff aus, dann Wasserstoff, zuletzt Sauerstoff.", en: "Balance carbon first, then hydrogen, and oxygen last.", pt: "Acerte primeiro o carbono, depois o hidrogênio e por fim o oxigênio."}
fuels:
  CH4: {de: Methan, en: Methane, pt: O metano}
  C2H4: {de: Ethen, en: Ethene, pt: O eteno}
  C2H6: {de: Ethan, en: Ethane, pt: O etano}
  C3H8: {de: Propan, en: Propane, pt: O propano}
  C4H10: {de: Butan, en: Butane, pt: O butano}
  C5H12: {de: Pentan, en: Pentane, pt: O pentano}
  C2H5OH: {de: Ethanol, en: Ethanol, pt: O etanol}
  C6H12O6: {de: Glucose, en: Glucose, pt: A glicose}
mistakes:
  unequal: {de: Nicht jedes Element hat links und rechts gleich viele Atome., en: Not every element has as many atoms on the left as on the right., pt: Nem todo elemento tem o mesmo número de átomos nos dois lados.}
