title:
  de: Terme zusammenfassen
  en: Combining like terms
  en-GB: Collecting like terms
  pt: Redução de termos semelhantes
subject: math
concepts: [simplify_expressions]
grades: [6, 10]
codes: [6.EE.A.3, 6.EE.A.4, 7.EE.A.1, BY-GYM-M7-1.2-2, EF08MA06, ENG-KS3-A-4]
---
perimeter:
  de: "Gib einen möglichst einfachen Term für den Umfang des Dreiecks an. {note}"
  en: "Write an expression for the perimeter of the triangle and simplify it. {note}"
  pt: "Escreva uma expressão simplificada para o perímetro do triângulo. {note}"
missing_term:
  de: "Welchen Term muss man zu {have} addieren, um {goal} zu erhalten? Schreibe deinen Rechenweg auf."
  en: "What must be added to {have} to get {goal}? Show how you found it."
  pt: "Que expressão deve ser somada a {have} para obter {goal}? Mostre seus cálculos."
then_value:
  de: Fasse zuerst zusammen. Berechne dann den Wert des Terms.
  en: Simplify first. Then find the value.
  pt: Reduza os termos semelhantes e depois calcule o valor numérico.
valued: {de: "{whole} für {where}", en: "{whole} when {where}", pt: "{whole} para {where}"}
has_value:
  de: "Für {where} hat der Term {whole} den Wert {claimed}."
  en: "When {where}, the value of {whole} is {claimed}."
  pt: "Para {where}, o valor numérico de {whole} é {claimed}."
one_value: {all: "{at}"}
two_values: {de: "{at} und {also}", en: "{at} and {also}", pt: "{at} e {also}"}
mistakes:
  value_added:
    de: Die eingesetzte Zahl wird addiert statt multipliziert.
    en: The value is added to the coefficient instead of multiplied by it.
    pt: O valor é somado ao coeficiente em vez de multiplicado por ele.
  squares:
    de: Beim Zusammenfassen wird die Variable quadriert.
    en: The variable is squared when the terms are combined.
    pt: A variável é elevada ao quadrado ao reduzir os termos.
  sign_left_behind:
    de: Beim Umordnen nimmt ein Glied sein Minuszeichen nicht mit.
    en: A term loses its minus sign when it is moved.
    pt: Um termo perde o sinal de menos ao mudar de lugar.
  numbers_swapped:
    de: Die Zahl vor der Variablen und die einzelne Zahl sind vertauscht.
    en: The coefficient and the constant are swapped.
    pt: O coeficiente e o termo constante estão trocados.
