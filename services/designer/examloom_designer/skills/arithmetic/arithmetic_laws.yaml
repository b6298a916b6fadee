title: {de: Geschickt rechnen, en: Properties of operations, en-GB: Laws of arithmetic, pt: Propriedades das operações}
subject: math
concepts: [arithmetic_laws]
grades: [1, 8]
codes: [1.OA.B.3, 2.NBT.B.9, 3.OA.B.5, BY-GS-M34-1.2-4, BY-GYM-M5-1.2-4, BY-GYM-M5-3.1-5, BY-GYM-M5-3.2-3,
  EF04MA05, ENG-KS3-N-6, ENG-Y2-AS-4, ENG-Y2-MD-3, ENG-Y4-MD-3, ENG-Y4-MD-5]
---
cleverly:
  de: Rechne geschickt. Schreibe deinen Weg auf.
  en: Find an easy way to solve. Show your work.
  en-GB: Find an easy way to work it out. Show your method.
  pt: Calcule do jeito mais fácil. Mostre como fez.
compensate:
  de: "{who} macht die Aufgabe leichter: {equation}. Welche Zahl fehlt? Zeige, warum das Ergebnis gleich bleibt."
  en: "{who} makes an addition easier: {equation}. Which number is missing? Show why the total stays the same."
  pt: "{who} deixa a conta mais fácil: {equation}. Que número falta? Mostre por que o total não muda."
which_law:
  de: Welches Rechengesetz wird verwendet? Kreuze an.
  en: Which property does each equation show?
  en-GB: Which law does each equation show?
  pt: Qual propriedade cada igualdade mostra?
commutative: {de: Kommutativgesetz, en: commutative, pt: comutativa}
associative: {de: Assoziativgesetz, en: associative, pt: associativa}
distributive: {de: Distributivgesetz, en: distributive, pt: distributiva}
mistakes:
  not_distributed:
    de: Nur der erste Summand in der Klammer wird multipliziert.
    en: Only the first part of the sum is multiplied.
    pt: Só a primeira parcela é multiplicada.
