title: {de: Dichte, en: Density, pt: Densidade}
subject: [physics, chemistry, science]
concepts: [density]
grades: [6, 12]
codes: []
---
things:
  aluminium: {de: Ein Block aus Aluminium, en: A block of aluminum, en-GB: A block of aluminium, pt: Um bloco de alumínio}
  iron: {de: Ein Block aus Eisen, en: A block of iron, pt: Um bloco de ferro}
  copper: {de: Ein Block aus Kupfer, en: A block of copper, pt: Um bloco de cobre}
  glass: {de: Ein Block aus Glas, en: A block of glass, pt: Um bloco de vidro}
  oak: {de: Ein Klotz aus Eichenholz, en: A block of oak, pt: Um bloco de madeira}
  wax: {de: Ein Block aus Wachs, en: A block of wax, pt: Um bloco de parafina}
given:
  mass: {de: "{thing} hat die Dichte {density} und das Volumen {volume}.", en: "{thing} has a density of {density} and a volume of {volume}.", pt: "{thing} tem densidade de {density} e volume de {volume}."}
  density: {de: "{thing} hat die Masse {mass} und das Volumen {volume}.", en: "{thing} has a mass of {mass} and a volume of {volume}.", pt: "{thing} tem massa de {mass} e volume de {volume}."}
  volume: {de: "{thing} hat die Masse {mass} und die Dichte {density}.", en: "{thing} has a mass of {mass} and a density of {density}.", pt: "{thing} tem massa de {mass} e densidade de {density}."}
series: {de: Mehrere Proben desselben Stoffes werden gewogen., en: Several samples of the same material are weighed., pt: Várias amostras do mesmo material são pesadas.}
cylinder:
  de: "Ein Körper mit der Masse {mass} wird in einem Messzylinder ganz untergetaucht. Das Wasser steigt von {low} auf {high}."
  en: "An object with a mass of {mass} sinks in a graduated cylinder. The water rises from {low} to {high}."
  en-GB: "An object with a mass of {mass} sinks in a measuring cylinder. The water rises from {low} to {high}."
  pt: "Um objeto de {mass} afunda em uma proveta. A água sobe de {low} para {high}."
cuboid:
  de: "{thing} ist ein Quader mit den Kanten {a}, {b} und {c}. Die Dichte beträgt {density}."
  en: "{thing} is {a} long, {b} wide and {c} high. Its density is {density}."
  pt: "{thing}, de faces retangulares, mede {a} por {b} por {c}. Sua densidade é de {density}."
mistakes:
  level: {de: Der Wasserstand wird als Volumen des Körpers genommen., en: The water level is taken as the object's volume., pt: O nível da água é tomado como volume do objeto.}
  area: {de: Statt des Volumens wird eine Fläche berechnet., en: An area is used instead of the volume., pt: Usa-se uma área em vez do volume.}
