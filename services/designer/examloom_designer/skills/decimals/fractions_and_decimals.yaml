title: {de: Brüche und Dezimalzahlen, en: Fractions and decimals, pt: Frações e decimais}
subject: math
concepts: [fractions_to_decimals]
grades: [3, 10]
codes: [4.NF.C.6, 7.NS.A.2d, EF06MA08, ENG-Y4-FR-5, ENG-Y4-FR-6, ENG-Y5-FR-6, ENG-Y6-FR-6, ENG-KS3-N-9, BY-GYM-M6-1.2-3]
---
as_any_fraction: {de: Schreibe als Bruch., en: Write as a fraction., pt: Escreva como fração.}
pairs: {de: Ordne jedem Bruch seine Dezimalzahl zu., en: Match each fraction with its decimal., pt: Associe cada fração ao seu decimal.}
contests:
  kg:
    de: "{first} kauft {a} Käse, {second} kauft {b}. Wer kauft mehr?"
    en: "{first} buys {a} of cheese. {second} buys {b}. Who buys more cheese?"
    pt: "{first} compra {a} de queijo. {second} compra {b}. Quem compra mais queijo?"
  km:
    de: "{first} wohnt {a} von der Schule entfernt, {second} {b}. Wer hat den längeren Weg?"
    en: "{first} lives {a} from school. {second} lives {b} from school. Who lives farther away?"
    en-GB: "{first} lives {a} from school. {second} lives {b} from school. Who lives further away?"
    pt: "{first} mora a {a} da escola. {second} mora a {b}. Quem mora mais longe?"
mistakes:
  numerator_kept: {de: Nur der Nenner wird erweitert., en: Only the denominator is changed., pt: Só o denominador é alterado.}
  wrong_power: {de: Der Nenner hat eine Null zu viel., en: The denominator has one zero too many., pt: O denominador tem um zero a mais.}
  digits_below: {de: Die Nachkommastellen werden als Nenner gelesen., en: The digits are read as the denominator., pt: Os algarismos são lidos como denominador.}
