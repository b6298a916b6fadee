title: {de: Zahlen vergleichen, en: Comparing numbers, pt: Comparação de números}
subject: math
concepts: [compare_numbers]
grades: [0, 8]
codes: [1.NBT.B.3, 2.NBT.A.4, 4.NBT.A.2, BY-GS-M12-1.1-2, BY-GS-M12-1.1-5, BY-GS-M34-1.1-1, EF01MA03, EF01MA05,
  EF02MA01, EF02MA03, EF03MA01, EF04MA01, EF05MA01, EF06MA01, ENG-KS3-N-2, ENG-Y1-NPV-4, ENG-Y2-NPV-4,
  ENG-Y3-NPV-3, ENG-Y4-NPV-5, ENG-Y5-NPV-1, ENG-Y6-NPV-1, K.CC.C.6, K.CC.C.7]
---
signs: {de: "Setze <, > oder = ein.", en: "Write <, > or =.", pt: "Complete com <, > ou =."}
sort_out:
  de: Ordne die Zahlen der Größe nach.
  en: Write the numbers from least to greatest.
  en-GB: Write the numbers from smallest to largest.
  pt: Escreva os números do menor para o maior.
to_sort: {all: "{numbers}\n\n___ < ___ < ___ < ___"}
more_counters:
  de: "Wo sind {more:mehr|weniger} Plättchen, bei A oder B?"
  en: "Which has {more:more|fewer} counters, A or B?"
  pt: "Qual grupo tem {more:mais|menos} bolinhas, A ou B?"
first: {all: A}
second: {all: B}
in_between:
  de: "Welche Zahlen liegen zwischen {low} und {high}?"
  en: "Which numbers are between {low} and {high}?"
  pt: "Quais números ficam entre {low} e {high}?"
digit_cards:
  de: "Du hast diese Ziffernkarten: {cards}. Lege mit allen Karten die größte Zahl. Lege dann die kleinste. Wie groß ist der Unterschied?"
  en: "You have these digit cards: {cards}. Use them all to make the largest number. Then make the smallest. What is the difference?"
  pt: "Você tem estes cartões: {cards}. Use todos para formar o maior número. Depois forme o menor. Qual é a diferença entre eles?"
largest: {de: "Die Ziffern der Größe nach:", en: "The digits in order:", pt: "Os algarismos em ordem:"}
proof: {de: "Probe:", en: "Check:", pt: "Verificação:"}
smallest: {de: "Die größte und die kleinste Zahl:", en: "The largest and the smallest number:", pt: "O maior e o menor número:"}
mistakes:
  by_look:
    de: Es wird nach dem Aussehen entschieden, ohne zu zählen.
    en: The groups are judged by their look, not counted.
    pt: Os grupos são comparados pela aparência, sem contar.
  too_small: {de: "{wrong} ist kleiner als {low}.", en: "{wrong} is less than {low}.", pt: "{wrong} é menor que {low}."}
  too_large: {de: "{wrong} ist größer als {high}.", en: "{wrong} is greater than {high}.", pt: "{wrong} é maior que {high}."}
