title: {de: Zahlenrätsel, en: Number puzzles, pt: Adivinhas com números}
subject: math
concepts: [equation_word_problems]
grades: [5, 8]
codes: [7.EE.B.4a, 8.EE.C.7, BY-GYM-M7-3-1, EF07MA18, ENG-Y6-AL-3, ENG-KS3-A-6]
---
times_first:
  text:
    de: "{who} denkt sich eine Zahl. {who:Er|Sie} multipliziert sie mit {a} und addiert dann {b}. Das Ergebnis ist {total}."
    en: "{who} thinks of a number. {who:He|She} multiplies it by {a} and then adds {b}. The result is {total}."
    pt: "{who} pensa em um número. {who:Ele|Ela} o multiplica por {a} e depois soma {b}. O resultado é {total}."
  ask: &ask {de: "Wie heißt die Zahl?", en: "What is the number?", pt: "Qual é o número?"}
  unknown: &unknown {de: die gedachte Zahl, en: the number, pt: o número pensado}
  answer: &answer {de: "Die Zahl heißt {answer}.", en: "The number is {answer}.", pt: "O número é {answer}."}
sum_first:
  text:
    de: "{who} denkt sich eine Zahl. {who:Er|Sie} addiert {b} und multipliziert die Summe mit {a}. Das Ergebnis ist {total}."
    en: "{who} thinks of a number. {who:He|She} adds {b} and multiplies the sum by {a}. The result is {total}."
    pt: "{who} pensa em um número. {who:Ele|Ela} soma {b} e multiplica a soma por {a}. O resultado é {total}."
  ask: *ask
  unknown: *unknown
  answer: *answer
twice_told:
  text:
    de: "{who} denkt sich eine Zahl. {who:Er|Sie} subtrahiert {b} und multipliziert die Differenz mit {a}. Das Ergebnis ist um {more} größer als das {c}-Fache der gedachten Zahl."
    en: "{who} thinks of a number. {who:He|She} subtracts {b} and multiplies the difference by {a}. The result is {more} more than {c} times the original number."
    pt: "{who} pensa em um número. {who:Ele|Ela} subtrai {b} e multiplica a diferença por {a}. O resultado tem {more} unidades a mais que {c} vezes o número pensado."
  ask: *ask
  unknown: *unknown
  answer: *answer
mistakes:
  order_of_steps:
    de: Die Reihenfolge der beiden Rechenschritte ist vertauscht.
    en: The two steps are done in the wrong order.
    pt: A ordem das duas operações está trocada.
