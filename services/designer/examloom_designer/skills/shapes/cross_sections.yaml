title: {de: Schnitte durch Körper, en: Cross sections, pt: Cortes em sólidos}
subject: math
concepts: [views_sections]
grades: [7, 12]
codes: [7.G.A.3, HSG-GMD.B.4]
---
cuts:
  parallel: {de: Der Körper wird parallel zur Grundfläche durchgeschnitten., en: The solid is sliced parallel to its base., pt: O sólido é cortado paralelamente à base.}
  perpendicular: {de: Der Körper wird senkrecht zur Grundfläche durch die Mitte geschnitten., en: The solid is sliced through the middle at right angles to its base., pt: O sólido é cortado ao meio perpendicularmente à base.}
each:
  parallel: {de: parallel zur Grundfläche, en: parallel to its base, pt: paralelamente à base}
  perpendicular: {de: senkrecht zur Grundfläche durch die Mitte, en: through the middle at right angles to its base, pt: ao meio perpendicularmente à base}
which_shape: {de: "Was ist die Schnittfläche?", en: "What shape is the cross section?", pt: "Que figura aparece no corte?"}
which_solids:
  de: Jeder Körper wird {cut} geschnitten. Wo entsteht {shape}?
  en: Each solid is sliced {cut}. Where is the cross section {shape}?
  pt: Cada sólido é cortado {cut}. Em quais aparece {shape}?
corners: {de: "Wie viele Ecken hat die Schnittfläche?", en: "How many sides does the cross section have?", pt: "Quantos lados tem a figura que aparece no corte?"}
claimed: {de: "{prompt} Die Schnittfläche ist dann {claimed}.", en: "{prompt} The cross section is {claimed}.", pt: "{prompt} No corte aparece {claimed}."}
because:
  parallel: {de: Ein solcher Schnitt hat dieselbe Form wie die Grundfläche., en: Such a slice has the same shape as the base., pt: Esse corte tem a mesma forma da base.}
  perpendicular: {de: Ein solcher Schnitt reicht von der Grundfläche bis zur Spitze oder Deckfläche., en: Such a slice runs from the base up to the tip or the top face., pt: Esse corte vai da base até o vértice ou até a outra base.}
shows: {de: "Hier ist das {answer}.", en: "Here that is {answer}.", pt: "Aqui, isso dá {answer}."}
spun:
  de: Ein rechtwinkliges Dreieck hat die Katheten {leg} und {axis}. Es rotiert um die Kathete, die {axis} lang ist. Der entstehende Körper wird längs der Drehachse halbiert. Berechne den Umfang der Schnittfläche.
  en: A right triangle has legs of {leg} and {axis}. It is rotated about the leg that is {axis} long. The solid that it sweeps out is sliced in half along this axis. Find the perimeter of the cross section.
  pt: Um triângulo retângulo tem catetos de {leg} e {axis}. Ele gira em torno do cateto que mede {axis}. O sólido gerado é cortado ao meio, ao longo desse eixo. Calcule o perímetro da seção obtida.
cone_cut:
  de: "Es entsteht ein Kegel. Der Schnitt ist ein gleichschenkliges Dreieck mit der Basis:"
  en: "The solid is a cone. The cross section is an isosceles triangle with this base:"
  pt: "O sólido é um cone. A seção é um triângulo isósceles com esta base:"
cut_area: {de: Berechne den Inhalt der Schnittfläche., en: Find the area of the cross section., pt: Calcule a área da figura que aparece no corte.}
cut_base: {de: "Es entsteht {shape} über dem Durchmesser:", en: "The slice is {shape} whose base is the diameter:", pt: "Aparece {shape} cuja base é o diâmetro:"}
mistakes:
  radius_as_base: {de: Der Radius wird als Grundseite genommen., en: The radius is used as the base., pt: O raio é usado como base.}
  other_cut: {de: Diese Form gehört zu einem anderen Schnitt oder Körper., en: This shape belongs to another slice or solid., pt: Essa forma vem de outro corte ou de outro sólido.}
