title: {de: Dezimalzahlen vergleichen, en: Comparing decimals, pt: Comparação de decimais}
subject: math
concepts: [compare_decimals]
grades: [3, 8]
codes: [4.NF.C.7, 5.NBT.A.3b, EF05MA02, EF05MA05, EF06MA01, EF07MA10, ENG-Y4-FR-9, ENG-Y5-FR-9, ENG-KS3-N-2, BY-GYM-M6-1.2-3]
---
between:
  de: "Finde eine Dezimalzahl zwischen {low} und {high}. Zeige, dass sie passt."
  en: "Find a decimal that lies between {low} and {high}. Show that it does."
  pt: "Encontre um número decimal entre {low} e {high}. Mostre que ele serve."
halfway:
  de: "Welche Zahl liegt auf dem Zahlenstrahl genau in der Mitte zwischen {low} und {high}?"
  en: "Which number lies exactly halfway between {low} and {high} on the number line?"
  pt: "Que número fica exatamente no meio entre {low} e {high} na reta numérica?"
contests:
  m:
    de: "Beim Weitsprung erreicht {first} {a} und {second} {b}. Wer springt weiter?"
    en: "In the long jump, {first} jumps {a}. {second} jumps {b}. Who jumps farther?"
    pt: "No salto em distância, {first} salta {a} e {second} salta {b}. Quem salta mais longe?"
  kg:
    de: "{first} erntet {a} Kartoffeln, {second} erntet {b}. Wer erntet mehr?"
    en: "{first} picks {a} of apples. {second} picks {b}. Who picks more?"
    pt: "{first} colhe {a} de laranjas. {second} colhe {b}. Quem colhe mais?"
  km:
    de: "{first} fährt {a} mit dem Rad, {second} fährt {b}. Wer fährt weiter?"
    en: "{first} cycles {a}. {second} cycles {b}. Who has the longer ride?"
    pt: "{first} pedala {a}. {second} pedala {b}. Quem pedala mais?"
mistakes:
  longer: {de: Die Zahl mit mehr Nachkommastellen wird für größer gehalten., en: The number with more digits is taken to be larger., pt: O número com mais casas é considerado maior.}
  shorter: {de: Die Zahl mit mehr Nachkommastellen wird für kleiner gehalten., en: The number with more digits is taken to be smaller., pt: O número com mais casas é considerado menor.}
  last_digit: {de: Der Vergleich beginnt bei der letzten Stelle., en: The last digits are compared first., pt: A comparação começa pela última casa.}
  half_only: {de: Nur der halbe Abstand wird angegeben., en: Only half the distance is given., pt: Indica-se só a metade da distância.}
