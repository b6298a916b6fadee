title:
  de: Ausklammern
  en: Factoring out a common factor
  en-GB: Factorising into one bracket
  pt: Fator comum em evidência
subject: math
concepts: [factoring]
grades: [6, 10]
codes: [6.EE.A.3, 7.EE.A.1, HSA-SSE.A.2, BY-GYM-M7-1.2-3, EF09MA09, ENG-KS3-A-4]
---
take_out:
  de: Klammere so viel wie möglich aus.
  en: Factor out the greatest common factor.
  en-GB: Factorise fully.
  pt: Coloque o maior fator comum em evidência.
collect_first:
  de: Fasse zusammen und klammere dann so viel wie möglich aus.
  en: Combine like terms, then factor out the greatest common factor.
  en-GB: Collect like terms, then factorise fully.
  pt: Reduza os termos semelhantes e coloque o maior fator comum em evidência.
rectangle:
  de: "Ein Rechteck hat den Flächeninhalt {area}. Eine Seite hat die Länge {side}. Bestimme durch Ausklammern einen möglichst einfachen Term für {hard:den Umfang|die Länge der anderen Seite}."
  en: "A rectangle has an area of {area}. One side has a length of {side}. Use a common factor to find a simplified expression for {hard:its perimeter|the length of the other side}."
  pt: "Um retângulo tem área {area}. Um dos lados mede {side}. Use a fatoração para obter uma expressão simplificada para {hard:o perímetro|a medida do outro lado}."
side_is:
  de: "Die andere Seite hat die Länge {answer}."
  en: "The other side has the length {answer}."
  pt: "O outro lado mede {answer}."
mistakes:
  not_divided:
    de: Das letzte Glied wird nicht durch den gemeinsamen Faktor geteilt.
    en: The last term is not divided by the common factor.
    pt: O último termo não é dividido pelo fator comum.
  first_not_divided:
    de: Das erste Glied wird nicht durch den gemeinsamen Faktor geteilt.
    en: The first term is not divided by the common factor.
    pt: O primeiro termo não é dividido pelo fator comum.
