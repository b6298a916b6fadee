title: {de: Figuren vergrößern, en: Dilations, en-GB: Enlargements, pt: Ampliações}
subject: math
concepts: [dilations]
grades: [3, 12]
codes: [8.G.A.3, HSG-CO.A.2, HSG-SRT.A.1b, EF05MA18, EF06MA21, EF07MA19, EM13MAT105, BY-GS-M34-2.3-1, ENG-Y6-RP-3, ENG-KS3-G-9]
---
enlarge:
  ask:
    de: Vergrößere die Figur. Jede Seite soll {factor}-mal so lang werden.
    en: Draw a larger copy of the shape. Make each side {factor} times as long.
    pt: Amplie a figura. Cada lado deve ficar com {factor} vezes o comprimento.
  1: {de: "Kästchen zählen und mit {factor} malnehmen.", en: "Count the squares and multiply by {factor}.", pt: "Conte os quadradinhos e multiplique por {factor}."}
  2: {de: Die Ecken verbinden. Die Form bleibt gleich., en: Join the corners. The shape stays the same., pt: Ligue os vértices. A forma não muda.}
factor:
  de: B ist eine Vergrößerung von A. Wievielmal so lang sind die Seiten geworden?
  en: B is an enlarged copy of A. What is the scale factor?
  pt: B é uma ampliação de A. Por quanto os lados foram multiplicados?
true_to_shape: {de: Figur B ist eine maßstäbliche Vergrößerung von Figur A., en: Shape B is an enlarged copy of shape A with the same proportions., pt: A figura B é uma ampliação da figura A.}
wider: {de: "B ist {factor}-mal so breit wie A.", en: "B is {factor} times as wide as A.", pt: "B tem {factor} vezes a largura de A."}
higher: {de: "B ist {factor}-mal so hoch wie A.", en: "B is {factor} times as tall as A.", pt: "B tem {factor} vezes a altura de A."}
same_factor:
  de: "{holds:Alle Längen wachsen mit demselben Faktor|Die Faktoren sind verschieden, die Figur ist verzerrt}."
  en: "{holds:All lengths grow by the same factor|The factors differ, so the shape is distorted}."
  pt: "{holds:Todas as medidas crescem na mesma razão|As razões são diferentes, então a figura foi deformada}."
mistakes:
  difference: {de: Die Längen werden subtrahiert statt dividiert., en: The lengths are subtracted instead of divided., pt: As medidas são subtraídas em vez de divididas.}
  squares: {de: Verglichen werden die Flächen., en: The areas are compared., pt: Comparam-se as áreas.}
