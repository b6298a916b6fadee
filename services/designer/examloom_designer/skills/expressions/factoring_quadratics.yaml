title:
  de: Quadratische Terme faktorisieren
  en: Factoring quadratics
  en-GB: Factorising quadratics
  pt: Fatoração de trinômios e diferença de quadrados
subject: math
concepts: [factoring, binomial_formulas]
grades: [7, 11]
codes: [HSA-SSE.A.2, BY-GYM-M7-1.2-4, EF09MA09]
---
rectangle:
  de: "Ein Rechteck hat den Flächeninhalt {area}. Eine Seite hat die Länge {side}."
  en: "A rectangle has an area of {area}. One side has a length of {side}."
  pt: "Um retângulo tem área {area}. Um dos lados mede {side}."
other_side:
  de: Bestimme durch Faktorisieren die Länge der anderen Seite.
  en: Find the length of the other side by factoring.
  en-GB: Find the length of the other side by factorising.
  pt: Use a fatoração para obter a medida do outro lado.
around:
  de: Gib einen möglichst einfachen Term für den Umfang an.
  en: Write a simplified expression for the perimeter.
  pt: Escreva uma expressão simplificada para o perímetro.
mistakes:
  other_formula:
    de: Es wird die falsche binomische Formel benutzt.
    en: The wrong pattern is used; expanding gives another middle term.
    pt: Usa-se o produto notável errado.
  signs_misread:
    de: Die Vorzeichen in den Klammern passen nicht zum gemischten Glied.
    en: The signs in the factors do not give the middle term.
    pt: Os sinais dos fatores não produzem o termo do meio.
  root_not_taken:
    de: In der Klammer steht die Quadratzahl statt ihrer Basis.
    en: The square number is used instead of its root.
    pt: Usa-se o quadrado em vez de sua raiz.
  sum_and_product:
    de: Summe und Produkt der gesuchten Zahlen stehen selbst in den Klammern.
    en: The sum and the product are used instead of the two numbers.
    pt: Usam-se a soma e o produto em vez dos dois números.
  factor_lost:
    de: Der ausgeklammerte Faktor geht verloren.
    en: The common factor is lost.
    pt: O fator comum é esquecido.
