title: {de: Strahlensätze, en: Triangle proportionality, en-GB: Parallel lines and similar triangles, pt: Teorema de Tales}
subject: math
concepts: [intercept_theorems]
grades: [8, 12]
codes: [BY-GYM-M9-4-2, HSG-SRT.B.4, HSG-SRT.B.5, EF09MA14]
---
parallel: {de: "AB und CD sind parallel. Berechne die Länge $x$.", en: "AB is parallel to CD. Find the length $x$.", pt: "AB e CD são paralelos. Calcule a medida $x$."}
three_parallels: {de: "AD, BE und CF sind parallel. Berechne $x$.", en: "AD, BE and CF are parallel. Find $x$.", pt: "AD, BE e CF são paralelos. Calcule $x$."}
which_proportion: {de: "AB und CD sind parallel. Welche Gleichung gilt?", en: "AB is parallel to CD. Which proportion is true?", pt: "AB e CD são paralelos. Qual proporção é verdadeira?"}
similar: {de: "Die Dreiecke SAB und SCD sind ähnlich. Zu den Parallelen gehören die von S aus gemessenen Strecken.", en: "Triangles SAB and SCD are similar. The parallel sides go with the lengths measured from S.", pt: "Os triângulos SAB e SCD são semelhantes. Aos lados paralelos correspondem as medidas tomadas a partir de S."}
sketch: {de: Die Skizze ist nicht maßstabsgetreu., en: The figure is not drawn to scale., pt: A figura está fora de escala.}
are_parallel: {de: AB und CD sind parallel., en: AB is parallel to CD., pt: AB e CD são paralelos.}
river:
  text:
    de: "Ein Baum S steht am Ufer eines Flusses, genau gegenüber von A. An Land werden die parallelen Strecken AB und CD abgesteckt. Berechne die Breite $x$ des Flusses."
    en: "A tree S stands on the bank of a river, directly across from A. Surveyors mark the parallel segments AB and CD on land. Find the width $x$ of the river."
    pt: "Uma árvore S fica na margem de um rio, bem em frente ao ponto A. Em terra, marcam-se os segmentos paralelos AB e CD. Calcule a largura $x$ do rio."
  answer: {de: "Der Fluss ist {answer} breit.", en: "The river is {answer} wide.", pt: "O rio tem {answer} de largura."}
mistakes:
  whole_ray: {de: Es wird die ganze Strecke von S aus berechnet., en: The whole length from S is found., pt: Calcula-se o segmento inteiro a partir de S.}
  piece_only: {de: Zu den Parallelen wird ein Abschnitt statt der ganzen Strecke von S aus genommen., en: The parallel sides are paired with a piece instead of the whole length from S., pt: "Com os lados paralelos usa-se um trecho, em vez do segmento inteiro a partir de S."}
