title: {de: Winkel in Vielecken, en: Angles in polygons, pt: Ângulos de polígonos}
subject: math
concepts: [angle_sums, polygons, tessellations]
grades: [5, 12]
codes: [EF07MA27, EM13MAT505, BY-GYM-M7-2.2-3, ENG-Y6-PS-3, ENG-KS3-G-12]
---
sum: {de: Berechne die Summe der Innenwinkel., en: Find the sum of the interior angles., pt: Calcule a soma dos ângulos internos.}
polygon: {de: "Ein Vieleck hat {count} Ecken.", en: "A polygon has {count} sides.", pt: "Um polígono tem {count} lados."}
triangles:
  de: "Das Vieleck lässt sich in {pieces} Dreiecke zerlegen:"
  en: "The polygon splits into {pieces} triangles:"
  pt: "O polígono se divide em {pieces} triângulos:"
regular: {de: Das Vieleck ist regelmäßig., en: The polygon is regular., pt: O polígono é regular.}
from_angle:
  de: In einem regelmäßigen Vieleck misst jeder Innenwinkel {size}. Wie viele Ecken hat das Vieleck? Erkläre deinen Lösungsweg.
  en: Each interior angle of a regular polygon is {size}. How many sides does the polygon have? Show how you know.
  pt: Cada ângulo interno de um polígono regular mede {size}. Quantos lados tem esse polígono? Mostre como você pensou.
exterior: {de: "Ein Außenwinkel:", en: "One exterior angle:", pt: "Um ângulo externo:"}
round_once: {de: "Alle Außenwinkel ergeben eine volle Drehung:", en: "The exterior angles make a full turn:", pt: "Os ângulos externos completam uma volta:"}
last:
  de: "Ein Vieleck hat {count} Ecken. Bis auf einen sind alle Innenwinkel bekannt: {known}. Berechne den fehlenden Winkel."
  en: "A polygon has {count} sides. All but one of its interior angles are known: {known}. Find the missing angle."
  pt: "Um polígono tem {count} lados. Estes são os ângulos internos conhecidos: {known}. Calcule o ângulo que falta."
tiles:
  de: Mit gleichen regelmäßigen Fliesen, die {count} Ecken haben, kann man einen Boden lückenlos auslegen.
  en: Identical regular tiles with {count} sides can cover a floor without gaps or overlaps.
  pt: Ladrilhos regulares e iguais, de {count} lados, cobrem um piso sem deixar espaços.
meet:
  de: "{fits:Die Fliesen füllen an jeder Ecke genau den Vollwinkel|An einer Ecke bleibt eine Lücke, in die keine weitere Fliese passt}:"
  en: "{fits:At each corner the tiles make exactly a full turn|At a corner there is a gap that is too small for another tile}:"
  pt: "{fits:Em cada vértice, os ladrilhos completam uma volta|Em um vértice sobra um espaço em que não cabe outro ladrilho}:"
mosaic:
  de: In einem Mosaik treffen sich an einem Punkt die Ecken von drei Fliesen. Zwei davon sind regelmäßige Vielecke mit je {count} Ecken. Wie groß ist dort der Winkel der dritten Fliese?
  en: In a mosaic, the corners of three tiles meet at a point. Two of them are regular polygons with {count} sides each. What angle does the third tile have at that point?
  pt: Em um mosaico, os vértices de três peças se encontram em um ponto. Duas delas são polígonos regulares de {count} lados. Quanto mede o ângulo da terceira peça nesse ponto?
mistakes:
  all_triangles: {de: Für jede Ecke wird ein Dreieck gezählt., en: One triangle is counted for each side., pt: Conta-se um triângulo para cada lado.}
  one_more: {de: Es wird ein Dreieck zu viel gezählt., en: One triangle too many is counted., pt: Conta-se um triângulo a mais.}
  diagonals: {de: Gezählt werden die Diagonalen statt der Dreiecke., en: The diagonals are counted instead of the triangles., pt: Contam-se as diagonais em vez dos triângulos.}
