title: {de: Mechanische Energie, en: Kinetic and potential energy, pt: Energia mecânica}
subject: [physics, science]
concepts: [mechanical_energy]
grades: [6, 12]
codes: [HS-PS3-1, EM13CNT101]
---
measures:
  kinetic: {de: die kinetische Energie, en: the kinetic energy, pt: a energia cinética}
  potential: {de: die Höhenenergie, en: the gravitational potential energy, pt: a energia potencial gravitacional}
  height: {de: die Höhe, en: the height, pt: a altura}
  bottom: {de: die Geschwindigkeit unten, en: the speed at the bottom, pt: a velocidade no fim da descida}
  lost: {de: die durch Reibung umgewandelte Energie, en: the energy transferred by friction, pt: a energia dissipada pelo atrito}
things:
  ball: {de: Ein Ball, en: A ball, pt: Uma bola}
  dog: {de: Ein Hund, en: A dog, pt: Um cachorro}
  car: {de: Ein Auto, en: A car, pt: Um carro}
  pot: {de: Ein Blumentopf, en: A flowerpot, pt: Um vaso}
  bucket: {de: Ein Eimer, en: A bucket, pt: Um balde}
  climber: {de: Eine Kletterin, en: A climber, pt: Uma alpinista}
moves: {de: "{thing} der Masse {mass} bewegt sich mit {speed}.", en: "{thing} with a mass of {mass} moves at {speed}.", pt: "{thing} de {mass} se move a {speed}."}
has_energy: {de: "{thing} der Masse {mass} hat die kinetische Energie {stored}.", en: "{thing} with a mass of {mass} has {stored} of kinetic energy.", pt: "{thing} de {mass} tem {stored} de energia cinética."}
is_high:
  de: "{thing} der Masse {mass} befindet sich {height} über dem Boden. Rechne mit {gravity}."
  en: "{thing} with a mass of {mass} is {height} above the ground. Use {gravity}."
  pt: "{thing} de {mass} está a {height} do chão. Use {gravity}."
has_gained:
  de: "{thing} der Masse {mass} hat gegenüber dem Boden die Höhenenergie {stored}. Rechne mit {gravity}."
  en: "{thing} with a mass of {mass} has {stored} more potential energy than on the ground. Use {gravity}."
  pt: "{thing} de {mass} tem {stored} de energia potencial em relação ao chão. Use {gravity}."
coaster:
  de: "Ein Achterbahnwagen der Masse {mass} rollt aus der Ruhe reibungsfrei hinab. Der Höhenunterschied beträgt {height}. Rechne mit {gravity}."
  en: "A roller coaster car with a mass of {mass} starts from rest and drops {height}. Ignore friction and use {gravity}."
  pt: "Um carrinho de montanha-russa de {mass} parte do repouso e desce {height} de altura, sem atrito. Use {gravity}."
slide:
  de: "Ein Kind der Masse {mass} rutscht aus der Ruhe eine {height} hohe Rutsche hinab. Unten ist es {speed} schnell. Rechne mit {gravity}."
  en: "A child with a mass of {mass} starts from rest on a slide {height} high. The speed at the bottom is {speed}. Use {gravity}."
  pt: "Uma criança de {mass} parte do repouso em um escorregador de {height} de altura. Ela chega embaixo a {speed}. Use {gravity}."
mistakes:
  no_root: {de: Die Wurzel wird nicht gezogen., en: The square root is not taken., pt: A raiz quadrada não é extraída.}
  no_square: {de: Die Geschwindigkeit wird nicht quadriert., en: The speed is not squared., pt: A velocidade não é elevada ao quadrado.}
  all_squared: {de: Auch die Masse wird quadriert., en: The mass is squared as well., pt: A massa também é elevada ao quadrado.}
