title: {de: Kraft und Beschleunigung, en: Force and acceleration, pt: Força resultante}
subject: [physics, science]
concepts: [newtons_laws]
grades: [6, 12]
codes: [HS-PS2-1]
---
things:
  car: {de: Ein Auto, en: A car, pt: Um carro}
  sledge: {de: Ein Schlitten, en: A sled, en-GB: A sledge, pt: Um carrinho de carga}
  model: {de: Ein Modellauto, en: A model car, pt: Um carrinho de brinquedo}
  boat: {de: Ein Motorboot, en: A motorboat, pt: Um barco a motor}
given:
  resultant: {de: "{thing} der Masse {mass} beschleunigt mit {acceleration}.", en: "{thing} with a mass of {mass} accelerates at {acceleration}.", pt: "{thing} de {mass} acelera a {acceleration}."}
  mass:
    de: "{thing} beschleunigt mit {acceleration}. Die resultierende Kraft beträgt {resultant}."
    en: "{thing} accelerates at {acceleration} under a net force of {resultant}."
    en-GB: "{thing} accelerates at {acceleration} under a resultant force of {resultant}."
    pt: "{thing} acelera a {acceleration} sob uma força resultante de {resultant}."
  acceleration:
    de: "{thing} hat die Masse {mass}. Die resultierende Kraft beträgt {resultant}."
    en: "{thing} has a mass of {mass}. The net force on it is {resultant}."
    en-GB: "{thing} has a mass of {mass}. The resultant force on it is {resultant}."
    pt: "{thing} de {mass} está sob uma força resultante de {resultant}."
series: {de: Ein Wagen wird ohne Reibung mit verschiedenen Kräften gezogen., en: "A cart is pulled with different forces, without friction.", pt: "Um carrinho é puxado com forças diferentes, sem atrito."}
box: {de: Die Pfeile zeigen alle waagerechten Kräfte auf eine Kiste., en: The arrows show all the horizontal forces on a box., pt: As setas mostram todas as forças horizontais sobre uma caixa.}
drives:
  de: "Ein Auto der Masse {mass} wird mit {drive} angetrieben. Reibung und Luft bremsen es mit zusammen {drag}."
  en: "A car with a mass of {mass} has a driving force of {drive}. Friction and drag add up to {drag}."
  pt: "Um carro de {mass} recebe uma força motriz de {drive}. O atrito e a resistência do ar somam {drag}."
mistakes:
  direction: {de: Entgegengesetzte Kräfte werden addiert., en: Opposite forces are added., pt: Forças opostas são somadas.}
  largest: {de: Nur die größte Kraft wird beachtet., en: Only the largest force is counted., pt: Só a maior força é considerada.}
  smallest: {de: Nur die kleinste Kraft wird beachtet., en: Only the smallest force is counted., pt: Só a menor força é considerada.}
  no_friction: {de: Die bremsenden Kräfte werden vergessen., en: The forces against the motion are left out., pt: As forças de resistência são esquecidas.}
