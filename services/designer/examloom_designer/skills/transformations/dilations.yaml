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
new_side:
  text:
    de: "Ein Bild ist {wide} breit und {high} hoch. Es wird vergrößert und behält seine Form. Nun ist es {wider} breit. Wie hoch ist es?"
    en: "A picture is {wide} wide and {high} tall. It is enlarged and keeps its shape. Now it is {wider} wide. How tall is it?"
    pt: "Um desenho tem {wide} de largura e {high} de altura. Ele é ampliado sem mudar de forma e fica com {wider} de largura. Qual é a nova altura?"
  factor: {de: "Faktor:", en: "Scale factor:", pt: "Razão:"}
  answer: {de: "Das Bild ist nun {answer} hoch.", en: "The picture is now {answer} tall.", pt: "A nova altura é {answer}."}
from_points:
  de: "Eine Streckung vom Ursprung aus bildet {start} auf {end} ab. Wohin bildet sie {other} ab?"
  en: "A dilation from the origin maps {start} to {end}. Find the image of {other}."
  en-GB: "An enlargement from the origin maps {start} to {end}. Find the image of {other}."
  pt: "Uma ampliação a partir da origem leva {start} a {end}. Qual é a imagem de {other}?"
multiplied:
  ask: {de: "Multipliziere alle Koordinaten mit {factor}. Zeichne das neue Dreieck.", en: "Multiply all the coordinates by {factor}. Draw the new triangle.", pt: "Multiplique todas as coordenadas por {factor}. Desenhe o novo triângulo."}
  1: {de: "Die Ecken ablesen und beide Koordinaten mit {factor} multiplizieren.", en: "Read each vertex and multiply both coordinates by {factor}.", pt: "Leia cada vértice e multiplique as duas coordenadas por {factor}."}
  2: {de: Die neuen Punkte eintragen und verbinden., en: Plot the new points and join them., pt: Marque os novos pontos e ligue-os.}
mistakes:
  same_added: {de: "Es wird gleich viel addiert, statt mit dem Faktor zu multiplizieren.", en: The same amount is added instead of multiplying by the scale factor., pt: Soma-se o mesmo valor em vez de multiplicar pela razão.}
  difference: {de: Die Längen werden subtrahiert statt dividiert., en: The lengths are subtracted instead of divided., pt: As medidas são subtraídas em vez de divididas.}
  squares: {de: Verglichen werden die Flächen., en: The areas are compared., pt: Comparam-se as áreas.}
