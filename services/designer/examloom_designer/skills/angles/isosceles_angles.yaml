title: {de: Gleichschenklige Dreiecke, en: Isosceles triangles, pt: Triângulos isósceles}
subject: math
concepts: [classify_triangles, angle_sums]
grades: [5, 10]
codes: [8.G.A.5, EF07MA24, BY-GYM-M7-5-3, ENG-Y6-PS-3, ENG-KS3-G-7, ENG-KS3-G-12]
---
marked:
  de: Die markierten Strecken sind gleich lang.
  en: The marked sides are equal in length.
  pt: Os segmentos marcados são congruentes.
two_cases:
  de: Ein gleichschenkliges Dreieck hat einen Winkel von {known}. Dafür gibt es zwei Möglichkeiten. Berechne für jede den Winkel, der nicht {known} misst. Beginne mit dem Fall, dass der gegebene Winkel an der Basis liegt.
  en: An isosceles triangle has an angle of {known}. There are two such triangles. For each, find the angle that is not {known}. Start with the case where the given angle is at the base.
  pt: Um triângulo isósceles tem um ângulo de {known}. Há duas possibilidades. Em cada uma, calcule o ângulo que não mede {known}. Comece pelo caso em que o ângulo dado fica na base.
at_base: {de: "Als Basiswinkel kommt er zweimal vor:", en: "As a base angle it occurs twice:", pt: "Como ângulo da base, ele aparece duas vezes:"}
at_tip: {de: "Liegt er an der Spitze, bleibt für die Basiswinkel:", en: "If it is at the top, this is left for the base angles:", pt: "Se ele é o ângulo do vértice, sobra para a base:"}
stories:
  roof:
    text:
      de: Die beiden Schrägen eines Daches sind gleich lang. Am First bilden sie einen Winkel von {top}. Unter welchem Winkel steigt das Dach an?
      en: The two slopes of a roof are equally long. They meet at the top at an angle of {top}. What angle does each slope make with the horizontal?
      pt: As duas águas de um telhado têm o mesmo comprimento. No alto, elas formam um ângulo de {top}. Que ângulo cada uma forma com a horizontal?
    answer: {de: "Das Dach steigt unter {answer} an.", en: "Each slope makes an angle of {answer}.", pt: "Cada uma forma um ângulo de {answer}."}
  ladder:
    text:
      de: Eine Stehleiter hat zwei gleich lange Schenkel. Oben bilden sie einen Winkel von {top}. Welchen Winkel bildet jeder Schenkel mit dem Boden?
      en: A stepladder has two legs of equal length. They meet at an angle of {top}. What angle does each leg make with the floor?
      pt: Uma escada de abrir tem duas pernas iguais. No alto, elas formam um ângulo de {top}. Que ângulo cada perna forma com o chão?
    answer: {de: "Der Winkel am Boden misst {answer}.", en: "The angle at the floor is {answer}.", pt: "O ângulo com o chão mede {answer}."}
  tent:
    text:
      de: Die Vorderseite eines Zeltes ist ein gleichschenkliges Dreieck. Der Winkel an der Spitze misst {top}. Wie groß ist jeder Winkel am Boden?
      en: The front of a tent is an isosceles triangle. The angle at the top is {top}. How large is each angle at the ground?
      pt: A frente de uma barraca é um triângulo isósceles. O ângulo do alto mede {top}. Quanto mede cada ângulo junto ao chão?
    answer: {de: "Jeder Winkel am Boden misst {answer}.", en: "Each angle at the ground is {answer}.", pt: "Cada ângulo junto ao chão mede {answer}."}
