title: {de: Stellenwerte, en: Place value, pt: Valor posicional}
subject: math
concepts: [place_value]
grades: [0, 8]
codes: [1.NBT.B.2, 1.NBT.B.2a, 1.NBT.B.2b, 1.NBT.C.5, 2.NBT.A.1, 2.NBT.A.1a, 2.NBT.A.3, 2.NBT.B.8, 4.NBT.A.1,
  4.NBT.A.2, 5.NBT.A.1, BY-GS-M12-1.1-4, BY-GS-M34-1.1-2, BY-GS-M34-1.1-3, BY-GS-M34-1.1-5, BY-GYM-M5-1.1-2,
  EF01MA07, EF02MA01, EF02MA04, EF03MA02, EF04MA01, EF04MA02, EF05MA01, EF06MA02, ENG-KS3-N-1, ENG-Y1-NPV-2,
  ENG-Y1-NPV-4, ENG-Y2-NPV-2, ENG-Y2-NPV-3, ENG-Y2-NPV-6, ENG-Y3-NPV-1, ENG-Y3-NPV-2, ENG-Y3-NPV-4, ENG-Y3-NPV-6,
  ENG-Y4-NPV-2, ENG-Y4-NPV-4, ENG-Y4-NPV-8, ENG-Y5-NPV-1, ENG-Y5-NPV-2, ENG-Y5-NPV-5, ENG-Y6-NPV-1, ENG-Y6-NPV-4,
  K.NBT.A.1]
---
calculate: {de: "Wie heißt die Zahl?", en: Write the number., pt: Escreva o número.}
blocks: {de: "Welche Zahl ist dargestellt?", en: "What number do the blocks show?", pt: "Que número as peças representam?"}
chart: {de: Trage die Zahlen in die Stellenwerttafel ein., en: Complete the place value chart., pt: Complete o quadro de ordens.}
columns:
  number: {de: Zahl, en: Number, pt: Número}
  100: {de: Hunderter, en: Hundreds, pt: Centenas}
  10: {de: Zehner, en: Tens, pt: Dezenas}
  1: {de: Einer, en: Ones, pt: Unidades}
expand:
  de: Zerlege nach Stellenwerten. Schreibe eine Plusaufgabe.
  en: Write in expanded form.
  en-GB: Partition by place value. Write an addition.
  pt: Decomponha em ordens, usando uma adição.
bundles:
  1: {de: "{n} Einer", en: "{n} {n:one|ones}", pt: "{n} {n:unidade|unidades}"}
  10: {de: "{n} Zehner", en: "{n} {n:ten|tens}", pt: "{n} {n:dezena|dezenas}"}
  100: {de: "{n} Hunderter", en: "{n} {n:hundred|hundreds}", pt: "{n} {n:centena|centenas}"}
  1000: {de: "{n} Tausender", en: "{n} {n:thousand|thousands}", pt: "{n} {n:unidade|unidades} de milhar"}
  10000: {de: "{n} Zehntausender", en: "{n} ten {n:thousand|thousands}", pt: "{n} {n:dezena|dezenas} de milhar"}
  100000: {de: "{n} Hunderttausender", en: "{n} hundred {n:thousand|thousands}", pt: "{n} {n:centena|centenas} de milhar"}
digit_worth:
  de: "Welchen Wert hat die Ziffer {d} in der Zahl {n}?"
  en: "What is the value of the digit {d} in {n}?"
  pt: "Qual é o valor do algarismo {d} em {n}?"
digit_claim:
  de: "In {n} hat die Ziffer {d} den Wert {claimed}."
  en: "In {n}, the digit {d} is worth {claimed}."
  pt: "Em {n}, o algarismo {d} vale {claimed}."
more_or_less:
  de: "{step} {rising:mehr|weniger} als {n} ist ___"
  en: "{step} {rising:more|less} than {n} is ___"
  pt: "{step} a {rising:mais|menos} que {n} é ___"
times_as_much:
  de: "Die Ziffer {d} kommt in {first} und in {second} vor. Wievielmal so groß ist ihr Wert in der ersten Zahl? Zeige deinen Weg."
  en: "The digit {d} is in both {first} and {second}. How many times as great is its value in the first number? Show how you know."
  pt: "O algarismo {d} aparece em {first} e em {second}. Seu valor no primeiro número é quantas vezes o valor no segundo? Mostre como pensou."
two_builders:
  de: "{who} legt {first}. {other} legt {second}. Um wie viel ist die Zahl von {other} größer?"
  en: "{who} makes a number with {first}. {other} uses {second}. How much greater is {other}’s number?"
  pt: "{who} forma um número com {first}. {other} usa {second}. Quanto o número de {other} tem a mais?"
greater_by: {de: "Die Zahl ist um {answer} größer.", en: "It is {answer} greater.", pt: "O número tem {answer} a mais."}
exchanged:
  de: "{who} vertauscht in der Zahl {n} die Ziffern {a} und {b}. Um wie viel wird die Zahl größer? Begründe mit den Stellenwerten."
  en: "{who} swaps the digits {a} and {b} in the number {n}. How much greater is the new number? Use place value to explain."
  pt: "{who} troca de lugar os algarismos {a} e {b} do número {n}. Quanto o número aumenta? Explique usando o valor posicional."
worth_before: {de: "Wert der beiden Ziffern vorher:", en: "Value of the two digits before:", pt: "Valor dos dois algarismos antes:"}
worth_after: {de: "Wert nachher:", en: "Value afterwards:", pt: "Valor depois:"}
mistakes:
  all_ones:
    de: Jedes Teil wird als Einer gezählt.
    en: Every block is counted as a one.
    pt: Cada peça é contada como uma unidade.
  ten_lost: {de: Ein Zehner geht verloren., en: A ten is lost., pt: Perde-se uma dezena.}
  in_a_row:
    de: Die Ziffern werden ohne Blick auf ihre Stelle aneinandergereiht.
    en: The digits are written in a row, whatever their place.
    pt: Os algarismos são escritos em fila, sem olhar a ordem.
