title:
  de: Klammern auflösen
  en: The distributive property
  en-GB: Expanding brackets
  pt: Propriedade distributiva
subject: math
concepts: [expand_brackets, simplify_expressions]
grades: [6, 10]
codes: [6.EE.A.3, 7.EE.A.1, HSA-APR.A.1, BY-GYM-M7-1.2-2, EF08MA06, ENG-KS3-A-4]
---
plots:
  bed:
    de: "Ein rechteckiges Beet ist {width} breit und $x$ {unit} lang. Es wird um {more} verlängert."
    en: "A rectangular garden is {width} wide and $x$ {unit} long. It is made {more} longer."
    pt: "Uma horta retangular tem {width} de largura e $x$ {unit} de comprimento. O comprimento aumenta {more}."
  stage:
    de: "Eine rechteckige Bühne ist {width} tief und $x$ {unit} breit. Für ein Konzert wird sie um {more} verbreitert."
    en: "A rectangular stage is {width} deep and $x$ {unit} wide. For a concert it is made {more} wider."
    pt: "Um palco retangular tem {width} de fundo e $x$ {unit} de largura. Para um show, a largura aumenta {more}."
area:
  de: Gib den neuen Flächeninhalt als Term mit Klammer an und multipliziere aus.
  en: Write the new area as an expression with parentheses, then expand it.
  en-GB: Write the new area as an expression with brackets, then expand it.
  pt: Escreva a nova área como uma expressão com parênteses e desenvolva-a.
area_at:
  de: "Berechne den neuen Flächeninhalt für {at}."
  en: "Find the new area when {at}."
  pt: "Calcule a nova área para {at}."
mistakes:
  second_term_only:
    de: Nur das zweite Glied in der Klammer wird multipliziert.
    en: Only the second term in the parentheses is multiplied.
    en-GB: Only the second term in the brackets is multiplied.
    pt: Só o segundo termo dos parênteses é multiplicado.
