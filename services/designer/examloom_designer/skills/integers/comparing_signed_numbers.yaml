title: {de: Positive und negative Zahlen vergleichen, en: Comparing positive and negative numbers, pt: Comparação de positivos e negativos}
subject: math
concepts: [compare_integers]
grades: [4, 8]
codes: [6.NS.C.7a, 6.NS.C.7b, EF07MA03, EF07MA10, ENG-Y5-NPV-3, ENG-KS3-N-2, BY-GYM-M5-1.1-6, BY-GYM-M5-1.1-7]
---
left_of:
  de: "{less} liegt auf der Zahlengeraden links von {more}."
  en: "{less} lies to the left of {more} on the number line."
  pt: "{less} fica à esquerda de {more} na reta numérica."
from_zero:
  de: "Von der Null ist {a} um {x} entfernt, {b} um {y}."
  en: "The distance from zero is {x} for {a} and {y} for {b}."
  pt: "A distância até o zero é {x} para {a} e {y} para {b}."
warmer:
  de: "An einem Wintermorgen misst {first} {a}. In einem anderen Ort misst {second} {b}. Bei wem ist es wärmer?"
  en: "On a winter morning, {first} measures {a}. In another town, {second} measures {b}. Who has the warmer morning?"
  pt: "{first} mede {a} em um congelador. {second} mede {b} em outro. Quem mede a temperatura mais alta?"
between:
  de: "Gib alle ganzen Zahlen an, die größer als {low} und kleiner als {high} sind. Beginne mit der kleinsten."
  en: "List, in increasing order, all the integers that are greater than {low} and less than {high}."
  pt: "Escreva, em ordem crescente, todos os inteiros maiores que {low} e menores que {high}."
halfway:
  de: "Welche Zahl liegt auf der Zahlengeraden genau in der Mitte zwischen {low} und {high}?"
  en: "Which number lies exactly halfway between {low} and {high} on the number line?"
  pt: "Que número fica exatamente no meio entre {low} e {high} na reta numérica?"
apart: {de: "Abstand der Zahlen:", en: "Distance between the numbers:", pt: "Distância entre os números:"}
least: {de: "Die kleinste:", en: "The least:", pt: "O menor:"}
greatest: {de: "Die größte:", en: "The greatest:", pt: "O maior:"}
mistakes:
  zero_left_out: {de: Die Null wird vergessen., en: Zero is left out., pt: O zero é esquecido.}
