title:
  de: Einfache quadratische Gleichungen
  en: Quadratic equations solved by square roots
  pt: Equações incompletas do 2º grau
subject: math
concepts: [quadratic_equations]
grades: [8, 11]
codes: [HSA-REI.B.4b, BY-GYM-M9-2.1-4, EF08MA09, EF09MA09]
---
how_many:
  de: Wie viele Lösungen hat die Gleichung? Kreuze in jeder Zeile an.
  en: How many real solutions does each equation have?
  pt: Quantas soluções reais tem cada equação?
none:
  de: keine
  en: none
  pt: nenhuma
one:
  de: eine
  en: one
  pt: uma
two:
  de: zwei
  en: two
  pt: duas
plots:
  field:
    text:
      de: "Eine rechteckige Wiese ist {k}-mal so lang wie breit und {area} groß. Wie breit ist sie?"
      en: "A rectangular lawn is {k} times as long as it is wide. Its area is {area}. How wide is it?"
      pt: "O comprimento de um terreno retangular é {k} vezes a largura, e sua área é {area}. Qual é a largura?"
    answer:
      de: "Die Wiese ist {answer} breit."
      en: "The lawn is {answer} wide."
      pt: "A largura é {answer}."
  beds:
    text:
      de: "Ein Park hat {k} gleich große quadratische Beete mit zusammen {area}. Wie lang ist eine Seite eines Beets?"
      en: "A park has {k} equal square flower beds with a total area of {area}. How long is the side of a bed?"
      pt: "Uma praça tem {k} canteiros quadrados iguais, com área total de {area}. Quanto mede o lado de um canteiro?"
    answer:
      de: "Eine Seite ist {answer} lang."
      en: "Each side is {answer} long."
      pt: "O lado mede {answer}."
mistakes:
  halved:
    de: Es wird halbiert, statt die Wurzel zu ziehen.
    en: The number is halved instead of taking its square root.
    pt: Divide-se por dois em vez de extrair a raiz.
  zero_lost:
    de: Es wird durch $x$ geteilt; dabei geht eine Lösung verloren.
    en: Dividing by $x$ loses a solution.
    pt: Ao dividir por $x$, perde-se uma solução.
  as_pure:
    de: Die Gleichung wird wie eine reinquadratische behandelt.
    en: The solutions are assumed to be opposites.
    pt: Supõe-se que as soluções são opostas.
