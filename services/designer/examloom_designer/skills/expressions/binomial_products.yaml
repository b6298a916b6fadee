title:
  de: Binomische Formeln und Produkte von Summen
  en: Multiplying binomials
  en-GB: Expanding double brackets
  pt: Produtos notáveis
subject: math
concepts: [binomial_formulas, expand_brackets]
grades: [7, 11]
codes: [HSA-APR.A.1, HSA-APR.C.4, BY-GYM-M7-1.2-2, BY-GYM-M7-1.2-4, EF09MA09, ENG-KS3-A-4]
---
formulas:
  de: Multipliziere mit einer binomischen Formel aus.
  en: Expand and simplify.
  pt: Desenvolva usando produtos notáveis.
cleverly:
  de: Berechne geschickt mit einer binomischen Formel.
  en: Calculate by using a product of two binomials. Show your method.
  pt: Calcule usando produtos notáveis.
completed:
  de: "Welche Zahl muss man zu {start} addieren, damit das Quadrat einer Summe entsteht? Begründe."
  en: "Which number must be added to {start} to make the square of a binomial? Show why."
  pt: "Que número deve ser somado a {start} para formar um trinômio quadrado perfeito? Justifique."
reshaped:
  de: "Ein quadratisches Grundstück wird gegen ein rechteckiges getauscht, das {d} länger und {d} schmaler ist. Um wie viel ist das neue Grundstück kleiner? Begründe mit Termen."
  en: "A square plot of land is traded for a rectangular one that is {d} longer and {d} narrower. How much smaller is the new area? Use algebra to show this."
  pt: "Um terreno quadrado é trocado por um retangular com {d} a mais no comprimento e {d} a menos na largura. Quanto a área diminui? Justifique com expressões algébricas."
smaller:
  de: "Die Fläche ist bei jeder Seitenlänge $x$ um {answer} kleiner."
  en: "For any side length $x$, the area is {answer} smaller."
  pt: "Para qualquer lado $x$, a área diminui {answer}."
mistakes:
  one_product_missing:
    de: Eines der vier Produkte fehlt.
    en: One of the four products is missing.
    pt: Falta um dos quatro produtos.
  doubled:
    de: Das zweite Glied wird verdoppelt statt quadriert.
    en: The second term is doubled instead of squared.
    pt: O segundo termo é dobrado em vez de elevado ao quadrado.
  squared_instead:
    de: Es wird gerechnet, als wären beide Klammern gleich.
    en: The two factors are treated as if they were the same.
    pt: Os dois fatores são tratados como se fossem iguais.
  half_middle:
    de: Beim gemischten Glied fehlt der Faktor 2.
    en: The middle term is not doubled.
    pt: O termo do meio não é dobrado.
  middle_not_halved:
    de: Die Zahl im gemischten Glied wird vor dem Quadrieren nicht halbiert.
    en: The middle coefficient is not halved before it is squared.
    pt: O coeficiente do meio não é dividido por dois antes de ser elevado ao quadrado.
