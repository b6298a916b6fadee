title: {de: Punkt vor Strich und Klammern, en: Order of operations, pt: Expressões numéricas}
subject: math
concepts: [order_of_operations]
grades: [3, 8]
codes: [5.OA.A.1, 5.OA.A.2, BY-GYM-M5-3.2-1, BY-GYM-M5-3.2-2, EF06MA03, ENG-KS3-N-5, ENG-Y6-ASMD-6]
---
calculate: {de: Berechne. Achte auf die Rechenregeln., en: Evaluate., en-GB: Work out., pt: Calcule o valor da expressão.}
write_term:
  de: Schreibe einen einzigen Term auf und berechne seinen Wert.
  en: Write a single expression and evaluate it.
  en-GB: Write a single calculation and work it out.
  pt: Escreva uma única expressão e calcule seu valor.
words:
  sum_times:
    de: "Multipliziere die Summe aus {a} und {b} mit der Differenz aus {c} und {d}."
    en: "Multiply the sum of {a} and {b} by the difference between {c} and {d}."
    pt: "Multiplique a soma de {a} e {b} pela diferença entre {c} e {d}."
  product_plus:
    de: "Addiere zum Produkt aus {a} und {b} die Differenz aus {c} und {d}."
    en: "Add the difference between {c} and {d} to the product of {a} and {b}."
    pt: "Adicione ao produto de {a} por {b} a diferença entre {c} e {d}."
which_term:
  de: "Addiere {a} und {b}. Multipliziere die Summe mit {c}. Welcher Term passt?"
  en: "Add {a} and {b}, then multiply by {c}. Which expression shows this?"
  pt: "Some {a} e {b} e multiplique o resultado por {c}. Qual expressão representa isso?"
place_brackets:
  de: "Setze in {flat} ein Klammerpaar, sodass sich {goal} ergibt. Zeige mit einer Rechnung, dass es stimmt."
  en: "Put one pair of parentheses into {flat} so that its value is {goal}. Show that it works."
  en-GB: "Put one pair of brackets into {flat} so that its value is {goal}. Show that it works."
  pt: "Coloque um par de parênteses em {flat} para que o valor seja {goal}. Mostre que dá certo."
tickets:
  de: "Eine Gruppe kauft {n} Kinderkarten zu je {cheap} und {m} Karten für Erwachsene zu je {dear}. Sie zahlt mit {paid}. Wie viel bekommt sie zurück?"
  en: "A group buys {n} child tickets at {cheap} each and {m} adult tickets at {dear} each. They pay with {paid}. How much change do they get?"
  pt: "Um grupo compra {n} ingressos infantis de {cheap} e {m} ingressos de adulto de {dear}. O pagamento é feito com {paid}. Qual é o troco?"
change: {de: "Die Gruppe bekommt {answer} zurück.", en: "They get {answer} in change.", pt: "O troco é de {answer}."}
mistakes:
  left_to_right:
    de: Es wird von links nach rechts gerechnet statt Punkt vor Strich.
    en: Multiplying and dividing must come before adding and subtracting.
    pt: Multiplicações e divisões vêm antes de adições e subtrações.
  brackets_ignored:
    de: Die Klammern werden nicht beachtet.
    en: The parentheses are ignored.
    en-GB: The brackets are ignored.
    pt: Os parênteses são ignorados.
  brackets_misplaced:
    de: Die Klammern fassen die falschen Zahlen zusammen.
    en: The wrong numbers are grouped.
    pt: Os números errados são agrupados.
