title: {de: Abbildungen verketten, en: Rigid motions, en-GB: Combined transformations, pt: Composição de transformações}
subject: math
concepts: [reflections, translations, rotations, congruence]
grades: [8, 12]
codes: [8.G.A.1a, 8.G.A.1b, 8.G.A.2, 8.G.A.3, HSG-CO.A.5, HSG-CO.B.6, HSG-CO.B.7, EF08MA18, EM13MAT105, ENG-KS3-G-8]
---
result: {de: Das Ergebnis, en: The result, pt: O resultado}
both: {all: "{first} {second}"}
in_turn: {de: "{first} {second} Zeichne die letzte Bildfigur.", en: "{first} {second} Draw the final image.", pt: "{first} {second} Desenhe a imagem final."}
between: {de: Die Zwischenfigur dünn einzeichnen., en: Sketch the shape after the first move., pt: Esboce a figura após a primeira transformação.}
unchanged:
  given:
    de: Im Dreieck $ABC$ ist die Seite $segment(AB)$ {side} lang, und der Winkel bei $C$ misst {size}. {move} So entsteht das Dreieck $A'B'C'$.
    en: In triangle $ABC$, side $segment(AB)$ is {side} long and the angle at $C$ is {size}. {move} The image is triangle $A'B'C'$.
    pt: No triângulo $ABC$, o lado $segment(AB)$ mede {side} e o ângulo em $C$ mede {size}. {move} A imagem é o triângulo $A'B'C'$.
  side: {de: "Wie weit sind $A'$ und $B'$ voneinander entfernt?", en: "How far is it from $A'$ to $B'$?", pt: "Qual é a distância de $A'$ a $B'$?"}
  size: {de: "Wie groß ist der Winkel bei $C'$?", en: "How large is the angle at $C'$?", pt: "Quanto mede o ângulo em $C'$?"}
  why: {de: Die Abbildung ändert weder Längen noch Winkel., en: The motion changes neither lengths nor angles., pt: A transformação não altera comprimentos nem ângulos.}
mistakes:
  order: {de: Die Reihenfolge wird vertauscht., en: The two moves are done in the wrong order., pt: A ordem das transformações é trocada.}
  first_only: {de: Die zweite Abbildung fehlt., en: The second move is left out., pt: Falta a segunda transformação.}
  second_only: {de: Die erste Abbildung fehlt., en: The first move is left out., pt: Falta a primeira transformação.}
